import { type List, type Row, textWidth } from "../../../core/api/mod.ts";
import { type Area, centered } from "./canvas.ts";
import type { PaintContext } from "./paint_context.ts";

/** Room for the pointer and the badge. */
const INDENT = 4;
const MIN_WIDTH = 36;
const COLUMN_GAP = 3;

/** A menu that has the area to itself sits in the middle, as wide as its rows have ever been. */
export function menuArea(context: PaintContext, list: List, area: Area): Area {
  const rows = Array.from({ length: Math.min(list.length, area.height) }, (_, i) => list.row(i));
  const widths = rows.map(({ label, detail }) =>
    textWidth(context.say(label)) + (detail ? COLUMN_GAP + textWidth(context.say(detail)) : 0)
  );
  const { memory } = context;
  memory.menuWidth = Math.max(memory.menuWidth ?? MIN_WIDTH, ...widths.map((w) => INDENT + w + 1));
  return centered(area, memory.menuWidth, rows.length);
}

/** Rows to choose among, scrolled so that the chosen one is in sight. */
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

/** Arrows in the left margin, where more rows lie above or below. */
export function paintMoreSigns(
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
