import { type Collection, type Level, type Message, message } from "../../../../core/api/mod.ts";
import { isBoard } from "../board_lines.ts";

const LEVEL_FIELDS = {
  author: "sokoban.loss.authors",
  description: "sokoban.loss.descriptions",
  notes: "sokoban.loss.notes",
  translations: "sokoban.loss.translations",
  password: "sokoban.loss.passwords",
  par: "sokoban.loss.pars",
  solutions: "sokoban.loss.solutions",
} as const;

/** Something about a level that not every format has a place for. */
export type Field = keyof typeof LEVEL_FIELDS;

/** The levels that can be written, and what is lost by a format that lacks some fields. */
export function writableLevels(
  collection: Collection,
  lacking: readonly Field[],
): { levels: Level[]; losses: Message[] } {
  const levels = collection.levels.filter(hasWritableBoard);
  const dropped = collection.levels.length - levels.length;
  const losses = dropped > 0 ? [message("sokoban.loss.levels", { count: dropped })] : [];
  for (const field of lacking) {
    const count = levels.filter((level) => isFilled(level[field])).length;
    if (count > 0) losses.push(message(LEVEL_FIELDS[field], { count }));
  }
  return { levels, losses };
}

/** A board with, say, two players is written all the same, so that later levels keep their numbers. */
function hasWritableBoard({ board, problem }: Level): boolean {
  if (!problem) return true;
  return board.every((row) => /^[#@+$*. ]*$/.test(row)) && /[#$*]/.test(board.join("")) &&
    isBoard(board.map((text) => ({ text, number: 0 })));
}

function isFilled(value: string | object | undefined): boolean {
  return typeof value === "object" ? Object.keys(value).length > 0 : Boolean(value);
}
