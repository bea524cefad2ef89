import { assert, assertEquals, assertRejects } from "@std/assert";
import { InputError, LIMITS } from "../../../../core/api/mod.ts";
import { read } from "../../../../games/qpuzzler/formats/read.ts";
import { fc } from "../../../support/libraries.ts";
import { fileWith, SAMPLE, SOLVED } from "../fixtures.ts";

const CLEAN = SAMPLE.join("\n") + "\n";

function edited(rows: string[], index: number, row: string): string {
  return rows.map((old, i) => i === index ? row : old).join("\n");
}

Deno.test("feladvany.txt is one puzzle that ends the program, helped by megoldas.txt", async () => {
  const { levels: [level], exitOnWin } = await read(
    fileWith(CLEAN, SOLVED.join("\n").toLowerCase()),
  );
  assertEquals([level.board, level.puzzle?.solution, exitOnWin], [SAMPLE, SOLVED, true]);
  assertEquals([level.details, level.variant, level.par], [{ pieces: "qpuzzler" }, undefined, {
    moves: 2,
  }]);
});

Deno.test("a puzzle as people type it equals the clean one", async () => {
  const titles = [
    "Puzzle 1",
    "Bad",
    "1.",
    "# 12",
    "Feladvány 12",
    "Jake had a ball",
    "-----------",
    "Big deal.",
  ];
  const texts = [
    CLEAN.toLowerCase().trimEnd(),
    `\n\n${SAMPLE.join(" \t\n  ")}\n\n\n`,
    SAMPLE.join("\n\n"),
    SAMPLE.map((row) => [...row].join(" ")).join("\n"),
    `; a comment\n${CLEAN}Good luck!\n`,
    ...titles.flatMap((
      title,
    ) => [`${title}\n${CLEAN}`, `${title}\n\n${CLEAN}`, `${CLEAN}\n${title}`]),
  ];
  for (const text of texts) {
    const { levels, exitOnWin } = await read(fileWith(text));
    assertEquals([levels.map(({ puzzle }) => puzzle?.board), exitOnWin], [[SAMPLE], true], text);
  }
});

Deno.test("a bad puzzle names its cause and line", async () => {
  const cases: [string, string, number][] = [
    [edited(SAMPLE, 0, "EEGGGJJJJ."), "width", 1],
    [edited(SAMPLE, 2, "AAALGCHHD..."), "width", 3],
    [edited(SAMPLE, 2, "what?"), "width", 3],
    ["...\n...\n...", "width", 1],
    [SAMPLE.slice(1).join("\n"), "height", 4],
    [CLEAN + "...........", "height", 6],
    [edited(SAMPLE, 0, "XXXXXXXXXXX"), "unknownLetter", 1],
    [edited(SAMPLE, 3, "BBLLLCFHH.Z"), "unknownLetter", 4],
    [edited(SAMPLE, 4, "BBBLCCFFH.#"), "unknownLetter", 5],
    [edited(SAMPLE, 4, "BBBLCCF.H.."), "beadCount", 4],
    [edited(SAMPLE, 0, "EEGGGJJJ.J."), "misshapen", 1],
    [SOLVED.join("\n"), "full", 1],
    ["Pieces: tangram\n...", "unknownPieces", 1],
    ["Pieces: AA aa\n....", "pieceTwice", 1],
    ["Pieces: A./.A\n..", "badPiece", 1],
    ["Pieces: AA.\n..", "badPiece", 1],
    ["Pieces: AA\n...", "area", 2],
    [`Pieces: AA\n..${"#".repeat(25)}`, "tooLarge", 2],
  ];
  for (const [text, key, line] of cases) {
    const problems = (await read(fileWith(text))).levels.map((
      { problem },
    ) => [problem?.cause.key, problem?.line]);
    assertEquals(problems, [[`qpuzzler.error.${key}`, line]], text);
  }
});

Deno.test("a bad megoldas.txt is a warning, and the puzzle still plays", async () => {
  const cases: [string, string, number?][] = [
    ["", "noBoard"],
    [SOLVED.slice(0, 4).join("\n"), "height", 4],
    [CLEAN, "solutionGap", 1],
    [[...SOLVED].reverse().join("\n"), "solutionDiffers", 1],
    [edited(SOLVED, 1, "AEEEGCDDDDK"), "beadCount", 1],
  ];
  for (const [text, key, line] of cases) {
    const { levels: [{ puzzle }], warnings = [] } = await read(fileWith(CLEAN, text));
    assertEquals([puzzle?.board, puzzle?.solution], [SAMPLE, undefined]);
    assertEquals(warnings.map((w) => [w.file, w.cause.key, w.line]), [[
      "megoldas.txt",
      `qpuzzler.error.${key}`,
      line,
    ]]);
  }
  assertEquals((await read(fileWith(CLEAN, CLEAN, "other.txt"))).warnings, undefined);
});

Deno.test("a collection has wording, piece sets and outlines, and survives a bad puzzle", async () => {
  const text = `Format: 1
Collection: Bits
about-HU: Apróságok

First
${CLEAN}
${SAMPLE.slice(1).join("\n")}

${CLEAN}
Pieces: x./xx yy
Title: Nook: 1
Title-hu: Zug
Description: One
Description: two
Author: A model
..#
...

#YY
...
`;
  const { levels, lines: _, ...collection } = await read(fileWith(text, undefined, "bits.txt"));
  assertEquals(collection, { title: "Bits", translations: { hu: { description: "Apróságok" } } });
  assertEquals(levels.map(({ puzzle }) => puzzle !== undefined), [true, false, true, true, true]);
  const { title, description, author, translations, variant, board } = levels[3];
  assertEquals([levels[0].title, title, description, author], [
    "First",
    "Nook: 1",
    "One two",
    "A model",
  ]);
  assertEquals([translations, variant, board], [{ hu: { title: "Zug" } }, "X./XX YY", [
    "..#",
    "...",
  ]]);
});

Deno.test("titles are enough to separate boards, and may spell nothing but pieces", async () => {
  const titlesIn = async (text: string) =>
    (await read(fileWith(text))).levels.map(({ title, puzzle }) => puzzle && title);
  assertEquals(await titlesIn(`One\n${CLEAN}Two\n${CLEAN}Bad\n${CLEAN}`), ["One", "Two", "Bad"]);
  assertEquals(await titlesIn("Pieces: TT II N Y\n\nTiny\n\n...\n...\n"), ["Tiny"]);
});

Deno.test("a file with no board, of a newer format or past a limit is refused", async () => {
  await assertRejects(() => read(fileWith("Nothing to see\n")), InputError, "noBoard");
  await assertRejects(() => read(fileWith(`Format: 2\n${CLEAN}`)), InputError, "format");
  const many = "Pieces: A\n" + ".\n\n".repeat(LIMITS.levels + 1);
  await assertRejects(() => read(fileWith(many)), InputError, "tooManyPuzzles");
  await assertRejects(() => read(fileWith(".".repeat(4001))), InputError, "longLine");
  await assertRejects(() => read(fileWith(CLEAN.repeat(201))), InputError, "longPuzzle");
});

Deno.test("any text gives levels or a clear error", async () => {
  const line = fc.oneof(
    fc.constantFrom(...SAMPLE, ...SOLVED, "", "Pieces: pentominoes", "Pieces:", "Title-hu: x"),
    fc.stringMatching(/^(Pieces: )?[AB.#/ ]{0,12}$/),
    fc.string({ unit: "binary" }),
  );
  const text = fc.array(line, { maxLength: 16 }).map((lines) => lines.join("\n"));
  const property = fc.asyncProperty(text, text, async (puzzle, solution) => {
    try {
      const { levels } = await read(fileWith(puzzle, solution));
      assert(levels.every((level) => !level.puzzle !== !level.problem));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  await fc.assert(property, { seed: 2, numRuns: 1000 });
});
