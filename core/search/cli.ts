import { format } from "@std/fmt/duration";
import { type Game, type Level, type Message, message } from "../api/mod.ts";
import { withLevelProgress } from "../cli/progress_bar.ts";
import {
  gameOperand,
  type Invocation,
  type Subcommand,
  timeLimit,
  UsageError,
  wholeNumber,
} from "../cli/subcommand.ts";
import { problemText } from "../language/phrases.ts";
import { chosenLevels, chosenScore, levelText } from "../library/cli/operands.ts";
import {
  formatMoves,
  glyphsOf,
  playMoves,
  type Scores,
  scoresOf,
  scoresText,
} from "../play/moves.ts";
import { countJob, type Job, type SearchLimits, solveJob, type Timed } from "./jobs.ts";

const DEFAULT_SECONDS = 10;
const MAX_THREADS = 64;
const MEGABYTES = { min: 16, max: 65_536 };

/** A search that filled its memory is a `timeout` with a `reason`. */
interface LevelResult {
  readonly status: "solved" | "unsolvable" | "timeout" | "invalid";
  readonly ms: number;
  readonly moves?: string;
  readonly scores?: Scores;
  readonly count?: number;
  readonly unproved?: boolean;
  readonly board?: readonly string[];
  readonly reason?: "memory";
  readonly error?: Message;
}

type SolveRunner = <Result>(job: Job<Result>, workers?: number) => Promise<Timed<Result>>;

/** Solves, or counts the solutions of, each level in turn. It succeeds if all are solved. */
export const run: Subcommand = async (invocation) => {
  const { runtime, switches } = invocation;
  const game = gameOperand(invocation);
  if (!game.solve) throw new UsageError(message("error.cannotSolve", { game: game.id }));
  if (switches.has("count") && !game.count) {
    throw new UsageError(message("error.cannotCount", { game: game.id }));
  }
  const bounds = limitsOf(invocation);
  const threads = wholeNumber(invocation, "threads", 1, MAX_THREADS) ?? 1;
  const { collection: { levels }, first, last } = await chosenLevels(invocation, game);

  const limits = { ...bounds, by: chosenScore(invocation, game, levels) };
  const count = last - first + 1;
  const tally = { solved: 0, unsolvable: 0, timeout: 0, invalid: 0 };
  let ms = 0;
  for (let index = first; index <= last; index++) {
    const runner: SolveRunner = (job, workers = threads) => {
      const running = runtime.workers.run(game, job, { workers });
      return withLevelProgress(runtime, running, { index, first, last, ms: limits.timeLimit });
    };
    const outcome = await solveLevel(
      game,
      levels[index - 1],
      limits,
      switches.has("count"),
      runner,
    );
    tally[outcome.status]++;
    ms += outcome.ms;
    report(invocation, game, index, levels[index - 1], outcome);
  }
  if (count > 1) invocation.warn(message("solve.total", { count, ...tally, time: duration(ms) }));
  return tally.solved === count ? 0 : 1;
};

function limitsOf(invocation: Invocation): SearchLimits & { timeLimit: number } {
  const megabytes = wholeNumber(invocation, "memory", MEGABYTES.min, MEGABYTES.max);
  return {
    timeLimit: timeLimit(invocation, DEFAULT_SECONDS),
    memoryLimit: megabytes && megabytes * 1024 * 1024,
    optimal: invocation.switches.has("optimal"),
  };
}

async function solveLevel(
  game: Game,
  level: Level,
  limits: SearchLimits,
  counts: boolean,
  run: SolveRunner,
): Promise<LevelResult> {
  if (level.problem) return { status: "invalid", ms: 0, error: problemText(level.problem) };
  const state = game.start(level.puzzle);
  const counted = counts ? await run(countJob({ state, ...limits }), 1) : undefined;
  const count = counted?.result;
  if (counted && !count) {
    return { status: count === 0 ? "unsolvable" : "timeout", ms: counted.ms, count };
  }
  const { result: verdict, ms: solving } = await run(solveJob({ state, ...limits }));
  const ms = solving + (counted?.ms ?? 0);
  if (verdict.status === "memory") return { status: "timeout", ms, count, reason: "memory" };
  if (verdict.status !== "solved") return { status: verdict.status, ms, count };
  const played = playMoves(game, state, verdict.moves);
  const scores = scoresOf(game, played.state, played.counted);
  const board = glyphsOf(game, played.state).map((row) => row.join("").trimEnd());
  const { unproved } = verdict, moves = formatMoves(game, verdict.moves);
  return { status: "solved", ms, count, scores, moves, board, unproved };
}

function report(
  invocation: Invocation,
  game: Game,
  index: number,
  level: Level,
  outcome: LevelResult,
): void {
  const { translator } = invocation.runtime;
  const { title = "" } = translator.wording(level);
  const { status, ms, moves, scores, count, reason, error } = outcome;
  if (invocation.switches.has("json")) {
    const words = error && translator.translate(error);
    const rounded = Math.round(ms * 10) / 10;
    return invocation.printJson({ index, title, ...outcome, ms: rounded, error: words });
  }
  const place = levelText(index, title);
  const result = message(`solve.${reason ?? status}`, {
    time: duration(ms),
    scores: scores ? scoresText(game, scores) : "",
    cause: error ?? "",
  });
  invocation.print(message("verify.line", { place, result }));
  if (count !== undefined) invocation.print(message("solve.count", { count }));
  if (moves) invocation.print(moves);
  if (outcome.unproved) invocation.warn(message("solve.unproved"));
}

function duration(ms: number): string {
  return format(Math.max(1, Math.round(ms)), { ignoreZero: true });
}
