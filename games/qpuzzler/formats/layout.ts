import { InputError, LIMITS, type Message, message } from "../../../core/api/mod.ts";
import { EMPTY, LONGEST_SIDE, STANDARD_SIZE, VOID } from "../board.ts";
import { type BoardName, BOARDS } from "../geometry/mod.ts";
import { TOYS } from "../toys.ts";
import { type Line, linesWithLookahead } from "./lines.ts";
import type { LooseBoard } from "./loose_boards.ts";
import { parsePieceList, type PieceList, STANDARD_PIECES } from "./piece_list.ts";

/** A `Name: value` line. Its name is in lower case, and may end in a language as in `title-hu`. */
export interface Field extends Line {
  readonly name: string;
}

/** What a `Pieces:` line said. */
export interface PieceChoice {
  readonly line: number;
  readonly list: PieceList | Message;
  /** There was no such line, and these are the pieces that the board is sold with. */
  readonly isImplied?: boolean;
}

/** The lines that belong to one puzzle. Nothing about them has been checked. */
export interface Draft {
  readonly fields: Field[];
  /** Free text above the board. */
  readonly heading: Line[];
  /** In upper case, without spaces. */
  readonly rows: Line[];
  /** Without it, this is the standard game on the standard board. */
  choice?: PieceChoice;
  /** What a `Board:` line said. */
  shape?: BoardName;
  /** The board that its rows come from, if it needed a forgiving reading, and its first line. */
  loose?: LooseBoard & { readonly start: number };
  /** How many lines of free text follow the last board. */
  trailer?: number;
}

const FORMAT_VERSION = 1;
/** For one board with the text above it. */
const MOST_LINES = 1000;
/** Marks `Big deal.` as a title, though each character could be a piece or an empty cell. */
const CAPITALISED = /^[A-Z][a-z]/;
/** Anything else after `Board:` is a title, as it always was. */
const BOARD = /^(board) ?: ?(pyramid|triangle|diagonal|standard|flat)$/i;

const FIELD =
  /^(format|pieces|author|password|moves(?:-(?:name|author|notes|marks|stamp))?|(?:collection|about|title|description)(?:-[a-z]{2,3}(?:-\w+)?)?) ?: ?(.*)$/i;

/** Finds the boards in a file, each with the text above it. The `loose` ones are found already. */
export function findDrafts(
  text: string,
  { choice, shape }: Pick<Draft, "choice" | "shape"> = {},
  loose: ReadonlyMap<number, LooseBoard> = new Map(),
): Draft[] {
  const waiting = [...loose];
  let next = 0, passed = 0;
  const drafts: Draft[] = [];
  let draft: Draft = { fields: [], heading: [], rows: [], choice, shape };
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
function inShape(draft: Draft): Draft {
  const outline: readonly string[] = draft.shape ? BOARDS[draft.shape] : [];
  const rows = draft.rows.map((row, y) => {
    const cells = [...row.text];
    if (cells.length !== outline[y]?.replace(/[^.]/g, "").length) return row;
    return { ...row, text: outline[y].replace(/\./g, () => cells.shift()!) };
  });
  return { ...draft, rows };
}

function addField(draft: Draft, field: Field): void {
  draft.fields.push(field);
  if (field.name === "format") checkVersion(field);
  if (field.name === "board") setBoard(draft, field.text.toLowerCase(), field.number);
  if (field.name === "pieces") {
    draft.choice = { line: field.number, list: parsePieceList(field.text) };
  }
}

function setBoard(draft: Draft, name: string, line: number): void {
  draft.shape = name === "flat" || name === "standard" ? undefined : name as BoardName;
  if (draft.shape && (!draft.choice || draft.choice.isImplied)) {
    draft.choice = { line, list: parsePieceList(TOYS[name].set), isImplied: true };
  }
}

export function fieldOf({ number, text }: Line): Field | undefined {
  const match = FIELD.exec(text) ?? BOARD.exec(text);
  return match ? { number, name: match[1].toLowerCase(), text: match[2] } : undefined;
}

function checkVersion({ number, text }: Field): void {
  if (Number(text) === FORMAT_VERSION) return;
  const cause = message("qpuzzler.error.format", { known: FORMAT_VERSION });
  throw new InputError(cause, { line: number });
}

function rowOf(line: Line): Line {
  const { number, text } = line;
  if (!/[ a-z]/.test(text)) return line;
  return { number, text: text.replaceAll(" ", "").replace(/[a-z]+/g, (s) => s.toUpperCase()) };
}

/** A blank line ends a board, unless the rows after it are what the board still lacks. */
function continuesBoard(draft: Draft, lines: readonly Line[]): boolean {
  if (draft.rows.length === 0) return true;
  if (!looksLikeRow(draft, lines[0])) return false;
  return missingSize(draft, [...draft.rows, rowOf(lines[0]), ...rowsBelow(draft, lines)]) >= 0;
}

/** The rows that follow the first of these lines without a break. */
function rowsBelow(draft: Draft, lines: readonly Line[]): Line[] {
  let end = 1;
  while (end < lines.length && !lines[end].opensParagraph && looksLikeRow(draft, lines[end])) end++;
  return lines.slice(1, end).map(rowOf);
}

/** Tells a row with a typing mistake, which is reported, from a title, which is not. */
function isRow(draft: Draft, lines: readonly Line[]): boolean {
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
function isLoneRow(draft: Draft, line: Line): boolean {
  const { text } = rowOf(line);
  if (isStandard(draft) && isExactRow(draft, text)) return true;
  if (CAPITALISED.test(line.text) || !looksLikeRow(draft, line)) return false;
  return !isStandard(draft) || text.includes(EMPTY) || text.includes(VOID);
}

function looksLikeRow(draft: Draft, line: Line): boolean {
  if (fieldOf(line)) return false;
  const { text } = rowOf(line);
  return countBoardGlyphs(draft, text) >= text.length * 0.75;
}

function isExactRow(draft: Draft, text: string): boolean {
  const isWideEnough = !isStandard(draft) || text.length === STANDARD_SIZE.width;
  return isWideEnough && countBoardGlyphs(draft, text) === text.length;
}

function countBoardGlyphs(draft: Draft, text: string): number {
  return text.replace(listOf(draft)?.unknownGlyphs ?? /[^A-Z.#]/g, "").length;
}

/** Above zero while a board of these rows is too small, and below once it is too large. */
function missingSize(draft: Draft, rows: readonly Line[]): number {
  if (isStandard(draft)) return STANDARD_SIZE.height - rows.length;
  if (rows.length > LONGEST_SIDE) return -1;
  const cells = rows.reduce((sum, { text }) => sum + text.replaceAll(VOID, "").length, 0);
  return (listOf(draft)?.beads ?? 0) - cells;
}

function isStandard({ choice }: Draft): boolean {
  return choice === undefined;
}

function listOf({ choice }: Draft): PieceList | undefined {
  if (!choice) return STANDARD_PIECES;
  return "pieces" in choice.list ? choice.list : undefined;
}
