// Boards that are not drawn in the standard way: in another alphabet, or with doubled spacing.

import { LIMITS } from "../../../core/api/mod.ts";
import { Lines } from "./plain_text.ts";
import type { RowLine } from "./rows.ts";

/** Each as its own characters, and the standard ones that they stand for. */
const ALPHABETS = [["#PXO .-_", "#@$.    "], ["#pxo .-_", "#@$.    "], ["X@*.& +", "#@$.* +"]];
/** A row of one character only, as the top of a closed board is. */
const WALL_ROW = /^ *(\S)(?: *\1){2,}$/u;
const STANDARD = /^[-#@+$*._ \t\u00a0]*$/;
/** Walls, floor, outside, and the five things that can stand in a room. */
const MOST_SYMBOLS = 8;

/** Finds the pictures in a text as it is read, without looking at any line twice. */
export class PictureFinder {
  #lookedUpTo = 0;

  /** The rows of a picture that starts with the line just read. They are taken from `lines`. */
  take(first: string, lines: Lines): RowLine[] | undefined {
    if (lines.number <= this.#lookedUpTo || first.length > 2 * LIMITS.boardSide) return undefined;
    const picture = this.#separated(first, lines) ?? this.#drawn(first, lines);
    while (picture && lines.number < picture.at(-1)!.number) lines.next();
    return picture;
  }

  /** Cells with commas or the like between them, as a spreadsheet or a program's array has them. */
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
  return STANDARD.test(text) && text.includes("#");
}

function cellsApart(line: string): string | undefined {
  if (line.length > 8 * LIMITS.boardSide || !/[,;]|\d\s+\d/.test(line)) return undefined;
  const bare = line.replace(/^[^=]{0,40}=|[\])}]+[,;]?$/g, "").replace(/^\s*[[({]+/, "");
  const cells = (/[,;]/.test(bare) ? bare.split(/[,;]/) : bare.trim().split(/\s+/))
    .map((cell) => cell.trim().replace(/^(["'])(.)\1$/, "$2") || " ");
  const isRow = cells.length > 3 && cells.every((cell) => cell.length === 1);
  return isRow ? cells.join("").trimEnd() || undefined : undefined;
}

/** Rows with the same number of blank lines under each. */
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

/** In standard characters if the alphabet is known, and else as it is, to be listed as invalid. */
function foreign(rows: RowLine[], wall: string | undefined): RowLine[] | undefined {
  const drawn = rows.map(({ text }) => text).join(""), symbols = new Set(drawn);
  if (wall === "#" && /[@+$]/.test(drawn) || STANDARD.test(drawn)) return undefined;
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
