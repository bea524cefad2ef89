// Text that could not be decoded is asked about or refused, and never stored or written.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { decode, samplesOf } from "../../core/library/encoding.ts";
import { App, jsonLines, piped } from "../support/app.ts";
import { fileWith, folderWith } from "../support/folder.ts";

/** Each character as one byte. In windows-1250, `û` and `õ` stand for `ű` and `ő`. */
const eightBit = (text: string) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
const BOARD = "######\n#@ $.#\n######\n";
const GARDEN = new URL("./cases/accented-password.sok", import.meta.url).pathname;
const STRAY = eightBit(`Collection: Plain\nMade for Windows \xae by Zo\xe9\n\nShed\n\n${BOARD}`);

async function titles(path: string, flags: string[] = [], home = folderWith()) {
  const { out } = await piped(["levels", "sokoban", path, "--json", ...flags], "", { home });
  return jsonLines(out).map(({ title }) => title);
}

function stored(folder: string): string {
  return [...Deno.readDirSync(folder)].map(({ name, isDirectory }) =>
    isDirectory ? stored(`${folder}/${name}`) : Deno.readTextFileSync(`${folder}/${name}`)
  ).join("\n");
}

Deno.test("play asks once, with one of the file's lines, and remembers the answer", async () => {
  const home = folderWith();
  {
    await using app = await App.start(["sokoban", GARDEN], { home });
    assertMatch(app.screen.text(), /Hűvös pince +windows-1250\s+Hûvös pince +windows-1252/);
    await app.send("\r");
    app.screen.find("Hűvös pince");
  }
  await using app = await App.start(["sokoban", GARDEN], { home });
  app.screen.find("Hűvös pince");
  assertEquals(await titles(GARDEN, [], home), ["Hűvös pince", "Présház"]);
});

Deno.test("play without an answer goes on, names the cause, and stores no garbled title", async () => {
  const home = folderWith();
  {
    await using app = await App.start(["sokoban", GARDEN], { home });
    await app.send("\x1b[F", "\r");
    app.screen.find("--encoding");
    await app.send("\x1b[C", "\x1b[C");
  }
  const { out } = await piped(["sokoban", GARDEN, "--level", "2"], "w\npassword dűlő\n", { home });
  assertStringIncludes(out, "until the file's encoding is known");
  assertMatch(stored(home), /"rR"/);
  assert(!/\ufffd|pince|szi kert|Pr.sh/.test(stored(home)));
});

Deno.test("an encoding that the menu does not offer can be typed", async () => {
  await using app = await App.start(["sokoban", fileWith(eightBit(`\xe4\xcf\xcd\n${BOARD}`))]);
  await app.send("\x1b[F", "\x1b[A", "\r", "klingon\r");
  app.screen.find('no encoding called "klingon"');
  await app.send("\r", "koi8-r\r");
  app.screen.find("Дом");
});

Deno.test("the command line asks on a terminal, and takes a number or a name", async () => {
  for (const answers of [["1\n"], ["klingon\n", "latin2\n"]]) {
    const home = folderWith();
    await using app = await App.start(["levels", "sokoban", GARDEN], { home });
    await app.send(...answers);
    assertEquals(await app.exited, 0);
    assertStringIncludes(app.output, "Hűvös pince");
    assertEquals(await titles(GARDEN, [], home), ["Hűvös pince", "Présház"]);
  }
});

Deno.test("a password that cannot be checked names the encoding, and works once that is known", async () => {
  const args = ["sokoban", GARDEN, "--password", "dűlő"];
  const { code, err } = await piped(args);
  assertEquals(code, 1);
  assertMatch(err, /password "dűlő".*--encoding/);
  await using app = await App.start(args);
  await app.send("1\n");
  app.screen.find("Hűvös pince");
});

Deno.test("import and convert refuse undecoded text, and any command remembers --encoding", async () => {
  const commands = [["import"], ["convert", "--to", "sok"], ["levels"], ["verify"], ["solve"]];
  for (const [command, ...flags] of commands.slice(0, 2)) {
    const home = folderWith();
    const { code, out, err } = await piped([command, "sokoban", GARDEN, ...flags], "", { home });
    assertEquals([code, out, stored(home)], [1, "", ""], command);
    assertStringIncludes(err, "--encoding");
  }
  for (const [command, ...flags] of commands) {
    const home = folderWith();
    await piped([command, "sokoban", GARDEN, ...flags, "--encoding", "cp1250"], "", { home });
    assertEquals(await titles(GARDEN, [], home), ["Hűvös pince", "Présház"], command);
  }
});

Deno.test("a stray letter in a header matters only where it would be written", async () => {
  const path = fileWith(STRAY);
  await using app = await App.start(["sokoban", path]);
  app.screen.find("Shed");
  assert(!/encod/.test(app.screen.text()));
  assertEquals((await piped(["levels", "sokoban", path])).err, "");
  assertEquals((await piped(["convert", "sokoban", path, "--to", "dat"])).code, 0);
  assertEquals((await piped(["convert", "sokoban", path, "--to", "sok"])).code, 1);
});

Deno.test("a named encoding leaves UTF-8 alone, in a folder or after the file is saved anew", async () => {
  const home = folderWith();
  const folder = folderWith({ a: eightBit(`Hûvös\n${BOARD}`), b: `Őszi\n${BOARD}` });
  assertEquals(await titles(folder, ["--encoding", "windows-1250"], home), ["Hűvös", "Őszi"]);
  Deno.writeTextFileSync(`${folder}/a`, `Hűvös\n${BOARD}`);
  assertEquals(await titles(folder, [], home), ["Hűvös", "Őszi"]);
});

Deno.test("only a byte-order mark or an XML declaration speaks for a file", async () => {
  const meta = '<meta charset="koi8-r"> Őszi';
  assertEquals(await titles(fileWith(`${BOARD}Title: ${meta}\n`)), [meta]);
  const slc = (encoding: string, title: string) =>
    `<?xml version="1.0" encoding="${encoding}"?>\n<SokobanLevels><LevelCollection>` +
    `<Level Id="${title}"><L>#@$.#</L></Level></LevelCollection></SokobanLevels>`;
  assertEquals(await titles(fileWith(eightBit(slc("windows-1250", "Hûvös")))), ["Hűvös"]);
  for (const declared of ["iso-2022-kr", "utf-16", "klingon"]) {
    assertEquals(await titles(fileWith(slc(declared, "Hűvös"))), ["Hűvös"], declared);
  }
});

Deno.test("a letter that another program lost is not asked about, and is not written", async () => {
  const { code, out } = await piped(
    ["convert", "sokoban", fileWith(`H\ufffdv\n${BOARD}`), "--to", "dat"],
  );
  assertEquals([code, out.split(";")[0]], [0, "H?v"]);
});

Deno.test("the sample is the line that tells the encodings apart", () => {
  const { decoding } = decode(eightBit("Gyümölcsös é á\nTetõ\n"));
  const readings = samplesOf({ file: "", line: 1, decoding });
  assertEquals(readings.slice(0, 2), [
    { encoding: "windows-1250", sample: "Tető" },
    { encoding: "windows-1252", sample: "Tetõ" },
  ]);
  assert(!readings.some(({ encoding }) => encoding === "iso-8859-2"), "it reads as the first does");
});

Deno.test("importing again in the right encoding mends the stored titles", async () => {
  const home = folderWith();
  for (const encoding of ["windows-1251", "windows-1250"]) {
    await piped(["import", "sokoban", GARDEN, "--encoding", encoding], "", { home });
  }
  const { out } = await piped(["solutions", "sokoban", "--json"], "", { home });
  assertEquals(jsonLines(out).map(({ title }) => title), ["Hűvös pince"]);
});
