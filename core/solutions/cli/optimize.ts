import {
  type Game,
  type Level,
  type Message,
  message,
  type Stretch,
  type Verdict,
} from "../../api/mod.ts";
import { clearProgressBar, withLevelProgress } from "../../cli/progress_bar.ts";
import {
  gameOperand,
  type Invocation,
  type Subcommand,
  timeLimit,
  UsageError,
} from "../../cli/subcommand.ts";
import { solutionsFor } from "../../coach/analysis.ts";
import { problemText } from "../../language/phrases.ts";
import { chosenLevels, chosenScore, levelText } from "../../library/cli/operands.ts";
import { type MergedCollection, sectionAt } from "../../library/collection.ts";
import {
  compareScores,
  formatMoves,
  parseMoves,
  playMoves,
  scoresOf,
  scoresText,
  winningRun,
} from "../../play/moves.ts";
import { solveJob, type Timed } from "../../search/jobs.ts";
import type { Running } from "../../search/worker_pool.ts";
import { type ScoredSolution, teamJob, typedStretch, USUAL_SECONDS } from "../jobs.ts";
import type { Origin } from "../store.ts";

/** `from` is the solution that the search started with. */
type OptimizeResult =
  | { readonly status: "solved"; readonly from: ScoredSolution; readonly best: ScoredSolution }
  | { readonly status: "unsolvable" | "timeout" | "invalid"; readonly error: Message };

/** Improves a solution of each level in turn. It succeeds if each has one. */
export const run: Subcommand = async (invocation) => {
  const { runtime, values } = invocation;
  const game = gameOperand(invocation);
  if (!game.optimize) throw new UsageError(message("error.cannotOptimize", { game: game.id }));
  const ms = values["time-limit"] === "none" ? Infinity : timeLimit(invocation, USUAL_SECONDS);
  const { collection, first, last } = await chosenLevels(invocation, game), { levels } = collection;
  const by = chosenScore(invocation, game, levels);
  if (values.moves && first < last) throw new UsageError(message("error.movesNeedLevel"));
  let code = 0, keepGain: (() => void) | undefined;
  runtime.system.terminal.onExit(() => {
    clearProgressBar(runtime);
    keepGain?.();
  });
  for (let index = first; index <= last; index++) {
    const level = levels[index - 1], began = runtime.system.now();
    const finish = (outcome: OptimizeResult): void => {
      keepGain = undefined;
      if (outcome.status === "solved") keep(invocation, game, collection, index, outcome);
      else code = 1;
      report(invocation, game, { index, level, ms: runtime.system.now() - began }, outcome);
    };
    const shown = <T>(running: Running<T>): Promise<Timed<T>> =>
      withLevelProgress(runtime, running, { index, first, last, ms });
    const start = await startingPoint(invocation, game, level, by, async (state) => {
      return (await shown(runtime.workers.run(game, solveJob({ state, timeLimit: ms })))).result;
    });
    if ("status" in start) {
      finish(start);
      continue;
    }
    const state = game.start(level.puzzle), from = start;
    const stretch = chosenStretch(invocation, start.moves.length, first === last);
    const job = teamJob(game, { state, solution: start.moves, stretch, by, timeLimit: ms });
    const onOffer = (best: ScoredSolution): void =>
      void (keepGain = () => finish({ status: "solved", from, best }));
    const running = runtime.workers.run(game, job, { onOffer });
    onOffer(start);
    finish({ status: "solved", from, best: (await shown(running)).result });
  }
  return code;
};

function chosenStretch(
  { values: { stretch: value } }: Invocation,
  count: number,
  isOneLevel: boolean,
): Stretch | undefined {
  const stretch = value !== undefined && isOneLevel ? typedStretch(value, count) : undefined;
  if (stretch || value === undefined) return stretch;
  throw new UsageError(message("error.badStretch", { value, count }));
}

/** Takes the given moves, else the best that is known, else the solver's. */
async function startingPoint(
  { runtime, values }: Invocation,
  game: Game,
  level: Level,
  by: string | undefined,
  solve: (state: unknown) => Promise<Verdict>,
): Promise<ScoredSolution | OptimizeResult> {
  if (level.problem) return { status: "invalid", error: problemText(level.problem) };
  const start = game.start(level.puzzle);
  const bestOf = (texts: readonly string[]): ScoredSolution | undefined =>
    texts.flatMap((text) => winningRun(game, start, text) ?? [])
      .map(({ moves, state, counted }) => ({ moves, scores: scoresOf(game, state, counted) }))
      .sort((a, b) => compareScores(a.scores, b.scores, by))[0];
  if (values.moves) {
    return bestOf([values.moves]) ??
      { status: "invalid", error: whyNoWin(game, start, values.moves) };
  }
  const known = bestOf(solutionsFor(runtime, game, level));
  if (known) return known;
  const verdict: Verdict = game.solve ? await solve(start) : { status: "timeout" };
  if (verdict.status === "solved") return bestOf([formatMoves(game, verdict.moves)])!;
  return verdict.status === "unsolvable"
    ? { status: "unsolvable", error: message("hint.hopeless") }
    : { status: "timeout", error: message("optimize.nothingToStartFrom") };
}

function whyNoWin(game: Game, start: unknown, text: string): Message {
  const moves = parseMoves(game, text);
  if ("refusal" in moves) return moves.refusal;
  const { refusal: cause, moves: { length } } = playMoves(game, start, moves);
  return cause
    ? message("verify.illegal", { at: length + 1, move: moves[length], cause })
    : message("optimize.noWin");
}

/**
 * Stores a better line, and moves that were given, since no file may hold them. A level that the
 * player has not solved stays unsolved.
 */
function keep(
  { runtime: { progress, translator }, values }: Invocation,
  game: Game,
  source: MergedCollection,
  index: number,
  { from, best }: Extract<OptimizeResult, { status: "solved" }>,
): void {
  const level = source.levels[index - 1], { title = "" } = translator.wording(level);
  if (!progress.isSolved(game, level)) return;
  const { title: collection } = translator.wording(
    sectionAt(source, index - 1) ?? source,
  );
  const add = (line: ScoredSolution, origin: Origin): void => {
    const moves = formatMoves(game, line.moves), { scores } = line;
    if (progress.solutions(game, level).some((known) => known.moves === moves)) return;
    progress.addSolution(game, level, { title, collection, moves, scores, origin, ms: 0 });
  };
  if (values.moves) add(from, "imported");
  if (compareScores(best.scores, from.scores)) add(best, "optimiser");
}

function report(
  { runtime: { translator }, switches, print, printJson }: Invocation,
  game: Game,
  { index, level, ms }: { index: number; level: Level; ms: number },
  outcome: OptimizeResult,
): void {
  const { title = "" } = translator.wording(level), { status } = outcome;
  const line = (result: Message): void =>
    print(message("verify.line", { place: levelText(index, title), result }));
  if (outcome.status !== "solved") {
    const error = translator.translate(outcome.error);
    return switches.has("json")
      ? printJson({ index, title, status, ms, error })
      : line(outcome.error);
  }
  const { from: { scores: from }, best: { scores } } = outcome,
    moves = formatMoves(game, outcome.best.moves);
  if (switches.has("json")) return printJson({ index, title, status, ms, scores, moves, from });
  const params = { scores: scoresText(game, scores), from: scoresText(game, from) };
  line(message(compareScores(scores, from) ? "optimize.better" : "optimize.same", params));
  print(moves);
}
