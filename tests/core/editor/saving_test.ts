import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { Buffer } from "node:buffer";
import { zipEntries } from "../../../core/library/zip.ts";
import { fingerprint } from "../../../core/storage/files.ts";
import { levelKey } from "../../../core/storage/level_key.ts";
import { App, jsonLines, piped } from "../../support/app.ts";
import { CORRIDOR, fileWith, folderWith, SAMPLE } from "../../support/folder.ts";
import { KEY } from "../../support/screen.ts";

const [SAVE, F4, QUIT] = ["\x13", "\x1bOS", "\x11"];
const edit = (path: string, lines: string[], home = folderWith(), ...flags: string[]) =>
  piped(["edit", "sokoban", path, ...flags], `${lines.join("\n")}\n`, { home });
const read = (path: string) => Deno.readTextFileSync(path);
const titled = (title: string) => ["details", "title", title, "back"];
const open = (home: string, ...path: string[]) => App.start(["edit", "sokoban", ...path], { home });

const YARD = `Yard

######
#    #
#@$ .#
######
Par: 2 moves

Short
RR
Author: Bob
Found on the train

Long way round
udRR

Copyright 2001 Ann. Copy it freely.
`;
/** `ő` and `ű` in Windows-1250. */
const CELLAR = Buffer.from(`H\xfbv\xf6s\n\n${CORRIDOR}Description: El\xf5re.\n`, "latin1");
const PYRAMIDS = new URL("../../../levels/qpuzzler/pyramid-school.txt", import.meta.url).pathname;
const THREE = ["One\n#@$.#\n", "Two\n#@ $.#\n", "Three\n#@  $.#\n"];

Deno.test("solutions and par outlive a change that is drawn over, and follow a turn or a mirror", async () => {
  const path = fileWith(YARD, "a.sok");
  await edit(path, ["put # d3", "put - d3", "save"]);
  assertEquals(read(path), YARD);
  await edit(path, ["put # d3", "mirror", "put - c3", "save"]);
  assertEquals(read(path), YARD.replace("#@$ .#", "#. $@#").replaceAll("RR", "LL"));
  await edit(path, ["turn", "save"]);
  assertMatch(read(path), /Par: 2 moves\n\nShort\nUU\nAuthor: Bob\n[^]*\nrlUU\n/);
  await edit(path, ["turn", "turn", "turn", "mirror", "save"]);
  assertEquals(read(path), YARD);
});

Deno.test("a solution that no longer wins is named, and goes only when that is agreed to", async () => {
  const path = fileWith(YARD, "a.sok"), refused = await edit(path, ["put # b2", "save", "2"]);
  assertMatch(refused.out, /loses a solution.*Long way round[^]*Nothing was written/);
  assertEquals([refused.code, read(path)], [1, YARD]);
  assertEquals((await edit(path, ["put # b2", "save", "overwrite"])).code, 0);
  const left = YARD.replace("#    #", "##   #").replace("Long way round\nudRR\n\n", "");
  assertEquals(read(path), left);
  await using app = await open(folderWith(), path);
  await app.send(KEY.down, KEY.down, KEY.right.repeat(3), "#", SAVE);
  app.screen.find("Short (Bob)");
  app.screen.find("par");
  assertEquals(read(path), left);
  await app.send("2");
  assertEquals(
    read(path),
    "Yard\n\n######\n##   #\n#@$#.#\n######\n\nCopyright 2001 Ann. Copy it freely.\n",
  );
});

Deno.test("levels take their lines along when they move or go, and a notice stays at the foot", async () => {
  const notice = "Copyright 2001 Ann.\n", path = fileWith([...THREE, notice].join("\n"));
  await edit(path, ["levels", "move", "3", "save"]);
  assertEquals(read(path), [THREE[1], THREE[2], THREE[0], notice].join("\n"));
  await edit(path, ["levels", "delete", "save"], undefined, "--level", "3");
  assertEquals(read(path), [THREE[1], THREE[2], notice].join("\n"));
  await edit(path, ["mirror", "save", "undo", "save", `save ${path}.slc`, "overwrite"]);
  assertEquals(read(path), [THREE[1], THREE[2], notice].join("\n"));
});

Deno.test("titles below boards, a title on two lines and XML on one line keep their layout", async () => {
  const slc = (...ids: string[]) =>
    `<?xml version="1.0"?>\n<SokobanLevels><LevelCollection>${
      ids.map((id) => `<Level Id="${id}" Mood="calm"><L>#@$.#</L></Level>`).join("")
    }</LevelCollection></SokobanLevels>`;
  const below = "; Set\n\n; By Ann\n\n#@$.#\n; 1\n\n#@ $.#\n; 2\n",
    named = (title: string) => `Level 1\n#@$.#\n\n${title}\n#@ $.#\n`;
  const cases: [string, string[], string][] = [
    [slc("a", "b", "c"), ["levels", "move", "1"], slc("b", "a", "c")],
    [slc("a", "b"), ["levels", "delete"], slc("a")],
    [below, ["levels", "add", "row 1 #.$@#"], `${below}\n#.$@#\n; 3\n`],
    [named("Level 2\n'Attic'"), titled("Loft"), named("Loft")],
  ];
  for (const [before, lines, after] of cases) {
    const path = fileWith(before),
      { out } = await edit(path, [...lines, "save"], undefined, "--level", "2");
    assertEquals(read(path), after, out);
  }
});

Deno.test("a line that holds for later levels outlives the level that had it", async () => {
  const all = read(PYRAMIDS), path = fileWith(all, "a.txt");
  const boards = async () =>
    jsonLines((await piped(["levels", "qpuzzler", path, "--json"])).out).map(({ board }) => board);
  const before = await boards();
  assertEquals((await piped(["edit", "qpuzzler", path], "levels\ndelete\nsave\n")).code, 0);
  assertEquals(await boards(), before.slice(1));
  assert(read(path).endsWith(all.slice(all.lastIndexOf("\n\nTitle"))));
});

Deno.test("a change that does not fit the file's layout is refused", async () => {
  const page = `<html><pre>\n${CORRIDOR}</pre><p>Mine</p></html>`, path = fileWith(page);
  const { code, out } = await edit(path, ["levels", "duplicate", "save"]);
  assertEquals([code, out.includes("rewrites the whole file"), read(path)], [1, true, page]);
});

Deno.test("what a format cannot hold is refused, and no level drops out of a file", async () => {
  const dat = fileWith("a;;;#@$.#|5#\n", "a.dat"), folder = folderWith();
  assertMatch(
    (await edit(dat, ["details", "author", "Ann", "back", "save"])).out,
    /cannot hold.*Author/,
  );
  assertEquals(read(dat), "a;;;#@$.#|5#\n");
  const invalid = fileWith(`${CORRIDOR}\n#####\n#@$.#\n#####\n`);
  const lines = ["levels", "add", "save", "overwrite", `save ${folder}/b.slc`, "overwrite"];
  const blank = await edit(invalid, lines);
  assertEquals([blank.code, blank.out.match(/Level 2 is not yet/g)?.length], [1, 2]);
  const odd = fileWith(
    `<SokobanLevels><Level><L>#@$.#</L></Level><Level></Level></SokobanLevels>`,
    "a.slc",
  );
  assertStringIncludes(
    (await edit(odd, [`save ${folder}/b.sok`, "overwrite"])).out,
    "Level 2 is not yet",
  );
  assertEquals([...Deno.readDirSync(folder)], []);
});

Deno.test("text that the game skips is named before a new format or a rewrite leaves it out", async () => {
  const slc = (more: string) =>
    `<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE SokobanLevels SYSTEM "Levels.dtd">
<SokobanLevels xmlns:xsi="urn:schemas" xsi:schemaLocation="Levels.xsd"><LevelCollection>
<Level Id="Porch"${more}>\n<L>#@$.#</L>\n</Level>\n</LevelCollection></SokobanLevels>\n`;
  const puzzle = "Pieces: AA BBB\n\nTitle: Porch\n..bbb\n";
  const cases: [string, string, string, string?][] = [
    ["sokoban", "a.slc", slc("")],
    ["sokoban", "a.slc", slc(' Mood="calm"'), 'Mood="calm"'],
    ["sokoban", "a.slc", `${slc("")}<!-- ask Ann first -->\n`, "ask Ann first"],
    ["sokoban", "a.sok", YARD],
    ["sokoban", "a.dat", "Porch;Small;pw;5#|#@$.#|5#\n"],
    ["qpuzzler", "a.txt", puzzle],
    ["qpuzzler", "a.txt", `${puzzle}\n; Copy it freely.\n`, "; Copy it freely."],
  ];
  for (const [game, name, text, quote] of cases) {
    const path = fileWith(text, name), other = `${path}.new`;
    const { code, out } = await piped(["edit", game, path], `save ${other}\n`);
    assertEquals([code, fingerprint(other) === ""], quote ? [1, true] : [0, false], out);
    assertStringIncludes(out, quote ?? "Saved");
  }
  const page = fileWith(`<html><!-- from Bob -->\n<pre>\n${CORRIDOR}</pre></html>`);
  assertMatch((await edit(page, ["levels", "duplicate", "save"])).out, /left out.*from Bob/);
});

Deno.test("a solution beside the file is named when the saved level would be without it", async () => {
  const cases: [string[], boolean][] = [
    [["save"], false],
    [[...titled("Mine"), "save"], false],
    [["save HERE/copy.txt"], false],
    [["save THERE/feladvany.txt"], true],
    [["zip THERE/a.zip"], true],
    [["levels", "duplicate", "save"], true],
    [["put # k5", "save"], true],
  ];
  for (const [lines, isLost] of cases) {
    const here = folderWith(SAMPLE), path = `${here}/feladvany.txt`;
    const script = lines.join("\n").replace("THERE", folderWith()).replace("HERE", here);
    const { code, out } = await piped(["edit", "qpuzzler", path], `${script}\n`);
    assertEquals([code, /beside the file.*megoldas/.test(out)], [Number(isLost), isLost], out);
    if (isLost) assertEquals(read(path), SAMPLE["feladvany.txt"]);
    assertEquals(read(`${here}/megoldas.txt`), SAMPLE["megoldas.txt"]);
  }
  const here = folderWith(SAMPLE);
  const { out } = await piped(["edit", "qpuzzler", `${here}/feladvany.txt`], `pair\n${here}\n`);
  assertMatch(out, /feladvany.txt, megoldas.txt already/);
});

Deno.test("a file that was cut off inside a character is the same after a save without a change", async () => {
  const bytes = Buffer.from(`\ufeff${CORRIDOR}\n; x`, "utf16le").subarray(0, -1);
  const path = fileWith(bytes);
  assertEquals((await edit(path, ["save"])).code, 0);
  assertEquals(Buffer.from(Deno.readFileSync(path)), bytes);
});

Deno.test("text that is not decoded is never garbled, by a save, a new file or a zip", async () => {
  const path = fileWith(CELLAR, "a.sok"), folder = folderWith(), home = folderWith();
  for (
    const lines of [[`save ${folder}/b.xsb`], [`zip ${folder}/b.zip`], [...titled("Tűz"), "save"]]
  ) {
    const { code, out } = await edit(path, lines);
    assertEquals([code, out.includes("--encoding")], [1, true], out);
  }
  assertEquals([[...Deno.readDirSync(folder)], Buffer.from(Deno.readFileSync(path))], [[], CELLAR]);
  await edit(path, [], home, "--encoding", "windows-1250");
  await edit(path, [...titled("Tűz"), "save", `zip ${folder}/b.zip`, `save ${folder}/b.sok`], home);
  assertMatch(Buffer.from(Deno.readFileSync(path)).toString("latin1"), /^T\xfbz\n[^]*El\xf5re/);
  const zipped = await (await zipEntries(Deno.readFileSync(`${folder}/b.zip`), "b.zip")).find((
    { name },
  ) => name === "b.sok")!.read();
  for (const text of [read(`${folder}/b.sok`), new TextDecoder().decode(zipped)]) {
    assertEquals(text, `Tűz\n\n${CORRIDOR}Description: Előre.\n`);
  }
  assertMatch((await edit(path, [...titled("Ж"), "save", "overwrite"], home)).out, /has no Ж/);
  const { out } = await piped(["levels", "sokoban", path, "--json"], "", { home });
  assertEquals([jsonLines(out)[0].title, read(path).includes("Előre")], ["Ж", true]);
});

Deno.test("a terminal is asked for the encoding when a save needs it", async () => {
  const path = fileWith(
    Buffer.from(`Cellar\n\n${CORRIDOR}Author: Gy\xf5z\xf5\n`, "latin1"),
    "a.sok",
  );
  await using app = await open(folderWith(), path);
  await app.send("\x1bOR", "1", "é\r", "\x1b");
  await app.until("Brushes");
  await app.send(SAVE);
  app.screen.find("Győző");
  await app.send("1");
  assertMatch(
    Buffer.from(Deno.readFileSync(path)).toString("latin1"),
    /^Cellar\xe9\n[^]*Gy\xf5z\xf5/,
  );
});

Deno.test({
  name: "a file keeps its mode, and a link stays a link even if it leads to no file yet",
  ignore: Deno.build.os === "windows",
  async fn() {
    const folder = folderWith({ "a.xsb": CORRIDOR });
    Deno.chmodSync(`${folder}/a.xsb`, 0o660);
    for (const name of ["a.xsb", "b.xsb"]) {
      Deno.symlinkSync(name, `${folder}/link-${name}`);
      await edit(`${folder}/link-${name}`, ["row 1 #.$@###", "save"]);
      assert(Deno.lstatSync(`${folder}/link-${name}`).isSymlink);
      assertStringIncludes(read(`${folder}/${name}`), "#.$@###");
    }
    assertEquals(Deno.statSync(`${folder}/a.xsb`).mode! & 0o777, 0o660);
  },
});

Deno.test("a level with every box at home needs pushes, and trimming keeps its boxes", async () => {
  const path = fileWith("########\n#    * #\n#      #\n#@ *   #\n########\n");
  assertStringIncludes((await edit(path, ["trim", "save"])).out, "SOLVABLE  2 pushes");
  assertEquals(read(path).match(/[*@]/g)?.sort(), ["*", "*", "@"]);
});

Deno.test("two editors without a file keep a draft each", async () => {
  const home = folderWith(), paste = (title: string) => `\x1b[200~${title}\n\n${CORRIDOR}\x1b[201~`;
  {
    await using first = await open(home);
    await first.send(paste("Porch"));
    await using second = await open(home);
    assert(!second.screen.text().includes("Porch"));
    await second.send(paste("Attic"));
  }
  await using third = await open(home), fourth = await open(home);
  third.screen.find("Another draft waits");
  assertEquals([third, fourth].map(({ screen }) => /Porch|Attic/.exec(screen.text())?.[0]).sort(), [
    "Attic",
    "Porch",
  ]);
});

Deno.test("a deleted level stays deleted when the file is touched, or changed elsewhere", async () => {
  for (const more of [[], ["Four\n#@   $.#\n"]]) {
    const home = folderWith(), path = fileWith(THREE.join("\n"));
    {
      await using app = await open(home, path);
      await app.send(F4, "4");
    }
    Deno.writeTextFileSync(path, [...THREE, ...more].join("\n"));
    await using app = await open(home, path);
    Deno.utimeSync(path, 1, 1);
    await app.send(SAVE);
    assertEquals(read(path), [...THREE.slice(1), ...more].join("\n"));
  }
});

Deno.test("a draft of the last release is recovered, and gets back the solutions that still win", async () => {
  const home = folderWith(), path = Deno.realPathSync(fileWith(YARD, "a.sok"));
  const levels = [{ title: "Yard", board: ["######", "#   ##", "#@$ .#", "######"] }];
  Deno.mkdirSync(`${home}/drafts/sokoban`, { recursive: true });
  Deno.writeTextFileSync(
    `${home}/drafts/sokoban/${levelKey({ board: [path] })}.json`,
    JSON.stringify({ version: 1, fingerprint: fingerprint(path), levels, index: 0 }),
  );
  await using app = await open(home, path);
  app.screen.find("unsaved draft");
  await app.send(SAVE);
  assertEquals(read(path), YARD.replace("#    #", "#   ##"));
  assertEquals([...Deno.readDirSync(`${home}/drafts/sokoban`)], []);
});

Deno.test("a draft of the last release gets back its letters, and is appended if the file has changed", async () => {
  const text = `Tűz\n\n${CORRIDOR}Author: Ann\n`, board = ["#@$.#"];
  for (const isStale of [false, true]) {
    const home = folderWith(), path = Deno.realPathSync(fileWith(text, "a.sok"));
    const levels = [{ title: isStale ? "Mine" : "T\ufffdz", board }];
    Deno.mkdirSync(`${home}/drafts/sokoban`, { recursive: true });
    Deno.writeTextFileSync(
      `${home}/drafts/sokoban/${levelKey({ board: [path] })}.json`,
      JSON.stringify({
        version: 1,
        fingerprint: isStale ? "1 2 3" : fingerprint(path),
        levels,
        index: 0,
      }),
    );
    await using app = await open(home, path);
    await app.send(SAVE);
    assertEquals(read(path), isStale ? `${text}\nMine\n\n#@$.#\nTitle: Mine\n` : "Tűz\n\n#@$.#\n");
  }
});

Deno.test("a draft that cannot be stored is not called kept, and leaving it is a failure", async () => {
  await using app = await open(folderWith({ drafts: "in the way" }), fileWith(CORRIDOR));
  await app.send(" ", QUIT);
  app.screen.find("could not be stored");
  assert(!app.screen.text().includes("keep the draft"));
  await app[Symbol.asyncDispose]();
  assertEquals(await app.exited, 1);
});

const [FIRST, SECOND] = [
  "Yard\n\n######\n#@ $.#\n######\n\n",
  "Porch\n\n#######\n#@ $ .#\n#######\n",
];

Deno.test("a comment at the foot is no title, and outlives every change to the last level", async () => {
  const notice = "\n; Copyright 2020 Ann.\n";
  const cases: [string[], string][] = [
    [titled("Loft"), FIRST + SECOND.replace("Porch", "Loft")],
    [["levels", "delete"], FIRST.slice(0, -1)],
    [["levels", "add", "row 1 #.$@#"], `${FIRST}${SECOND}\n#.$@#\n`],
  ];
  for (const [lines, after] of cases) {
    const path = fileWith(FIRST + SECOND + notice, "a.sok");
    const { out } = await edit(path, [...lines, "save"], undefined, "--level", "2");
    assertEquals(read(path), after + notice, out);
  }
});

Deno.test("a deleted level leaves the next one's comment, and text between the two is asked about", async () => {
  const next = `; Porch is from the booklet\n${SECOND}`, path = fileWith(FIRST + next, "a.sok");
  await edit(path, ["levels", "delete", "save"]);
  assertEquals(read(path), next);
  for (const prose of ["The next one is from the booklet, page 7.", "; Porch is from page 7"]) {
    const text = `${FIRST}${prose}\n\n${SECOND}`, path = fileWith(text, "a.sok");
    const { code, out } = await edit(path, ["levels", "delete", "save"]);
    assertEquals([code, out.includes(prose), read(path)], [1, true, text], out);
    await edit(path, ["levels", "delete", "save", "overwrite"]);
    assertEquals(read(path), SECOND);
  }
});

Deno.test("convert quotes the text that the game skips, and marks a quote that is cut", async () => {
  const slc = (more: string, foot = "") =>
    `<SokobanLevels><Level Id="A" Width="15" Height="1"${more}><L>#@$.#</L></Level></SokobanLevels>\n${foot}`;
  const cases: [string, string, string, RegExp][] = [
    ["sokoban", "sok", slc(""), /^$/],
    ["sokoban", "sok", slc(' Rating="5"'), /such as: Rating="5"\n$/],
    ["sokoban", "sok", slc("", `<!-- ${"ask Ann ".repeat(20)}-->`), /such as: <!-- ask Ann.*…\n$/],
    ["qpuzzler", "txt", "Pieces: AA BBB\n\n; From page 7\nTitle: A\n..bbb\n", /; From page 7\n$/],
  ];
  for (const [game, format, text, warning] of cases) {
    assertMatch((await piped(["convert", game, fileWith(text), "--to", format])).err, warning);
  }
});

Deno.test("a zip names the collection's author", async () => {
  const path = fileWith(`Author: Ann\n\n${FIRST}`, "a.sok");
  await edit(path, [`zip ${path}.zip`]);
  const entries = await zipEntries(Deno.readFileSync(`${path}.zip`), "a.zip");
  const manifest = await entries.find(({ name }) => name === "plugin.json")!.read();
  assertEquals(JSON.parse(new TextDecoder().decode(manifest)).author, "Ann");
});

Deno.test("a full disk is named in the player's words, and the warning speaks of the draft", async () => {
  await using app = await open(folderWith(), fileWith(CORRIDOR));
  const { writeSync } = Deno.FsFile.prototype;
  Deno.FsFile.prototype.writeSync = () => {
    throw new Error("No space left on device (os error 28)");
  };
  try {
    await app.send(" ");
    app.screen.find("Your draft cannot be kept");
    await app.send(SAVE);
    app.screen.find("the disk is full");
  } finally {
    Deno.FsFile.prototype.writeSync = writeSync;
  }
});
