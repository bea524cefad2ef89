import { type List, type Row, type Surface, textWidth, wrap } from "../../../core/api/mod.ts";
import { type Area, centered, type PaintContext } from "./canvas.ts";

/** This leaves room for the pointer and the badge. */
const INDENT = 4;
const MIN_WIDTH = 36;
const MENU_GAP = 3;

/** A menu that has the area to itself sits in the middle, as wide as its rows have ever been. */
export function menuArea(context: PaintContext, list: List, area: Area): Area {
  const rows = Array.from({ length: Math.min(list.length, area.height) }, (_, i) => list.row(i));
  const widths = rows.map(({ label, detail }) =>
    textWidth(context.say(label)) + (detail ? MENU_GAP + textWidth(context.say(detail)) : 0)
  );
  const { memory } = context;
  memory.menuWidth = Math.max(memory.menuWidth ?? MIN_WIDTH, ...widths.map((w) => INDENT + w + 1));
  return centered(area, memory.menuWidth, rows.length);
}

/** The rows scroll so that the chosen one is in sight. */
export function paintMenu(context: PaintContext, list: List, area: Area): void {
  const { canvas, memory } = context;
  const { selected = 0 } = list;
  const last = memory.firstRow ?? selected - (area.height >> 1);
  const near = Math.max(Math.min(last, selected - 1), selected + 2 - area.height);
  const first = memory.firstRow = Math.max(0, Math.min(list.length - area.height, near));
  const shown = Math.min(area.height, list.length - first);
  for (let offset = 0; offset < shown; offset++) {
    const line = { ...area, y: area.y + offset, height: 1 };
    paintRow(context, list.row(first + offset), line, first + offset === selected);
  }
  canvas.target({ ...area, height: shown }, ({ y }) => ({ row: first + y }));
  paintMoreSigns(context, area, first > 0, first + shown < list.length);
}

/** An arrow in the left margin shows that more rows lie above or below. */
function paintMoreSigns(
  context: PaintContext,
  area: Area,
  above: boolean,
  below: boolean,
): void {
  const [, up, , down] = context.sign("arrows");
  if (above) context.canvas.put(area.x, area.y, up, context.ink("accent"));
  if (below) context.canvas.put(area.x, area.y + area.height - 1, down, context.ink("accent"));
}

function paintRow(context: PaintContext, row: Row, area: Area, isSelected: boolean): void {
  const { canvas } = context;
  const { x, y, width } = area;
  const ink = (name: "page" | "muted" | "good") => context.ink(isSelected ? "selection" : name);
  if (isSelected) {
    canvas.fill(area, { ...context.pen("selection"), solid: true });
    canvas.put(x, y, context.sign("pointer"), ink("page"));
  }
  const isSolved = row.badge === "solved" || row.badge === "assisted";
  if (row.badge) canvas.put(x + 2, y, context.sign(row.badge), ink(isSolved ? "good" : "muted"));

  const room = width - INDENT - 1;
  const labelWidth = Math.min(textWidth(context.say(row.label)), room >> 1);
  const detail = row.detail ? context.line(row.detail, room - labelWidth - 1) : "";
  const label = context.line(row.label, room - (detail ? textWidth(detail) + 1 : 0));
  const isShut = row.badge === "locked" || row.badge === "invalid";
  canvas.write(x + INDENT, y, label, ink(isShut ? "muted" : "page"));
  canvas.write(x + width - 1 - textWidth(detail), y, detail, ink("muted"));
}

const MAX_WIDTH = 100;
const MARGIN = 2;
const TABLE_GAP = 2;
const LABEL_SHARE = 0.4;
/** A longer table scrolls a row at a time, so that only the rows in view need words. */
const MOST_LAID_OUT = 300;

type TableLine = readonly { x: number; text: string; ink: Surface }[];

/** The lines start at the scroll position `first`, which can go no further than `limit`. */
interface TablePage {
  readonly lines: readonly TableLine[];
  readonly first: number;
  readonly limit: number;
}

/** A table has two columns, and both wrap. */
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

function byLines(context: PaintContext, list: List, width: number, height: number): TablePage {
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

function byRows(context: PaintContext, list: List, width: number, height: number): TablePage {
  const labelWidth = Math.floor(width * LABEL_SHARE);
  const linesFrom = (first: number): TableLine[][] =>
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
): TableLine[] {
  const label = (row.badge ? `${context.sign(row.badge)} ` : "") + context.say(row.label);
  if (row.heading) return [...isFirst ? [] : [[]], [{ x: 0, text: label, ink: "accent" }]];
  if (!row.detail) return wrap(label, width).map((text) => [{ x: 0, text, ink: "page" }]);
  const x = labelWidth + TABLE_GAP;
  const labels = wrap(label, labelWidth), details = wrap(context.say(row.detail), width - x);
  return Array.from({ length: Math.max(labels.length, details.length) }, (_, index) => [
    { x: 0, text: labels[index] ?? "", ink: "good" },
    { x, text: details[index] ?? "", ink: "page" },
  ]);
}

// Each letter is a piece, and each digit a colour of the palette.
const LOGO = [
  "                    9",
  "                   9 ",
  "1 1 0 888 aaa 6 6 999",
  "1 1 0 8 8 a a 6 6 9 9",
  "11  0 88  aaa 66  9 9",
  "1 1 0 8 8 a a 6 6 9 9",
  "1 1 0 8 8 a a 6 6 999",
];

/** Spells KIRAKÓ above a menu of some height, if there is room. Gives the area that is left. */
export function paintLogo(context: PaintContext, area: Area, menuHeight: number): Area {
  const { canvas, theme: { palette = [] } } = context;
  const whole = centered(area, area.width, LOGO.length + 2 + menuHeight);
  if (whole.height < LOGO.length + 2 + menuHeight || area.width < 2 * LOGO[0].length) return area;
  const left = centered(whole, 2 * LOGO[0].length, 1).x;
  LOGO.forEach((row, y) =>
    [...row].forEach((digit, x) => {
      if (digit === " ") return;
      const pen = { bg: palette[parseInt(digit, 16) % palette.length], solid: true };
      canvas.fill({ x: left + 2 * x, y: whole.y + y, width: 2, height: 1 }, pen);
    })
  );
  return { ...area, y: whole.y + LOGO.length + 2, height: menuHeight };
}
