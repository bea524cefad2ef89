import { assertEquals } from "@std/assert";
import { piped } from "../../support/app.ts";
import { fileWith } from "../../support/folder.ts";

// A loser that nobody stops would hang the test, so it complains instead.
const RACE = `export default { id: "race", api: 1, games: [{
  id: "race",
  read: () => ({ levels: [{ board: ["-"], puzzle: "start" }] }),
  start: (puzzle) => puzzle,
  apply: (_state, move) => ({ state: move }),
  isWon: (state) => state === "win",
  view: () => ({ board: [], status: [] }),
  solve(_state, search) {
    if (search.worker === 1) return { status: "solved", moves: ["win"] };
    for (const end = Date.now() + 30_000; !search.shouldStop();) {
      if (Date.now() > end) throw new Error("the winner did not stop this worker");
    }
    return { status: "timeout" };
  },
}] };`;

Deno.test("with --threads, the first worker to solve a level stops the others", async () => {
  const flags = ["--threads", "2", "--time-limit", "600", "--plugin", fileWith(RACE, "race.js")];
  const { code, err } = await piped(["solve", "race", fileWith("-"), ...flags]);
  assertEquals([code, err], [0, ""]);
});
