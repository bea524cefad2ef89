import { assertEquals, assertStringIncludes } from "@std/assert";
import type { Collection } from "../../../../core/api/mod.ts";
import { oneLine } from "../../../../games/sokoban/formats/text.ts";
import { sokoban } from "../../../../games/sokoban/game.ts";
import { fc } from "../../../support/libraries.ts";
import { ONE, read, TWO } from "./reading.ts";

const TRICKY = [
  ...["#####", "#@$.#", "5#|#@$.#|5#", "#50 (3)", "dull", "3r", "15", "Bob", "B", "---", "..."],
  ...["; x", "a;b;c;#@$.#", '"', '"a"', "'a'", "<L>", "<?xml ", "<Level>", "&amp;", "&", "]]>"],
  ...["Title: x", "Comment:", "Comment-End:", "Solution", "Solution: r", "> x", ":: x", "//", " "],
  ...["map", "Level 1", "árvíz"],
];
const title = fc.array(fc.oneof(fc.constantFrom(...TRICKY), fc.string({ maxLength: 4 })), {
  maxLength: 3,
}).map((parts) => oneLine(parts.join("")) || undefined);

/** Any valid board, whether or not walls close it. */
const board = fc.tuple(
  fc.array(fc.string({ unit: fc.constantFrom(..."###  *"), maxLength: 12 }), { maxLength: 4 }),
  fc.constantFrom(["@$."], ["#+$ #"], ["...", "$$$@"], ["@*", "", "*"], ["$ @", "."]),
  fc.nat(4),
).map(([rows, pieces, at]) => {
  const lines = rows.toSpliced(at, 0, ...pieces).map((row) => row.trimEnd());
  return lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
});
const solutions = fc.array(
  fc.record({
    title: title.map((text) => text ?? ""),
    moves: fc.string({
      unit: fc.constantFrom(..."lurdR", "12u", "2(lr)"),
      minLength: 1,
      maxLength: 90,
      size: "max",
    }),
  }),
  { maxLength: 2 },
);
const level = fc.record({
  title,
  board,
  author: title,
  description: title,
  notes: title,
  solutions,
});
const collection = fc.record({ title, levels: fc.array(level, { minLength: 1, maxLength: 4 }) });

for (const [format, write] of Object.entries(sokoban.writers!)) {
  Deno.test(`${format} reads back with the same boards and titles`, async () => {
    const essence = ({ levels }: Collection) =>
      levels.map(({ title, board, problem, solutions = [] }, index) => ({
        title: format === "slc" ? title ?? String(index + 1) : title,
        board,
        problem,
        moves: format === "sok" || format === "rle" ? solutions.map(({ moves }) => moves) : [],
      }));
    await fc.assert(
      fc.asyncProperty(collection, async (original) => {
        assertEquals(essence(await read((await write(original)).text)), essence(original));
      }),
      { seed: 3, numRuns: 300 },
    );
  });
}

const FULL = [
  ["Collection: Shed", "Author: X", "Description: Small", "Title-hu: Fészer", "", "A", ""],
  ONE,
  ["Title: A", "Author: Y", "Description: One", "Description: Two", "Description-hu: Egy"],
  ["Password: key", "Par: 1 moves, 1 pushes", "Comment:", "A note", "Comment-End:"],
  ["", "Solution 1/1", "R", ""],
];

Deno.test("sok holds everything", async () => {
  assertEquals(await sokoban.writers!.sok(await read(...FULL)), {
    text: FULL.flat().join("\n"),
    losses: [],
  });
});

Deno.test("the other formats say what they lose", async () => {
  const lost = async (format: string) =>
    (await sokoban.writers![format](await read(...FULL))).losses.map(({ key }) =>
      key.split(".").pop()
    ).join(
      " ",
    );
  assertEquals(await lost("rle"), "");
  assertEquals(await lost("xsb"), "solutions");
  assertEquals(
    await lost("slc"),
    "descriptions notes translations passwords pars solutions headerTranslations",
  );
  assertEquals(await lost("dat"), "authors notes translations pars solutions header lineBreaks");
});

Deno.test("each format has its customary look", async () => {
  const levels = [{ title: "A<&", board: TWO }];
  const text = async (format: string) => (await sokoban.writers![format]({ levels })).text;
  assertEquals(await text("xsb"), `; A<&\n\n${TWO.join("\n")}\n`);
  assertEquals(await text("dat"), "A<&;;;6#|#@-$.#|6#\n");
  assertStringIncludes(await text("rle"), "\n6#|#@-$.#|6#\n");
  assertStringIncludes(await text("slc"), '<Level Id="A&lt;&amp;" Width="6" Height="3">');
});

Deno.test("an invalid level keeps its place unless its board is unreadable", async () => {
  const original = await read("#@@$.#", "", "999#", "", ONE);
  for (const write of Object.values(sokoban.writers!)) {
    const { text, losses } = await write(original);
    assertEquals((await read(text)).levels.map(({ board }) => board), [["#@@$.#"], ONE]);
    assertEquals(losses, [{ key: "sokoban.loss.levels", params: { count: 1 } }]);
  }
});
