import type { Game, Point, Reason, Step, Told } from "../api/mod.ts";
import { glyphsOf, lineOf, playMoves } from "../play/moves.ts";
import { defineJob } from "../search/jobs.ts";
import { optimizeJob, type ScoredSolution } from "../solutions/jobs.ts";

/** Gives the next steps with their reasons, or `null` when it was stopped. */
export const teachJob = defineJob<
  { state: unknown; solution: readonly string[]; told: readonly Told[] },
  readonly Step[] | null
>({
  name: "teach",
  perform: async (game, { state, solution, told }, search) =>
    await game.teach!(state, solution, search, told) ?? null,
  isConclusive: (steps) => steps !== null,
});

/**
 * Takes the detours out of a solution, or gives `null` when it was stopped. If the game fails at
 * that, the solution is given back as it is, since a long way to win is better than none.
 */
export const streamlineJob = defineJob<
  { state: unknown; solution: readonly string[] },
  readonly string[] | null
>(
  {
    name: "streamline",
    async perform(game, { state, solution }, search) {
      try {
        const moves = await game.streamline!(state, solution, search);
        if (!moves) return null;
        const run = playMoves(game, state, moves, { stopAtWin: true });
        return game.isWon(run.state) ? run.moves : solution;
      } catch {
        return solution;
      }
    },
    isConclusive: (moves) => moves !== null,
  },
);

/** Says why a lost position is lost, or gives `null` when it was stopped. */
export const blameJob = defineJob<{ state: unknown }, readonly Reason[] | null>({
  name: "blame",
  perform: async (game, { state }, search) => await game.blame!(state, search) ?? null,
  isConclusive: (reasons) => reasons !== null,
});

export interface Review extends ScoredSolution {
  readonly waste?: Waste;
}

/** Looks a win over. It gives `null` if it finds nothing shorter. */
export const reviewJob = defineJob<{ state: unknown; solution: readonly string[] }, Review | null>({
  name: "review",
  async perform(game, input, search) {
    const best = await optimizeJob.kind.perform(game, input, { ...search, offer() {} });
    if (best.moves.length >= input.solution.length) return null;
    return { ...best, waste: worstStretch(game, input.state, input.solution, best.moves) };
  },
});

/** Comparing the positions of a longer line would keep a worker busy for no gain. */
const MOST_MOVES = 20_000;

/** A longer stretch shows the player no more than the whole solution would. */
const LONGEST_STRETCH = 30;

/** Another solution does this part in fewer moves. */
export interface Waste {
  /** Both count moves from the start. */
  readonly from: number;
  readonly to: number;
  /** The other solution takes so many moves for it. */
  readonly enough: number;
  /** These cells change on the way. */
  readonly cells: readonly Point[];
}

/**
 * A stretch runs between two positions that both solutions pass through. There is none if the two
 * part for too long, or for more than half of the way.
 */
export function worstStretch(
  game: Game,
  start: unknown,
  own: readonly string[],
  better: readonly string[],
): Waste | undefined {
  if (own.length > MOST_MOVES) return undefined;
  const longest = Math.min(LONGEST_STRETCH, own.length / 2);
  const pictures = (moves: readonly string[]): string[] =>
    lineOf(game, start, moves).map(({ before }) =>
      glyphsOf(game, before).map((row) => row.join("")).join("\n")
    );
  const mine = pictures(own);
  const theirs = new Map(pictures(better).map((picture, made) => [picture, made]));
  let worst = { from: 0, to: 0, loss: 0 }, from = 0, reached = 0;
  for (let to = 1; to <= own.length; to++) {
    const met = to === own.length ? better.length : theirs.get(mine[to]) ?? -1;
    if (met < reached) continue;
    const loss = to - from - (met - reached);
    if (loss > worst.loss && to - from <= longest) worst = { from, to, loss };
    [from, reached] = [to, met];
  }
  if (worst.loss === 0) return undefined;
  const [first, ...rest] = mine.slice(worst.from, worst.to + 1), width = first.indexOf("\n") + 1;
  const cells = [...first].flatMap((glyph, at) =>
    rest.some((picture) => picture[at] !== glyph)
      ? { x: width ? at % width : at, y: width ? Math.floor(at / width) : 0 }
      : []
  );
  return { from: worst.from, to: worst.to, enough: worst.to - worst.from - worst.loss, cells };
}
