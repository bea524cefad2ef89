// Finding the move that lost a level.
import { assertEquals } from "@std/assert";
import { Analysis, runningOn } from "../../../core/coach/analysis.ts";
import { findLastWinnable } from "../../../core/coach/post_mortem.ts";
import { playMoves } from "../../../core/play/moves.ts";
import { searchWith } from "../../../core/search/jobs.ts";
import { levelFile, sokoban } from "../../../mod.ts";

const HALL = "########\n# $@ . #\n#      #\n#  $ . #\n#      #\n########\n";
const [{ puzzle }] = (await sokoban.read(levelFile("hall", HALL))).levels;
const start = sokoban.start(puzzle);

/** From the start and back to it, the lower box is pushed to the right and to the left. */
const toAndFro = (times: number) => "dldRurrdLuul".repeat(times);

async function slipIn(line: string, game: typeof sokoban = sokoban) {
  const { moves, refusal } = playMoves(sokoban, start, [...line]);
  assertEquals(refusal, undefined);
  const analysis = new Analysis(game, start, []);
  const slip = await findLastWinnable(analysis, runningOn(game, searchWith({})), start, moves);
  return slip.kind === "found" ? { made: slip.made, blamed: slip.fatal?.move } : slip.kind;
}

Deno.test("the losing push is found however many pushes lie before and after it", async () => {
  for (const before of [0, 1, 6, 17]) {
    for (const after of [0, 2, 7, 30]) {
      const good = toAndFro(before);
      assertEquals(await slipIn(`${good}Lr${toAndFro(after)}`), { made: good.length, blamed: "L" });
    }
  }
});

Deno.test("a push is not blamed if the search only gave up on what follows it", async () => {
  const unsure: typeof sokoban = {
    ...sokoban,
    warning: undefined,
    async solve(state, search) {
      const verdict = await sokoban.solve!(state, search);
      return verdict.status === "solved" ? verdict : { status: "timeout" };
    },
  };
  const good = toAndFro(3);
  assertEquals(await slipIn(`${good}Lr${good}`, unsure), { made: good.length, blamed: undefined });
});
