// Owners of the toy write down its pieces, and as little else as they can: they leave off the last
// empty cells, rows and layers, leave holes blank, or mark them in a way of their own. This module
// lays such a drawing on the board that it is meant for. The pieces' shapes prove the reading.

import { message, type Problem } from "../../../core/api/mod.ts";
import { type Board, EMPTY, STANDARD_SIZE, VOID } from "../board.ts";
import { BOARDS, GAP, LAYERS } from "../geometry.ts";
import {
  addField,
  boardOf,
  fieldOf,
  listOf,
  type LooseBoard,
  type NumberedLine,
  type PuzzleDraft,
  setBoard,
} from "./layout.ts";
import { MARKUP_LINE } from "./loose_boards.ts";

export interface Reader {
  /** The `Board:` and `Pieces:` lines that hold at the top of the file. */
  readonly like?: PuzzleDraft;
  /** These lines belong to boards that are sound as they stand. */
  readonly taken: ReadonlySet<number>;
  /** Nothing may be left off. */
  readonly isStrict: boolean;
  problemOf(draft: PuzzleDraft): Problem | undefined;
}

/** This is a paragraph of rows. They have lost their frame, but not their spaces. */
interface Block {
  readonly rows: readonly NumberedLine[];
  /** These are the first and last line, frame and all. */
  readonly start: number;
  readonly end: number;
  readonly isFramed: boolean;
  readonly isNumbered: boolean;
  /** A blank line stands above it, besides one that sets it apart from a board or from settings. */
  readonly hasSpareLine: boolean;
  /** The lines of text between the block before and this one. */
  readonly above: readonly NumberedLine[];
  /** The `Board:` and `Pieces:` lines in force. */
  readonly setting: Pick<PuzzleDraft, "choice" | "shape"> & { readonly isFlat: boolean };
}

/** A reading has all the cells of its board, in capitals and dots. */
interface Reading {
  readonly board: Board;
  readonly shape?: LooseBoard["shape"];
  readonly isPadded: boolean;
}

/** Some blocks are one board, with the first line that belongs to it. */
type Found = LooseBoard & { readonly start: number; readonly blocks: number };

/** With a frame and four characters a cell, the widest row is still shorter than this. */
const LONGEST_ROW = 120;
const RULE = /^(?=.*[-=─━═])\s*[+|\u2500-\u257f][-=+|:\s\u2500-\u257f]+[+|\u2500-\u257f]\s*$/;
/** In a frame, a line of one character is the frame's too. */
const PLAIN_RULE = /^\s*([-=_#*~])\1{4,}\s*$/;
const SIDES = /^\s*(?:\d\d? *)?([|│║┃])(.*)[|│║┃]\s*$|^\s*(#)( .* )#\s*$/;
const COLUMN_NAMES = /^\W*a\W*b\W*c\W*d\W*e(?:\W*[f-z])*\W*$/i;
const SEPARATOR = /[|│,;\t]/;
const LAYER_LABEL = /^\W*(?:\d\W*)?(?:layer|szint|réteg)|^\W*(?:base|bottom|top|apex)\W*$/i;

/** Each board is keyed by the number of its first line. */
export function partialBoards(text: string, reader: Reader): Map<number, LooseBoard> {
  const blocks = [...blocksOf(text, reader)], boards = new Map<number, LooseBoard>();
  for (let at = 0; at < blocks.length;) {
    const next = withinOneSet(blocks.slice(at, at + BOARDS.triangle.length));
    const found = stackedIn(next, reader) ?? splitIn(next, reader) ?? aloneIn(next[0], reader);
    if (found) boards.set(found.start, found);
    at += found?.blocks ?? 1;
  }
  return boards;
}

/** Blocks can be one board only as long as no piece has more beads in them than it should. */
function withinOneSet(blocks: readonly Block[]): readonly Block[] {
  const pieces = listOf(blocks[0].setting)?.pieces ?? {}, counts = new Map<string, number>();
  const isSurplus = (letter: string): boolean =>
    counts.set(letter, (counts.get(letter) ?? 0) + 1).get(letter)! >
      (pieces[letter] ?? []).join("").replaceAll(EMPTY, "").length;
  const end = blocks.findIndex((block) => lettersOf(block).some(isSurplus));
  return end < 0 ? blocks : blocks.slice(0, Math.max(1, end));
}

function* blocksOf(text: string, { like, taken }: Reader): Generator<Block> {
  const setting: PuzzleDraft = { ...like, fields: [], heading: [], rows: [] };
  let run: NumberedLine[] = [], above: NumberedLine[] = [], isFlat = false, number = 0;
  /** The blank lines after this one could be rows. */
  let lastUsed = 0;
  for (const [raw] of `${text}\n\n`.matchAll(/^.*$/gm)) {
    const line = { number: ++number, text: raw.replaceAll("\u00a0", " ") }, bare = raw.trim();
    if (bare.startsWith(";") && !bare.startsWith(";;") && !taken.has(number)) {
      lastUsed = run.length > 0 ? lastUsed : number;
      continue;
    }
    const field = taken.has(number) ? undefined : fieldOf({ number, text: bare });
    // Spaces enough for a row are one, among rows whose holes are blank.
    const isBlankRow = !bare && raw.length >= STANDARD_SIZE.width &&
      run.every(({ text }) => /^[A-Za-z ]*$/.test(text));
    if (!field && !taken.has(number) && (bare ? isDrawing(line.text, setting) : isBlankRow)) {
      run.push(line);
      continue;
    }
    if (isUnderline(run, above.at(-1))) lastUsed = run.shift()!.number;
    for (const block of layersIn(run).flatMap((lines) => unframed(lines) ?? [])) {
      const own = { choice: setting.choice, shape: setting.shape, isFlat };
      // Lines that touch a sound board are its title or a remark on it.
      const isRemark = !block.isFramed && (taken.has(block.start - 1) || taken.has(block.end + 1));
      const hasSpareLine = block.start - 1 > lastUsed, rows = withDots(block.rows, own);
      if (!isRemark) yield { ...block, rows, hasSpareLine, above, setting: own };
      above = [];
      lastUsed = block.end + 1;
    }
    if (bare || raw === MARKUP_LINE) {
      const isSetApart = taken.has(number) || field && field.name !== "title";
      lastUsed = isSetApart ? number + 1 : number;
    }
    run = [];
    if (bare) above = [...above.slice(-1), { number, text: bare }];
    if (field?.name === "format") setting.choice = setting.shape = undefined;
    if (field?.name === "board") isFlat = /flat|standard/i.test(field.text);
    if (field?.name === "board" || field?.name === "pieces") addField(setting, field);
  }
}

/** Outside a frame, a row has only the pieces' letters, so that a title is not taken for one. */
function isDrawing(line: string, setting: PuzzleDraft): boolean {
  if (line.length > LONGEST_ROW) return false;
  if (RULE.test(line) || COLUMN_NAMES.test(line)) return true;
  if (/[A-Z](?![ox])\p{Ll}/u.test(line)) return false;
  if (SIDES.test(line)) return true;
  const cells = line.toUpperCase().replace(/^\s*\d\d?[ .:)]+(?=\S)/, "");
  const pieces = listOf(setting)?.pieces ?? {};
  return !/[1-9]/.test(cells) &&
    (cells.match(/\p{L}/gu) ?? []).every((letter) => letter in pieces || "OX".includes(letter));
}

/** A rule under a title is no row, unless the rows have its character too. */
function isUnderline([first, ...rest]: readonly NumberedLine[], title?: NumberedLine): boolean {
  const [, mark] = first?.number - 1 === title?.number && /^\s*([-=_~*])\1+\s*$/.exec(first.text) ||
    [];
  return mark !== undefined && !rest.some(({ text }) => text.includes(mark) || SIDES.test(text));
}

/** Squares that follow each other without a blank line are the layers of a pyramid. */
function layersIn(run: readonly NumberedLine[]): (readonly NumberedLine[])[] {
  const widthOf = ({ text }: NumberedLine): number => text.replace(/\s/g, "").length;
  const layers: NumberedLine[][] = [];
  for (let top = 0; top < run.length; top += layers.at(-1)!.length) {
    const side = widthOf(run[top]), layer = run.slice(top, top + side);
    if (side === 0 || layer.length < side || layer.some((line) => widthOf(line) !== side)) {
      return [run];
    }
    layers.push(layer);
  }
  return layers.some(({ length }) => length === LAYERS[0].side) ? layers : [run];
}

/** Takes off the frame, and the names of the columns and rows. */
function unframed(
  run: readonly NumberedLine[],
): Omit<Block, "hasSpareLine" | "above" | "setting"> | undefined {
  const isFramed = run.some(({ text }) => SIDES.test(text));
  const isRule = ({ text }: NumberedLine): boolean =>
    RULE.test(text) || COLUMN_NAMES.test(text) || isFramed && PLAIN_RULE.test(text);
  let rows = run.filter((line) => !isRule(line));
  if (rows.every(({ text }) => !text.trim()) || rows.length > 2 * BOARDS.triangle.length) {
    return undefined;
  }
  const numbers = rows.map(({ text }) => parseInt(text));
  const isNumbered = numbers.every((number, y) => number > (numbers[y - 1] ?? 0)) &&
    numbers.at(-1)! <= (rows.length > 1 ? BOARDS.triangle.length : 1);
  rows = rows.map(({ number, text }) => {
    const sides = SIDES.exec(text);
    const inner = sides?.[2] ?? sides?.[4] ??
      (isNumbered ? text.replace(/^\s*\d+[:)]? ?/, "") : text);
    return { number, text: inner.toUpperCase() };
  });
  // A row whose number is left out is empty.
  if (isNumbered) {
    rows = rows.flatMap((row, y) => [
      ...Array(numbers[y] - (numbers[y - 1] ?? 0) - 1).fill({ ...row, text: "" }),
      row,
    ]);
  }
  return { rows, isFramed, isNumbered, start: run[0].number, end: run.at(-1)!.number };
}

/** Puts dots for the one mark that is no piece. With two such marks, a slip is among them. */
function withDots(rows: readonly NumberedLine[], setting: Block["setting"]): NumberedLine[] {
  const pieces = listOf(setting)?.pieces ?? {}, drawn = rows.map(({ text }) => text).join("");
  const marks = new Set(drawn.match(/[^A-NP-WYZ1-9\s|│,;]/gu)?.filter((one) => !(one in pieces)));
  const mayHaveVoid = setting.choice !== undefined && setting.shape !== "pyramid";
  if (mayHaveVoid) marks.delete(VOID);
  const [mark] = marks.size === 1 ? marks : [EMPTY];
  return rows.map(({ number, text }) => ({ number, text: text.replaceAll(mark, EMPTY) }));
}

/** Gives a character for each cell, or nothing if it is unclear where the board's left edge is. */
function cellsOf(block: Block, width: number): string[] | undefined {
  const rows = boardOf(block.rows);
  if (rows.some((row) => SEPARATOR.test(row.trim()))) {
    const cells = rows.map((row) => row.split(SEPARATOR).map((cell) => cell.trim() || EMPTY));
    if (cells.flat().every((cell) => cell.length === 1)) return cells.map((row) => row.join(""));
  }
  const hasBlanksToo = block.isFramed && /^ {3}|\S {4,}\S/m.test(rows.join("\n"));
  if (hasDots(block) && !hasBlanksToo) return rows.map((row) => row.replace(/[\s|│]/g, ""));
  return cellsByColumn(rows, block.isFramed, width);
}

/** Where the holes are blank, a cell is known by its column. */
function cellsByColumn(
  rows: readonly string[],
  isFramed: boolean,
  width: number,
): string[] | undefined {
  const columns = rows.flatMap((row) => [...row.matchAll(/\S/g)].map(({ index }) => index));
  const first = Math.min(...columns), [{ length }] = rows;
  const pitch = columns.length === 0
    ? Math.max(1, Math.floor(length / width))
    : [4, 3, 2].find((step) => columns.every((x) => (x - first) % step === 0)) ?? 1;
  const isWhole = rows.every((row) => Math.ceil(row.length / pitch) === width);
  let margin = first;
  if (isFramed || isWhole) {
    if (pitch > 1) margin = first % pitch || 0;
    else if (length >= width) margin = Math.min(2, (length - width) >> 1);
    else margin = Number(rows.every((row) => /^ .* $/.test(row)));
  }
  const cells = rows.map((row) =>
    [...row.slice(margin).trimEnd()].filter((_, x) => x % pitch === 0).join("")
  );
  const isIndented = !isFramed && !isWhole && first > 0 && cells.every((row) => row.length < width);
  if (isIndented || margin > first) return undefined;
  // A frame shows the whole of each row.
  const shown = isFramed ? Math.ceil((length - 2 * margin) / pitch) : 0;
  return cells.map((row) => row.padEnd(shown === width + 1 ? width : shown).replaceAll(" ", EMPTY));
}

/** Fills an outline's rows from the left. They may be drawn with its void cells, or without. */
function laidOn(outline: Board, rows: readonly string[], byColumn = false): Reading | undefined {
  if (rows.length > outline.length) return undefined;
  const isBeside = (row: string, y: number): boolean =>
    [...row].every((cell, x) =>
      outline[y][x] === EMPTY || /[.#]/.test(cell) && x < outline[y].length
    );
  const holesIn = (row: string): number => row.replace(/[^.]/g, "").length;
  const hasVoid = byColumn ||
    rows.some((row, y) => row.includes(VOID) || row.length > holesIn(outline[y]));
  if (hasVoid && !rows.every(isBeside)) return undefined;
  let isPadded = false;
  const board = outline.map((line, y) => {
    const cells = [...rows[y] ?? ""].filter((_, x) => !hasVoid || line[x] === EMPTY);
    isPadded ||= cells.length < holesIn(line);
    return line.replace(/\./g, () => cells.shift() ?? EMPTY);
  });
  return { board, isPadded };
}

/** The layers come base first. */
function pyramidOf(layers: readonly (readonly string[])[]): Reading | undefined {
  const laid = LAYERS.map(({ side }, z) =>
    laidOn(Array(side).fill(EMPTY.repeat(side)), layers[z] ?? [])
  );
  const fits = layers.every((rows, z) => rows.every((row) => row.length <= LAYERS[z]?.side));
  if (!fits || !laid.every((layer) => layer !== undefined)) return undefined;
  const board = BOARDS.pyramid.map((_, y) =>
    laid.map((layer, z) => layer!.board[y] ?? GAP.repeat(LAYERS[z].side)).join(GAP)
  );
  return { board, shape: "pyramid", isPadded: laid.some((layer) => layer!.isPadded) };
}

/** Layers that stand side by side are known by their widths, or else by their order. */
function sideBySide(block: Block): Reading[] {
  const isNamed = block.setting.shape === "pyramid", lines = boardOf(block.rows);
  const isSpaced = !lines.some((line) => /[^\s|│]{2}/.test(line));
  const words = lines.map((line) =>
    line.split(isSpaced ? /[|│\t]| {2,}/ : /[\s|│]+/).map((word) => word.replaceAll(" ", ""))
      .filter(Boolean)
  );
  const byWidth = LAYERS.map(({ side }) => words.flat().filter(({ length }) => length === side));
  const isWhole = byWidth.flat().length === words.flat().length && byWidth[1].length > 0 &&
    byWidth.every(({ length }, z) =>
      length === LAYERS[z].side || byWidth.slice(z).flat().length === 0
    );
  const inOrder = LAYERS.map(({ side }, z) =>
    words.filter((row, y) => y < side || row[z]).map((row) => row[z] ?? "")
  );
  const hasBase = lines.join("").includes(EMPTY) && words.some((row) => row.length > 1) &&
    inOrder[0].join("").length === LAYERS[0].side ** 2;
  return [
    isWhole && pyramidOf(byWidth),
    (isNamed || hasBase) && words.every(({ length }) => length <= LAYERS.length) &&
    pyramidOf(inOrder),
  ].flatMap((reading) => reading || []);
}

/** The likeliest comes first. */
function readingsOf(block: Block): Reading[] {
  const { shape, choice, isFlat } = block.setting;
  const outline = BOARDS[shape ?? "standard"], rows = cellsOf(block, outline[0].length);
  const pyramids = isFlat || (shape && shape !== "pyramid") ? [] : sideBySide(block);
  if (!rows) return pyramids;
  const byColumn = !hasDots(block), laid = laidOn(outline, rows, byColumn);
  if (shape) {
    const own = laid ? [{ ...laid, shape }] : [];
    return byColumn ? [...own, ...pyramids] : [...pyramids, ...own];
  }
  const triangle = !isFlat && rows.length > STANDARD_SIZE.height &&
    rows.every(({ length }, y) => length === y + 1) && laidOn(BOARDS.triangle, rows);
  // Under a Pieces line a board may have any size, so its longest row has to give the width.
  const width = Math.max(...rows.map(({ length }) => length));
  const own = choice && {
    board: rows.map((row) => row.padEnd(width, EMPTY)),
    isPadded: rows.some(({ length }) => length < width),
  };
  const isStandardSized = listOf(block.setting)?.beads === outline.join("").length;
  return [
    ...pyramids,
    triangle && { ...triangle, shape: "triangle" as const },
    isStandardSized && !rows.join("").includes(VOID) && laid,
    own,
  ].flatMap((reading) => reading || []);
}

function foundAs(blocks: readonly Block[], { board, shape }: Reading): Found {
  const [{ rows, start }] = blocks, { end } = blocks.at(-1)!;
  const numbered = board.map((text, y) => ({ text, number: (rows[y] ?? rows.at(-1)).number }));
  return { rows: numbered, start, end, shape, blocks: blocks.length };
}

function problemIn({ setting }: Block, found: Found, reader: Reader): Problem | undefined {
  const draft: PuzzleDraft = { ...setting, fields: [], heading: [], rows: [...found.rows] };
  if (found.shape) setBoard(draft, found.shape, found.start);
  return reader.problemOf(draft);
}

function soundReading(block: Block, reader: Reader): Found | undefined {
  // Without a piece, only a whole board is more than a rule or a row of dots.
  const mayPad = !reader.isStrict && lettersOf(block).length > 0;
  return readingsOf(block).filter(({ isPadded }) => mayPad || !isPadded)
    .map((reading) => foundAs([block], reading))
    .find((found) => !problemIn(block, found, reader));
}

function hasDots(block: Block): boolean {
  return boardOf(block.rows).some((row) => row.includes(EMPTY));
}

function lettersOf(block: Block): string[] {
  return boardOf(block.rows).join("").match(/[A-Z]/g) ?? [];
}

/** Whoever leaves holes blank may leave whole rows blank, so the lines above may be the board's. */
function mayStartAbove(block: Block): boolean {
  return block.hasSpareLine && !block.isFramed && !block.isNumbered && !hasDots(block);
}

/** Gives a reading only if a blank row on top would not give another. */
function unlessLower(blocks: readonly Block[], joined: Block, found: Found, reader: Reader): Found {
  const lower = { ...joined, rows: [{ number: joined.start - 1, text: "" }, ...joined.rows] };
  return mayStartAbove(joined) && soundReading(lower, reader)
    ? unclear(blocks, "blankAbove")
    : found;
}

/** A board that could be read in two ways is listed as it was written, with the reason. */
function unclear(
  blocks: readonly Block[],
  cause: "flatOrPyramid" | "blankLine" | "blankAbove" | "indented",
): Found {
  const rows = blocks.flatMap(({ rows }) => rows), [{ start }] = blocks;
  const problem = { cause: message(`qpuzzler.error.${cause}`), line: rows[0].number };
  return { rows, start, end: blocks.at(-1)!.end, blocks: blocks.length, problem };
}

/** Finds a pyramid whose layers stand one under another, from either end. */
function stackedIn(next: readonly Block[], reader: Reader): Found | undefined {
  const { shape, isFlat } = next[0].setting;
  if (isFlat || (shape && shape !== "pyramid")) return undefined;
  const isLabelled = ({ above }: Block): boolean => LAYER_LABEL.test(above.at(-1)?.text ?? "");
  const apart = next.findIndex((block, at) =>
    at > 0 && (block.above.length > 1 || block.above.length === 1 && !isLabelled(block))
  );
  for (let count = Math.min(apart < 0 ? next.length : apart, LAYERS.length); count > 0; count--) {
    const blocks = next.slice(0, count);
    if (count < LAYERS.length && blocks.every((block) => lettersOf(block).length === 0)) return;
    for (const order of [blocks, blocks.toReversed()]) {
      const layers = order.map((block, z) => cellsOf(block, LAYERS[z].side));
      const reading = layers.every(Boolean) && pyramidOf(layers as string[][]);
      if (!reading || (reader.isStrict && reading.isPadded)) continue;
      const found = { ...foundAs(order, reading), start: blocks[0].start, end: blocks.at(-1)!.end };
      if (problemIn(blocks[0], found, reader)) continue;
      const base = layers[0]!, { side } = LAYERS[0];
      const hasBase = base.length === side && base.some(({ length }) => length === side);
      const isPyramid = blocks.every(isLabelled) ||
        count > 1 && (shape || hasBase || isLabelled(blocks[1]));
      if (isPyramid) {
        const mayBeLower = (block: Block, z: number): boolean =>
          mayStartAbove(block) && block.rows.length < LAYERS[z].side;
        if (order.some(mayBeLower)) return unclear(blocks, "blankAbove");
        return blocks.every(isLabelled)
          ? { ...found, start: blocks[0].above.at(-1)!.number }
          : found;
      }
      if (
        !shape &&
        (count > 1 || hasBase && (hasDots(blocks[0]) || base.join("").length === side ** 2))
      ) {
        return unclear(blocks, "flatOrPyramid");
      }
    }
  }
}

/** Finds a board with blank lines in it. They mean nothing if a piece reaches across them. */
function splitIn(next: readonly Block[], reader: Reader): Found | undefined {
  const apart = next.findIndex(({ above, isFramed }, at) => isFramed || at > 0 && above.length > 0);
  for (let count = apart < 0 ? next.length : apart; count > 1; count--) {
    const blocks = next.slice(0, count), [{ start }] = blocks, { end } = blocks.at(-1)!;
    if (!blocks.every((block) => /[A-Z.]/.test(boardOf(block.rows).join("")))) continue;
    const rows = blocks.flatMap(({ rows }) => rows), joined = { ...blocks[0], rows, end };
    const gapped = Array.from(
      { length: Math.min(end - start, 2 * BOARDS.triangle.length) + 1 },
      (_, y) => rows.find(({ number }) => number === start + y) ?? { number: start + y, text: "" },
    );
    if (soundReading({ ...joined, rows: gapped }, reader)) return unclear(blocks, "blankLine");
    const whole = soundReading(joined, reader);
    if (whole && blocks.some((block) => !soundReading(block, reader))) {
      return unlessLower(blocks, joined, { ...whole, blocks: count }, reader);
    }
  }
}

function aloneIn(block: Block, reader: Reader): Found | undefined {
  const { rows, isFramed, start } = block, letters = lettersOf(block);
  const isMarked = isFramed || hasDots(block);
  // Among sound boards, a lone word is text even if it spells a piece.
  const drawn = rows.filter(({ text }) => text.trim()).length;
  if (drawn === 1 && !isMarked && reader.taken.size > 0) return;
  const untitled = { ...block, rows: rows.slice(1), start: start + 1 };
  const isWord = rows.length > 1 && !isFramed &&
    /^(?!.*(\w)\1\1)[A-Z ]+\W?$/.test(rows[0].text) &&
    !lettersOf(untitled).some((letter) => rows[0].text.includes(letter + letter));
  const sound = soundReading(block, reader) ??
    (isWord ? soundReading(untitled, reader) : undefined);
  if (sound) {
    if (miscounted(block, sound, reader)) return undefined;
    return sound.start === start ? unlessLower([block], block, sound, reader) : sound;
  }

  // What is surely a board gets the cause that is true of it.
  if (drawn < 2 || letters.length < 4 || !/([A-L])\1/.test(letters.join(""))) return;
  const [reading] = readingsOf(block);
  if (!reading) {
    return cellsOf(block, STANDARD_SIZE.width) ? undefined : unclear([block], "indented");
  }
  const found = foundAs([block], reading);
  if (!reading.isPadded) return found;
  // A piece that lacks a bead may have been cut off, so it must not pass for another piece.
  const isShort = !reader.isStrict && !hasFullRow(block, reading);
  return isShort ? { ...found, problem: problemIn(block, found, reader) } : undefined;
}

function hasFullRow(block: Block, { board }: Pick<Reading, "board">): boolean {
  const [{ length }] = board;
  return !block.isFramed && !!cellsOf(block, length)?.some((row) => row.length === length);
}

/**
 * A short row that ends in a dot, among whole ones, has lost a dot somewhere. That matters if its
 * piece would be sound further to the right too.
 */
function miscounted(block: Block, found: Found, reader: Reader): boolean {
  const board = found.rows.map(({ text }) => text), [{ length: width }] = board;
  if (found.shape || !hasFullRow(block, { board })) return false;
  const drawn = cellsOf(block, width)!;
  const rows = found.rows.map((row, y) =>
    drawn[y]?.endsWith(EMPTY) ? { ...row, text: drawn[y].padStart(width, EMPTY) } : row
  );
  return rows.some(({ text }, y) => text !== board[y]) &&
    !problemIn(block, { ...found, rows }, reader);
}
