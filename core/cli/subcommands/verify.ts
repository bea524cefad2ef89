import type { Game } from "../../game.ts";
import type { Level, Recording } from "../../level.ts";
import { shownPath } from "../../levels/level_file.ts";
import { type Message, message } from "../../messages.ts";
import { parseMoves, playMoves, type Scores, scoresOf, scoresText } from "../../play/moves.ts";
import { InputError } from "../../problem.ts";
import { problemText } from "../../text/problem_text.ts";
import { chosenLevels, gameOperand, levelText } from "../operands.ts";
import { type Subcommand, UsageError } from "../subcommand.ts";

/** What came of one replay. Moves are counted from 1. */
type Finding =
  | { status: "solved" | "unfinished"; scores: Scores }
  | { status: "illegal"; scores: Scores; at: number; move: string; cause: Message }
  | { status: "invalid"; cause: Message };

/** Replays the given moves, or else every solution in the file. It succeeds if all of them win. */
export const run: Subcommand = async (invocation) => {
  const { runtime, values, switches } = invocation;
  const game = gameOperand(invocation);
  const { collection: { levels }, path, first, last } = await chosenLevels(invocation, game);
  const given = values.moves === undefined ? undefined : [{ title: "", moves: values.moves }];
  if (given && first < last) throw new UsageError(message("error.movesNeedLevel"));

  const tally = { solved: 0, unfinished: 0, illegal: 0, invalid: 0 };
  let count = 0;
  for (let index = first; index <= last; index++) {
    const level = levels[index - 1];
    for (const recording of given ?? level.solutions ?? []) {
      const finding = replay(game, level, recording);
      tally[finding.status]++;
      count++;
      const { title = "" } = runtime.translator.wording(level);
      if (!switches.has("json")) {
        const place = placeText(index, title, recording.title);
        invocation.print(message("verify.line", { place, result: resultText(game, finding) }));
        continue;
      }
      invocation.printJson({
        index,
        title,
        solution: recording.title,
        status: finding.status,
        ..."scores" in finding && finding.scores,
        ...finding.status === "illegal" && { at: finding.at, move: finding.move },
        ..."cause" in finding && { error: runtime.translator.translate(finding.cause) },
      });
    }
  }
  if (count === 0) {
    const problem = first === last ? levels[first - 1].problem : undefined;
    if (problem) throw new InputError(problem.cause, problem);
    throw new InputError(message("error.nothingToVerify"), { file: path && shownPath(path) });
  }
  if (count > 1 && !switches.has("json")) {
    invocation.print(message("verify.total", { count, ...tally }));
  }
  return tally.solved === count ? 0 : 1;
};

function replay(game: Game, level: Level, recording: Recording): Finding {
  if (level.problem) return { status: "invalid", cause: problemText(level.problem) };
  const moves = parseMoves(game, recording.moves);
  if ("refusal" in moves) return { status: "invalid", cause: moves.refusal };
  const { state, moves: made, counted, refusal } = playMoves(game, game.start(level.puzzle), moves);
  const scores = scoresOf(game, state, counted);
  if (!refusal) return { status: game.isWon(state) ? "solved" : "unfinished", scores };
  const move = moves[made.length];
  return { status: "illegal", scores, at: made.length + 1, move, cause: refusal };
}

function placeText(index: number, title: string, solution: string): Message {
  const level = levelText(index, title);
  return solution ? message("verify.solution", { level, solution }) : level;
}

function resultText(game: Game, finding: Finding): Message {
  switch (finding.status) {
    case "solved":
      return message("verify.solved", { scores: scoresText(game, finding.scores) });
    case "unfinished":
      return message("verify.unfinished", { scores: scoresText(game, finding.scores) });
    case "illegal":
      return message("verify.illegal", {
        at: finding.at,
        move: finding.move,
        cause: finding.cause,
      });
    case "invalid":
      return message("verify.invalid", { cause: finding.cause });
  }
}
