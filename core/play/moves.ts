import type { Game, Message, Refusal } from "../api/mod.ts";
import { listText } from "../language/phrases.ts";

/** `moves` is always among the metrics. */
export type Scores = Readonly<Record<string, number>>;

export interface Run {
  readonly state: unknown;
  /** These are the moves that were made, as history keeps them. */
  readonly moves: string[];
  /** Some moves may not count towards the score. */
  readonly counted: number;
  /** The move after them was refused for this reason. */
  readonly refusal?: Message;
  /** The last move that was made said this. */
  readonly notice?: Message;
  readonly assisted: boolean;
}

export function parseMoves(game: Game, text: string): readonly string[] | Refusal {
  return game.parseMoves?.(text) ?? text.split("\n").map((line) => line.trim()).filter(Boolean);
}

export function formatMoves(game: Game, moves: readonly string[]): string {
  return game.formatMoves?.(moves) ?? moves.join("\n");
}

/** Plays until the moves run out, one is refused or, if asked, the level is won. */
export function playMoves(
  game: Game,
  state: unknown,
  moves: readonly string[],
  { stopAtWin = false } = {},
): Run {
  const made: string[] = [];
  let notice: Message | undefined;
  let assisted = false;
  let counted = 0;
  for (const move of moves) {
    const outcome = game.apply(state, move);
    if ("refusal" in outcome) {
      return { state, moves: made, counted, assisted, refusal: outcome.refusal };
    }
    made.push(outcome.move ?? move);
    ({ state, notice } = outcome);
    if (outcome.counts !== false) counted++;
    assisted ||= outcome.assisted === true;
    if (stopAtWin && game.isWon(state)) break;
  }
  return { state, moves: made, counted, notice, assisted };
}

export function scoresOf(game: Game, state: unknown, moveCount: number): Scores {
  return { moves: moveCount, ...game.metrics?.(state) };
}

/** The result reads like "12 moves". */
export function metricText(game: Game, metric: string, count: number): Message {
  const key = metric === "moves" ? "metric.moves" : `${game.id}.metric.${metric}`;
  return { key, params: { count } };
}

/** The result reads like "12 moves, 3 pushes". */
export function scoresText(game: Game, scores: Scores): Message {
  return listText(Object.entries(scores).map(([metric, count]) => metricText(game, metric, count)));
}

/** The result is below 0 if the first is better: by one metric, and then by the others. */
export function compareScores(first: Scores, second: Scores, by = "moves"): number {
  return [by, ...Object.keys(first)].map((metric) => first[metric] - second[metric]).find(
    Boolean,
  ) ?? 0;
}

export function winningRun(game: Game, start: unknown, text: string): Run | undefined {
  const moves = parseMoves(game, text);
  const run = "refusal" in moves ? undefined : playMoves(game, start, moves, { stopAtWin: true });
  return run && game.isWon(run.state) ? run : undefined;
}

export type PlayedLine = readonly { readonly before: unknown; readonly move: string }[];

export function lineOf(game: Game, state: unknown, moves: readonly string[]): PlayedLine {
  return moves.map((move) => {
    const before = state;
    state = playMoves(game, before, [move]).state;
    return { before, move };
  });
}

/** Two positions are alike if their boards have the same characters. */
export function glyphsOf(game: Game, state: unknown): string[][] {
  return game.view(state, { line: "" }).board.map((row) => row.map(({ glyph }) => glyph));
}
