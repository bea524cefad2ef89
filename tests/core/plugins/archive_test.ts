import { assertEquals, assertStringIncludes } from "@std/assert";
import { fileURLToPath } from "node:url";
import { zipOf } from "../../../core/library/zip.ts";
import { CORRIDOR, fileWith } from "../../support/folder.ts";
import { namesIn, player } from "./support.ts";

const zip = (name: string) => fileURLToPath(new URL(`zips/${name}.zip`, import.meta.url));
const manifest = (file: string) =>
  JSON.stringify({ api: 1, id: "shed", levels: [{ game: "sokoban", file }] });

Deno.test("a zip whose checksum is wrong is refused as damaged", async () => {
  const { run, installed } = player();
  assertStringIncludes((await run(["plugin", "add", zip("bad-crc")])).err, "damaged");
  assertEquals(await installed(), []);
});

Deno.test("a zip that understates a size is refused as damaged", async () => {
  const bytes = await zipOf({
    "a.sok": CORRIDOR.repeat(1e5),
    "plugin.json": manifest("a.sok"),
  });
  const view = new DataView(bytes.buffer);
  view.setUint32(22, CORRIDOR.length, true);
  view.setUint32(view.getUint32(bytes.length - 6, true) + 24, CORRIDOR.length, true);
  const { err } = await player().run(["plugin", "add", fileWith(bytes, "shed.zip")]);
  assertStringIncludes(err, "damaged");
});

Deno.test("names in UTF-8 are read though the zip does not say so", async () => {
  const { run, home } = player();
  await run(["plugin", "add", zip("utf8-unflagged")]);
  assertEquals(namesIn(`${home}/plugins/shed`), ["plugin.json", "pályák.sok"]);
});

Deno.test("a name with its accents stored apart, as on macOS, is found", async () => {
  const { run } = player();
  const files = {
    "plugin.json": manifest("pályák.sok"),
    ["pályák.sok".normalize("NFD")]: CORRIDOR,
  };
  await run(["plugin", "add", fileWith(await zipOf(files), "shed.zip")]);
  assertEquals((await run(["verify", "sokoban", "shed", "--moves", "rRR"])).code, 0);
});

Deno.test("entries that cannot be written are left out", async () => {
  for (const name of ["colon", "macicon"]) {
    const { run, home } = player();
    assertEquals((await run(["plugin", "add", zip(name)])).err, "");
    assertEquals(namesIn(`${home}/plugins/zz`), ["a.sok", "plugin.json"]);
  }
});
