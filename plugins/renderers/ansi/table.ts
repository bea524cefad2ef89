import { type List, type Row, type Surface, textWidth, wrap } from "../../../core/mod.ts";
import type { Area } from "./canvas.ts";
import type { PaintContext } from "./paint_context.ts";
import { paintMoreSigns } from "./menu.ts";

const MAX_WIDTH = 100;
const MARGIN = 2;
const COLUMN_GAP = 2;

/** A screen line: pieces of text at their columns. */
type Line = readonly { x: number; text: string; ink: Surface }[];

/** Rows to read, in two columns that wrap. */
export function paintTable(context: PaintContext, list: List, area: Area): void {
  const width = Math.min(MAX_WIDTH, area.width - 2 * MARGIN);
  const left = area.x + ((area.width - width) >> 1);
  const rows = Array.from({ length: list.length }, (_, index) => list.row(index));
  const widest = rows.reduce(
    (most, { label, detail, badge }) =>
      detail ? Math.max(most, textWidth(context.say(label)) + (badge ? 2 : 0)) : most,
    0,
  );
  const labelWidth = Math.min(widest, Math.floor(width * 0.4));
  const lines = rows.flatMap((row, index) => linesOf(context, row, index === 0, labelWidth, width));

  const limit = context.memory.scrollLimit = Math.max(0, lines.length - area.height);
  const first = Math.min(list.scroll ?? 0, limit);
  lines.slice(first, first + area.height).forEach((line, y) => {
    for (const { x, text, ink } of line) {
      context.canvas.write(left + x, area.y + y, text, context.ink(ink));
    }
  });
  paintMoreSigns(context, { ...area, x: left - MARGIN }, first > 0, first < limit);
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
