// All the functions here work on sketches whose rows are of one length.

import { type Brush, type Editor, LIMITS, type Point, type Sketch, withGlyph } from "../api/mod.ts";

interface CanvasSize {
  readonly width: number;
  readonly height: number;
}

export function sizeOf({ board }: Sketch): CanvasSize {
  return { width: Math.max(0, ...board.map((row) => row.length)), height: board.length };
}

export function brushFor(editor: Editor, sketch: Sketch, character: string): Brush | undefined {
  const draws = (typed: string) => ({ glyph, keys = [] }: Brush): boolean =>
    glyph === typed || keys.includes(typed);
  const brushes = editor.brushes(sketch);
  return brushes.find(draws(character)) ?? brushes.find(draws(character.toUpperCase()));
}

/** Cuts out the rectangle that starts at `from`. What lies outside the sketch is blank. */
function framed(
  editor: Editor,
  sketch: Sketch,
  from: Point,
  { width, height }: CanvasSize,
): Sketch {
  const [{ glyph: blank }] = editor.brushes(sketch);
  const row = (y: number): string =>
    Array.from({ length: width }, (_, x) => sketch.board[from.y + y]?.[from.x + x] ?? blank).join(
      "",
    );
  return { ...sketch, board: Array.from({ length: height }, (_, y) => row(y)) };
}

/** Centres the sketch on a canvas of at least this size, if the board is one that grows. */
export function padded(editor: Editor, sketch: Sketch, least: CanvasSize): Sketch {
  const own = sizeOf(sketch);
  const size = editor.grows
    ? { width: Math.max(own.width, least.width), height: Math.max(own.height, least.height) }
    : own;
  return framed(editor, sketch, {
    x: -(size.width - own.width >> 1),
    y: -(size.height - own.height >> 1),
  }, size);
}

/** Takes off the margin of erased cells. `corner` is where the rest lies on the canvas. */
export function trimmed(
  editor: Editor,
  { board, variant }: Sketch,
): { sketch: Sketch; corner: Point } {
  const whole = { board, variant }, [{ glyph: blank }] = editor.brushes(whole);
  const isDrawn = (glyph: string): boolean => glyph !== blank;
  const rows = board.flatMap((row, y) => [...row].some(isDrawn) ? [y] : []);
  const origin = { x: 0, y: 0 };
  if (!editor.grows) {
    return { sketch: framed(editor, whole, origin, sizeOf(whole)), corner: origin };
  }
  if (rows.length === 0) return { sketch: { board: [], variant }, corner: origin };
  const x = Math.min(...rows.map((y) => [...board[y]].findIndex(isDrawn)));
  const right = Math.max(...rows.map((y) => [...board[y]].findLastIndex(isDrawn)));
  const corner = { x, y: rows[0] },
    size = { width: right - x + 1, height: rows.at(-1)! - rows[0] + 1 };
  return { sketch: framed(editor, whole, corner, size), corner };
}

/** Grows the canvas to hold a cell, if it can, and says where that cell then is. */
export function reaching(
  editor: Editor,
  sketch: Sketch,
  at: Point,
): { sketch: Sketch; at: Point } | undefined {
  if (sketch.board[at.y]?.[at.x] !== undefined) return { sketch, at };
  const own = sizeOf(sketch), from = { x: Math.min(0, at.x), y: Math.min(0, at.y) };
  const size = {
    width: Math.max(own.width, at.x + 1) - from.x,
    height: Math.max(own.height, at.y + 1) - from.y,
  };
  if (!editor.grows || Math.max(size.width, size.height) > LIMITS.boardSide) return undefined;
  return { sketch: framed(editor, sketch, from, size), at: { x: at.x - from.x, y: at.y - from.y } };
}

export function painted(editor: Editor, sketch: Sketch, at: Point, glyph: string): Sketch {
  return editor.paint?.(sketch, at, glyph) ?? withGlyph(sketch, at, glyph);
}

/** Moves the drawing on its canvas, which grows where it has to. */
export function shifted(editor: Editor, sketch: Sketch, step: Point): Sketch {
  const { sketch: drawing, corner } = trimmed(editor, sketch),
    own = sizeOf(drawing),
    { width, height } = sizeOf(sketch);
  const x = Math.max(0, corner.x + step.x), y = Math.max(0, corner.y + step.y);
  return framed(editor, drawing, { x: -x, y: -y }, {
    width: Math.max(width, x + own.width),
    height: Math.max(height, y + own.height),
  });
}

export function plus(one: Point, other: Point): Point {
  return { x: one.x + other.x, y: one.y + other.y };
}

export function rectangle(from: Point, to: Point): Point[] {
  const span = (start: number, end: number): number[] =>
    Array.from({ length: Math.abs(end - start) + 1 }, (_, at) => start + (end < start ? -at : at));
  return span(from.y, to.y).flatMap((y) => span(from.x, to.x).map((x) => ({ x, y })));
}

export function cellNamed(name: string): Point | undefined {
  const [, letters, row] = /^([a-z]{1,2})([1-9]\d{0,2})$/.exec(name.toLowerCase()) ?? [];
  const column = [...letters ?? ""].reduce(
    (sum, letter) => 26 * sum + letter.charCodeAt(0) - 96,
    0,
  );
  return row ? { x: column - 1, y: Number(row) - 1 } : undefined;
}

/** Reads two opposite corners of a rectangle, or one cell that is both. */
export function cornersNamed(names: readonly string[]): [Point, Point] | undefined {
  const corners = names.map(cellNamed), [from, to = from] = corners;
  return from && to && corners.length <= 2 && !corners.includes(undefined) ? [from, to] : undefined;
}
