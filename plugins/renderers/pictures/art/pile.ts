// A pile of balls on its tray, seen from above at an angle. The unit is a ball's width.

import type { Ball, Cell, Mark, Scene } from "../../../../core/api/mod.ts";
import {
  dented,
  depthOf,
  fittedLettering,
  FIXED_GLOSS,
  paintLetter,
  paintScrew,
  plastic,
} from "./beads.ts";
import { overlay, type Size, type Sprite, type Studio } from "./bitmap.ts";
import { box, Brush, disc, length, outline, type Shape, stroke } from "./brush.ts";
import { type Color, type Colors, faded, lit, mix, ramp } from "./color.ts";

import { markColor } from "./marks.ts";

/** No step looks straight along a row, where the near balls would hide the far ones. */
const FIRST_ANGLE = Math.PI / 8, STEP = Math.PI / 4;
const TILT = Math.PI / 6.6, SIN = Math.sin(TILT), COS = Math.cos(TILT);

/** A little less than a half, so that the necks show between the balls of a piece. */
const RADIUS = 0.475, NECK = 0.2;
/** The tray's top is this far below the lowest centres, and reaches this far beyond them. */
const SEAT = 0.3, BORDER = 0.72, THICKNESS = 0.3;

/** `x` and `y` are on the screen, and `z` is towards the viewer. */
interface Spot {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

interface Seen extends Spot {
  readonly ball: Ball;
  readonly cell: Cell;
}

function apart(one: Spot, other: Spot): number {
  return length(length(one.x - other.x, one.y - other.y), one.z - other.z);
}

export function touching(pile: readonly Ball[], ball: Ball): Ball[] {
  return pile.filter((other) => other !== ball && apart(other.centre, ball.centre) < 1.01);
}

function isEmpty({ role }: Cell): boolean {
  return role === "slot" || role === "void" || role === "floor";
}

/** The pile at one angle, in a picture of one size that holds it however it is turned. */
class View {
  readonly pile: readonly Ball[];
  readonly floor: number;
  readonly tray: Shape;
  /** The least width and height, in balls. */
  readonly size: Size;
  readonly #middle: number;
  readonly #sin: number;
  readonly #cos: number;

  constructor(pile: readonly Ball[], turn: number) {
    this.pile = pile;
    [this.#sin, this.#cos] = [Math.sin, Math.cos].map((of) => of(FIRST_ANGLE + turn * STEP));
    const [xs, ys, zs] = (["x", "y", "z"] as const).map((axis) =>
      pile.map(({ centre }) => centre[axis])
    );
    const { min, max } = Math;
    this.floor = min(...zs) - SEAT;
    this.tray = box(
      min(...xs) - BORDER,
      min(...ys) - BORDER,
      max(...xs) + BORDER,
      max(...ys) + BORDER,
      BORDER,
    );
    const reach = length(max(...xs.map(Math.abs)), max(...ys.map(Math.abs))) + BORDER;
    const highest = max(...pile.map(({ centre: { x, y, z } }) => z * COS + length(x, y) * SIN));
    const top = min(-highest - 0.55, -reach * SIN - this.floor * COS);
    const bottom = reach * SIN + (THICKNESS - this.floor) * COS + 0.1;
    this.size = { width: 2 * reach + 0.1, height: bottom - top };
    this.#middle = (top + bottom) / 2;
  }

  project({ x, y, z }: Spot): Spot {
    const towards = x * this.#sin + y * this.#cos;
    return {
      x: x * this.#cos - y * this.#sin,
      y: towards * SIN - z * COS - this.#middle,
      z: towards * COS + z * SIN,
    };
  }

  /** The place at the height `z` that is seen at a point of the screen. */
  unproject(x: number, y: number, z: number): Spot {
    const towards = (y + this.#middle + z * COS) / SIN;
    return { x: x * this.#cos + towards * this.#sin, y: towards * this.#cos - x * this.#sin, z };
  }

  unitIn({ width, height }: Size): number {
    return Math.min(width / this.size.width, height / this.size.height);
  }

  /** The cells that are given, from the farthest to the nearest. */
  seen(cellOf: (ball: Ball) => Cell | undefined): Seen[] {
    return this.pile.flatMap((ball) => {
      const cell = cellOf(ball);
      return cell ? { ...this.project(ball.centre), ball, cell } : [];
    }).sort((a, b) => a.z - b.z);
  }
}

/** The pile's width for a height of 1. */
export function pileAspect(pile: readonly Ball[]): number {
  const { width, height } = new View(pile, 0).size;
  return width / height;
}

/** The pile itself is kept, so that moving a piece over it paints only that piece. */
export function pileSprite(
  { colors, sprites }: Studio,
  scene: Scene,
  turn: number,
  size: Size,
): Sprite {
  const { pile = [], board, marks = [] } = scene, view = new View(pile, turn);
  const cells = view.seen(({ cell }) => board[cell.y]?.[cell.x]);
  const name = JSON.stringify([turn, cells.map(({ ball, cell }) => [ball.centre, cell])]);
  const still = sprites.get(name, size, (bitmap) => {
    const brush = new Brush(bitmap, view.unitIn(size));
    brush.clear(colors.page);
    paintBase(brush, colors, view, cells);
    paintBalls(brush, colors, cells);
  });
  if (marks.length === 0) return still;
  return sprites.get(`${still.key} ${JSON.stringify(marks)}`, size, (bitmap) => {
    const brush = new Brush(overlay(bitmap, still.bitmap()), view.unitIn(size));
    paintMarks(brush, colors, view, scene);
  });
}

function paintBase(brush: Brush, colors: Colors, view: View, cells: readonly Seen[]): void {
  const { floor, tray } = view, { width, height } = view.size;
  const slab = (z: number): Shape => ({
    distance(x, y) {
      const at = view.unproject(x, y, z), away = tray.distance(at.x, at.y);
      if (Math.abs(away) > 0.4) return away * SIN;
      // Foreshortening squeezes distances, by more for an edge that runs across the screen.
      const below = view.unproject(x, y + 0.001, z), beside = view.unproject(x + 0.001, y, z);
      const slope = length(
        tray.distance(below.x, below.y) - away,
        tray.distance(beside.x, beside.y) - away,
      );
      return away / (1000 * slope);
    },
    bounds: [
      -width / 2,
      view.project({ x: 0, y: 0, z }).y - width / 2 * SIN,
      width / 2,
      height / 2,
    ],
  });
  const top = slab(floor), depth = THICKNESS * COS;

  const side: Shape = {
    distance: (x, y) =>
      top.distance(x, y) < -0.1
        ? 1
        : Math.min(...[0.25, 0.5, 0.75, 1].map((share) => top.distance(x, y - share * depth))),
    bounds: top.bounds,
  };
  brush.fill(side, (x) => lit(colors.tray, (colors.isDark ? -0.36 : -0.24) - 0.03 * x));
  const lowest = cells.filter(({ ball }) => ball.centre.z < floor + SEAT + 0.01);
  const shadows = lowest.filter(({ cell }) => !isEmpty(cell)).map(({ ball }) => ball.centre);
  const dents = lowest.map(({ ball }) => ball.centre), dark = colors.isDark ? 0.6 : 0.4;
  brush.raise(
    top,
    (x, y) => {
      const at = view.unproject(x, y, floor), cast = view.unproject(x - 0.1, y - 0.05, floor);
      let nearest = dents[0], least = Infinity, light = 1;
      for (const dent of dents) {
        const away = Math.abs(dent.x - at.x) + Math.abs(dent.y - at.y);
        if (away < least) [nearest, least] = [dent, away];
      }
      for (const ball of shadows) {
        const dx = ball.x - cast.x, dy = ball.y - cast.y;
        if (dx * dx + dy * dy < 0.6) light *= 1 - dark * ramp(0.77, 0.3, length(dx, dy));
      }
      const centre = view.project({ ...nearest, z: floor });
      return lit(dented(colors, x - centre.x, (y - centre.y) / SIN, 1.4 * brush.pixel), light - 1);
    },
    0.07,
    colors.isDark ? 0.16 : 0.4,
  );
}

/** The balls of a piece that touch this one. */
function linked(ball: Seen, all: readonly Seen[]): Seen[] {
  return all.filter((other) =>
    other !== ball && other.cell.glyph === ball.cell.glyph && apart(other, ball) < 1.01
  );
}

function paintBalls(brush: Brush, colors: Colors, cells: readonly Seen[]): void {
  const balls = cells.filter(({ cell }) => !isEmpty(cell)), lettered = lettersOf(balls, cells);
  for (const seen of cells) {
    if (isEmpty(seen.cell)) {
      paintHole(brush, colors, seen, cells);
      continue;
    }
    const { cell } = seen, color = colorOf(colors, cell), isFixed = cell.role === "fixedBead";
    const near = balls.filter((other) => other !== seen && apart(other, seen) < 1.5);
    const covers = coversOf(seen, balls);
    const shape = disc(seen.x, seen.y, RADIUS), hidden = (RADIUS - brush.pixel) ** 2;
    brush.fill(shape, (x, y) => {
      for (const cover of covers) {
        if ((x - cover.x) ** 2 + (y - cover.y) ** 2 < hidden) return color;
      }
      const u = (x - seen.x) / RADIUS, v = (y - seen.y) / RADIUS;
      const w = depthOf(u, v);
      return plastic(color, u, v, w, openness(seen, u, v, w, near), isFixed ? FIXED_GLOSS : 1);
    });
    const text = lettered.has(seen) ? cell.glyph : "";
    const own = brush.at(seen.x, seen.y);
    if (isFixed && text) paintScrew(own, color, text);
    else paintLetter(own, text, color);
    for (const other of linked(seen, balls)) {
      if (other.z > seen.z) paintNeck(brush, seen, other, color);
    }
  }
}

function colorOf(colors: Colors, { role, color }: Cell): Color {
  return color === undefined ? colors.body(role) : colors.piece(color);
}

/** The share of the light that the neighbours leave to a point of a ball, given by its normal. */
function openness(ball: Spot, u: number, v: number, w: number, near: readonly Spot[]): number {
  let open = 1;
  for (const other of near) {
    const x = other.x - ball.x - u * RADIUS, y = other.y - ball.y - v * RADIUS;
    const z = other.z - ball.z - w * RADIUS, facing = x * u + y * v + z * w;
    if (facing <= 0) continue;
    const square = x * x + y * y + z * z;
    open *= 1 - Math.min(0.6, 0.17 * facing / (square * Math.sqrt(square)));
  }
  return open;
}

/** A neck grows out of the farther ball, and the nearer is painted over its other end. */
function paintNeck(brush: Brush, from: Spot, to: Spot, color: Color): void {
  const dx = to.x - from.x, dy = to.y - from.y, span = length(dx, dy);
  if (span < 0.55) return;
  const [x0, y0] = [from.x + 0.43 * dx, from.y + 0.43 * dy], alongX = dx / span, alongY = dy / span;
  const tube = stroke(2 * NECK, [x0, y0, to.x, to.y]), squeeze = Math.max(0.25, to.z - from.z);
  const distance = (x: number, y: number): number => {
    const along = (x - x0) * alongX + (y - y0) * alongY,
      across = (y - y0) * alongX - (x - x0) * alongY;
    return along > 0 ? tube.distance(x, y) : length(along / squeeze, across) - NECK;
  };
  brush.fill({ distance, bounds: tube.bounds }, (x, y) => {
    const side = Math.max(-1, Math.min(1, ((y - y0) * alongX - (x - x0) * alongY) / NECK));
    return plastic(color, -alongY * side, alongX * side, Math.sqrt(1 - side * side), 0.85, 0.2);
  });
}

/** Each piece has its letter on the ball that is most in sight, if the middle of any is. */
function lettersOf(balls: readonly Seen[], all: readonly Seen[]): Set<Seen> {
  const best = new Map<string, { ball: Seen; room: number }>();
  for (const ball of balls) {
    const [cover] = coversOf(ball, all),
      room = cover ? length(cover.x - ball.x, cover.y - ball.y) : 1;
    if (room >= (best.get(ball.cell.glyph)?.room ?? RADIUS + 0.17)) {
      best.set(ball.cell.glyph, { ball, room });
    }
  }
  return new Set([...best.values()].map(({ ball }) => ball));
}

/**
 * Holes are smoked glass, so the pile always has its full shape, and what is missing stands out.
 * They hide each other, since glass behind glass would only confuse.
 */
function paintHole(brush: Brush, colors: Colors, hole: Seen, cells: readonly Seen[]): void {
  const shape = disc(hole.x, hole.y, RADIUS), covers = coversOf(hole, cells);
  const distance = (x: number, y: number): number => {
    let away = shape.distance(x, y);
    for (let i = 0; i < covers.length && away < brush.pixel; i++) {
      away = Math.max(away, RADIUS - length(x - covers[i].x, y - covers[i].y));
    }
    return away;
  };
  brush.fill({ distance, bounds: shape.bounds }, (x, y) => {
    const u = (x - hole.x) / RADIUS, v = (y - hole.y) / RADIUS, w = depthOf(u, v);
    const rim = ramp(0.5, 0.15, w), glass = plastic(colors.tray, u, v, w, 1.15, 0.35);
    return faded(mix(glass, colors.ink, 0.6 * rim), 0.62 + 0.3 * rim);
  });
}

/** The balls that hide some of this one, of which those that hide most come first. */
function coversOf(ball: Spot, all: readonly Spot[]): Spot[] {
  const gap = ({ x, y }: Spot): number => length(x - ball.x, y - ball.y);
  return all.filter((other) => other.z > ball.z && gap(other) < 1).sort((a, b) => gap(a) - gap(b));
}

/** What the player holds or is shown is drawn over the rest, so that it is never lost behind it. */
function paintMarks(brush: Brush, colors: Colors, view: View, { board, marks = [] }: Scene): void {
  const markOf = ({ cell }: Ball): Mark | undefined =>
    marks.findLast(({ x, y }) => x === cell.x && y === cell.y);
  const marked = view.seen((ball) => {
    const mark = markOf(ball);
    return mark && (mark.cell ?? board[mark.y]?.[mark.x]);
  });
  const ghosts = marked.filter(({ ball }) => markOf(ball)!.cell),
    lettered = lettersOf(ghosts, ghosts);
  for (const seen of marked) {
    const { kind, cell, text } = markOf(seen.ball)!, own = brush.at(seen.x, seen.y);
    const color = colorOf(colors, seen.cell), shape = disc(0, 0, RADIUS);
    const edge = kind === "ghost" ? colors.ink : markColor(colors, kind);
    own.fill(shape, (x, y) => {
      if (!cell) return faded(edge, 0.3);
      const u = x / RADIUS, v = y / RADIUS;
      return faded(plastic(color, u, v, depthOf(u, v), 1.1), 0.85);
    });
    own.fill(outline(disc(0, 0, RADIUS + 0.03), 0.085), faded(colors.page, 0.8));
    own.fill(outline(shape, 0.05), edge);
    const sign = text || (kind === "collision" ? "×" : lettered.has(seen) ? seen.cell.glyph : "");
    if (cell) paintLetter(own, sign, color);
    else if (sign) own.fill(fittedLettering(own, sign, 0.33), colors.ink);
    for (const other of cell ? linked(seen, ghosts) : []) {
      if (other.z > seen.z) paintNeck(brush, seen, other, color);
    }
  }
}
