import { assert, assertEquals } from "@std/assert";
import { playAtOnce, playWithin } from "../../../core/solving/searching_moves.ts";
import { searchWith } from "../../../core/solving/solve.ts";
import { emptyBoard } from "../../../games/qpuzzler/board.ts";
import { qpuzzler } from "../../../mod.ts";
import { opening } from "../../games/qpuzzler/fixtures.ts";

const dominoes = (letters: string) =>
  Object.fromEntries([...letters].map((letter) => [letter, [letter + letter]]));

Deno.test("a quick X? is played at once, as the placement that it made", () => {
  const { moves, assisted } = playAtOnce(qpuzzler, opening(), ["i?", "K?"])!;
  assertEquals([moves.map((move) => move[0]), assisted], [["I", "K"], true]);
  assert(playAtOnce(qpuzzler, opening(), ["A?"])!.refusal);
});

Deno.test("an X? that is stopped gives nothing, and not a refusal", () => {
  const board = ["#.....", ...emptyBoard(6, 4), ".....#"];
  const state = opening(board, undefined, dominoes("ABCDEFGHIJKLMNOPQ"));
  let polls = 0;
  const search = searchWith({ shouldStop: () => ++polls > 0 });
  assertEquals([playWithin(qpuzzler, state, ["A?"], search), polls], [undefined, 1]);
});

Deno.test("on a large board, X? is left to a worker without a try", () => {
  const state = opening(emptyBoard(26, 26), undefined, dominoes("ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
  const search = searchWith({ timeLimit: 15, report: () => assert(false) });
  assertEquals(playWithin(qpuzzler, state, ["A?"], search), undefined);
});
