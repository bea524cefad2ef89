import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { packTar, type TarHeader } from "modern-tar";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { zipOf } from "../../../core/library/zip.ts";
import { CORRIDOR, fileWith } from "../../support/folder.ts";
import { namesIn, player, spawned } from "./support.ts";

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

const SHED = { "package/plugin.json": manifest("a.sok"), "package/a.sok": CORRIDOR };

/** A value is a file's content, or the fields of a header that has none. */
async function tarOf(files: Record<string, string | Uint8Array | Partial<TarHeader>>) {
  return await packTar(
    Object.entries(files).map(([name, value]) => {
      const body = typeof value === "string" ? new TextEncoder().encode(value) : value;
      return body instanceof Uint8Array
        ? { header: { name, size: body.length }, body }
        : { header: { name, size: 0, ...body } };
    }),
  );
}

Deno.test("a tar installs as the zip of the same files does, gzipped or not", async () => {
  const long = `${"pályák/".repeat(20)}notes.txt`;
  const tar = await tarOf({
    "package/": { type: "directory" },
    ...SHED,
    [`package/${long}`]: "",
    "package/._a.sok": "clutter",
    "package/node_modules/link": { type: "symlink", linkname: "../a.sok" },
  });
  for (
    const [bytes, name] of [[gzipSync(tar), "a.tgz"], [gzipSync(tar), "A.TAR.GZ"], [
      tar,
      "a.tar",
    ]] as const
  ) {
    const { run, home } = player();
    assertEquals((await run(["plugin", "add", fileWith(bytes, name)])).err, "");
    assertEquals(namesIn(`${home}/plugins/shed`), ["a.sok", "plugin.json", "pályák"]);
    assertEquals(Deno.readTextFileSync(`${home}/plugins/shed/${long}`), "");
  }
});

Deno.test("a tar is held to a zip's limits and paths, and nothing is installed from a bad one", async () => {
  const whole = await tarOf(SHED), megabytes = (count: number) => new Uint8Array(count * 2 ** 20);
  const many = (count: number, body: string | Uint8Array) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`package/${index}`, body]));
  const withFiles = async (files: Parameters<typeof tarOf>[0]) =>
    gzipSync(await tarOf({ ...SHED, ...files }), { level: 1 });
  const cases = [
    [await withFiles({ "package/../../up.txt": "x" }), /leads out/],
    [await withFiles({ "/up.txt": "x" }), /leads out/],
    [await withFiles({ "package\\..\\..\\up.txt": "x" }), /leads out/],
    [await withFiles({ "package/b": { type: "symlink", linkname: ".." } }), /not an ordinary file/],
    [await withFiles({ "package/b": { type: "link", linkname: "a.sok" } }), /not an ordinary file/],
    [await withFiles({ "other/plugin.json": "{}" }), /several plugins/],
    [await withFiles({ "package/big": megabytes(17) }), /16 MB/],
    [await withFiles(many(1000, "")), /1,000 files/],
    [gzipSync(megabytes(129), { level: 1 }), /128 MB/],
    [await withFiles(many(5, megabytes(13))), /64 MB/],
    [gzipSync(whole).subarray(0, 100), /damaged/],
    [gzipSync(whole.subarray(0, 1100)), /damaged/],
    [gzipSync(whole.with(3, 0x41)), /damaged/],
    [new TextEncoder().encode("<html>Not found</html>"), /no tar archive/],
  ] as const;
  const { run, installed } = player();
  for (const [bytes, cause] of cases) {
    assertMatch((await run(["plugin", "add", fileWith(bytes, "shed.tgz")])).err, cause);
  }
  assertEquals(await installed(), []);
});

Deno.test("standard input may bring a zip, a tar, levels or a module, whose code needs --trust", async () => {
  const module = 'console.log("ran"); export default { id: "piped", api: 1 };';
  const cases = [
    [["add"], await zipOf(SHED), /Installed shed/],
    [["add"], gzipSync(await tarOf(SHED)), /Installed shed/],
    [["add"], gzipSync(CORRIDOR), /Installed my-levels/],
    [["add"], module, /^kirako: stdin: .*without your consent/],
    [["check"], module, /^kirako: stdin: .*without your consent/],
    [["add", "--trust"], module, /ran\nInstalled piped/],
    [["add"], "404: Not Found", /^kirako: stdin: This is not a plugin/],
    [["add"], "", /Nothing came/],
    [["add"], new Uint8Array(17 * 2 ** 20), /16 MB/],
  ] as const;
  for (const [args, input, said] of cases) {
    const { out, err } = await spawned(["plugin", ...args, "-"], { input });
    assertMatch(out + err, said);
  }
});
