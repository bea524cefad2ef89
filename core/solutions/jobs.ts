import type { Game, Stretch } from "../api/mod.ts";
import { compareScores, playMoves, type Scores, scoresOf } from "../play/moves.ts";
import { checkedVerdict, defineJob, type Job, type SearchLimits } from "../search/jobs.ts";
import { memoryFor, SharedBest } from "./shared_best.ts";

/** The optimiser works on a solution for so long, unless it is told otherwise. */
export const USUAL_SECONDS = 10;

/** Fewer moves than this are done with before a second worker has started. */
const LEAST_TEAM_MOVES = 100;

/** The rules have played these moves, and found these scores. */
export interface ScoredSolution {
  readonly moves: readonly string[];
  readonly scores: Scores;
  /** A search of every position found nothing better. */
  readonly isProved?: boolean;
  /** It comes from a worker that only helped the first, whose result is the one that counts. */
  readonly isHelpers?: boolean;
}

interface Optimising {
  readonly state: unknown;
  readonly solution: readonly string[];
  readonly stretch?: Stretch;
  /** The workers of a team share their best line here. */
  readonly memory?: SharedArrayBuffer;
}

/**
 * Offers each gain, and gives the best solution, which may be the one that it was given. Without a
 * time limit it goes on, once the optimiser can do no more, to search for the very best. In a team
 * the first worker speaks for all, and the others stop when it does.
 */
export const optimizeJob = defineJob<Optimising, ScoredSolution>({
  name: "optimize",
  async perform(game, { state, solution, stretch, memory }, search) {
    const scored = (moves: readonly string[]): ScoredSolution | undefined => {
      const run = playMoves(game, state, moves, { stopAtWin: true });
      if (!game.isWon(run.state)) return undefined;
      return { moves: run.moves, scores: scoresOf(game, run.state, run.counted) };
    };
    const first = scored(solution)!, { by = "moves", worker, workers } = search;
    const team = memory && new SharedBest(memory);
    let best = first, shared = first, unheard: ScoredSolution | undefined;
    const consider = (moves: readonly string[]): ScoredSolution | undefined => {
      const next = scored(moves);
      const isBetter = next && compareScores(next.scores, best.scores, by) < 0;
      if (!isBetter || !keepsTo(stretch, first.moves, next.moves)) return next;
      best = next;
      if (worker === 0) search.offer(best);
      return next;
    };
    const exchange = (): void => {
      const theirs = team?.read();
      if (theirs && consider(theirs) === best) shared = unheard = best;
      if (shared !== best && team?.write(best.moves)) shared = best;
    };
    const news = (): readonly string[] | undefined => {
      const moves = unheard?.moves;
      unheard = undefined;
      return moves;
    };
    const shouldStop = (): boolean => {
      exchange();
      return search.shouldStop() || team?.isClosed === true;
    };
    const own = { ...search, stretch, shouldStop, news };
    for await (const moves of game.optimize!(state, first.moves, own)) consider(moves);
    exchange();
    if (worker > 0) return { ...best, isHelpers: true };
    team?.close();
    if (stretch || !game.solve || search.timeLimit < Infinity || search.shouldStop()) return best;
    const alone = { workers: 1, memoryLimit: search.memoryLimit * workers };
    const verdict = await checkedVerdict(game, state, { ...search, ...alone, by, optimal: true });
    if (verdict.status !== "solved") return best;
    const { scores } = consider(verdict.moves)!;
    return { ...best, isProved: !verdict.unproved && scores[by] === best.scores[by] };
  },
  isConclusive: ({ isHelpers }) => !isHelpers,
  keepsResult: true,
});

/** Makes the job for two workers, if the game can use them and the solution is worth it. */
export function teamJob(game: Game, input: Optimising & SearchLimits): Job<ScoredSolution> {
  const { solution, stretch: { from = 0, to = solution.length } = {} } = input;
  const isTeam = game.optimizesTogether && to - from >= LEAST_TEAM_MOVES &&
    navigator.hardwareConcurrency > 1;
  if (!isTeam) return optimizeJob(input);
  return { ...optimizeJob({ ...input, memory: memoryFor(solution) }), workers: 2 };
}

/** Reads the first and the last move, counted from 1, as in 10-40. There are `count` moves. */
export function typedStretch(text: string, count: number): Stretch | undefined {
  const [, first, last] = /^(\d+)\s*[-–]\s*(\d+)$/.exec(text.trim())?.map(Number) ?? [];
  return 1 <= first && first <= last && last <= count ? { from: first - 1, to: last } : undefined;
}

/** A game that knows nothing of stretches may have changed any move. */
function keepsTo(
  stretch: Stretch | undefined,
  old: readonly string[],
  moves: readonly string[],
): boolean {
  const shift = moves.length - old.length;
  return !stretch ||
    old.every((move, at) =>
      at < stretch.from ? move === moves[at] : at < stretch.to || move === moves[at + shift]
    );
}
