import { assert, assertEquals } from "@std/assert";
import { read } from "../../../../games/qpuzzler/formats/read.ts";
import { BOARDS } from "../../../../games/qpuzzler/geometry.ts";
import { piped } from "../../../support/app.ts";
import { folderWith } from "../../../support/folder.ts";
import { fc } from "../../../support/libraries.ts";
import { fileWith, SAMPLE, SOLVED } from "../fixtures.ts";

const on = (outline: readonly string[], ...rows: string[]) =>
  outline.map((row, y) => (rows[y] ?? "") + row.slice(rows[y]?.length ?? 0));

const FLAT = on(BOARDS.standard, "JJJJBBB", "....BB");
const INSET = on(BOARDS.standard, "", "..KK....F", "..KK....FF");
const PYRAMID = on(
  BOARDS.pyramid,
  "DDDDH",
  "BBDHH .LII .KK",
  "BBHHG LLLI .KK",
  "BEEEG .LII",
  "EEGGG",
);
const LAYERS = [0, 1, 2, 3, 4].map((z) =>
  PYRAMID.flatMap((row) => row.split(" ")[z] || []).slice(0, 5 - z)
);
const TRIANGLE = on(BOARDS.triangle, "F", "FF", "", "JJJJ");

/** Each level is its board, or the last word of its cause and the line. */
async function boardsIn(text: string, name = "mine.txt") {
  const { levels } = await read(fileWith(text, undefined, name));
  return levels.map(({ board, problem }) =>
    problem ? `${problem.cause.key.split(".").pop()}:${problem.line}` : board
  );
}

const short = (rows: readonly string[]) =>
  rows.map((row) => row.replace(/[.# ]+$/, "") || ".").join("\n").replace(/(\n\.)+$/, "");
const spaced = (text: string, gap = " ") => text.replace(/.+/g, (row) => [...row].join(gap));
const blank = (rows: readonly string[]) => rows.join("\n").replace(/[.#]/g, " ");

function framed(text: string, [corner, across, side] = "+-|", margin = " ") {
  const rows = text.split("\n").map((row) => side + margin + row + margin + side);
  const rule = corner + across.repeat(rows[0].length - 2) + corner;
  return [rule, ...rows, rule].join("\n");
}

/** The text is tried alone, under a title, and between two clean puzzles. */
async function assertReads(text: string, board: readonly string[], head = "") {
  assertEquals(await boardsIn(`${head}${text}\n`), [board], text);
  const { levels } = await read(fileWith(`${head}Kitchen\n${text}`, undefined, "mine.txt"));
  assertEquals(levels.map(({ title, board }) => [title, board]), [["Kitchen", board]], text);
  const clean = SAMPLE.join("\n");
  assertEquals(
    await boardsIn(`${clean}\n\n${head}${text}\n\n${head && "Board: flat\n"}${clean}\n`),
    [SAMPLE, board, SAMPLE],
    text,
  );
}

Deno.test("empty cells and rows may be left off the end of any board", async () => {
  for (const board of [FLAT, INSET]) {
    const text = short(board);
    for (
      const form of [
        text,
        text.toLowerCase(),
        spaced(text),
        spaced(text, ","),
        board.slice(0, 3).join("\n"),
      ]
    ) {
      await assertReads(form, board);
      await assertReads(form.replaceAll(".", "-"), board);
    }
  }
  await assertReads("JJJJBBB\n    BB", FLAT);
  assertEquals(await boardsIn("Yard\n----\nJJJJBBB\n    BB"), [FLAT]);
  await assertReads("J J J J B B B\n        B B", FLAT);
  await assertReads("JJJJBBB\n\n....BB", FLAT);
  await assertReads("  a b c d e f g\n1 J J J J B B B\n2 . . . . B B", FLAT);
  await assertReads(short(PYRAMID), PYRAMID, "Board: pyramid\n");
  await assertReads(short(TRIANGLE), TRIANGLE, "Board: triangle\n");
  await assertReads(LAYERS[0].join("\n"), on(BOARDS.pyramid, ...LAYERS[0]), "Board: pyramid\n");
  assertEquals(await boardsIn(`${short(FLAT)}\n\n${short(FLAT)}\n\nThird\nKK\nKK`), [
    FLAT,
    FLAT,
    on(BOARDS.standard, "KK", "KK"),
  ]);
  assertEquals(await boardsIn("Pieces: AA BBBB\nAA\n..."), [["AA.", "..."]]);
});

Deno.test("any one mark stands for a hole, on any board", async () => {
  for (const mark of "-_0*·ox○□+") {
    const marked = (rows: readonly string[]) => rows.join("\n").replaceAll(".", mark);
    await assertReads(marked(PYRAMID), PYRAMID, "Board: pyramid\n");
    await assertReads(marked(PYRAMID), PYRAMID);
    await assertReads(LAYERS.map(marked).join("\n\n"), PYRAMID);
    await assertReads(LAYERS.map(marked).toReversed().join("\n"), PYRAMID);
    await assertReads(marked(TRIANGLE), TRIANGLE, "Board: triangle\n");
    await assertReads(marked(TRIANGLE).replaceAll("#", ""), TRIANGLE);
    assertEquals(
      await boardsIn(`Board: diagonal\n${marked(BOARDS.diagonal)}`),
      [BOARDS.diagonal],
      mark,
    );
    assertEquals(
      await boardsIn(`Pieces: AA BBB\n${marked(["AA#", "..."])}`),
      [["AA#", "..."]],
      mark,
    );
  }
});

Deno.test("tildes for holes are no Markdown fence, and words by a board are no board", async () => {
  await assertReads(LAYERS.flat().join("\n").replaceAll(".", "~"), PYRAMID);
  assertEquals(await boardsIn(`KK\nKK\n${SAMPLE.join("\n")}\n\nJJJJ`), [SAMPLE]);
});

Deno.test("holes may be blank inside a frame", async () => {
  for (const board of [FLAT, INSET]) {
    for (const cells of ["", " ", "  ", " | "].map((gap) => spaced(blank(board), gap))) {
      for (const lines of ["+-|", "┼─│", "╬═║", "--|"]) {
        await assertReads(framed(cells, lines), board);
        await assertReads(framed(cells, lines, ""), board);
      }
    }
    await assertReads(framed(spaced(blank(board)), "###"), board);
  }
  await assertReads(framed(blank(PYRAMID)), PYRAMID, "Board: pyramid\n");
  await assertReads(framed(spaced(blank(TRIANGLE))), TRIANGLE, "Board: triangle\n");
  await assertReads(LAYERS.map((rows) => framed(spaced(blank(rows)))).join("\n\n"), PYRAMID);
});

Deno.test("a pyramid's layers may stand in any order, and its empty top may be left off", async () => {
  for (const layers of [LAYERS.slice(0, 3), LAYERS.slice(0, 4)]) {
    for (const drawn of [layers.map((rows) => rows.join("\n")), layers.map(short)]) {
      await assertReads(drawn.join("\n\n"), PYRAMID);
      await assertReads(drawn.toReversed().join("\n\n"), PYRAMID);
      await assertReads(drawn.map((text, z) => `${z + 1}. szint\n${text}`).join("\n"), PYRAMID);
    }
  }
  const apexFirst = PYRAMID.map((row) => row.trim().split(" ").reverse().join(" ").padStart(19));
  await assertReads(apexFirst.join("\n"), PYRAMID);
  await assertReads(spaced(PYRAMID.join("\n")), PYRAMID);
});

Deno.test("what could be read in two ways, or has a slip, gets its true cause", async () => {
  const cases = [
    [LAYERS[0].join("\n"), "flatOrPyramid:1"],
    ["JJJJ.\n\nKK\nKK", "flatOrPyramid:1"],
    ["..JJJJ\n\nKK\nKK", "blankLine:1"],
    ["  JJJJBBB\n      BB", "indented:1"],
    [on(BOARDS.standard, "KK", "KK").with(3, "...JJJJ...").join("\n"), "width:4"],
    ["JJJJBBB\n....B", "beadCount:1"],
    [framed(spaced(blank(FLAT)).replace("B B  ", "B   B")), "misshapen:2"],
    [
      `Board: pyramid\n${PYRAMID.join("\n").replaceAll(".", "-").replace("LLLI", "-LLI")}`,
      "beadCount:3",
    ],
  ];
  for (const [text, cause] of cases) assertEquals(await boardsIn(text), [cause], text);
  const base = on(BOARDS.standard, ...LAYERS[0]);
  assertEquals(await boardsIn(`Board: flat\n${LAYERS[0].join("\n")}`), [base]);
});

Deno.test("any few pieces, written in any of these ways, never give another puzzle", async () => {
  const forms = [
    short,
    (rows: string[]) => spaced(short(rows)).toLowerCase(),
    (rows: string[]) => short(rows).replaceAll(".", "-"),
    (rows: string[]) => framed(spaced(blank(rows))),
    (rows: string[]) => framed(blank(rows), "┼─│", ""),
  ];
  const some = fc.subarray([..."ABCDEFGHIJKL"], { minLength: 1, maxLength: 11 });
  const property = fc.asyncProperty(some, fc.boolean(), async (kept, isFlipped) => {
    const board = (isFlipped ? SOLVED.toReversed() : SOLVED).map((row) =>
      row.replace(/./g, (piece) => kept.includes(piece) ? piece : ".")
    );
    for (const form of forms) {
      const found = await boardsIn(form(board));
      assertEquals(found, found[0] === "flatOrPyramid:1" ? [found[0]] : [board], form(board));
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 300 });
});

Deno.test("the bundled pyramids read the same with their empty cells left off", async () => {
  const pack = Deno.readTextFileSync(
    new URL("../../../../levels/qpuzzler/pyramid.txt", import.meta.url),
  );
  const { levels } = await read(fileWith(pack, undefined, "pyramid.txt"));
  for (const { board, variant } of levels) {
    const head = `Board: pyramid\nPieces: ${variant ?? "qpuzzler"}\n`;
    const layers = [0, 6, 11, 15, 18].map((x, z) =>
      short(board.slice(0, 5 - z).map((row) => row.slice(x, x + 5 - z)))
    );
    for (
      const text of [
        short(board),
        framed(blank(board)),
        layers.join("\n\n"),
        layers.toReversed().join("\n\n"),
      ]
    ) {
      assertEquals(await boardsIn(head + text), [board], text);
    }
  }
});

Deno.test("nothing may be left off feladvany.txt", async () => {
  assertEquals(await boardsIn(short(FLAT), "feladvany.txt"), ["width:1"]);
  assertEquals(await boardsIn(FLAT.slice(0, 3).join("\n"), "FELADVANY.TXT"), ["height:3"]);
  assertEquals(await boardsIn(framed(spaced(blank(FLAT))), "feladvany.txt"), [FLAT]);
});

Deno.test("a Format line starts afresh, as when two files are joined", async () => {
  const text = `Format: 1\nBoard: pyramid\n${PYRAMID.join("\n")}\n\nFormat: 1\n`;
  assertEquals(await boardsIn(text + SAMPLE.join("\n")), [PYRAMID, SAMPLE]);
  assertEquals(await boardsIn(text + short(FLAT)), [PYRAMID, FLAT]);
});

Deno.test("the editor saves such a board without loss, or asks first", async () => {
  const cases = [
    [short(FLAT), FLAT, "J"],
    [framed(spaced(blank(FLAT))), FLAT, "J"],
    [PYRAMID.join("\n").replaceAll(".", "-"), PYRAMID, "K"],
    [LAYERS.slice(0, 3).map(short).join("\n\n"), PYRAMID, "K"],
  ] as const;
  for (const [text, board, piece] of cases) {
    const written = `; Mine\nFirst\n${text}\n\n; Page 7\nSecond\n${text}\n`;
    const path = `${folderWith({ "a.txt": written })}/a.txt`;
    const edit = (script: string) => piped(["edit", "qpuzzler", path], script);
    await edit("details\ntitle\nUno\nback\nsave\n");
    const renamed = written.replace("First", "Uno");
    assertEquals(Deno.readTextFileSync(path), renamed);

    const { out } = await edit(`${piece}\nsave\n`);
    if (out.includes("Nothing was written")) {
      assertEquals(Deno.readTextFileSync(path), renamed);
      await edit(`${piece}\nsave\noverwrite\n`);
    } else assert(Deno.readTextFileSync(path).endsWith(`; Page 7\nSecond\n${text}\n`), text);
    const without = board.map((row) => row.replaceAll(piece, "."));
    assertEquals(await boardsIn(Deno.readTextFileSync(path)), [without, board], out);
  }
});

Deno.test("blank lines above a board without dots are not dropped, if they could be its rows", async () => {
  const drawn = "JJJJBBB\n    BB\n", clean = SAMPLE.join("\n");
  for (
    const [above, line] of [["\n\n", 3], ["  \n", 2], ["No. 47\n\n", 3], ["Title: x\n\n", 3], [
      "```\n\n",
      3,
    ], [">\n", 2]] as const
  ) {
    assertEquals(await boardsIn(above + drawn), [`blankAbove:${line}`], above);
  }
  assertEquals(await boardsIn(`${clean}\n\n\n${drawn}`), [SAMPLE, "blankAbove:8"]);
  assertEquals(await boardsIn("\nVVV\nV\nV\n"), ["blankAbove:2"]);
  const base = LAYERS[0].join("\n");
  assertEquals(await boardsIn(`${base}\n\n\nKK\nKK\n`), ["blankAbove:1"]);

  for (
    const above of [
      "```\n",
      "[code]\n",
      "Format: 1\n\n",
      "\nNo. 47\n",
      "\n; Mine\n",
      "\nMine\n====\n",
    ]
  ) {
    assertEquals(await boardsIn(above + drawn), [FLAT], above);
  }
  assertEquals(await boardsIn("\n\nJJJJBBB\n....BB\n"), [FLAT]);
  assertEquals(await boardsIn(`.\n${drawn.replace("    ", "....")}`), [
    on(BOARDS.standard, "", ...FLAT),
  ]);
  // A board that has no room for another row is where it is.
  assertEquals(await boardsIn("\n\nJ\nJ\nJ\nJKK\n KK\n"), [
    on(BOARDS.standard, "J", "J", "J", "JKK", ".KK"),
  ]);
});

Deno.test("a row whose number is left out is empty", async () => {
  const lower = on(BOARDS.standard, "", "", "JJJJBBB", "....BB");
  await assertReads("  a b c d e f g h i j k\n3 J J J J B B B\n4 . . . . B B", lower);
  await assertReads("1 JJJJ\n4 ..KK\n5 ..KK", on(BOARDS.standard, "JJJJ", "", "", "..KK", "..KK"));
});

Deno.test("a short board in the letters of IQ Puzzler Pro needs no Pieces line", async () => {
  const rows = ["CC.VVVYYYY", "C..V....Y", "...V", ".....SSNN", "......SSNNN"];
  for (const drawn of [rows, rows.slice(0, 3)]) {
    const { levels: [level] } = await read(fileWith(drawn.join("\n"), undefined, "mine.txt"));
    assertEquals([level.problem, level.variant, level.board], [
      undefined,
      "iq-puzzler-pro",
      on(BOARDS.standard, ...drawn),
    ]);
  }
});

Deno.test("nor does a pyramid or a triangle in those letters", async () => {
  const base = ["CC...", "C....", "TTT..", ".T.PP", "..PPP"];
  const pyramid = on(BOARDS.pyramid, ...base);
  const triangle = on(BOARDS.triangle, "C", "CC", "", "", "TTT", ".T");
  const stacked = [base.join("\n"), ...[4, 3, 2, 1].map((n) => `${".".repeat(n)}\n`.repeat(n))];
  const cases = [
    [pyramid.join("\n"), pyramid],
    [stacked.map((layer) => layer.trim()).join("\n\n"), pyramid],
    [`Board: pyramid\n${pyramid.join("\n")}`, pyramid],
    [`Board: pyramid\n${base.join("\n")}`, pyramid],
    [triangle.join("\n").replaceAll("#", ""), triangle],
    [`Board: triangle\n${short(triangle)}`, triangle],
  ] as const;
  for (const [text, board] of cases) {
    const { levels } = await read(fileWith(text, undefined, "mine.txt"));
    assertEquals(
      levels.map((level) => [level.problem, level.variant, level.board]),
      [[undefined, "iq-puzzler-pro", board]],
      text,
    );
  }
  const both = [PYRAMID, pyramid].map((rows, at) => `Title: ${at}\n${rows.join("\n")}`);
  assertEquals(await boardsIn(both.join("\n\n")), [PYRAMID, pyramid]);
  assertEquals(await boardsIn(cases[2][0].replace(".T.", "...")), ["beadCount:4"]);
});
