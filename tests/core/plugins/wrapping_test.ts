import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { CORRIDOR, fileWith } from "../../support/folder.ts";
import { Pty, ptyTest } from "../../support/pty.ts";
import { levelPack, player } from "./support.ts";

const eightBit = (text: string) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
const CELLAR = eightBit(`${CORRIDOR}Title: H\xfbv\xf6s pince\n`);
const xml = (encoding: string) =>
  eightBit(`<?xml version="1.0" encoding="${encoding}"?>
<SokobanLevels><LevelCollection><Level Id="H\xfbv\xf6s pince">
${CORRIDOR.replace(/.+/g, "<L>$&</L>")}</Level></LevelCollection></SokobanLevels>`);

async function assertCellar(run: ReturnType<typeof player>["run"]) {
  assertStringIncludes((await run(["levels", "sokoban", "extra"])).out, "Hűvös pince");
}

Deno.test("an 8-bit level file is installed only once its encoding is known", async () => {
  const { run, installed } = player(), file = fileWith(CELLAR, "extra.sok");
  const { code, err } = await run(["plugin", "add", file]);
  assertEquals([code, await installed()], [1, []]);
  assertStringIncludes(err, "--encoding");
  await run(["sokoban", file, "--encoding", "windows-1250"]);
  await run(["plugin", "add", file]);
  await assertCellar(run);
});

Deno.test("an encoding that is given or declared still holds after installing", async () => {
  const cases = [
    [fileWith(CELLAR, "extra.sok"), "--encoding", "windows-1250"],
    [fileWith(xml("windows-1250"), "extra.slc")],
    [fileWith(xml("iso-8859-1"), "extra.slc"), "--encoding", "windows-1250"],
  ];
  for (const args of cases) {
    const { run } = player();
    await run(["plugin", "add", ...args]);
    await assertCellar(run);
  }
});

Deno.test("a stray letter above the levels needs no encoding, and is stored as it was", async () => {
  const { run, home } = player();
  const bytes = eightBit(
    `Title: Boxes\r\nThanks to Ren\xe9 for testing.\r\n\r\n; 1\r\n\r\n${CORRIDOR}`,
  );
  assertEquals((await run(["plugin", "add", fileWith(bytes, "extra.sok")])).err, "");
  assertEquals(Deno.readFileSync(`${home}/plugins/extra/extra.sok`), bytes);
});

Deno.test("adding and checking a folder tell of text that is not in UTF-8", async () => {
  const folder = levelPack("");
  Deno.writeFileSync(`${folder}/a.xsb`, CELLAR);
  for (const action of ["add", "check"]) {
    const { out, err } = await player().run(["plugin", action, folder]);
    assertMatch(out + err, /a\.xsb, line 4: .*not in UTF-8/);
  }
});

ptyTest("a terminal asks for the encoding of a level file", async () => {
  const { run, home } = player();
  await using pty = new Pty(["plugin", "add", fileWith(CELLAR, "extra.sok")], { home });
  await pty.see("Hűvös pince");
  pty.type("1\r");
  await pty.see("exit 0");
  await assertCellar(run);
});
