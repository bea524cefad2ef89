import { assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import { encode } from "fast-png";
import { Buffer } from "node:buffer";
import { crc32, deflateSync } from "node:zlib";
import { lazySkin } from "../../../core/plugins/skin.ts";
import { fileWith, folderWith } from "../../support/folder.ts";
import { skinFile, tileAt } from "../../support/skins.ts";
import { player } from "./support.ts";

const LEVEL = fileWith("########\n##.@ $ #\n#  *#  #\n# #    #\n#      #\n########\n");

async function pictured(run: ReturnType<typeof player>["run"], ...args: string[]) {
  const file = `${folderWith()}/level.png`;
  const { err } = await run(["picture", "sokoban", LEVEL, "--output", file, ...args]);
  const bytes = Deno.readFileSync(file);
  return { err, bytes, at: (x: number, y: number) => tileAt(bytes, x, y) };
}

function chunk(type: string, data: Uint8Array | number[]) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]),
    all = Buffer.alloc(body.length + 8);
  all.writeUInt32BE(data.length);
  all.set(body, 4);
  all.writeUInt32BE(crc32(body), body.length + 4);
  return all;
}

/** The PNG is 8 pixels square. */
function png(
  [depth, kind, interlace = 0]: number[],
  rows: number[] | Uint8Array,
  ...more: Uint8Array[]
) {
  return Buffer.concat([
    skinFile().subarray(0, 8),
    chunk("IHDR", [0, 0, 0, 8, 0, 0, 0, 8, depth, kind, 0, 0, interlace]),
    ...more,
    chunk("IDAT", deflateSync(Buffer.from(rows))),
    chunk("IEND", []),
  ]);
}

Deno.test("a PNG installs as a theme whose tiles make the level", async () => {
  const { run } = player();
  const { out } = await run(["plugin", "add", fileWith(skinFile(), "Old Wood.PNG")]);
  assertStringIncludes(out, "--theme old-wood");
  const { at } = await pictured(run, "--theme", "old-wood");
  const middles = [[4, 1], [2, 1], [5, 1], [3, 2], [3, 1]].map(([x, y]) => at(x + 0.4, y + 0.4));
  assertEquals(middles, [0, 4, 2, 6, 18]);
  const walls = [[4.7, 0.7], [0.3, 3.3], [2.3, 3.3], [0.7, 0.7], [7.3, 0.7], [7.7, 0.3]];
  assertEquals(walls.map(([x, y]) => at(x, y)), [9, 12, 13, 10, 8, 13]);
  assertEquals((await pictured(run, "--theme", "old-wood", "--moves", "r")).at(4.4, 1.4), 19);
  assertEquals((await pictured(run, "--theme", "old-wood", "--moves", "l")).at(2.4, 1.4), 21);
});

Deno.test("a skin of four rows has one keeper, and every depth of colour gives the same", async () => {
  for (const [channels, depth] of [[1, 8], [2, 8], [4, 8], [3, 16]]) {
    const { run } = player(), file = fileWith(skinFile({ rows: 4, channels, depth }), "a.png");
    const { at } = await pictured(run, "--plugin", file, "--theme", "a", "--moves", "l");
    assertEquals([at(2.4, 1.4), at(5.4, 1.4)], [5, 2]);
  }
});

Deno.test("palettes, packed pixels, a clear colour and a faulty profile are read", () => {
  const firstTwo = (file: Uint8Array) => {
    const source = { folder: folderWith({ "a.png": file }), prefix: "" };
    return [...lazySkin(source, "a.png", "a", [])()!.data.subarray(0, 8)];
  };
  const rows = (...row: number[]) => Array(8).fill([0, ...row]).flat();
  const palette = [chunk("PLTE", [1, 2, 3, 4, 5, 6]), chunk("tRNS", [9])];
  assertEquals(firstTwo(png([1, 3], rows(0x80), ...palette)), [4, 5, 6, 255, 1, 2, 3, 9]);
  const extras = [chunk("iCCP", [1, 2]), chunk("tRNS", [0, 3])];
  assertEquals(firstTwo(png([2, 0], rows(0x70, 0), ...extras)), [
    85,
    85,
    85,
    255,
    255,
    255,
    255,
    0,
  ]);
});

Deno.test("what is no skin is refused with its cause, and nothing is installed", async () => {
  const { run, installed } = player(), good = skinFile();
  const cases: [string, Uint8Array | string, RegExp][] = [
    ["a.png", skinFile({ width: 34 }), /34×48 pixels[^]*4 square tiles/],
    ["a.png", skinFile({ rows: 3 }), /32×24 pixels/],
    ["a.png", encode({ width: 2052, height: 1, data: new Uint8Array(2052 * 4) }), /2048×4096/],
    ["a.png", good.subarray(0, -20), /damaged/],
    ["a.png", good.with(60, good[60] ^ 1), /damaged/],
    ["a.png", png([8, 0], [0, 1]), /damaged/],
    ["a.png", png([8, 0], new Uint8Array(1 << 20)), /damaged/],
    ["a.png", png([1, 0, 1], [0]), /interlac/],
    ["a.png", encode({ width: 32, height: 32, data: new Uint8Array(4096) }), /could not be seen/],
    ["a.png", png([8, 0], Array(8).fill([0, ...Array(8).fill(99)]).flat()), /could not be seen/],
    ["a.png", "", /has to be a PNG/],
    ["a.bmp", "BM", /has to be a PNG/],
  ];
  for (const [name, content, cause] of cases) {
    const { code, err } = await run(["plugin", "add", fileWith(content, name)]);
    assertEquals(code, 1);
    assertMatch(err, cause);
  }
  const manifest = JSON.stringify({ api: 1, id: "a", themes: [{ id: "a", skin: "a.png" }] });
  const folder = folderWith({ "plugin.json": manifest, "a.png": skinFile({ rows: 3 }) });
  for (const action of ["add", "check"]) {
    const { out, err } = await run(["plugin", action, folder]);
    assertMatch(out + err, /a\.png.*32×24/);
  }
  assertEquals(await installed(), []);
});

Deno.test("two skins of one name both stay, and a built-in theme keeps its name", async () => {
  const { run, installed } = player();
  for (const plus of [0, 0, 5]) {
    await run(["plugin", "add", fileWith(skinFile({ plus }), "skin.png")]);
  }
  await run(["plugin", "add", fileWith(skinFile(), "light.png")]);
  assertEquals(await installed(), ["my-light", "skin", "skin-2"]);
  assertEquals((await pictured(run, "--theme", "skin-2")).at(5.4, 1.4), 2.5);
});

Deno.test("a skin keeps the theme that it was added under, and a spoilt one gives way", async () => {
  const { run, home } = player();
  await run(["plugin", "add", fileWith(skinFile(), "a.png"), "--theme", "light"]);
  const light = await pictured(run, "--theme", "light");
  assertEquals((await pictured(run, "--theme", "a")).at(-0.3, -0.3), light.at(-0.3, -0.3));
  Deno.writeTextFileSync(`${home}/plugins/a/a.png`, "spoilt");
  const { err, at } = await pictured(run, "--theme", "a");
  assertStringIncludes(err, "The skin of a is not used");
  assertEquals(at(5.4, 1.4), light.at(5.4, 1.4));
  assertNotEquals(at(5.4, 1.4), 2);
});
