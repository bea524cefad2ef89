import { type List, type Row, type Surface, textWidth, wrap } from "../../../core/api/mod.ts";
import type { Area } from "./canvas.ts";
import { paintMoreSigns } from "./menu.ts";
import type { PaintContext } from "./paint_context.ts";

const MAX_WIDTH = 100;
const MARGIN = 2;
const COLUMN_GAP = 2;
const LABEL_SHARE = 0.4;
/** A longer table scrolls a row at a time, so that only the rows in view need words. */
const MOST_LAID_OUT = 300;

/** A screen line: pieces of text at their columns. */
type Line = readonly { x: number; text: string; ink: Surface }[];

/** The lines from the scroll position `first` on, and the furthest that position can be. */
interface Page {
  readonly lines: readonly Line[];
  readonly first: number;
  readonly limit: number;
}

/** Rows to read, in two columns that wrap. */
export function paintTable(context: PaintContext, list: List, area: Area): void {
  const width = Math.min(MAX_WIDTH, area.width - 2 * MARGIN);
  const left = area.x + ((area.width - width) >> 1);
  const { lines, first, limit } = list.length > MOST_LAID_OUT
    ? byRows(context, list, width, area.height)
    : byLines(context, list, width, area.height);
  context.memory.scrollLimit = limit;
  lines.slice(0, area.height).forEach((line, y) => {
    for (const { x, text, ink } of line) {
      context.canvas.write(left + x, area.y + y, text, context.ink(ink));
    }
  });
  paintMoreSigns(context, { ...area, x: left - MARGIN }, first > 0, first < limit);
}

function byLines(context: PaintContext, list: List, width: number, height: number): Page {
  const rows = rowsOf(list, 0, list.length);
  const widest = rows.reduce(
    (most, { label, detail, badge }) =>
      detail ? Math.max(most, textWidth(context.say(label)) + (badge ? 2 : 0)) : most,
    0,
  );
  const labelWidth = Math.min(widest, Math.floor(width * LABEL_SHARE));
  const lines = rows.flatMap((row, index) => linesOf(context, row, index === 0, labelWidth, width));
  const limit = Math.max(0, lines.length - height);
  const first = Math.min(list.scroll ?? 0, limit);
  return { lines: lines.slice(first), first, limit };
}

function byRows(context: PaintContext, list: List, width: number, height: number): Page {
  const labelWidth = Math.floor(width * LABEL_SHARE);
  const linesFrom = (first: number): Line[][] =>
    rowsOf(list, first, first + height)
      .map((row, index) => linesOf(context, row, first + index === 0, labelWidth, width));
  let limit = Math.max(0, list.length - height);
  for (
    const last = linesFrom(limit);
    last.length > 1 && last.flat().length > height;
    last.shift()
  ) {
    limit++;
  }
  const first = Math.min(list.scroll ?? 0, limit);
  return { lines: linesFrom(first).flat(), first, limit };
}

function rowsOf(list: List, from: number, to: number): Row[] {
  return Array.from({ length: Math.min(to, list.length) - from }, (_, at) => list.row(from + at));
}

function linesOf(
  context: PaintContext,
  row: Row,
  isFirst: boolean,
  labelWidth: number,
  width: number,
): Line[] {
  const label = (row.badge ? `${context.sign(row.badge)} ` : "") + context.say(row.label);
  if (row.heading) return [...isFirst ? [] : [[]], [{ x: 0, text: label, ink: "accent" }]];
  if (!row.detail) return wrap(label, width).map((text) => [{ x: 0, text, ink: "page" }]);
  const x = labelWidth + COLUMN_GAP;
  const labels = wrap(label, labelWidth), details = wrap(context.say(row.detail), width - x);
  return Array.from({ length: Math.max(labels.length, details.length) }, (_, index) => [
    { x: 0, text: labels[index] ?? "", ink: "good" },
    { x, text: details[index] ?? "", ink: "page" },
  ]);
}
