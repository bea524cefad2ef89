import { assertEquals } from "@std/assert";
import { boards, ONE, read, titles, TWO } from "./reading.ts";

const LAYOUTS: Record<string, (string | string[])[]> = {
  "lines on top": ["A", ONE, "", "B 2", TWO],
  "lines set apart": ["About this", "and that", "", "A", "", ONE, "", "B 2", "", TWO],
  "lines and no blank": ["A", ONE, "B 2", TWO],
  "lines, and a footer": ["A", "", ONE, "", "B 2", "", TWO, "", "; Copyright Ann"],
  "lines among remarks": ["A", "", ONE, "", "; On B", "", "B 2", "", TWO, "", "; The end"],
  "lines that a comment touches": ["; On A", "A", "", ONE, "", "; On B", "B 2", "", TWO],
  "comments below, and a plain header": ["Set", "", ONE, "; A", "", TWO, "; B 2"],
  "underlined lines": ["A", "=====", ONE, "", "B 2", "-----", TWO],
  "quotes": ["'A'", ONE, "", '"B 2"', TWO],
  "lines with an author under them": ["A", "Author: X", ONE, "", "B 2", "Author: X", TWO],
  "comments above": ["; Set", "", "; A", "", ONE, "", "; B 2", "", TWO],
  "comments that a header runs into": ["; Set", "; by X", "; A", ONE, "", "; B 2", TWO],
  "comments above and no blank": [";A", ONE, ";B 2", TWO],
  "comments above, and a footer": ["; A", ONE, "", "; B 2", TWO, "", "; The end"],
  "comments above and below": ["; A", "", ONE, "; easy", "", "; B 2", "", TWO, "; hard"],
  "comments of two lines": ["; A", "; easy", "", ONE, "", "; B 2", "; hard", "", TWO],
  "comments below": [ONE, "; A", "", TWO, "; B 2"],
  "comments below, and a header": ["; Set", "", ONE, "; A", "", TWO, "; B 2"],
  "slashes": ["// A", ONE, "", "// B 2 //", TWO],
  "keys below": ["Title: Set", "", ONE, "Title: A", "", TWO, "TITLE : B 2"],
  "keys that overrule lines": ["1", ONE, "Title: A", "", "2", TWO, "Title: B 2"],
  "keys above": ["Title: A", "Author: X", ONE, "", "Title: B 2", "Author: X", TWO],
  "keys in comments": [ONE, "; Title: A", "", TWO, "; Title: B 2"],
};

for (const [name, lines] of Object.entries(LAYOUTS)) {
  Deno.test(`titles as ${name}`, async () => {
    assertEquals(await titles(...lines), ["A", "B 2"]);
    assertEquals(await boards(...lines), [ONE, TWO]);
  });
}

Deno.test("evenly spaced comments follow their series", async () => {
  assertEquals(await titles("; Set", "", ONE, "", "; 1", "", TWO, "", "; 2"), ["1", "2"]);
  assertEquals(await titles("; 1", "", ONE, "", "; 2", "", TWO, "", "; End"), ["1", "2"]);
});

Deno.test("a name in quotes joins the number above it", async () => {
  assertEquals(await titles("Level 1", "'Hi'", ONE, "", "; 2", "", "'Ho'", TWO), [
    "Level 1 'Hi'",
    "2 'Ho'",
  ]);
});

Deno.test("titles that look like boards or moves stay titles", async () => {
  for (const title of ["#50 (3)", "Bob", "dull", "15", "#1", "B", "### 1 ###", "(2)", "a;b;c;#"]) {
    for (const lines of [[title, ONE, "", title, TWO], [title, "", ONE, "", title, "", TWO]]) {
      const { levels } = await read(...lines);
      assertEquals(levels.map((level) => [level.title, level.board, level.solutions]), [
        [title, ONE, undefined],
        [title, TWO, undefined],
      ]);
    }
  }
});

Deno.test("other text belongs to the board above", async () => {
  const { levels } = await read(ONE, "Author: X", "", "one", "two", "", TWO);
  assertEquals([levels[0].author, levels[0].notes], ["X", "one\ntwo"]);
  assertEquals([levels[1].title, levels[1].notes], [undefined, undefined]);
});

Deno.test("properties of the collection and of a level", async () => {
  const { levels: [{ puzzle: _, ...level }], lines: _lines, ...credits } = await read(
    [":: for editors only", "Set: Shed", "Copyright: © X", "Title-hu: Fészer", ""],
    ONE,
    ["Title: A", "Description: One", "Description: Two", "Description-HU: Egy"],
    ["Password: open", "Par: 41 moves, 12 pushes", "Date: today"],
  );
  assertEquals(credits, {
    title: "Shed",
    author: "X",
    notes: "Copyright: © X",
    translations: { hu: { title: "Fészer" } },
  });
  assertEquals(level, {
    board: ONE,
    title: "A",
    description: "One\nTwo",
    translations: { hu: { description: "Egy" } },
    password: "open",
    par: { moves: 41, pushes: 12 },
    notes: "Date: today",
  });
});

Deno.test("a comment block may show boards and moves", async () => {
  const { levels } = await read(ONE, "Comment:", TWO, "", "rrr", "Comment-End:", "", TWO);
  assertEquals(levels.length, 2);
  assertEquals([levels[0].notes, levels[0].solutions], [`${TWO.join("\n")}\n\nrrr`, undefined]);
});

Deno.test("a comment without an end swallows nothing", async () => {
  const lines = [ONE, "Comment: short", "", TWO, "Comment:", "long", "Comment-End:"];
  assertEquals(await boards(...lines), [ONE, TWO]);
});

Deno.test("escape codes are gone from titles and notes", async () => {
  const { levels: [level] } = await read("\x1b[31mRed\x07", ONE, "\x1b]0;x\x07a\x9bb note");
  assertEquals([level.title, level.notes], ["Red", "ab note"]);
});

Deno.test("move blocks belong to the board above", async () => {
  const { levels } = await read(
    TWO,
    ["", "Solution 2/1", "r", "R", "", "Solver: X", "", "Ann", "dr1", "0", "R", ""],
    ["Solution: 2r", "", "Saved game:", "r*l", "2"],
    ONE,
  );
  assertEquals(levels[0].solutions, [
    { title: "Solution 2/1", moves: "rR", notes: "Solver: X" },
    { title: "Ann", moves: "dr10R" },
    { title: "Solution", moves: "2r" },
    { title: "Saved game", moves: "r*l", isSavedGame: true },
  ]);
  assertEquals([levels[0].notes, levels[1].title], [undefined, "2"]);
});

Deno.test("a lone word between boards is moves if it wins the board above", async () => {
  const { levels } = await read(TWO, "", "rr", "", ONE);
  assertEquals([levels[0].solutions, levels[1].title], [[{ title: "", moves: "rr" }], undefined]);
});

Deno.test("thousands of lines between two boards keep their meaning", async () => {
  const prose = Array.from({ length: 5000 }, (_, index) => index % 7 ? `note ${index}` : "");
  const moves = Array(2500).fill(["lr", "1", "0u"]).flat();
  const { levels } = await read(
    ["A", ...ONE],
    [...prose, "Author: X", "", "Ann", ...moves, "", "Solution: R", ...prose],
    ["", "B", ...TWO],
  );
  assertEquals(levels.map(({ title, author }) => [title, author]), [["A", "X"], ["B", undefined]]);
  assertEquals(levels[0].notes, prose.join("\n").trim());
  assertEquals(levels[0].solutions, [
    { title: "Ann", moves: moves.join("") },
    { title: "Solution", moves: "R", notes: prose.join("\n").trim() },
  ]);
});

Deno.test("a long comment block in a quoted mail loses only its quotes", async () => {
  const note = Array(3000).fill(" a >b");
  const lines = [...ONE, "Comment:", ...note, "Comment-End:"].map((line) => `>${line} `);
  assertEquals((await read(lines)).levels[0].notes, note.join("\n"));
});

Deno.test("a comment that touches a title is that level's, unless it is the file's notice", async () => {
  const { author, levels } = await read("; Author: Ann", "A", ONE, "", "; On 2", "Level 2", TWO);
  assertEquals([author, ...levels.map(({ title, notes }) => [title, notes])], ["Ann", [
    "A",
    undefined,
  ], ["Level 2", "On 2"]]);
});

Deno.test("each labelled line of moves is a solution of its own", async () => {
  const lines = [
    "Best Solution 4/1 rlrR",
    "",
    "Moves: rR",
    "LURD: rlrlrR",
    "",
    "Solution 9/9 lR",
    "",
    "Solution by Rudd",
  ];
  const { levels: [{ solutions }] } = await read(TWO, "", "Solution", "rR", "", lines);
  assertEquals(solutions!.map(({ title, moves }) => `${title}=${moves}`), [
    "Solution=rR",
    "Best Solution 4/1=rlrR",
    "Moves=rR",
    "LURD=rlrlrR",
    "Solution 9/9=lR",
  ]);
});
