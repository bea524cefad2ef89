import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { App, jsonLines, piped } from "../../support/app.ts";
import { CORRIDOR, fileWith, folderWith, SAMPLE } from "../../support/folder.ts";

const [SAVE, UNDO, TRY, KEEP, DETAILS] = ["\x13", "\x1a", "\x14", "\x0b", "\x1bOR"];
const read = (path: string) => Deno.readTextFileSync(path);
const edit = (game: string, path: string, lines: string[]) =>
  piped(["edit", game, path], `${lines.join("\n")}\n`);
const CREDITS = [
  ...["details", "collection-title", "Tom & Jerry", "collection-author", "Ann"],
  ...["collection-description", "Two rooms.", "back"],
];
const LEVELS = `One\n\n${CORRIDOR}\nTwo\n\n#@$.#\n`;
const SLC = (head: string, by: string) =>
  `<?xml version="1.0"?>
<SokobanLevels>
${head}  <!-- ours -->
  <LevelCollection Copyright="${by}" Odd="1">
    <Level Id="1"><L>#@$.#</L></Level>
  </LevelCollection>
</SokobanLevels>
`;

Deno.test("the collection's title, author and description change, and no other line does", async () => {
  const header = "Collection: Tom & Jerry\nDescription: Two rooms.\nAuthor: Ann\n";
  const cases = [
    ["a.sok", LEVELS, `${header}\n${LEVELS}`],
    ["a.xsb", "#@$.#\n", `${header}\n#@$.#\n`],
    [
      "a.sok",
      `Old name\n\nAuthor:  Bob\n; A remark\nDescription: Old.\n\n${LEVELS}`,
      `Tom & Jerry\n\nAuthor:  Ann\n; A remark\nDescription: Two rooms.\n\n${LEVELS}`,
    ],
    [
      "a.slc",
      SLC("  <Title>Old</Title>\n  <Description></Description>\n", "Bob"),
      SLC("  <Title>Tom &amp; Jerry</Title>\n  <Description>Two rooms.</Description>\n", "Ann"),
    ],
  ];
  for (const [name, before, after] of cases) {
    const path = fileWith(before, name),
      { code, out } = await edit("sokoban", path, [...CREDITS, "save"]);
    assertEquals([code, read(path)], [0, after], out);
  }
});

Deno.test("a Q-Puzzler collection, and a new file, get those three too", async () => {
  const old = fileWith(SAMPLE["feladvany.txt"], "a.txt"), fresh = `${folderWith()}/b.sok`;
  await edit("qpuzzler", old, [...CREDITS, "save"]);
  await edit("sokoban", fresh, ["row 1 #@$.#", ...CREDITS, "save"]);
  assert(read(old).endsWith(SAMPLE["feladvany.txt"]));
  for (const text of [read(old), read(fresh)]) {
    for (const part of ["Collection: Tom & Jerry", ": Ann", ": Two rooms."]) {
      assertStringIncludes(text, part);
    }
  }
});

Deno.test("a format without a header says so before it is written", async () => {
  const path = fileWith("One;;;#@$.#\n", "levels.dat");
  assertEquals((await edit("sokoban", path, [...CREDITS, "save"])).code, 1);
  assertEquals(read(path), "One;;;#@$.#\n");
});

Deno.test("a new title of the collection is kept in the draft, and can be undone after a save", async () => {
  const path = fileWith(`Collection: Old\n\n${LEVELS}`, "a.sok"), home = folderWith();
  {
    await using app = await App.start(["edit", "sokoban", path], { home });
    await app.send(DETAILS, "7", "er\r");
  }
  await using app = await App.start(["edit", "sokoban", path], { home });
  await app.send(SAVE, DETAILS, "7", " still\r", "\x1b");
  await app.until("Brushes");
  await app.send(SAVE);
  assertEquals(read(path), `Collection: Older still\n\n${LEVELS}`);
  await app.send(UNDO, SAVE);
  assertEquals(read(path), `Collection: Older\n\n${LEVELS}`);
});

Deno.test("a win in a try is kept with the level, turns with it, and can be imported", async () => {
  const path = fileWith(CORRIDOR, "a.sok"), home = folderWith();
  await using app = await App.start(["edit", "sokoban", path], { home });
  assert(!app.screen.text().includes("keep"));
  await app.send(TRY, "ddd", TRY);
  app.screen.find("keep the win");
  await app.send(KEEP, "\x01", "m", SAVE);
  assertStringIncludes(read(path), "lLL");
  const { out } = await piped(["import", "sokoban", path, "--json"]);
  assertEquals(jsonLines(out)[0].winning, 1);
});

Deno.test("a kept win does not vouch for the par of another board", async () => {
  const path = fileWith("#@$.#\nPar: 1 moves\n", "a.sok");
  const { out } = await edit("sokoban", path, [
    "row 1 #@-$.#",
    "try",
    "rR",
    "edit",
    "keep",
    "save",
  ]);
  assertStringIncludes(out, "now a solution");
  assertStringIncludes(out, "loses its par");
});

Deno.test("a win in a try can be kept from its own screen", async () => {
  const path = fileWith(CORRIDOR, "a.sok");
  await using app = await App.start(["edit", "sokoban", path]);
  await app.send(TRY, "ddd");
  app.screen.find("keep the win");
  await app.send(KEEP, SAVE);
  assertStringIncludes(read(path), "rRR");
});

Deno.test("the line ends of a description are shown, and can be typed", async () => {
  const header = (...lines: string[]) => lines.map((line) => `Description: ${line}\n`).join("");
  const path = fileWith(`Collection: C\n${header("one", "two")}\n${LEVELS}`, "a.sok");
  await using app = await App.start(["edit", "sokoban", path]);
  await app.send(DETAILS, "8");
  app.screen.find("one¶two");
  await app.send("\tthree\r", "\x1b");
  await app.until("Brushes");
  await app.send(SAVE);
  assertEquals(read(path), `Collection: C\n${header("one", "two", "three")}\n${LEVELS}`);
});

Deno.test("an SLC file gets the tags that its header lacks, each in its place", async () => {
  const level = '<Level Id="1"><L>#@$.#</L></Level>';
  const head = ["<Title>Tom &amp; Jerry</Title>", "<Description>Two rooms.</Description>"];
  for (const gap of ["\n  ", ""]) {
    for (const levels of [[level], [level, level.replace("1", "2")]]) {
      const file = (by: string, ...tags: string[]) =>
        '<?xml version="1.0"?>\n' +
        ['<SokobanLevels a="1">', ...tags, `<LevelCollection${by}>`, ...levels].join(gap) +
        `${gap}</LevelCollection></SokobanLevels>\n`;
      const path = fileWith(file(""), "a.slc");
      const { code, out } = await edit("sokoban", path, [...CREDITS, "save"]);
      assertEquals([code, read(path)], [0, file(' Copyright="Ann"', ...head)], out);
    }
  }
});
