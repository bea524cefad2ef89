// Pyramids with one layer under another, from the base up or from the apex down.

import { message } from "../../../core/api/mod.ts";
import { EMPTY } from "../board.ts";
import { LAYERS } from "../geometry/pyramid.ts";
import { fieldOf } from "./layout.ts";
import { type Line, linesWithLookahead } from "./lines.ts";
import type { LooseBoard } from "./loose_boards.ts";

/** A row of a layer. */
interface Row extends Line {
  readonly hasLabel: boolean;
}

const BASE_FIRST = LAYERS.map(({ side }) => side);
const ORDERS = [BASE_FIRST, BASE_FIRST.toReversed()];
const ROWS = BASE_FIRST.reduce((sum, side) => sum + side);
/** Enough for every row, with a label and a stray row for each layer. */
const MOST_LINES = ROWS + 2 * LAYERS.length;

/** The pyramids of a text, by the number of their first line. A faulty one is still one. */
export function stackedPyramids(text: string): Map<number, LooseBoard> {
  const found = new Map<number, LooseBoard>();
  let passed = 0, previous: Line | undefined;
  for (const lines of linesWithLookahead(text, MOST_LINES)) {
    const above = previous, [line] = lines;
    previous = line;
    if (line.number <= passed || !cellsIn(line)) continue;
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

function cellsIn({ text }: Line): string | undefined {
  if (text.length > 4 * LAYERS.length || /^[A-Z][a-z]/.test(text)) return undefined;
  const cells = text.replace(/[ ,]/g, "").replace(/[-_0*·]/g, EMPTY).toUpperCase();
  return /^[A-Z.]{1,6}$/.test(cells) ? cells : undefined;
}

/** The rows that these lines start with. One line of text between two of them is a label. */
function rowsOf(lines: readonly Line[]): Row[] {
  const rows: Row[] = [];
  let hasLabel = false;
  for (const line of lines) {
    const text = cellsIn(line);
    if (text) rows.push({ ...line, text, hasLabel });
    else if (hasLabel || fieldOf(line)) break;
    hasLabel = !text;
  }
  return rows;
}

function soundLayers(rows: readonly Row[]): Row[][] | undefined {
  if (rows.length < ROWS) return undefined;
  return ORDERS.map((sides) => {
    const left = [...rows];
    return sides.map((side) => left.splice(0, side));
  }).find((layers) => layers.every(isSquare));
}

/** Paragraphs of about the sizes of the layers, the three largest at least. */
function faultyLayers(rows: readonly Row[]): Row[][] | undefined {
  const groups: Row[][] = [];
  for (const row of rows) {
    if (groups.length === 0 || row.opensParagraph || row.hasLabel) groups.push([]);
    groups.at(-1)!.push(row);
  }
  const fits = (side: number, group: readonly Row[] = []): boolean =>
    Math.abs(group.length - side) <= 1 &&
    group.some(({ text }) => text.length === side || group.length === side && side < 3);
  for (let count = LAYERS.length; count >= 3; count--) {
    const sides = BASE_FIRST.slice(0, count);
    const isPyramid = [sides, sides.toReversed()]
      .some((order) => order.every((side, index) => fits(side, groups[index])));
    if (isPyramid) return groups.slice(0, count);
  }
}

function isSquare(layer: readonly Row[]): boolean {
  return layer.every(({ text }) => text.length === layer.length);
}

function pyramidOf(stacked: readonly Row[][], end: number): LooseBoard {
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
