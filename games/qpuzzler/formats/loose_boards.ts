// Boards of 5 by 11 as people draw them: with frames, separators, another mark for an empty cell,
// or letters of their own.

import type { Point, Problem } from "../../../core/api/mod.ts";
import { type Board, cellsOf, EMPTY, placementOn, STANDARD_SIZE } from "../board.ts";
import { PIECE_SETS, type Pieces, STANDARD_SET } from "../piece_sets.ts";
import type { Line } from "./lines.ts";

const { width: WIDTH, height: HEIGHT } = STANDARD_SIZE;
/** With a frame and three characters a cell, a row is still shorter than this. */
const LONGEST_ROW = 8 * WIDTH;
const FRAME = /^[-=_+|:#*·[\],\u2500-\u257f\s]+$/;

/** A board, in capitals and dots, with the number of its last line. */
export interface LooseBoard {
  readonly rows: readonly Line[];
  readonly end: number;
  /** Its drawing tells which board it is, whatever a `Board:` line said. */
  readonly shape?: "pyramid";
  readonly problem?: Problem;
}

/** The boards of a text, by the number of their first line. Lines of a frame count as theirs. */
export function looseBoards(text: string): Map<number, LooseBoard> {
  const boards = new Map<number, LooseBoard>();
  for (const run of runsOfRows(text)) {
    let rows = run.filter(({ text }) => text !== "");
    // A rule as wide as a row was taken for an empty one.
    if (rows.length % HEIGHT !== 0) {
      rows = rows.filter(({ text }) => !FRAME.test(text) || /[. ]/.test(text));
    }
    if (rows.length % HEIGHT !== 0) continue;
    for (let top = 0; top < rows.length; top += HEIGHT) {
      const dotted = withDots(rows.slice(top, top + HEIGHT));
      const end = rows[top + HEIGHT] ? rows[top + HEIGHT].number - 1 : run.at(-1)!.number;
      if (dotted) boards.set(top === 0 ? run[0].number : rows[top].number, { rows: dotted, end });
    }
  }
  return boards;
}

/** Lines of cells that follow each other. Those of a frame among them have no text. */
function* runsOfRows(text: string): Generator<Line[]> {
  const run: Line[] = [];
  let number = 0;
  for (const [line] of `${text}\n\n`.matchAll(/^.*$/gm)) {
    number++;
    // A blank line in the middle of a board is passed over too.
    const isFrame = line.trim() === ""
      ? run.filter(({ text }) => text).length % HEIGHT !== 0 && run.at(-1)!.text !== ""
      : FRAME.test(line);
    const cells = line.length > LONGEST_ROW
      ? undefined
      : cellsIn(line) ?? (isFrame ? "" : undefined);
    if (cells !== undefined) run.push({ text: cells, number });
    else if (run.length > 0) yield run.splice(0);
  }
}

/** The board in the letters of a set, if each of its groups has the shape of another piece of it. */
export function relettered(board: Board, pieces: Pieces): Board | undefined {
  const cells = board.map((row) => [...row]), unused = new Set(Object.keys(pieces));
  for (const group of groupsOf(board)) {
    const alone = (letter: string): Board =>
      board.map((row, y) =>
        row.replace(
          /./g,
          (_, x) => group.some((cell) => cell.x === x && cell.y === y) ? letter : EMPTY,
        )
      );
    const letter = [...unused].find((letter) => placementOn(alone(letter), letter, pieces));
    if (!letter) return undefined;
    unused.delete(letter);
    for (const { x, y } of group) cells[y][x] = letter;
  }
  return cells.map((row) => row.join(""));
}

/** The set for a board that names none. One in mostly standard letters has a slip, not other pieces. */
export function likelySets(board: Board): string[] {
  const standard = PIECE_SETS.get(STANDARD_SET)!,
    letters = [...new Set(board.join("").replaceAll(EMPTY, ""))];
  const right = letters.filter((letter) =>
    letter in standard && placementOn(board, letter, standard)
  );
  return 2 * right.length >= letters.length ? [STANDARD_SET] : [STANDARD_SET, "iq-puzzler-pro"];
}

/** The cells of a line that has a board's width, one character each. */
function cellsIn(line: string): string | undefined {
  if (/^\s*(?:[A-Z][a-z]|;)/.test(line)) return undefined;
  const bare = line.replace(/^\s*\[?\s*(["'])([^"']+)\1\s*\]?[,;]?\s*$/, "$2");
  const inner = bare.replace(/^\s*([|│║·#])(.*)\1\s*$/, "$2");
  const readings = [
    [...bare.trim()],
    [...inner],
    bare.match(/[^\s,;"'[\]]/g),
    inner.split(/[|│·,;\t]/).map((cell) => cell.trim() || " "),
    inner.trim().split(/ +/),
    /^ *[A-Za-z][A-Za-z ]*$/.test(bare) ? [...bare.padEnd(WIDTH)] : [],
  ];
  const isRow = (cells: string[] | null): boolean =>
    cells?.length === WIDTH && cells.every((cell) => cell.length === 1);
  const spaced = /^ [A-Za-z ]{10}$/.test(bare) ? [...bare] : undefined;
  return (spaced ?? readings.find(isRow))?.join("").toUpperCase();
}

/** Nothing unless one mark alone stands for empty. It may be a letter that no piece could be. */
function withDots(rows: readonly Line[]): Line[] | undefined {
  const drawn = rows.map(({ text }) => text).join("");
  const others = new Set(drawn.match(/[^A-Z]/g));
  if (others.size > 1 || !/[A-Z]/.test(drawn)) return undefined;
  // Five letters by five are the base of a pyramid, not the left side of a board.
  if (rows.every(({ text }) => /^[A-Z]{5} {6}$/.test(text))) return undefined;
  const [mark = [..."OX"].find((letter) => drawn.split(letter).length > 6) ?? EMPTY] = others;
  return rows.map(({ text, number }) => ({ text: text.replaceAll(mark, EMPTY), number }));
}

/** The cells of one letter that hang together. */
function groupsOf(board: Board): Point[][] {
  const groups: Point[][] = [];
  for (const letter of new Set(board.join("").replaceAll(EMPTY, ""))) {
    const left = new Set(cellsOf(board, letter));
    for (const first of left) {
      const group = [first];
      left.delete(first);
      for (const { x, y } of group) {
        for (const cell of left) {
          if (Math.abs(cell.x - x) + Math.abs(cell.y - y) === 1 && left.delete(cell)) {
            group.push(cell);
          }
        }
      }
      groups.push(group);
    }
  }
  return groups;
}
