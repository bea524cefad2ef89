import {
  type Game,
  type Level,
  message,
  type Scene,
  type Text,
  withLabels,
  wrap,
} from "../api/mod.ts";
import { withLevelProgress } from "../cli/progress_bar.ts";
import {
  gameOperand,
  type Invocation,
  type Subcommand,
  timeLimit,
  UsageError,
} from "../cli/subcommand.ts";
import { problemText, sentences } from "../language/phrases.ts";
import { chosenLevels, levelText } from "../library/cli/operands.ts";
import { formatMoves } from "../play/moves.ts";
import { solutionsFor } from "./analysis.ts";
import { explainJob, inWords, sceneOf, toldInWords, type Walkthrough } from "./walkthrough.ts";

const DEFAULT_SECONDS = 10;
const LINE_WIDTH = 78;

/** A level without a walkthrough gets one row, with a `status` and no moves. */
interface WalkthroughRow {
  readonly moves: string;
  readonly reason: string;
  readonly text: Text;
  readonly depth?: number;
  readonly status?: "unsolvable" | "timeout" | "invalid";
}

/** Prints a walkthrough of each level in turn. It succeeds if all have one. */
export const run: Subcommand = async (invocation) => {
  const { runtime } = invocation;
  const game = gameOperand(invocation);
  if (!game.solve) throw new UsageError(message("error.cannotSolve", { game: game.id }));
  const ms = timeLimit(invocation, DEFAULT_SECONDS);
  const { collection: { levels }, first, last } = await chosenLevels(invocation, game);

  let code = 0;
  for (let index = first; index <= last; index++) {
    const level = levels[index - 1];
    let rows: WalkthroughRow[];
    if (level.problem) {
      rows = [{ moves: "", reason: "none", text: problemText(level.problem), status: "invalid" }];
    } else {
      const start = game.start(level.puzzle), solutions = solutionsFor(runtime, game, level);
      const job = explainJob({ state: start, start, solutions, timeLimit: ms });
      const running = runtime.workers.run(game, job);
      const { result } = await withLevelProgress(runtime, running, { index, first, last, ms });
      rows = rowsOf(game, start, result);
    }
    if (rows.some(({ status }) => status)) code = 1;
    if (invocation.switches.has("json")) printJson(invocation, index, rows);
    else {
      if (index > first) invocation.print("");
      printText(invocation, game, index, level, rows);
    }
  }
  return code;
};

function rowsOf(game: Game, start: unknown, result: Walkthrough): WalkthroughRow[] {
  if (result.status === "solved") {
    const texts = toldInWords(game, start, result.steps);
    return result.steps.map(({ moves, why, depth }, index) => ({
      moves: formatMoves(game, moves),
      reason: why?.id ?? "none",
      text: texts[index],
      depth,
    }));
  }
  if (result.status !== "unsolvable") {
    return [{
      moves: "",
      reason: "none",
      text: message(`hint.${result.status}`),
      status: "timeout",
    }];
  }
  const { status, reason } = result;
  const text = sentences(message("hint.hopeless"), reason && inWords(sceneOf(game, start), reason));
  return [{ moves: "", reason: reason?.id ?? "none", text, status }];
}

function printJson(
  { runtime, printJson }: Invocation,
  index: number,
  rows: readonly WalkthroughRow[],
): void {
  rows.forEach((row, at) => {
    const text = runtime.translator.translate(row.text);
    printJson({ index, step: row.status ? undefined : at + 1, ...row, text });
  });
}

function printText(
  { runtime: { translator }, print }: Invocation,
  game: Game,
  index: number,
  level: Level,
  rows: readonly WalkthroughRow[],
): void {
  const { title = "" } = translator.wording(level);
  print(levelText(index, title));
  if (!level.problem) {
    boardLines(sceneOf(game, game.start(level.puzzle))).forEach((line) => print(line));
  }
  const indent = " ".repeat(String(rows.length).length + 2);
  rows.forEach(({ moves, text, status }, at) => {
    if (!status) print(`${at + 1}. `.padStart(indent.length) + moves.replaceAll("\n", ", "));
    for (const line of wrap(translator.translate(text), LINE_WIDTH - indent.length)) {
      print(indent + line);
    }
  });
}

function boardLines({ board, labels }: Scene): string[] {
  const rows = board.map((row) => row.map(({ glyph }) => glyph).join(""));
  return (labels ? withLabels(rows, labels) : rows).map((row) => row.trimEnd());
}
