import { ok, throws } from "node:assert";
import { levelFile, replay } from "@kirako/kirako/kit";
import { game } from "./mod.ts";
import { read, solve } from "./rules.ts";

const text = Deno.readTextFileSync(new URL("levels.txt", import.meta.url));
const { levels } = read(levelFile("levels.txt", text));

Deno.test("every level can be won", () => {
  for (const { puzzle } of levels) {
    const verdict = solve(puzzle!, { shouldStop: () => false });
    ok(verdict.status === "solved" && game.isWon(replay(game, puzzle!, verdict.moves)));
  }
});

Deno.test("a wet tile is out of bounds", () => {
  throws(() => replay(game, ["@.."], "rl"), /blocked/);
});
