// Mop every tile without stepping on a wet one. Change these rules into yours.
import {
  type Accepted,
  type Collection,
  type Level,
  type LevelFile,
  message,
  type Refusal,
} from "@kirako/kirako/kit";

/** A state is plain data, here the rows. A move makes a new one and leaves the old one alone. */
export type Rows = readonly string[];

const STEPS = new Map([["u", [0, -1]], ["d", [0, 1]], ["l", [-1, 0]], ["r", [1, 0]]]);

export function dryTiles(rows: Rows): number {
  return rows.join("").split(".").length - 1;
}

/** Levels are blocks of rows, with blank lines between them. */
export function read({ text }: LevelFile): Collection<Rows> {
  const blocks = text.trim().split(/\n\s*\n/);
  return { levels: blocks.map((block) => level(block.split("\n").map((row) => row.trim()))) };
}

function level(board: Rows): Level<Rows> {
  const isSound = board.every((row) => /^[#@.]+$/.test(row) && row.length === board[0].length) &&
    board.join("").split("@").length === 2;
  return isSound
    ? { board, puzzle: board }
    : { board, problem: { cause: message("my-game.error.board") } };
}

export function apply(rows: Rows, move: string): Accepted<Rows> | Refusal {
  const step = STEPS.get(move);
  if (!step) return { refusal: message("my-game.refusal.unknown", { move }) };
  const y = rows.findIndex((row) => row.includes("@")), x = rows[y].indexOf("@");
  const [toX, toY] = [x + step[0], y + step[1]];
  if (rows[toY]?.[toX] !== ".") return { refusal: message("my-game.refusal.blocked") };
  const tiles = rows.map((row) => [...row]);
  tiles[y][x] = "~";
  tiles[toY][toX] = "@";
  return { state: tiles.map((row) => row.join("")) };
}
