// The pile is seen from above at an angle. A character is two square dots, one above the other.

import type { Ball, Cell, Mark, Point, Scene } from "../../../core/api/mod.ts";
import type { Area, PaintContext } from "./canvas.ts";
import { inkOn, mixed } from "./color.ts";

/** These are widths in dots, and the largest is tried first. */
export const BALL_SIZES = [6, 5, 4];

/** No step looks straight along a row, where the near balls would hide the far ones. */
const FIRST_ANGLE = Math.PI / 8, STEP = Math.PI / 4;
const TILT = Math.PI / 7;
/** The light falls from the upper left. Each ball is this much darker at its far edge. */
const SHADE = 0.5;

/** The pile keeps this share of its light while a piece is held over it. */
const DIMMED = 0.7;

interface Dot {
  readonly color: string;
  readonly letter?: string;
}

interface Placed extends Point {
  readonly ball: Ball;
  readonly nearness: number;
}

/** The size is in characters, and holds the pile however it is turned. */
export function pileSize(
  pile: readonly Ball[],
  ballSize: number,
): { width: number; height: number } {
  const { right, top, bottom } = extentOf(pile);
  return {
    width: Math.ceil((2 * right + 1) * ballSize),
    height: Math.ceil((bottom - top + 1) * ballSize / 2),
  };
}

export function paintPile(context: PaintContext, scene: Scene, ballSize: number, area: Area): void {
  const { right, top } = extentOf(scene.pile!);
  const markOf = ({ cell }: Ball): Mark | undefined =>
    scene.marks?.findLast(({ x, y }) => x === cell.x && y === cell.y);
  // What the player is holding or is being shown has to be seen through the rest.
  const layerOf = ({ ball }: Placed): number =>
    Number(markOf(ball)?.cell !== undefined || markOf(ball)?.kind === "hint");
  const dots = new Map<number, Dot>(), isHolding = scene.marks?.some(({ cell }) => cell);
  const balls = placed(scene.pile!, context.viewpoint.turn).sort((a, b) =>
    layerOf(a) - layerOf(b) || a.nearness - b.nearness
  );
  for (const { ball, x, y } of balls) {
    const mark = markOf(ball), cell = mark?.cell ?? scene.board[ball.cell.y][ball.cell.x];
    const left = Math.round((x + right) * ballSize),
      upper = Math.round((y - top) * ballSize),
      middle = ballSize - 1 >> 1;
    const centre = { x: left + middle, y: upper + middle >> 1 },
      color = colorOf(context, cell, mark);
    if (!context.hasColors) {
      paintPlainBall(context, { x: area.x + centre.x, y: area.y + centre.y }, cell, mark);
    }
    // An empty cell is a single dot, which lets the shape of the pile show.
    for (
      const dot of cell.role !== "slot" || mark
        ? discOf(ballSize)
        : [{ x: middle, y: middle, light: 1 }]
    ) {
      const isCentre = left + dot.x === centre.x && upper + dot.y >> 1 === centre.y &&
        cell.role !== "slot";
      const light = dot.light * (isHolding && !mark ? DIMMED : 1);
      dots.set((upper + dot.y) * area.width + left + dot.x, {
        color: mixed(color, "#000000", light),
        letter: isCentre ? cell.glyph : undefined,
      });
    }
  }
  context.canvas.target(area, () => ({ key: "shift+right" }));
  if (context.hasColors) paintDots(context, dots, area);
}

function paintDots(context: PaintContext, dots: ReadonlyMap<number, Dot>, area: Area): void {
  const { bg: page } = context.pen("page");
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      const [upper, lower] = [0, 1].map((half) => dots.get((2 * y + half) * area.width + x));
      const put = (glyph: string, fg: string, bg = page): void =>
        context.canvas.put(area.x + x, area.y + y, glyph, { fg, bg });
      if (upper?.letter && upper.letter === lower?.letter) {
        put(upper.letter, inkOn(upper.color), upper.color);
      } else if (upper) put("▀", upper.color, lower?.color);
      else if (lower) put("▄", lower.color);
    }
  }
}

/** A ball is a letter in brackets where shades would not tell it from the next. */
function paintPlainBall(context: PaintContext, { x, y }: Point, cell: Cell, mark?: Mark): void {
  if (cell.role === "slot" && !mark) return context.canvas.put(x, y, ".", context.ink("muted"));
  const bg = colorOf(context, cell, mark);
  context.canvas.write(x - 1, y, mark ? `[${cell.glyph}]` : `(${cell.glyph})`, {
    fg: inkOn(bg),
    bg,
    solid: mark !== undefined,
  });
}

function colorOf(context: PaintContext, cell: Cell, mark?: Mark): string {
  const { palette = [] } = context.theme;
  const marked = mark && mark.kind !== "ghost" && (!mark.cell || mark.kind === "collision")
    ? context.pen(mark.kind).bg
    : undefined;
  return marked ??
    (cell.color === undefined ? context.pen("slot").fg : palette[cell.color % palette.length]) ??
    "#808080";
}

/** Places on the screen are in ball widths, from the middle of the pile's foot. */
function placed(pile: readonly Ball[], turn: number): Placed[] {
  const angle = FIRST_ANGLE + turn * STEP, [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return pile.map((ball) => {
    const { x, y, z } = ball.centre, towards = x * sin + y * cos;
    return {
      ball,
      x: x * cos - y * sin,
      y: towards * Math.sin(TILT) - z * Math.cos(TILT),
      nearness: towards * Math.cos(TILT) + z * Math.sin(TILT),
    };
  });
}

function extentOf(pile: readonly Ball[]): { right: number; top: number; bottom: number } {
  const all = Array.from({ length: 2 * Math.PI / STEP }, (_, turn) => placed(pile, turn)).flat();
  const heights = all.map(({ y }) => y);
  return {
    right: Math.max(...all.map(({ x }) => Math.abs(x))),
    top: Math.min(...heights),
    bottom: Math.max(...heights),
  };
}

/** Each dot gets a share of the light. */
function discOf(size: number): (Point & { light: number })[] {
  const middle = (size - 1) / 2;
  return Array.from(
    { length: size * size },
    (_, index) => ({ x: index % size, y: Math.floor(index / size) }),
  )
    .filter(({ x, y }) => Math.hypot(x - middle, y - middle) <= size / 2)
    .map(({ x, y }) => ({
      x,
      y,
      light: 1 -
        SHADE * Math.min(1, Math.hypot(x - middle * 0.6, y - middle * 0.6) / (size * 0.62)) ** 2,
    }));
}
