// Files that could pass for other levels than they hold. Each gives its boards, or a cause.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { jsonLines, piped } from "../support/app.ts";
import { fileWith, SAMPLE } from "../support/folder.ts";

const caseOf = (name: string) => Deno.readTextFileSync(new URL(`cases/${name}`, import.meta.url));
const ROOM = ["#######", "#     #", "# @$. #", "#######"];
const FLAT = SAMPLE["feladvany.txt"].trim().split("\n");
const LAYERS = caseOf("stacked-pyramid.txt").trim().split("\n\n");
const PYRAMID = [
  "DDDDH .... ... .. .",
  "BBDHH .LII .KK ..  ",
  "BBHHG LLLI .KK     ",
  "BEEEG .LII         ",
  "EEGGG              ",
];

/** For each level its title, and its board or else the last word of its cause and the line. */
async function read(game: string, text: string) {
  const { out } = await piped(["levels", game, fileWith(text), "--json"]);
  return jsonLines(out).map(({ title, board, errorKey, line }) => [
    title,
    errorKey ? `${errorKey.split(".").pop()}:${line}` : board,
  ]);
}

const quoted = (text: string, mark = "> ") => text.replace(/^/gm, mark);

Deno.test("a board is read whole through quotes, spacing, fences and colours", async () => {
  assertEquals(await read("sokoban", caseOf("quoted-double-spaced.txt")), [["", ROOM]]);
  assertEquals(await read("qpuzzler", caseOf("fence-under-title.md")), [["Kitchen table", FLAT]]);
  for (const [game, rows] of [["sokoban", ROOM], ["qpuzzler", FLAT]] as const) {
    const board = rows.join("\n");
    const texts = [
      quoted(`Yard\n\n${rows.join("\n\n")}`, "> > "),
      `Yard\n\n${rows.join("\n\n\n")}`,
      quoted(`Yard\n\`\`\`text\n${board}\n\`\`\``),
      `## Yard\n\`\`\` text title="x"\n${board}\n\`\`\``,
      `**Yard**\n~~~\n${board}\n~~~`,
      `Yard\n[code]${board}[/code]`,
      `Yard\n====\n${board}`,
      `\x1b[1mYard\x1b[0m\n${board.replace(/.+/g, "\x1b[31m$&\x1b[0m")}`,
    ];
    for (const text of texts) assertEquals(await read(game, text), [["Yard", rows]], text);
  }
});

Deno.test("escape codes leave every text field", async () => {
  assertEquals((await read("qpuzzler", caseOf("colour-title.txt")))[0][0], "Green corner");
  const link = "\x1b]8;;file\x07Ann\x1b]8;;\x07";
  const file = fileWith(`Author: ${link}\nDescription: \x1b[2J Hi\n${FLAT.join("\n")}`);
  const [level] = jsonLines((await piped(["levels", "qpuzzler", file, "--json"])).out);
  assertEquals([level.author, level.description], ["Ann", "Hi"]);
});

Deno.test("no part of a board that a blank line cuts is playable", async () => {
  for (const cut of [1, 2, 3]) {
    const levels = await read("sokoban", ROOM.toSpliced(cut, 0, "").join("\n"));
    assertEquals(levels.map(([, board]) => board), [`splitBoard:${cut + 1}`]);
  }
  const open = ["#@$.#", "#####"];
  assertEquals(await read("sokoban", `${"#".repeat(30)}\n\n${open.join("\n")}`), [["", open]]);
});

Deno.test("a stacked pyramid is one pyramid, from either end", async () => {
  const labelled = LAYERS.map((layer, z) => `Layer ${z + 1}:\n${layer.replace(/./g, "$& ")}`);
  for (const layers of [LAYERS, labelled, LAYERS.map((layer) => layer.replaceAll(".", "-"))]) {
    for (const order of [layers, layers.toReversed()]) {
      for (const text of [order.join("\n\n"), order.join("\n")]) {
        assertEquals(await read("qpuzzler", `Giza\n${text}`), [["Giza", PYRAMID]], text);
      }
    }
  }
  const mixed = [FLAT.join("\n"), ...LAYERS, FLAT.join("\n")].join("\n\n");
  assertEquals(await read("qpuzzler", mixed), [["", FLAT], ["", PYRAMID], ["", FLAT]]);
});

Deno.test("a faulty stacked pyramid is one invalid level", async () => {
  const text = LAYERS.join("\n\n");
  assertEquals(await read("qpuzzler", text.replace("LLLI", "LLL")), [["", "layer:9"]]);
  assertEquals(await read("qpuzzler", text.replace("LLLI\n", "")), [["", "layer:7"]]);
  assertEquals(await read("qpuzzler", text.slice(0, -1)), [["", PYRAMID]]);
  assertEquals(await read("qpuzzler", LAYERS[0]), [["", "flatOrPyramid:1"]]);
});

Deno.test("a grid of digits keeps its place and gets our legend, and one of our cells is read", async () => {
  const digits = caseOf("digits-commas.txt"), room = ROOM.join("\n");
  assertMatch((await piped(["levels", "sokoban", fileWith(digits)])).out, /line 1.*# wall/);
  const grids = [", ", ";", "\t"].map((mark) => digits.replaceAll(",", mark));
  for (const grid of [...grids, digits.replace(/.+/g, "  [$&],")]) {
    assertEquals(
      await read("sokoban", `${room}\n\n${grid}\n${room}`),
      [["", ROOM], ["", "unknownCell:6"], ["", ROOM]],
    );
  }
  for (const mark of ",;") {
    const cells = ROOM.map((row) => [...row].map((cell) => cell.trim()).join(mark));
    assertEquals(await read("sokoban", cells.join("\n")), [["", ROOM]]);
  }
});

Deno.test("JSON of another program is refused as that", async () => {
  for (const [game, rows] of [["sokoban", ROOM], ["qpuzzler", FLAT]] as const) {
    const texts = [
      caseOf("levels.json"),
      JSON.stringify([{ title: "Yard", rows }]),
      JSON.stringify({ title: "Yard", by: "Ann", year: "1999", map: rows.join("|") }),
      JSON.stringify([rows.join("\n")]),
    ];
    for (const text of texts) {
      const { code, err } = await piped(["levels", game, fileWith(text)]);
      assertEquals(code, 1, text);
      assertMatch(err, /This is JSON/);
    }
  }
});

Deno.test("no cell of a dat file opens as a formula, and every field reads back the same", async () => {
  const texts = ["=1+1", "+36", "-5 below", "@home", "'=x", "''-x", "'Twas", "a,=1", "=a;b", '"=x'];
  const sok = texts.map((text) =>
    ` #####\n##@$.#\n######\nTitle: ${text}\nDescription: ${text}\nPassword: ${text}\n`
  ).join("\n");
  const convert = async (text: string, to: string) =>
    (await piped(["convert", "sokoban", fileWith(text), "--to", to])).out;
  const dat = await convert(sok, "dat");
  assert(!/(?:^|[;,])"*[-=+@]/m.test(dat), dat);
  assertEquals((await read("sokoban", dat)).map(([title]) => title), texts);
  assertEquals(await convert(dat, "sok"), await convert(sok, "sok"));
});
