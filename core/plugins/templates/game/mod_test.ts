// `kirako plugin check` proves that the levels can be won. These tests are for your rules.
import { ok, throws } from "node:assert";
import { replay } from "@kirako/kirako/kit";
import { game } from "./mod.ts";

Deno.test("mopping the last dry tile wins", () => {
  ok(game.isWon(replay(game, ["@.."], "rr")));
});

Deno.test("a wet tile is out of bounds", () => {
  throws(() => replay(game, ["@.."], "rl"), /blocked/);
});
