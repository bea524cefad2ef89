import { type Message, message, type Point, type Refusal } from "../../core/api/mod.ts";
import {
  type Board,
  covers,
  EMPTY,
  glyphAt,
  type Lying,
  type Placement,
  placementOn,
  type Puzzle,
  unplacedLetters,
  waysToLie,
} from "./board.ts";
import {
  BOARDS,
  cellName,
  columnName,
  geometryOf,
  isPyramid,
  isSamePoint,
  pilePlaceOf,
} from "./geometry.ts";
import { beadsOf } from "./pieces.ts";

type Move =
  | { readonly kind: "place"; readonly placement: Placement }
  | { readonly kind: "remove" | "help"; readonly letter: string };

const LONGEST_ORIENTATION = 5;
const LONGEST_QUOTE = 16;
const POSITION = /^([a-z])(\d+)$/i;

/** Names a cell of a flat board. `cellName` knows the other boards too. */
export function positionName({ x, y }: Point): string {
  return `${columnName(x)}${y + 1}`;
}

/** In the pyramid a placement is told by its cells, from the bottom up: `F a1 b2 f1`. */
export function formatPlacement({ letter, orientation, at, plane, cells }: Placement): string {
  if (!plane) return `${letter} ${orientation} ${positionName(at)}`;
  if (!cells) {
    return `${letter} ${orientation} ${cellName(BOARDS.pyramid, plane.grid[at.y][at.x]!)}`;
  }
  return [letter, ...cells.map((cell) => cellName(BOARDS.pyramid, cell)).sort()].join(" ");
}

/** A question mark is a word of its own, so that `I?` and `I ?` are the same. */
export function wordsOf(text: string): string[] {
  return text.match(/\?|[^\s?]+/g) ?? [];
}

/** No command holds a comma or a semicolon, so they can stand between commands. */
export function splitMoves(text: string): string[] {
  return text.split(/[\n;,]/).map((move) => move.trim()).filter(Boolean);
}

/**
 * Understands `I RR j1`, `I` and `I?`, or says what is wrong with the first word that is. In the
 * pyramid, a list of cells may stop as soon as it leaves one way open on `board`.
 */
export function parseMove(text: string, puzzle: Puzzle, board = puzzle.board): Move | Refusal {
  const [piece = "", ...words] = wordsOf(text);
  const [second, third, fourth] = words;
  const letter = piece.toUpperCase();
  if (!Object.hasOwn(puzzle.pieces, letter)) return { refusal: notAPiece(piece, puzzle) };
  if (second === undefined) return { kind: "remove", letter };
  if (second === "?") return third === undefined ? { kind: "help", letter } : surplus(third);
  if (isPyramid(board) && !/^(o|[mr]+)$/i.test(second)) {
    return parseCells(letter, words, { ...puzzle, board });
  }

  const orientation = second.toUpperCase();
  const fault = orientationFault(letter, second);
  if (fault) return { refusal: fault };
  if (third === undefined) {
    return { refusal: message("qpuzzler.refusal.noPosition", { piece: letter, orientation }) };
  }
  const at = parsePosition(third, puzzle);
  if ("refusal" in at) return at;
  if (fourth !== undefined) return surplus(fourth);
  if (!isPyramid(board)) return { kind: "place", placement: { letter, orientation, at } };
  const { z, ...corner } = pilePlaceOf(at);
  const placement = { letter, orientation, at: corner, plane: geometryOf(board).planes[z] };
  return { kind: "place", placement };
}

function parseCells(letter: string, words: readonly string[], puzzle: Puzzle): Move | Refusal {
  const size = beadsOf(puzzle.pieces[letter]).length;
  const cells: Point[] = [];
  for (const word of words) {
    if (cells.length === size) return surplus(word);
    const cell = parsePosition(word, puzzle);
    if ("refusal" in cell) return cell;
    if (cells.some((other) => isSamePoint(other, cell))) {
      return { refusal: message("qpuzzler.refusal.cellTwice", { word: word.toLowerCase() }) };
    }
    cells.push(cell);
  }
  const { best, free } = waysThrough(puzzle, letter, cells);
  const params = { piece: letter, cells: words.join(" ").toLowerCase(), count: free };
  if (!best) return { refusal: message("qpuzzler.refusal.notItsShape", params) };
  if (free > 1) return { refusal: message("qpuzzler.refusal.severalWays", params) };
  return { kind: "place", placement: best };
}

/** Finds the way over these cells that hits the fewest beads, and counts those that hit none. */
export function waysThrough(
  { board, pieces }: Puzzle,
  letter: string,
  cells: readonly Point[],
): { best?: Lying; free: number } {
  const ways = waysToLie(board, letter, pieces[letter])
    .filter((way) => cells.every((cell) => covers(way, cell)));
  const hits = ways.map((way) => beadsHit(board, way));
  return { best: ways[hits.indexOf(Math.min(...hits))], free: hits.filter((n) => n === 0).length };
}

export function beadsHit(board: Board, { cells }: Lying): number {
  return cells.filter((cell) => glyphAt(board, cell) !== EMPTY).length;
}

export function isOrientation(word: string): boolean {
  return /^(o|[mr]+)$/i.test(word) && word.length <= LONGEST_ORIENTATION;
}

export function parsePosition(word: string, { board }: Puzzle): Point | Refusal {
  if (isPyramid(board)) {
    const name = word.toLowerCase();
    return geometryOf(board).cells.find((cell) => cellName(board, cell) === name) ??
      { refusal: message("qpuzzler.refusal.noSuchCell", { word: quoted(word) }) };
  }
  const last = positionName({ x: board[0].length - 1, y: board.length - 1 });
  const params = { word: quoted(word), last };
  const match = POSITION.exec(word);
  if (!match) return { refusal: message("qpuzzler.refusal.badPosition", params) };
  const x = match[1].toLowerCase().charCodeAt(0) - "a".charCodeAt(0);
  const y = Number(match[2]) - 1;
  if (board[y]?.[x] === undefined) return { refusal: message("qpuzzler.refusal.offBoard", params) };
  return { x, y };
}

function notAPiece(word: string, { pieces }: Puzzle): Message {
  if (/^\p{L}$/u.test(word)) {
    const letters = Object.keys(pieces).join(" ");
    return message("qpuzzler.refusal.unknownPiece", { word: word.toUpperCase(), letters });
  }
  const letter = word.slice(0, 1).toUpperCase();
  const squeezed = Object.hasOwn(pieces, letter) ? spacesFault(letter, word.slice(1)) : undefined;
  return squeezed ?? message("qpuzzler.refusal.unknownCommand", { word: quoted(word) });
}

/** Recognises the rest of a placement that was typed as one word, such as `RRj1`. */
function spacesFault(piece: string, rest: string): Message | undefined {
  const match = /^(o|[mr]{1,5})?([a-z]\d\d?)?$/i.exec(rest);
  if (!match?.[0]) return undefined;
  const [, orientation = "O", position = "a1"] = match;
  const example = `${piece} ${orientation.toUpperCase()} ${position.toLowerCase()}`;
  return message("qpuzzler.refusal.noSpaces", { example });
}

function orientationFault(piece: string, word: string): Message | undefined {
  if (isOrientation(word)) return undefined;
  if (/^[mr]+$/i.test(word)) {
    return message("qpuzzler.refusal.longOrientation", { count: word.length });
  }
  if (POSITION.test(word)) {
    const position = quoted(word.toLowerCase());
    return message("qpuzzler.refusal.noOrientation", { piece, position });
  }
  return spacesFault(piece, word) ??
    message("qpuzzler.refusal.badOrientation", { word: quoted(word) });
}

function surplus(word: string): Refusal {
  return { refusal: message("qpuzzler.refusal.surplus", { word: quoted(word) }) };
}

/** Cuts a word short enough to be repeated in a message. */
export function quoted(word: string): string {
  return word.length > LONGEST_QUOTE ? `${word.slice(0, LONGEST_QUOTE)}...` : word;
}

export function placementsIn(full: Board, { board, pieces }: Puzzle): string[] {
  return unplacedLetters(board, pieces).map((letter) =>
    formatPlacement(placementOn(full, letter, pieces)!)
  );
}
