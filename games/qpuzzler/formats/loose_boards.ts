// People draw and paste boards with frames, separators, letters of their own or markup around
// them, and pyramids with one layer under another. This module reads those.

import { message } from "../../../core/api/mod.ts";
import { type Board, cellsOf, EMPTY, placementOn, STANDARD_SIZE } from "../board.ts";
import { LAYERS } from "../geometry.ts";
import { groupsOf, IQ_SET, PIECE_SETS, type Pieces, STANDARD_SET } from "../pieces.ts";
import { fieldOf, linesWithLookahead, type LooseBoard, type NumberedLine } from "./layout.ts";

const { width: WIDTH, height: HEIGHT } = STANDARD_SIZE;
/** With a frame and three characters a cell, a row is still shorter than this. */
const LONGEST_ROW = 8 * WIDTH;
const FRAME = /^[-=_+|:#*·[\],\u2500-\u257f\s]+$/;

interface LayerRow extends NumberedLine {
  readonly hasLabel: boolean;
}

const BASE_FIRST = LAYERS.map(({ side }) => side);
const ORDERS = [BASE_FIRST, BASE_FIRST.toReversed()];
const ROWS = BASE_FIRST.reduce((sum, side) => sum + side);
/** This has room for every row, and for a label and a stray row in each layer. */
const MOST_LINES = ROWS + 2 * LAYERS.length;

/** This is left of a line that held only markup. It is blank, but nobody meant it as an empty row. */
export const MARKUP_LINE = "\f";

const MAIL_QUOTE = /^ {0,8}>(?: ?>){0,32}/;
const FENCE = /^ {0,8}(?:`{3,9}[^`]{0,80}|~{3,9}[^~]{0,80})$/;
const BLOCK_TAG = /\[\/?(?:code|pre|tt|quote|spoiler)(?:[= ][^\]]{0,80})?\]|<\/?(?:pre|code)>/gi;
// deno-lint-ignore no-control-regex
const COLOUR = /\x1b\[[\d;:]{0,64}[mK]/g;
/** A row may start with `#` and a space too, but holds no capitalised word. */
const HEADING = /^#{1,6} +(?=[^#.]{0,80}\p{Lu}\p{Ll})/u;
const BOLD = /^\*\*([^*]+)\*\*\s*$/;
/** This quickly finds the lines that may have any of the markup above. */
const MARKED = /^(?: {0,8}(?:>|```|~~~|#{1,6} |\*\*)|.*?(?:\[\/?[a-z]{2}|<\/?(?:pre|code)>)).*/gim;

/** In JSON with named fields, only the rows of a board mean anything to us. */
const JSON_OBJECT = /^[\s[]{0,999}\{\s{0,999}"[^"\n]{0,999}"\s?:/;

/** Each board is keyed by the number of its first line. The lines of its frame count too. */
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

/** Yields runs of lines with cells. A line of a frame among them has no text. */
function* runsOfRows(text: string): Generator<NumberedLine[]> {
  const run: NumberedLine[] = [];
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

/** Redraws a board in a set's letters, if each group has the shape of a different piece. */
export function relettered(board: Board, pieces: Pieces): Board | undefined {
  const cells = board.map((row) => [...row]), unused = new Set(Object.keys(pieces));
  const letters = [...new Set(board.join("").replaceAll(EMPTY, ""))];
  for (const group of letters.flatMap((letter) => groupsOf(cellsOf(board, letter)))) {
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

/**
 * A board in mostly standard letters has a slip, and not the pieces of another set. The two toys
 * share many shapes, so one that is all in IQ Puzzler Pro's letters must not pass for the other.
 */
export function likelySets(board: Board): string[] {
  const letters = [...new Set(board.join("").replaceAll(EMPTY, ""))];
  const rightIn = (set: string): number => {
    const pieces = PIECE_SETS.get(set)!;
    return letters.filter((letter) => letter in pieces && placementOn(board, letter, pieces))
      .length;
  };
  if (2 * rightIn(STANDARD_SET) >= letters.length) return [STANDARD_SET];
  return rightIn(IQ_SET) === letters.length ? [IQ_SET] : [STANDARD_SET, IQ_SET];
}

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

/** Puts dots in the empty cells, if one mark alone stands for those. It may be `O` or `X`. */
function withDots(rows: readonly NumberedLine[]): NumberedLine[] | undefined {
  const drawn = rows.map(({ text }) => text).join("");
  const others = new Set(drawn.match(/[^A-Z]/g));
  if (others.size > 1 || !/[A-Z]/.test(drawn)) return undefined;
  // Five letters by five are the base of a pyramid, not the left side of a board.
  if (rows.every(({ text }) => /^[A-Z]{5} {6}$/.test(text))) return undefined;
  const [mark = [..."OX"].find((letter) => drawn.split(letter).length > 6) ?? EMPTY] = others;
  return rows.map(({ text, number }) => ({ text: text.replaceAll(mark, EMPTY), number }));
}

/** Each pyramid, even a faulty one, is keyed by the number of its first line. */
export function stackedPyramids(text: string): Map<number, LooseBoard> {
  const found = new Map<number, LooseBoard>();
  let passed = 0, previous: NumberedLine | undefined;
  for (const lines of linesWithLookahead(text, MOST_LINES)) {
    const above = previous, [line] = lines;
    previous = line;
    if (line.number <= passed || !layerCellsIn(line)) continue;
    const rows = rowsOf(lines), layers = soundLayers(rows) ?? faultyLayers(rows);
    if (!layers) continue;
    // Where the other layers have labels, the line above the first is no title.
    const hasLabel = above && above.number > passed && !fieldOf(above) &&
      layers.slice(1).every(([row]) => row.hasLabel);
    passed = layers.at(-1)!.at(-1)!.number;
    found.set((hasLabel ? above : line).number, pyramidOf(layers, passed));
  }
  return found;
}

function layerCellsIn({ text }: NumberedLine): string | undefined {
  if (text.length > 4 * LAYERS.length || /^[A-Z][a-z]/.test(text)) return undefined;
  const cells = text.replace(/[ ,]/g, "").replace(/[-_0*·]/g, EMPTY).toUpperCase();
  return /^[A-Z.]{1,6}$/.test(cells) ? cells : undefined;
}

/** Takes the rows that these lines start with. One line of text between two is a label. */
function rowsOf(lines: readonly NumberedLine[]): LayerRow[] {
  const rows: LayerRow[] = [];
  let hasLabel = false;
  for (const line of lines) {
    const text = layerCellsIn(line);
    if (text) rows.push({ ...line, text, hasLabel });
    else if (hasLabel || fieldOf(line)) break;
    hasLabel = !text;
  }
  return rows;
}

function soundLayers(rows: readonly LayerRow[]): LayerRow[][] | undefined {
  if (rows.length < ROWS) return undefined;
  return ORDERS.map((sides) => {
    const left = [...rows];
    return sides.map((side) => left.splice(0, side));
  }).find((layers) => layers.every(isSquare));
}

/** Looks for paragraphs of about the sizes of the layers, the three largest at least. */
function faultyLayers(rows: readonly LayerRow[]): LayerRow[][] | undefined {
  const groups: LayerRow[][] = [];
  for (const row of rows) {
    if (groups.length === 0 || row.opensParagraph || row.hasLabel) groups.push([]);
    groups.at(-1)!.push(row);
  }
  const fits = (side: number, group: readonly LayerRow[] = []): boolean =>
    Math.abs(group.length - side) <= 1 &&
    group.some(({ text }) => text.length === side || group.length === side && side < 3);
  for (let count = LAYERS.length; count >= 3; count--) {
    const sides = BASE_FIRST.slice(0, count);
    const isPyramid = [sides, sides.toReversed()]
      .some((order) => order.every((side, index) => fits(side, groups[index])));
    if (isPyramid) return groups.slice(0, count);
  }
}

function isSquare(layer: readonly LayerRow[]): boolean {
  return layer.every(({ text }) => text.length === layer.length);
}

function pyramidOf(stacked: readonly LayerRow[][], end: number): LooseBoard {
  const layers = stacked[0].length < stacked.at(-1)!.length ? stacked.toReversed() : stacked;
  const rows = layers[0].map(({ number }, y) => ({
    number,
    text: layers.map((layer) => layer[y]?.text ?? "").join(""),
  }));
  const z = BASE_FIRST.findIndex((side, z) => layers[z]?.length !== side || !isSquare(layers[z]));
  if (z < 0) return { rows, end, shape: "pyramid" };
  const side = BASE_FIRST[z], layer = layers[z] ?? layers.at(-1)!;
  const line = (layer.find(({ text }) => text.length !== side) ?? layer[0]).number;
  const problem = { cause: message("qpuzzler.error.layer", { side }), line };
  return { rows, end, shape: "pyramid", problem };
}

export function isJson(text: string): boolean {
  return JSON_OBJECT.test(text) || /^\s{0,999}\[[\s[]{0,999}(?:"|\d+\s?,)/.test(text);
}

export function withoutColours(text: string): string {
  return text.replace(COLOUR, "");
}

/** Takes off what mail, forums and Markdown put round a board. Lines keep their numbers. */
export function withoutMarkup(text: string): string {
  if (JSON_OBJECT.test(text)) return text.replace(/^.*(?:[{}]|"\s?:).*$|^[ \t]*\],?$/gm, "");
  let isFenced = false;
  const hasFences = /^[ >]{0,40}(?:```|~~~)/m.test(text);
  const hasTildesForHoles = /~[A-Z#]{2}|[A-Z]{2}~/.test(text) ||
    new Set(text.match(/^~+$/gm)).size > 2;
  return text.replace(MARKED, (whole) => {
    const unquoted = whole.replace(MAIL_QUOTE, "");
    if (fieldOf({ number: 0, text: unquoted.trim() })) return unquoted;
    const line = unquoted.replace(BLOCK_TAG, "");
    if (FENCE.test(line) && !(hasTildesForHoles && line.includes("~"))) {
      isFenced = !isFenced;
      return MARKUP_LINE;
    }
    if (line !== unquoted && !line.trim()) return MARKUP_LINE;
    return line.replace(hasFences && !isFenced ? /^ ?#{1,6} +/ : HEADING, "").replace(BOLD, "$1");
  });
}
