import { type Game, InputError, type Level, message, type Scene } from "../api/mod.ts";
import { withLevelProgress } from "../cli/progress_bar.ts";
import {
  gameOperand,
  type Invocation,
  type Subcommand,
  timeLimit,
  UsageError,
} from "../cli/subcommand.ts";
import { solutionsFor } from "../coach/analysis.ts";
import { chosenLevels, levelText } from "../library/cli/operands.ts";
import { metricText, playMoves, winningRun } from "../play/moves.ts";
import { solveJob } from "../search/jobs.ts";
import { checkMoves, findingText } from "../solutions/checking.ts";
import { writeAtomically } from "../storage/files.ts";

const DEFAULT_SECONDS = 10;

/** Every cell is looked at for every move, so a large board can have fewer moves. */
const MOST_MOVES = 5000, MOST_CELLS_IN_ALL = 5_000_000;

/** Writes a level as a PNG, or a solution as a GIF. A renderer that can do so draws them. */
export const run: Subcommand = async (invocation) => {
  const { runtime: { registry, settings, translator }, values } = invocation;
  const game = gameOperand(invocation), { output: file } = values;
  const format = file?.toLowerCase().match(/\.(png|gif)$/)?.[1] as "png" | "gif" | undefined;
  if (!file || !format) throw new UsageError(message("error.pictureOutput"));
  const ms = timeLimit(invocation, DEFAULT_SECONDS);
  const { collection: { levels }, first: index, last } = await chosenLevels(invocation, game);
  if (index < last && (values.level ?? values.moves) !== undefined) {
    throw new UsageError(message(values.level ? "error.pictureOfOne" : "error.movesNeedLevel"));
  }
  const level = levels[index - 1];
  if (level.problem) throw new InputError(level.problem.cause, level.problem);

  const start = game.start(level.puzzle);
  const sceneOf = (state: unknown): Scene => game.view(state, { line: "" });
  const moves = values.moves !== undefined
    ? await givenMoves(game, level, values.moves)
    : format === "gif"
    ? await solution(invocation, game, level, index, ms)
    : [];
  const cells = sceneOf(start).board.flat().length;
  const most = Math.min(MOST_MOVES, Math.floor(MOST_CELLS_IN_ALL / cells));
  if (format === "gif" && moves.length > most) {
    throw new InputError(message("error.pictureTooLong", { count: moves.length, most }));
  }
  const { state: end } = playMoves(game, start, moves);
  const scenes = function* (): Iterable<Scene> {
    let state = format === "gif" ? start : end;
    yield sceneOf(state);
    for (const move of format === "gif" ? moves : []) {
      yield sceneOf(state = playMoves(game, state, [move]).state);
    }
  };

  const theme = registry.theme(settings.current.theme);
  const able = registry.renderers.filter(({ picture }) => picture);
  const renderer = able.find(({ id }) => id === values.renderer) ?? able[0];
  const bytes = await renderer?.picture?.({ format, theme, scenes, isWon: game.isWon(end) });
  if (!bytes) throw new InputError(message("error.pictureImpossible"));
  try {
    writeAtomically(file, bytes);
  } catch (error) {
    const [reason] = (error as Error).message.split(/ \(os error|: /);
    throw new InputError(message("error.editUnwritable", { reason }), { file });
  }
  const name = levelText(index, translator.wording(level).title ?? "");
  invocation.print(
    moves.length === 0
      ? message("picture.level", { level: name, file })
      : message("picture.moves", {
        level: name,
        file,
        moves: metricText(game, "moves", moves.length),
      }),
  );
  return 0;
};

async function givenMoves(game: Game, level: Level, text: string): Promise<readonly string[]> {
  const pictured = await game.movesTo?.(game.start(level.puzzle), text);
  const finding = checkMoves(game, level, pictured ?? text);
  if ("moves" in finding) return finding.moves;
  throw new InputError(message("error.pictureMoves", { cause: findingText(game, finding) }));
}

/** Takes the shortest that the file or the player has, and else the solver's. */
async function solution(
  { runtime }: Invocation,
  game: Game,
  level: Level,
  index: number,
  ms: number,
): Promise<readonly string[]> {
  const state = game.start(level.puzzle);
  const [known] = solutionsFor(runtime, game, level)
    .flatMap((text) => winningRun(game, state, text) ?? [])
    .sort((a, b) => a.counted - b.counted);
  if (known) return known.moves;
  if (!game.solve) throw new InputError(message("error.pictureNoSolution"));
  const running = runtime.workers.run(game, solveJob({ state, timeLimit: ms }));
  const { result } = await withLevelProgress(runtime, running, {
    index,
    first: index,
    last: index,
    ms,
  });
  if (result.status === "solved") return result.moves;
  throw new InputError(
    message(result.status === "unsolvable" ? "error.pictureUnsolvable" : "error.pictureNoSolution"),
  );
}
