import { InputError, type Level, LIMITS, type Message, message } from "../../../core/api/mod.ts";
import { boardFault, boardFromRows, type SokobanBoard } from "../rules.ts";
import { expand, expandedLength, TOO_DEEP } from "./notation.ts";
import { Lines } from "./text.ts";

/** The text is spelled as in the file. With `|` it holds several rows. */
export interface RowLine {
  readonly text: string;
  readonly number: number;
}

export type BoardReading = Pick<Level<SokobanBoard>, "board" | "puzzle" | "problem">;

const ALTERNATES: Readonly<Record<string, string>> = {
  "-": " ",
  "_": " ",
  "\u00a0": " ",
  p: "@",
  P: "+",
  b: "$",
  B: "*",
};
const UNKNOWN_CELL = /[^#@+$*._ \t\u00a0pPbB0-9()|-]/u;
const NOT_STANDARD = /[^#@+$*._\s-]/u;
const TAB_STOP = 8;
/** This fits the largest board with some floor around it. More is never written out. */
export const LONGEST_TEXT = 2 * LIMITS.boardSide ** 2;

export const TOO_LARGE: Message = message("sokoban.error.boardTooLarge", {
  limit: LIMITS.boardSide,
});

/**
 * A `row` looks like part of a board wherever it stands, a `filler` only between two rows. A filler
 * may hold a typo, which then costs one level and does not split it.
 */
type LineKind = "row" | "filler" | "text";

const PLAIN_ROW = /^[-#@+$*._ \t\u00a0]*$/;
const ROW_CHARACTERS = /^[-#@+$*._ \t\u00a0pPbB\d()|]*$/;
const OPENS_WITH_WALL = /^[-_\s\d(|]*[#*B]/;

/** Each pair has another program's characters, and the standard ones that they stand for. */
const ALPHABETS = [["#PXO .-_", "#@$.    "], ["#pxo .-_", "#@$.    "], ["X@*.& +", "#@$.* +"]];
/** The top of a closed board is a row of one character only. */
const WALL_ROW = /^ *(\S)(?: *\1){2,}$/u;
/** A board needs symbols for walls, floor, outside, and five things that can stand in a room. */
const MOST_SYMBOLS = 8;

/** One reader serves one file, and refuses it as soon as its boards add up past a limit. */
export class BoardReader {
  #levels = 0;
  #characters = 0;

  /** `start` is the line to blame when there are no rows. */
  read(lines: readonly RowLine[], start = lines[0].number): BoardReading {
    this.#count(start);
    const rows: string[] = [];
    let size = 0;
    for (const { text, number } of lines) {
      const unknown = UNKNOWN_CELL.exec(text)?.[0];
      const length = unknown === undefined
        ? expandedLength(text)
        : message("sokoban.error.unknownCell", { character: unknown });
      if (typeof length !== "number") return invalid(asWritten(lines), length, number);
      if ((size += length) > LONGEST_TEXT) return invalid([], TOO_LARGE, number);
      this.spend(length, number);
      const standard = standardCells(expand(text));
      if (!standard.includes("|")) rows.push(standard);
      else for (const row of standard.trimEnd().replace(/\|$/, "").split("|")) rows.push(row);
    }
    const board = cropped(rows);
    if (board.length > LIMITS.boardSide || board.some((row) => row.length > LIMITS.boardSide)) {
      return invalid([], TOO_LARGE, start);
    }
    const puzzle = boardFromRows(board);
    // Filling up ragged rows takes memory too. Ordinary boards stay well within twice their text.
    this.spend(Math.max(0, puzzle.cells.length / 2 - size), start);
    const fault = boardFault(puzzle);
    return fault ? invalid(board, fault, start) : { board, puzzle };
  }

  /** Reads rows that have no counts in them, whatever digits they hold. */
  readPicture(lines: readonly RowLine[]): BoardReading {
    const odd = lines.find(({ text }) => NOT_STANDARD.test(text));
    if (!odd) return this.read(lines);
    return { ...this.reject(unknownCell(odd.text), odd.number), board: asWritten(lines) };
  }

  /** Keeps the place of a level whose board cannot be made out. */
  reject(cause: Message, line: number): BoardReading {
    this.#count(line);
    return invalid([], cause, line);
  }

  /** Counts written-out characters towards the size of the file. */
  spend(characters: number, line: number): void {
    if ((this.#characters += characters) <= LIMITS.fileBytes) return;
    const megabytes = LIMITS.fileBytes / 2 ** 20;
    throw new InputError(message("error.fileTooBig", { megabytes }), { line });
  }

  #count(line: number): void {
    if (++this.#levels <= LIMITS.levels) return;
    throw new InputError(message("error.tooManyLevels", { limit: LIMITS.levels }), { line });
  }
}

export function unknownCell(text: string): Message {
  return message("sokoban.error.unknownCell", {
    character: NOT_STANDARD.exec(text)?.[0] ?? text[0],
  });
}

function invalid(board: readonly string[], cause: Message, line: number): BoardReading {
  return { board, problem: { cause, line } };
}

/** Keeps as much of an unreadable board as helps to recognise it. */
function asWritten(lines: readonly RowLine[]): string[] {
  const shown = lines.slice(0, LIMITS.boardSide);
  return cropped(shown.map(({ text }) => text.slice(0, LIMITS.boardSide)));
}

export function standardCells(text: string): string {
  if (!/[-_\u00a0pPbB\t]/.test(text)) return text;
  let added = 0;
  return text.replace(/[-_]+|[\u00a0pPbB\t]/g, (found, offset: number) => {
    if (found !== "\t") return ALTERNATES[found[0]].repeat(found.length);
    const width = TAB_STOP - (offset + added) % TAB_STOP;
    added += width - 1;
    return " ".repeat(width);
  });
}

/** Takes off the floor around a board, so that equal boards have equal rows. */
function cropped(rows: readonly string[]): string[] {
  const trimmed = rows.map((row) => row.trimEnd());
  const inner = trimmed.slice(trimmed.findIndex(Boolean), trimmed.findLastIndex(Boolean) + 1);
  let indent = Infinity;
  for (const row of inner) if (row && indent > 0) indent = Math.min(indent, row.search(/\S/));
  return indent === 0 ? inner : inner.map((row) => row.slice(indent));
}

/** Takes a line that is not blank and has no trailing spaces. */
export function lineKind(line: string): LineKind {
  if (PLAIN_ROW.test(line)) {
    // Rules of dashes and rows of dots also decorate text.
    return /[#@+$*]/.test(line) || (line.includes(".") && !/^\.{3,}$/.test(line))
      ? "row"
      : "filler";
  }
  if (ROW_CHARACTERS.test(line)) return encodedLineKind(line);
  if (!line.includes("#") || /^\s*(?:;|\/\/|\p{L}{2})/u.test(line)) return "text";
  const sample = line.slice(0, 1000).replace(/[-_\s]/g, "");
  const others = sample.replace(/[#@+$*.]/g, "").length;
  if (!isWalled(line)) return sample.length > 2 * others ? "filler" : "text";
  return others === 1 && sample.length > 4 && !/\s\S\s/.test(line) ? "row" : "filler";
}

/** Digits, brackets and the letters for pieces also occur in titles, such as `#50 (3)` and `B`. */
function encodedLineKind(line: string): LineKind {
  if (line.includes("|")) return /[#*@+]/.test(line) ? "row" : "filler";
  if (!isWalled(line)) return /[-_]$|[#@+$*].*[-#@+$*._]/.test(line) ? "filler" : "text";
  if (!/[#*]/.test(line) || /\s\d+\s/.test(line)) return "filler";
  const length = expandedLength(line);
  const readable = typeof length === "number" || length === TOO_DEEP;
  return readable || line.indexOf("#") !== line.lastIndexOf("#") ? "row" : "filler";
}

function isWalled(line: string): boolean {
  let last = line.length - 1;
  while (last > 0 && "-_ \t\u00a0)0123456789".includes(line[last])) last--;
  return "#*B".includes(line[last]) && !/\d\)?$/.test(line.slice(-2)) && OPENS_WITH_WALL.test(line);
}

/** Such a line holds several rows and a player. Two of them in a row are two boards. */
export function isOneLineBoard(line: string): boolean {
  return /[^|]\|[^|]/.test(line) && /[@+pP]/.test(line) && ROW_CHARACTERS.test(line);
}

/** Finds where the `;` of a remark stands beside a row, or -1. */
export function remarkStart(line: string): number {
  const mark = line.indexOf(";");
  if (mark < 3) return -1;
  const row = line.slice(0, mark).trimEnd();
  return PLAIN_ROW.test(row) && /#.+#/.test(row.slice(0, 1000)) ? mark : -1;
}

/** Tells a board, even a faulty one, from a rule of `#####` or `* * *` and from a framed heading. */
export function isBoard(lines: readonly RowLine[]): boolean {
  const drawn = lines.filter(({ text }) => !/[a-z]{3}/i.test(text) || ROW_CHARACTERS.test(text));
  const has = (pattern: RegExp): boolean => drawn.some(({ text }) => pattern.test(text));
  if (has(/[@+p]/i) && has(/[$*b]/i)) return true;
  if (!has(/#/)) return lines.some(({ text }) => isOverlong(text));
  if (has(/[@+$.|]/)) return true;
  if (lines.length >= 3 && lines.every(({ text }) => lineKind(text) === "row")) return true;
  return lines.some(({ text }) => isOverlong(text));
}

function isOverlong(line: string): boolean {
  const length = expandedLength(line);
  return typeof length === "number" ? length > LIMITS.boardSide : length === TOO_DEEP;
}

/** A picture is a board in another alphabet or with doubled spacing. One pass finds them all. */
export class PictureFinder {
  #lookedUpTo = 0;

  /** Takes from `lines` the rows of a picture that starts with the line just read. */
  take(first: string, lines: Lines): RowLine[] | undefined {
    if (lines.number <= this.#lookedUpTo || first.length > 2 * LIMITS.boardSide) return undefined;
    const picture = this.#separated(first, lines) ?? this.#drawn(first, lines);
    while (picture && lines.number < picture.at(-1)!.number) lines.next();
    return picture;
  }

  /** A spreadsheet or a program's array has commas or the like between its cells. */
  #separated(first: string, lines: Lines): RowLine[] | undefined {
    const top = cellsApart(first);
    if (top === undefined || new Set(top).size > 2) return undefined;
    const rows = rowsFrom(first, lines, (text) => cellsApart(text) !== undefined, 0)
      .map(({ text, number }) => ({ text: cellsApart(text)!, number }));
    if (rows.length < 3) return undefined;
    this.#lookedUpTo = rows.at(-1)!.number;
    return rows.every(isStandardRow) ? rows : foreign(rows, undefined);
  }

  #drawn(first: string, lines: Lines): RowLine[] | undefined {
    const wall = WALL_ROW.exec(withoutOutside(first))?.[1];
    if (wall === undefined && !/^\d{4,}$/.test(first)) return undefined;
    const isRow = (text: string): boolean =>
      wall === undefined || /^\d+$/.test(first)
        ? text.length === first.length && /^\d+$/.test(text)
        : withoutOutside(text).startsWith(wall) && withoutOutside(text).endsWith(wall);
    const close = rowsFrom(first, lines, isRow, 0);
    const rows = close.length > 1 ? close : spacedRows(first, lines);
    this.#lookedUpTo = Math.max(this.#lookedUpTo, rows.at(-1)!.number);
    if (rows.length < 3) return undefined;
    return rows === close ? foreign(rows, wall) : spread(rows);
  }
}

/** Cells with a space or a tab between them are drawn together. */
export function withCellsJoined(rows: readonly RowLine[]): readonly RowLine[] {
  const joined = (cells: (text: string) => string[]): RowLine[] =>
    rows.map(({ text, number }) => ({
      text: cells(text).map((cell) => cell || " ").join(""),
      number,
    }));
  if (rows.length < 3) return rows;
  if (rows[0].text.includes("#\t#") && rows.every(({ text }) => !/[^\t]{2}/.test(text))) {
    return joined((text) => text.split("\t"));
  }
  const odd = rows[0].text.indexOf("# # #") % 2;
  const isSpaced = odd >= 0 &&
    rows.every(({ text }) => [...text].every((cell, x) => x % 2 === odd || cell === " "));
  return isSpaced ? joined((text) => [...text].filter((_, x) => x % 2 === odd)) : rows;
}

function withoutOutside(row: string): string {
  return row.slice(0, 2 * LIMITS.boardSide).replace(/^[ ._-]+|(?<![ ._-])[ ._-]+$/g, "");
}

function isStandardRow({ text }: Pick<RowLine, "text">): boolean {
  return PLAIN_ROW.test(text) && text.includes("#");
}

function cellsApart(line: string): string | undefined {
  if (line.length > 8 * LIMITS.boardSide || !/[,;]|\d\s+\d/.test(line)) return undefined;
  const bare = line.replace(/^[^=]{0,40}=|[\])}]+[,;]?$/g, "").replace(/^\s*[[({]+/, "");
  // Most lines with a comma are prose, which is not worth splitting.
  if (/[A-Za-z]{2}/.test(bare)) return undefined;
  const cells = (/[,;]/.test(bare) ? bare.split(/[,;]/) : bare.trim().split(/\s+/))
    .map((cell) => cell.trim().replace(/^(["'])(.)\1$/, "$2") || " ");
  const isRow = cells.length > 3 && cells.every((cell) => cell.length === 1);
  return isRow ? cells.join("").trimEnd() || undefined : undefined;
}

/** Finds rows with the same number of blank lines under each. */
function spacedRows(first: string, lines: Lines): RowLine[] {
  const spacings = [1, 2, 3].map((blanks) =>
    rowsFrom(first, lines, (text) => isStandardRow({ text }), blanks)
  );
  return spacings.find((rows) => rows.length > 1) ?? spacings[0];
}

/** Looks ahead at the rows that follow, with so many blank lines between each two. */
function rowsFrom(
  first: string,
  lines: Lines,
  isRow: (text: string) => boolean,
  blanks: number,
): RowLine[] {
  const ahead = Object.assign(new Lines(lines.text), lines);
  const rows = [{ text: first, number: lines.number }];
  while (rows.length <= LIMITS.boardSide) {
    for (let left = blanks; left > 0; left--) if (ahead.next()?.trim() !== "") return rows;
    const text = ahead.next()?.trimEnd();
    if (!text || !isRow(text)) break;
    rows.push({ text, number: ahead.number });
  }
  return rows;
}

/** Rows with blank lines between them are one board, unless each is a board of its own. */
function spread(rows: RowLine[]): RowLine[] | undefined {
  const players = rows.map(({ text }) => text.match(/[@+]/g)?.length ?? 0);
  const isRule = ({ text }: RowLine): boolean => /^#+$/.test(text);
  const count = players.reduce((sum, found) => sum + found);
  return count === 1 || count > 1 && rows.some((row, y) => players[y] === 0 && !isRule(row))
    ? rows
    : undefined;
}

/** Redraws a board of a known alphabet. Any other stays as it is, to be listed as invalid. */
function foreign(rows: RowLine[], wall: string | undefined): RowLine[] | undefined {
  const drawn = rows.map(({ text }) => text).join(""), symbols = new Set(drawn);
  if (wall === "#" && /[@+$]/.test(drawn) || PLAIN_ROW.test(drawn)) return undefined;
  for (const [own, standard] of ALPHABETS) {
    const isKnown = [...symbols].every((symbol) => own.includes(symbol));
    if (!isKnown || !symbols.has(own[0]) || !/[Pp@+]/.test(drawn) || !symbols.has(own[2])) continue;
    return rows.map(({ text, number }) => ({
      text: text.replace(/./g, (symbol) => standard[own.indexOf(symbol)]),
      number,
    }));
  }
  // The letters p and b are standard too, and a frame round a word is a heading.
  const isHeading = rows.length === 3 && /\s[\p{L}\d]+\s/u.test(rows[1].text) ||
    /\p{Ll}{3}.*\s/u.test(drawn) && symbols.size > 6;
  const isOurs = wall === "#" && /^[-#*._ pPbB]*$/.test(drawn) ||
    /^[lurdLURD\d]*[lurdLURD][lurdLURD\d]*$/.test(drawn);
  return symbols.size >= 4 && symbols.size <= MOST_SYMBOLS && !isHeading && !isOurs
    ? rows
    : undefined;
}
