import { InputError, LIMITS, type Message, message, type Problem } from "../../../core/api/mod.ts";
import { type Board, EMPTY, LONGEST_SIDE, STANDARD_SIZE, TOYS, VOID } from "../board.ts";
import { type BoardName, BOARDS } from "../geometry.ts";
import { quoted } from "../notation.ts";
import { beadsOf, groupsOf, PIECE_SETS, type Pieces, type Shape, STANDARD_SET } from "../pieces.ts";

/** The name of a `Name: value` line is in lower case, and may end in a language: `title-hu`. */
export interface FieldLine extends NumberedLine {
  readonly name: string;
}

/** A `Pieces:` line makes this choice. */
interface PieceChoice {
  readonly line: number;
  readonly list: PieceList | Message;
  /** There was no such line, and these are the pieces that the board is sold with. */
  readonly isImplied?: boolean;
}

export interface PuzzleDraft {
  readonly fields: FieldLine[];
  /** This free text stands above the board. */
  readonly heading: NumberedLine[];
  /** The rows are in upper case and without spaces. They have not been checked. */
  readonly rows: NumberedLine[];
  /** Without it, this is the standard game on the standard board. */
  choice?: PieceChoice;
  shape?: BoardName;
  /** This is set if the rows needed a forgiving reading. `start` is the board's first line. */
  loose?: LooseBoard & { readonly start: number };
  /** So many lines of free text follow the last board. */
  trailer?: number;
}

const FORMAT_VERSION = 1;
/** One board and the text above it may have this many lines together. */
const MOST_LINES = 1000;
/** This marks `Big deal.` as a title, though each character could be a piece or an empty cell. */
const CAPITALISED = /^[A-Z][a-z]/;
/** A line with anything else after `Board:` is a title. */
const BOARD = /^(board) ?: ?(pyramid|triangle|diagonal|standard|flat)$/i;

const FIELD =
  /^(format|pieces|(?:collection-)?author|password|moves(?:-(?:name|author|notes|marks|stamp))?|(?:collection|about|title|description)(?:-[a-z]{2,3}(?:-\w+)?)?) ?: ?(.*)$/i;

export interface NumberedLine {
  /** Lines are counted from 1. */
  readonly number: number;
  readonly text: string;
  /** A blank line, or nothing at all, comes before it. */
  readonly opensParagraph?: boolean;
}

/** This is twice what it takes to draw 26 pieces of the largest size. */
const LONGEST_LINE = 4000;

export interface PieceList {
  /** This names a known set, or is `custom`. */
  readonly name: string;
  readonly pieces: Pieces;
  /** No other set has the same identity. */
  readonly identity: string;
  readonly beads: number;
  /** This matches every character that has no place on a board of these pieces. */
  readonly unknownGlyphs: RegExp;
}

const LONGEST_PIECE_SIDE = 8;

export const STANDARD_PIECES: PieceList = pieceList(STANDARD_SET, PIECE_SETS.get(STANDARD_SET)!);

/** The rows are in capitals and dots, and `end` is the number of the last line. */
export interface LooseBoard {
  readonly rows: readonly NumberedLine[];
  readonly end: number;
  /** Its drawing tells which board it is, whatever a `Board:` line said. */
  readonly shape?: BoardName;
  readonly problem?: Problem;
}

/** Finds the boards in a file, each with the text above it. The `loose` ones are found already. */
export function findDrafts(
  text: string,
  { choice, shape }: Pick<PuzzleDraft, "choice" | "shape"> = {},
  loose: ReadonlyMap<number, LooseBoard> = new Map(),
): PuzzleDraft[] {
  const waiting = [...loose];
  let next = 0, passed = 0;
  const drafts: PuzzleDraft[] = [];
  let draft: PuzzleDraft = { fields: [], heading: [], rows: [], choice, shape };
  const close = (): void => {
    if (draft.rows.length === 0) return;
    if (drafts.push(inShape(draft)) > LIMITS.levels) {
      throw new InputError(message("qpuzzler.error.tooManyPuzzles", { limit: LIMITS.levels }));
    }
    draft = { fields: [], heading: [], rows: [], choice: draft.choice, shape: draft.shape };
  };

  for (const ahead of linesWithLookahead(text, LONGEST_SIDE)) {
    const [line] = ahead;
    if (line.number >= waiting[next]?.[0]) {
      const [start, board] = waiting[next++];
      close();
      const { choice, shape } = draft;
      if (board.shape) setBoard(draft, board.shape, start);
      draft.rows.push(...board.rows);
      draft.loose = { ...board, start };
      close();
      Object.assign(draft, { choice, shape });
      passed = board.end;
    }
    if (line.number <= passed) continue;
    // The rows of a loose board would make a title above them look like a row too.
    const lines = next < waiting.length
      ? ahead.filter(({ number }) => number < waiting[next][0])
      : ahead;
    if (line.opensParagraph && !continuesBoard(draft, lines)) close();
    const field = fieldOf(line);
    if (!field && isRow(draft, lines)) draft.rows.push(rowOf(line));
    else {
      close();
      // Files that were joined end to end each start with the standard board and pieces.
      if (field?.name === "format" && drafts.length > 0 && draft.fields.length === 0) {
        draft.choice = draft.shape = undefined;
      }
      if (field) addField(draft, field);
      else draft.heading.push(line);
    }
    if (draft.fields.length + draft.heading.length + draft.rows.length > MOST_LINES) {
      const cause = message("qpuzzler.error.longPuzzle", { limit: MOST_LINES });
      throw new InputError(cause, { line: line.number });
    }
  }
  close();
  if (drafts.length > 0) drafts.at(-1)!.trailer = draft.heading.length;
  return drafts;
}

/** Puts back the gaps between the pyramid's layers, and the cells that the triangle lacks. */
function inShape(draft: PuzzleDraft): PuzzleDraft {
  const outline: readonly string[] = draft.shape ? BOARDS[draft.shape] : [];
  const rows = draft.rows.map((row, y) => {
    const cells = [...row.text];
    if (cells.length !== outline[y]?.replace(/[^.]/g, "").length) return row;
    return { ...row, text: outline[y].replace(/\./g, () => cells.shift()!) };
  });
  return { ...draft, rows };
}

export function addField(draft: PuzzleDraft, field: FieldLine): void {
  draft.fields.push(field);
  if (field.name === "format") checkVersion(field);
  if (field.name === "board") setBoard(draft, field.text.toLowerCase(), field.number);
  if (field.name === "pieces") {
    draft.choice = { line: field.number, list: parsePieceList(field.text) };
  }
}

export function setBoard(draft: PuzzleDraft, name: string, line: number): void {
  draft.shape = name === "flat" || name === "standard" ? undefined : name as BoardName;
  if (draft.shape && (!draft.choice || draft.choice.isImplied)) {
    draft.choice = { line, list: parsePieceList(TOYS[name].set), isImplied: true };
  }
}

export function fieldOf({ number, text }: NumberedLine): FieldLine | undefined {
  const match = FIELD.exec(text) ?? BOARD.exec(text);
  return match ? { number, name: match[1].toLowerCase(), text: match[2] } : undefined;
}

function checkVersion({ number, text }: FieldLine): void {
  if (Number(text) === FORMAT_VERSION) return;
  const cause = message("qpuzzler.error.format", { known: FORMAT_VERSION });
  throw new InputError(cause, { line: number });
}

function rowOf(line: NumberedLine): NumberedLine {
  const { number, text } = line;
  if (!/[ a-z]/.test(text)) return line;
  return { number, text: text.replaceAll(" ", "").replace(/[a-z]+/g, (s) => s.toUpperCase()) };
}

/** A blank line ends a board, unless the rows after it are what the board still lacks. */
function continuesBoard(draft: PuzzleDraft, lines: readonly NumberedLine[]): boolean {
  if (draft.rows.length === 0) return true;
  if (!looksLikeRow(draft, lines[0])) return false;
  return missingSize(draft, [...draft.rows, rowOf(lines[0]), ...rowsBelow(draft, lines)]) >= 0;
}

/** Collects the rows that follow the first of these lines without a break. */
function rowsBelow(draft: PuzzleDraft, lines: readonly NumberedLine[]): NumberedLine[] {
  let end = 1;
  while (end < lines.length && !lines[end].opensParagraph && looksLikeRow(draft, lines[end])) end++;
  return lines.slice(1, end).map(rowOf);
}

/** Tells a row with a typing mistake, which is reported, from a title, which is not. */
function isRow(draft: PuzzleDraft, lines: readonly NumberedLine[]): boolean {
  const [line] = lines;
  if (draft.rows.length > 0) {
    if (missingSize(draft, draft.rows) > 0) {
      return !line.opensParagraph || looksLikeRow(draft, line);
    }
    return looksLikeRow(draft, line) && !CAPITALISED.test(line.text);
  }
  const below = rowsBelow(draft, lines);
  if (below.length === 0) return isLoneRow(draft, line);
  const { text } = rowOf(line);
  const isAsWide = text.length === below[0].text.length;
  if (missingSize(draft, below) > 0) return isAsWide || looksLikeRow(draft, line);
  return isAsWide && isExactRow(draft, text);
}

/** Boards are sometimes double-spaced. */
function isLoneRow(draft: PuzzleDraft, line: NumberedLine): boolean {
  const { text } = rowOf(line);
  if (isStandard(draft) && isExactRow(draft, text)) return true;
  if (CAPITALISED.test(line.text) || !looksLikeRow(draft, line)) return false;
  return !isStandard(draft) || text.includes(EMPTY) || text.includes(VOID);
}

function looksLikeRow(draft: PuzzleDraft, line: NumberedLine): boolean {
  if (fieldOf(line)) return false;
  const { text } = rowOf(line);
  return countBoardGlyphs(draft, text) >= text.length * 0.75;
}

function isExactRow(draft: PuzzleDraft, text: string): boolean {
  const isWideEnough = !isStandard(draft) || text.length === STANDARD_SIZE.width;
  return isWideEnough && countBoardGlyphs(draft, text) === text.length;
}

function countBoardGlyphs(draft: PuzzleDraft, text: string): number {
  return text.replace(listOf(draft)?.unknownGlyphs ?? /[^A-Z.#]/g, "").length;
}

/** Measures what a board of these rows lacks, which is negative for one that is too large. */
function missingSize(draft: PuzzleDraft, rows: readonly NumberedLine[]): number {
  if (isStandard(draft)) return STANDARD_SIZE.height - rows.length;
  if (rows.length > LONGEST_SIDE) return -1;
  const cells = rows.reduce((sum, { text }) => sum + text.replaceAll(VOID, "").length, 0);
  return (listOf(draft)?.beads ?? 0) - cells;
}

function isStandard({ choice }: PuzzleDraft): boolean {
  return choice === undefined;
}

export function listOf({ choice }: Pick<PuzzleDraft, "choice">): PieceList | undefined {
  if (!choice) return STANDARD_PIECES;
  return "pieces" in choice.list ? choice.list : undefined;
}

/**
 * Yields each line that is neither blank nor a comment, with up to `ahead` more. Reading on demand
 * lets a file be refused at its first excess. The list is reused, so it must not be kept.
 */
export function* linesWithLookahead(
  text: string,
  ahead: number,
): Generator<readonly NumberedLine[]> {
  const window: NumberedLine[] = [];
  let opensParagraph = true;
  for (let number = 1, from = 0; from < text.length; number++) {
    const found = text.indexOf("\n", from);
    const to = found < 0 ? text.length : found;
    const line = to > from ? text.slice(from, to).trim() : "";
    from = to + 1;
    if (line === "") opensParagraph = true;
    if (line === "" || line.startsWith(";")) continue;
    if (line.length > LONGEST_LINE) {
      const cause = message("qpuzzler.error.longLine", { limit: LONGEST_LINE });
      throw new InputError(cause, { line: number });
    }
    window.push({ number, text: line.replace(/\s{2,}|[^\S ]/g, " "), opensParagraph });
    opensParagraph = false;
    if (window.length <= ahead) continue;
    yield window;
    window.shift();
  }
  for (; window.length > 0; window.shift()) yield window;
}

/** Reads the value of a `Pieces:` line: the name of a set, or shapes such as `AA/A. BBB`. */
export function parsePieceList(value: string): PieceList | Message {
  const name = value.toLowerCase().replace(/[\s_]+/g, "-");
  const known = PIECE_SETS.get(name);
  if (known) return pieceList(name, known);

  const pieces: Record<string, Shape> = {};
  for (const word of value.replace(/ ?\/ ?/g, "/").split(/[ ,]+/)) {
    const shape = word.toUpperCase().split("/");
    const letters = new Set(word.toUpperCase().replace(/[./]/g, ""));
    const [letter] = letters;
    if (letters.size !== 1 || !/^[A-Z]$/.test(letter)) {
      const names = [...PIECE_SETS.keys()].join(", ");
      return message("qpuzzler.error.unknownPieces", { word: quoted(word), names });
    }
    if (letter in pieces) return message("qpuzzler.error.pieceTwice", { piece: letter });
    if (!isWellDrawn(shape)) {
      return message("qpuzzler.error.badPiece", { piece: letter, limit: LONGEST_PIECE_SIDE });
    }
    pieces[letter] = shape;
  }
  const identity = Object.values(pieces).map((shape) => shape.join("/")).join(" ");
  return pieceList("custom", pieces, identity);
}

/** A piece has to be a filled-out rectangle without a margin, whose beads hang together. */
function isWellDrawn(shape: Shape): boolean {
  const width = shape[0].length;
  if (Math.max(width, shape.length) > LONGEST_PIECE_SIDE) return false;
  if (shape.some((row) => row.length !== width)) return false;
  const beads = beadsOf(shape);
  return new Set(beads.map(({ x }) => x)).size === width &&
    new Set(beads.map(({ y }) => y)).size === shape.length && groupsOf(beads).length === 1;
}

function pieceList(name: string, pieces: Pieces, identity: string = name): PieceList {
  const beads = Object.values(pieces).join("").replace(/[.,]/g, "").length;
  const unknownGlyphs = new RegExp(`[^${Object.keys(pieces).join("")}${EMPTY}${VOID}]`, "g");
  return { name, pieces, identity, beads, unknownGlyphs };
}

export function boardOf(rows: readonly NumberedLine[]): Board {
  return rows.map(({ text }) => text);
}
