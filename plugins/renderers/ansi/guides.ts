import { type BoardPart, type Clue, type Point, textWidth } from "../../../core/api/mod.ts";
import type { Area, PaintContext, Pen } from "./canvas.ts";

/** The view jumps when the focus comes this near its edge, rather than at every step. */
const SCROLL_MARGIN = 3;

/** An axis is the columns, or the rows, of a grid. */
export interface AxisSpec {
  readonly count: number;
  /** One cell takes so many characters. */
  readonly step: number;
  /** A divider stands before each of these, and takes one character. */
  readonly dividers?: readonly number[];
}

/** Only the cells and dividers that are in sight are listed. */
export interface Axis {
  readonly first: number;
  /** These are distances from the edge, in characters. */
  readonly offsets: readonly number[];
  readonly dividers: readonly number[];
  readonly length: number;
  readonly step: number;
}

/** Lays out the cells from `first` on, as many as the room holds. */
export function layOutAxis(spec: AxisSpec, first = 0, room = Infinity): Axis {
  const { count, step } = spec;
  const offsets: number[] = [], dividers: number[] = [];
  let length = 0;
  for (let index = first; index <= count && length < room; index++) {
    if (spec.dividers?.includes(index)) dividers.push(length++);
    if (index === count || length + step > room) break;
    offsets.push(length);
    length += step;
  }
  return { first, offsets, dividers, length, step };
}

/** Lays out the cells around the focus, starting at `last` again if it is well in sight there. */
export function scrollAxis(spec: AxisSpec, room: number, last: number, focus?: number): Axis {
  const view = layOutAxis(spec, last, room).offsets.length;
  const margin = Math.min(SCROLL_MARGIN, (view - 1) >> 1);
  const isInSight = focus === undefined || (focus >= last + margin && focus < last + view - margin);
  // Dividers may take some of the room, so the middle is reckoned as if all of them were in sight.
  const least = Math.max(0, Math.floor((room - (spec.dividers?.length ?? 0)) / spec.step));
  const wanted = isInSight ? last : focus - (least >> 1);
  // Counted from the far end, this is how many cells the last screenful has.
  const mirrored = { ...spec, dividers: spec.dividers?.map((index) => spec.count - index) };
  const furthest = spec.count - layOutAxis(mirrored, 0, room).offsets.length;
  return layOutAxis(spec, Math.max(0, Math.min(furthest, wanted)), room);
}

/** A divider counts as the cell before it. */
export function indexAt({ first, offsets }: Axis, distance: number): number {
  return first + Math.max(0, offsets.findLastIndex((offset) => offset <= distance));
}

// Guides are what is drawn around and between a grid's cells: its title, labels, clues and dividers.
export interface Margins {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface GridView {
  readonly part: BoardPart;
  readonly margins: Margins;
  readonly cells: Area;
  readonly columns: Axis;
  readonly rows: Axis;
}

const LABEL_WIDTH = 3;
/** A title may reach this far into the gap after its grid. */
const TITLE_OVERHANG = 1;

const JUNCTIONS = {
  round: " ───│╯╰┴│╮╭┬│┤├┼",
  heavy: " ━━━┃┛┗┻┃┓┏┳┃┫┣╋",
  double: " ═══║╝╚╩║╗╔╦║╣╠╬",
  ascii: " ---|+++|+++|+++",
  dotted: " ...:::::...::::",
};

/** `sides` adds up the sides that a line leaves to: left 1, right 2, up 4 and down 8. */
export function junction(sides: number, style: keyof typeof JUNCTIONS): string {
  return JUNCTIONS[style][sides];
}

/** Labels move to the far side where clues take their place. */
export function marginsOf({ title, labels, clues }: BoardPart): Margins {
  const deepest = Math.max(0, ...(clues?.columns ?? []).map((list) => list.length));
  const widest = Math.max(0, ...(clues?.rows ?? []).map(widthOfClues));
  const rowLabels = labels?.rows.length ? LABEL_WIDTH : 0;
  const columnLabels = labels?.columns.length ? 1 : 0;
  return {
    left: widest || rowLabels,
    top: (deepest || columnLabels) + (title ? 1 : 0),
    right: widest && rowLabels,
    bottom: deepest && columnLabels,
  };
}

function widthOfClues(clues: readonly Clue[]): number {
  return clues.reduce((sum, { text }) => sum + Math.min(2, textWidth(text)) + 1, 0);
}

/** The clues of the row and column of `focus`, which counts from the part's corner, stand out. */
export function paintGuides(context: PaintContext, view: GridView, focus?: Point): void {
  const { part: { title, clues, dividers }, cells, margins } = view;
  if (title) {
    const text = context.line(title, cells.width + margins.left + TITLE_OVERHANG);
    const x = Math.min(cells.x, cells.x + cells.width + TITLE_OVERHANG - textWidth(text));
    context.canvas.write(x, cells.y - margins.top, text, context.ink("muted"));
  }
  paintLabels(context, view);
  if (clues) paintClues(context, view, focus);
  if (dividers) paintDividers(context, view);
}

function paintLabels(context: PaintContext, view: GridView): void {
  const { part: { labels }, margins, cells, columns, rows } = view;
  if (!labels) return;
  const pen = context.ink("muted");
  const y = margins.bottom ? cells.y + cells.height : cells.y - 1;
  columns.offsets.forEach((offset, index) => {
    const label = context.say(labels.columns[columns.first + index] ?? "");
    context.canvas.write(cells.x + offset + middleOf(columns), y, label, pen);
  });
  const x = margins.right ? cells.x + cells.width + 1 : cells.x - LABEL_WIDTH;
  rows.offsets.forEach((offset, index) => {
    const label = context.say(labels.rows[rows.first + index] ?? "");
    const aligned = margins.right ? label : label.padStart(LABEL_WIDTH - 1);
    if (label) context.canvas.write(x, cells.y + offset + middleOf(rows), aligned, pen);
  });
}

function middleOf({ step }: Axis): number {
  return (step - 1) >> 1;
}

function paintClues(context: PaintContext, view: GridView, focus?: Point): void {
  const { part: { clues, title }, margins, cells, columns, rows } = view;
  const { canvas } = context;
  const textOf = ({ text }: Clue): string => [...context.say(text)].slice(0, 2).join("");
  // Every other line is shaded, which keeps clues of two digits apart and leads the eye.
  const shade = (line: number, area: Area): void => {
    if (line % 2 === 0) canvas.fill(area, { bg: context.pen("bar").bg });
  };

  const depth = margins.top - (title ? 1 : 0);
  columns.offsets.forEach((offset, index) => {
    const column = columns.first + index;
    const list = clues!.columns?.[column];
    if (!list) return;
    const x = cells.x + offset;
    shade(column, { x, y: cells.y - depth, width: columns.step, height: depth });
    list.forEach((clue, place) => {
      const text = textOf(clue);
      const indent = columns.step === 2 ? 2 - textWidth(text) : middleOf(columns);
      const pen = cluePen(context, clue, column === focus?.x);
      canvas.write(x + indent, cells.y - list.length + place, text, pen);
    });
  });
  rows.offsets.forEach((offset, index) => {
    const row = rows.first + index;
    const list = clues!.rows?.[row];
    if (!list) return;
    const y = cells.y + offset;
    shade(row, { x: cells.x - margins.left, y, width: margins.left, height: rows.step });
    list.reduce((x, clue) => {
      const pen = cluePen(context, clue, row === focus?.y);
      return canvas.write(x, y + middleOf(rows), textOf(clue), pen) + 1;
    }, cells.x - widthOfClues(list));
  });
}

/** Without colour, an open clue is bold, a met one is not, and a broken one is reversed. */
function cluePen(context: PaintContext, { state }: Clue, hasFocus: boolean): Pen {
  if (state === "broken") return { ...context.pen("danger"), solid: true };
  if (state === "met") return { ...context.ink("muted"), bold: false };
  return { ...context.ink(hasFocus ? "accent" : "page"), bold: true };
}

function paintDividers(context: PaintContext, { cells, columns, rows }: GridView): void {
  const style = context.theme.ascii ? "ascii" : "round";
  const pen = { ...context.ink("muted"), bg: context.pen("floor").bg };
  const put = (x: number, y: number): void => {
    const across = rows.dividers.includes(y) ? +(x > 0) + 2 * +(x < cells.width - 1) : 0;
    const down = columns.dividers.includes(x) ? 4 * +(y > 0) + 8 * +(y < cells.height - 1) : 0;
    context.canvas.put(cells.x + x, cells.y + y, junction(across + down, style), pen);
  };
  for (const x of columns.dividers) for (let y = 0; y < cells.height; y++) put(x, y);
  for (const y of rows.dividers) for (let x = 0; x < cells.width; x++) put(x, y);
}
