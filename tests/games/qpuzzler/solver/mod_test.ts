import { assert, assertEquals } from "@std/assert";
import { emptyBoard } from "../../../../games/qpuzzler/board.ts";
import { positionName } from "../../../../games/qpuzzler/notation.ts";
import { isWon } from "../../../../games/qpuzzler/rules.ts";
import { count, solve } from "../../../../games/qpuzzler/solver/mod.ts";
import { hint } from "../../../../games/qpuzzler/view.ts";
import { after, hopelessButHard, opening, PATIENT, SOLVED } from "../fixtures.ts";

Deno.test("solving keeps the player's pieces, and follows megoldas.txt while it can", () => {
  for (const [move, isAsInFile] of [["K O j4", true], ["K O a1", false]] as const) {
    const state = after(opening(emptyBoard(11, 5), SOLVED), move);
    const verdict = solve(state, PATIENT);
    assert(verdict.status === "solved");
    const end = after(state, ...verdict.moves);
    assertEquals([isWon(end), end.steps, end.board.join() === SOLVED.join()], [
      true,
      12,
      isAsInFile,
    ]);
  }
});

Deno.test("a lost position is unsolvable", async () => {
  const lost = after(opening(), "K O j3");
  assertEquals(solve(lost, PATIENT), { status: "unsolvable" });
  assertEquals([await count(lost, PATIENT), await count(opening(), PATIENT)], [0, 1]);
});

Deno.test("a search that is stopped proves nothing", () => {
  const state = hopelessButHard();
  assertEquals(solve(state, { ...PATIENT, shouldStop: () => true }), { status: "timeout" });
});

Deno.test("a hint shows the beads of the next placement", () => {
  const shown = hint(opening(), opening(), "K O j4");
  assertEquals([shown?.moves, shown?.marks?.map(positionName)], [["K O j4"], [
    "j4",
    "k4",
    "j5",
    "k5",
  ]]);
  assertEquals(hint(after(opening(), "K O j3"), opening(), "I M j1"), undefined);
});
