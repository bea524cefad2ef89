import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { homeFolder } from "../../../core/storage/files.ts";
import { App, jsonLines, piped } from "../../support/app.ts";
import { CORRIDOR, fileWith, folderWith, ROOM } from "../../support/folder.ts";

async function sokobanStats(home: string) {
  const { out, err } = await piped(["stats", "--json"], "", { home });
  return { ...jsonLines(out).find(({ game }) => game === "sokoban"), err };
}

function onlyFile(home: string, part: string) {
  const folder = `${home}/progress/sokoban/${part}`;
  return `${folder}/${[...Deno.readDirSync(folder)][0].name}`;
}

async function play(home: string, path: string, keys: string) {
  await using app = await App.start(["sokoban", path], { home });
  const opening = app.screen.text();
  if (keys) await app.send(keys);
  return opening;
}

Deno.test("progress follows the board, not the title or the file", async () => {
  const home = folderWith();
  await piped(["sokoban", fileWith(`15\n${CORRIDOR}`)], "rrr\n", { home });
  const other = fileWith(`15\n${ROOM}\nRenamed\n${CORRIDOR.replaceAll(" ", "-")}`);
  const { out } = await piped(["levels", "sokoban", other, "--json"], "", { home });
  assertEquals(jsonLines(out).map(({ solved }) => solved), [false, true]);
});

Deno.test("the best by moves and by pushes are both kept, and help is marked", async () => {
  const home = folderWith();
  const path = fileWith("#######\n#     #\n#     #\n#@$   #\n#  .  #\n#######");
  for (const input of ["RRurrdLulD", "hint move\nududududRurD", "udududududRRurrdLulD"]) {
    await piped(["sokoban", path], input, { home });
  }
  const { solved, assisted, levels: [{ best }] } = await sokobanStats(home);
  assertEquals([solved, assisted], [1, 0]);
  assertEquals([best.moves.moves, best.moves.assisted], ["RRurrdLulD", false]);
  assertEquals([best.pushes.moves, best.pushes.assisted], ["ududududRurD", true]);
});

Deno.test("an append that was cut short costs only that move", async () => {
  const home = folderWith(), path = fileWith(ROOM);
  await play(home, path, "wd");
  Deno.writeTextFileSync(onlyFile(home, "saves"), '{"ms":5,"change":{"pl', { append: true });
  assertStringIncludes(await play(home, path, ""), "STEPS 2");
});

Deno.test("a damaged file is set aside with a message, and the rest loads", async () => {
  const home = folderWith();
  await piped(["sokoban", fileWith(`${CORRIDOR}\n${ROOM}`)], "rrr\nrurd\n", { home });
  Deno.writeTextFileSync(onlyFile(home, "solutions"), "{oops");
  const { solved, err } = await sokobanStats(home);
  assertEquals(solved, 1);
  assertEquals(Deno.readTextFileSync(err.match(/\S+\.damaged/)[0]), "{oops");
});

Deno.test("a file from a newer version is left alone", async () => {
  const home = folderWith(), path = fileWith(ROOM);
  await play(home, path, "w");
  const future = '{"version":99,"hologram":true}\n';
  Deno.writeTextFileSync(onlyFile(home, "saves"), future);
  assertStringIncludes(await play(home, path, "wd"), "newer Kirak");
  assertEquals(Deno.readTextFileSync(onlyFile(home, "saves")), future);
});

Deno.test("where nothing can be written, the game warns once and plays on", async () => {
  await using app = await App.start(["sokoban", fileWith(ROOM)], { home: fileWith("a file") });
  app.screen.find("cannot be saved");
  await app.send("d", "w", "d", "s");
  app.screen.find("SOLVED");
  assert(!app.screen.text().includes("cannot be saved"));
});

Deno.test("two copies at once lose no solved level", async () => {
  const home = folderWith();
  await using first = await App.start(["sokoban", fileWith(CORRIDOR)], { home });
  await using second = await App.start(["sokoban", fileWith(ROOM)], { home });
  await second.send("dwd");
  await first.send("ddd");
  await second.send("s");
  assertEquals((await sokobanStats(home)).solved, 2);
});

Deno.test("data lives where each platform keeps it", () => {
  const home = (os: string, env: Record<string, string>) => homeFolder((name) => env[name], os);
  assertEquals(home("linux", { HOME: "/u" }), "/u/.local/share/kirako");
  assertEquals(home("linux", { HOME: "/u", XDG_DATA_HOME: "/d" }), "/d/kirako");
  assertEquals(home("darwin", { HOME: "/u" }), "/u/Library/Application Support/kirako");
  assertEquals(home("windows", { APPDATA: "C:\\a" }), "C:\\a/kirako");
  assertEquals(home("linux", { HOME: "/u", KIRAKO_HOME: "/k" }), "/k");
});
