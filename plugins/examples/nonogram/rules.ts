import {
  type Accepted,
  type Collection,
  type Level,
  type LevelFile,
  message,
  type Point,
  type Refusal,
} from "@kirako/kirako/kit";

/** The lengths of the runs of filled cells, for each row and each column. */
export interface Puzzle {
  readonly rows: readonly (readonly number[])[];
  readonly columns: readonly (readonly number[])[];
}

export interface State {
  readonly puzzle: Puzzle;
  readonly cells: readonly string[];
}

export const FILLED = "#", BLANK = ".", CROSSED = "x";
export const COLUMNS = "abcdefghijklmnopqrst";

/** A move is a cell, as in `b2`. `xb2` crosses it out, and `-b2` clears it. */
const MOVE = /^([x-]?)([a-t])(\d\d?)$/;
const PREFIXES: Record<string, string> = { [FILLED]: "", [CROSSED]: "x", [BLANK]: "-" };

export function moveFor(glyph: string, { x, y }: Point): string {
  return `${PREFIXES[glyph]}${COLUMNS[x]}${y + 1}`;
}

export function runsOf(line: string): number[] {
  return line.match(/#+/g)?.map((run) => run.length) ?? [];
}

export function columnsOf(rows: readonly string[]): string[] {
  return [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(""));
}

/** A level is its picture, under a line with its title. The player gets only the clues. */
export function read({ text }: LevelFile): Collection<Puzzle> {
  const blocks = text.trim().split(/\n\s*\n/).map((block) =>
    block.split("\n").map((line) => line.trim())
  );
  return { levels: blocks.map(level) };
}

function level(lines: string[]): Level<Puzzle> {
  const hasTitle = !/^[#.]+$/.test(lines[0]),
    board = lines.slice(Number(hasTitle)),
    title = hasTitle ? lines[0] : undefined;
  const isSound = board.join("").includes(FILLED) && board.length <= COLUMNS.length &&
    board.every((row) => /^[#.]{1,20}$/.test(row) && row.length === board[0].length);
  if (!isSound) return { title, board, problem: { cause: message("nonogram.error.picture") } };
  return {
    title,
    board,
    puzzle: { rows: board.map(runsOf), columns: columnsOf(board).map(runsOf) },
  };
}

export function start(puzzle: Puzzle): State {
  return { puzzle, cells: puzzle.rows.map(() => BLANK.repeat(puzzle.columns.length)) };
}

export function apply({ puzzle, cells }: State, move: string): Accepted<State> | Refusal {
  const [, prefix, column, row] = MOVE.exec(move.toLowerCase()) ?? [];
  const x = COLUMNS.indexOf(column), y = Number(row) - 1, old = cells[y]?.[x];
  if (!old) return { refusal: message("nonogram.refusal.cell", { move }) };
  const glyph = prefix === "x" ? CROSSED : prefix === "-" ? BLANK : FILLED;
  const changed = cells.with(y, cells[y].slice(0, x) + glyph + cells[y].slice(x + 1));
  // A cross is a note to oneself: it can be undone, and is no move in the score.
  return { state: { puzzle, cells: changed }, counts: (old === FILLED) !== (glyph === FILLED) };
}

export function isWon({ puzzle, cells }: State): boolean {
  const meets = (lines: readonly string[], clues: Puzzle["rows"]): boolean =>
    lines.every((line, index) => String(runsOf(line)) === String(clues[index]));
  return meets(cells, puzzle.rows) && meets(columnsOf(cells), puzzle.columns);
}
