// What is kept of wins and of settings.
import { assertEquals } from "@std/assert";
import { levelKey } from "../../../core/storage/level_key.ts";
import { localDate, streakOf } from "../../../core/storage/progress.ts";
import { jsonLines } from "../../support/app.ts";
import { fileWith, folderWith, ROOM } from "../../support/folder.ts";
import { Player } from "../../support/player.ts";

const room = ["sokoban", fileWith(ROOM)];

/** Wins with each script in turn, a minute apart. */
async function afterWins(...scripts: string[]) {
  const player = new Player(folderWith());
  for (const script of scripts) {
    await player.script(room, script);
    player.time += 60_000;
  }
  const { out } = await player.script(["solutions", "sokoban", "--json"]);
  const kept = jsonLines(out).map(({ moves }) => moves).sort();
  const { assisted, levels: [{ best }] } = await player.stats();
  return { kept, assisted, best: best.moves };
}

Deno.test("level keys are those that progress is filed under", () => {
  const board = ROOM.trimEnd().split("\n");
  assertEquals(levelKey({ board }), "c16f294f9d2a1d85");
  assertEquals(levelKey({ board: ["----"], variant: "ones and twos" }), "4acdc2733a35b536");
});

Deno.test("a better solution with help leaves the record without help standing", async () => {
  const { kept, assisted, best } = await afterWins("udRurD", "hint move\nRurD");
  assertEquals([kept, assisted, best.moves], [["RurD", "udRurD"], 0, "RurD"]);
});

Deno.test("a worse solution without help is kept beside one with help", async () => {
  const { kept, assisted } = await afterWins("hint move\nRurD", "udRurD");
  assertEquals([kept, assisted], [["RurD", "udRurD"], 0]);
});

Deno.test("every distinct win is kept, better or worse, and a repeated one once", async () => {
  const { kept, best } = await afterWins("ududRurD", "RurD", "udRurD", "RurD");
  assertEquals([kept, best.moves], [["RurD", "udRurD", "ududRurD"], "RurD"]);
});

Deno.test("of equal solutions the one without help is the best, and then the older", async () => {
  const { best } = await afterWins("hint move\nudRurD", "duRurD", "udRurD");
  assertEquals([best.moves, best.assisted, best.date], [
    "duRurD",
    false,
    "2030-01-15T12:01:00.000Z",
  ]);
});

Deno.test("a record stays on disk until the one that beats it is there", async () => {
  const player = new Player(folderWith());
  await player.script(room, "udRurD");
  const { renameSync } = Deno;
  Deno.renameSync = () => {
    throw new Error("No space left on device (os error 28)");
  };
  await player.script(room, "RurD").finally(() => Deno.renameSync = renameSync);
  assertEquals((await player.stats()).levels[0].best.moves.moves, "udRurD");
  assertEquals([...Deno.readDirSync(`${player.home}/progress/sokoban/solutions`)].length, 1);
});

Deno.test("a win is synced, so that it outlasts a power cut", async () => {
  const { prototype } = Deno.FsFile, { syncSync } = prototype;
  let syncs = 0;
  prototype.syncSync = () => void syncs++;
  await new Player(folderWith()).script(room, "RurD").finally(() => prototype.syncSync = syncSync);
  assertEquals(syncs, 1);
});

Deno.test("a streak lasts while today is open, and ends at a missed day", () => {
  const dates = new Set(["2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01"]);
  const days = ["2028-02-29", "2028-03-01", "2028-03-02", "2028-03-03"];
  assertEquals(days.map((today) => streakOf(dates, today)), [2, 3, 3, 0]);
});

Deno.test("a changed setting spares the others, also another copy's and a newer version's", async () => {
  const player = new Player(folderWith({ "settings.json": '{"version":1,"hologram":3}\n' }));
  const stored = () => JSON.parse(Deno.readTextFileSync(`${player.home}/settings.json`));
  await using first = await player.sit(...room, "--theme", "ascii");
  await player.visit(room, "lang hu");
  await first.type("warnings");
  await player.script(room, "theme light\n");
  const { hologram, language, warnings, theme } = stored();
  assertEquals([hologram, language, warnings, theme], [3, "hu", false, undefined]);
});

Deno.test("the day turns at the player's midnight, not at Greenwich's", () => {
  const { getTimezoneOffset } = Date.prototype;
  const dateAt = (time: string, hoursEast: number) => {
    Date.prototype.getTimezoneOffset = () => -60 * hoursEast;
    return localDate(Date.parse(`2030-01-15T${time}Z`));
  };
  const dates = [dateAt("22:59", 1), dateAt("23:00", 1), dateAt("04:59", -5)];
  Date.prototype.getTimezoneOffset = getTimezoneOffset;
  assertEquals(dates, ["2030-01-15", "2030-01-16", "2030-01-14"]);
});
