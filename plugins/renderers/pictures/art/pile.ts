// A pile of balls on its tray, seen from above at an angle. The unit is a ball's width. Each kind
// of ball is shaded once and then stamped from back to front, so the pile is quick enough to turn.

import type { Ball, Bitmap, Cell, Mark, Point, Scene } from "../../../../core/api/mod.ts";
import {
  DENT,
  dented,
  depthOf,
  fittedLettering,
  FIXED_GLOSS,
  paintLetter,
  paintScrew,
  plastic,
} from "./beads.ts";
import { blank, type Effect, overlay, type Size, type Sprite, type Studio } from "./bitmap.ts";
import { box, Brush, disc, length, moved, outline, oval, type Shape, stroke } from "./brush.ts";
import { type Color, type Colors, faded, lit, mix, ramp } from "./color.ts";
import { markColor } from "./marks.ts";

/** No step looks straight along a row, where the near balls would hide the far ones. */
const FIRST_ANGLE = Math.PI / 8, STEP = Math.PI / 4;
const TILT = Math.PI / 6.6, SIN = Math.sin(TILT), COS = Math.cos(TILT);

/** A little less than a half, so that the necks show between the balls of a piece. */
const RADIUS = 0.48, NECK = 0.2;
/** The tray's top is this far below the lowest centres, and reaches this far beyond them. */
const SEAT = 0.3, BORDER = 0.7, THICKNESS = 0.3;

/** Once projected, `x` and `y` are on the screen, and `z` is towards the viewer. */
type Spot = Ball["centre"];

interface Seen extends Spot {
  readonly ball: Ball;
  readonly cell: Cell;
}

function touches(one: Spot, other: Spot): boolean {
  return one !== other && length(gapBetween(one, other), one.z - other.z) < 1.01;
}

function gapBetween(one: Point, other: Point): number {
  return length(one.x - other.x, one.y - other.y);
}

export function touching(pile: readonly Ball[], ball: Ball): Ball[] {
  return pile.filter((other) => touches(other.centre, ball.centre));
}

function isHole({ role }: Cell): boolean {
  return role === "slot" || role === "void" || role === "floor";
}

/** Where a pile's tray is, and how much of the screen the two need however they are turned. */
function measured(pile: readonly Ball[]): { floor: number; tray: Shape; top: number } & Size {
  const { min, max } = Math, centres = pile.map(({ centre }) => centre);
  const [xs, ys, zs] = (["x", "y", "z"] as const).map((axis) => centres.map((one) => one[axis]));
  const floor = min(...zs) - SEAT;
  const [left, right] = [min(...xs) - BORDER, max(...xs) + BORDER];
  const tray = box(left, min(...ys) - BORDER, right, max(...ys) + BORDER, BORDER);
  const reach = length(max(...xs.map(Math.abs)), max(...ys.map(Math.abs))) + BORDER;
  const highest = max(...centres.map(({ x, y, z }) => z * COS + length(x, y) * SIN));
  const top = -max(highest + 0.55, reach * SIN + floor * COS);
  const bottom = reach * SIN + (THICKNESS - floor) * COS + 0.1;
  return { floor, tray, top, width: 2 * reach + 0.1, height: bottom - top };
}

/** The pile's width for a height of 1. */
export function pileAspect(pile: readonly Ball[]): number {
  const { width, height } = measured(pile);
  return width / height;
}

/** The pile itself is kept, so that moving a piece over it paints only that piece. */
export function pileSprite(studio: Studio, scene: Scene, turn: number, size: Size): Sprite {
  const { pile = [], board, marks = [] } = scene, { sprites } = studio;
  const painter = new PilePainter(studio, pile, turn, size);
  const cells = painter.seen(({ cell }) => board[cell.y]?.[cell.x]);
  const name = JSON.stringify([turn, cells.map(({ ball, cell }) => [ball.centre, cell])]);
  const still = sprites.get(name, size, (bitmap) => {
    painter.paintTray(bitmap, cells);
    painter.paintBalls(bitmap, cells);
  });
  if (marks.length === 0) return still;
  return sprites.get(`${still.key} ${JSON.stringify(marks)}`, size, (bitmap) => {
    bitmap.data.set(still.bitmap().data);
    painter.paintMarks(bitmap, scene);
  });
}

class PilePainter {
  readonly #studio: Studio;
  readonly #pile: readonly Ball[];
  readonly #measures: ReturnType<typeof measured>;
  readonly #unit: number;
  /** This pixel shows the point of the axis at the height 0. */
  readonly #origin: Point;
  readonly #sin: number;
  readonly #cos: number;

  constructor(studio: Studio, pile: readonly Ball[], turn: number, size: Size) {
    this.#studio = studio;
    this.#pile = pile;
    const { width, height, top } = this.#measures = measured(pile);
    const unit = this.#unit = Math.min(size.width / width, size.height / height);
    this.#origin = {
      x: size.width >> 1,
      y: Math.round(size.height / 2 - (top + height / 2) * unit),
    };
    this.#sin = Math.sin(FIRST_ANGLE + turn * STEP);
    this.#cos = Math.cos(FIRST_ANGLE + turn * STEP);
  }

  /** The balls that are given a cell, from the farthest to the nearest. */
  seen(cellOf: (ball: Ball) => Cell | undefined): Seen[] {
    return this.#pile.flatMap((ball) => {
      const cell = cellOf(ball);
      return cell ? { ...this.#project(ball.centre), ball, cell } : [];
    }).sort((a, b) => a.z - b.z);
  }

  paintTray(bitmap: Bitmap, cells: readonly Seen[]): void {
    const { colors } = this.#studio, { floor } = this.#measures, brush = this.#brush(bitmap);
    const top = this.#trayTop(), depth = THICKNESS * COS;
    const distance = (x: number, y: number): number => {
      const away = top.distance(x, y - depth);
      if (away < -depth - 0.1) return 1;
      // At the corners, the side is an upright line from the lower outline to the upper.
      return away < 0 || away > depth
        ? away
        : Math.min(away, top.distance(x, y - depth / 3), top.distance(x, y - 2 * depth / 3));
    };
    brush.clear(colors.page);
    brush.fill({ distance, bounds: moved(top, 0, depth).bounds }, lit(colors.tray, -0.3));
    brush.raise(top, colors.tray, 0.07, colors.isDark ? 0.16 : 0.4);

    const lowest = cells.filter(({ ball }) => ball.centre.z < floor + SEAT + 0.01);
    const [dents, shadows] = [true, false].map((wanted) =>
      lowest.filter(({ cell }) => isHole(cell) === wanted)
        .map(({ ball }) => this.#project({ ...ball.centre, z: floor }))
    );
    for (const seat of dents) {
      this.#stamp(bitmap, seat, "dent", (brush) => {
        const shape = oval(0, 0, DENT + 0.06, (DENT + 0.06) * SIN);
        brush.fill(shape, (x, y) => dented(colors, x, y / SIN, 1.4 * brush.pixel));
      });
    }
    for (const seat of shadows) {
      this.#stamp(bitmap, seat, "seat", (brush) => {
        brush.shadow(oval(0.04, 0.02, 0.5, 0.5 * SIN), colors.isDark ? 0.65 : 0.4, 0.22);
      });
    }
  }

  /**
   * Holes are smoked glass, so the pile always has its full shape, and what is missing stands out.
   * They hide each other, since glass behind glass would only confuse.
   */
  paintBalls(bitmap: Bitmap, cells: readonly Seen[]): void {
    const { colors } = this.#studio, solids = blank(bitmap), glass = blank(bitmap);
    const balls = cells.filter(({ cell }) => !isHole(cell)), lettered = lettersOf(balls, cells);
    const hasGlass = balls.length < cells.length;
    for (const seen of cells) {
      if (isHole(seen.cell)) {
        this.#stamp(glass, seen, "disc", paintDisc, "wipe");
        this.#stamp(glass, seen, "glass", (brush) => paintGlass(brush, colors));
        continue;
      }
      const color = colorOf(colors, seen.cell), isFixed = seen.cell.role === "fixedBead";
      const text = lettered.has(seen) ? seen.cell.glyph : "";
      if (hasGlass) this.#stamp(glass, seen, "disc", paintDisc, "wipe");
      this.#stamp(solids, seen, "halo", paintHalo, "shade");
      this.#stamp(solids, seen, `${color} ${isFixed} ${text}`, (brush) => {
        brush.fill(disc(0, 0, RADIUS), (x, y) => ballColor(color, x, y, isFixed ? FIXED_GLOSS : 1));
        if (isFixed && text) paintScrew(brush, color, text);
        else paintLetter(brush, text, color);
      });
      paintNecks(this.#brush(solids), seen, balls, color);
    }
    overlay(overlay(bitmap, solids), glass);
  }

  /** What the player holds or is shown lies over the rest, so that it is never lost behind it. */
  paintMarks(bitmap: Bitmap, { board, marks = [] }: Scene): void {
    const { colors } = this.#studio;
    const markOf = ({ cell }: Ball): Mark | undefined =>
      marks.findLast(({ x, y }) => x === cell.x && y === cell.y);
    const marked = this.seen((ball) => {
      const mark = markOf(ball);
      return mark && (mark.cell ?? board[mark.y]?.[mark.x]);
    });
    const ghosts = marked.filter(({ ball }) => markOf(ball)!.cell);
    const lettered = lettersOf(ghosts, ghosts);
    for (const seen of marked) {
      const { kind, cell, text } = markOf(seen.ball)!, color = colorOf(colors, seen.cell);
      const sign = text || (kind === "collision" ? "×" : lettered.has(seen) ? seen.cell.glyph : "");
      this.#stamp(bitmap, seen, `${kind} ${cell && color} ${sign}`, (brush) => {
        const shape = disc(0, 0, RADIUS), edge = markColor(colors, kind);
        brush.fill(shape, cell ? (x, y) => faded(ballColor(color, x, y), 0.88) : faded(edge, 0.3));
        brush.fill(outline(disc(0, 0, RADIUS + 0.03), 0.1), faded(colors.page, 0.8));
        brush.fill(outline(shape, Math.max(0.05, brush.pixel)), edge);
        if (cell) paintLetter(brush, sign, color);
        else if (sign) brush.fill(fittedLettering(brush, sign, 0.33), colors.ink);
      });
      if (cell) paintNecks(this.#brush(bitmap), seen, ghosts, color);
    }
  }

  #project({ x, y, z }: Spot): Spot {
    const towards = x * this.#sin + y * this.#cos;
    return {
      x: x * this.#cos - y * this.#sin,
      y: towards * SIN - z * COS,
      z: towards * COS + z * SIN,
    };
  }

  #trayTop(): Shape {
    const { tray, floor, width } = this.#measures, sin = this.#sin, cos = this.#cos;
    const middle = -floor * COS, half = width / 2;
    const onTray = (x: number, y: number): number => {
      const towards = (y - middle) / SIN;
      return tray.distance(x * cos + towards * sin, towards * cos - x * sin);
    };
    return {
      distance(x, y) {
        const away = onTray(x, y);
        if (Math.abs(away) > 0.2) return away * SIN;
        // The tilt squeezes distances, and the more so for an edge that runs across the screen.
        return away / length(onTray(x + 0.001, y) - away, onTray(x, y + 0.001) - away) / 1000;
      },
      bounds: [-half, middle - half * SIN, half, middle + half * SIN],
    };
  }

  #brush(bitmap: Bitmap): Brush {
    return new Brush(bitmap, this.#unit, this.#origin);
  }

  /** Puts a picture of the name, which is painted only once, with its middle at a place. */
  #stamp(
    bitmap: Bitmap,
    { x, y }: Point,
    name: string,
    paint: (brush: Brush) => void,
    effect?: Effect,
  ): void {
    const unit = this.#unit, half = Math.ceil(0.75 * unit);
    const stamp = this.#studio.sprites.get(
      `pile ${unit} ${name}`,
      { width: 2 * half, height: 2 * half },
      (own) => paint(new Brush(own, unit)),
    ).bitmap();
    const at = {
      x: this.#origin.x + Math.round(x * unit) - half,
      y: this.#origin.y + Math.round(y * unit) - half,
    };
    overlay(bitmap, stamp, at, effect);
  }
}

function colorOf(colors: Colors, { role, color }: Cell): Color {
  return color === undefined ? colors.body(role) : colors.piece(color);
}

function ballColor(color: Color, x: number, y: number, gloss = 1): Color {
  return plastic(color, x / RADIUS, y / RADIUS, depthOf(x / RADIUS, y / RADIUS), 1, gloss);
}

function paintDisc(brush: Brush): void {
  brush.shadow(disc(0, 0, RADIUS), 1, 0);
}

/** A ball shades those behind it, mostly on the side away from the light. */
function paintHalo(brush: Brush): void {
  brush.shadow(disc(0.025, 0.05, RADIUS + 0.02), 0.5, 0.38);
}

function paintGlass(brush: Brush, { tray, ink }: Colors): void {
  brush.fill(disc(0, 0, RADIUS), (x, y, away) => {
    const rim = ramp(-0.06 - brush.pixel / 2, 0, away);
    return faded(mix(ballColor(tray, x, y, 0.35), ink, 0.06 + 0.55 * rim), 0.68 + 0.27 * rim);
  });
}

/** Necks grow out of a ball towards the nearer ones of its piece, which then cover their ends. */
function paintNecks(brush: Brush, from: Seen, all: readonly Seen[], color: Color): void {
  for (const to of all) {
    const span = gapBetween(from, to);
    if (to.z <= from.z || span < 0.7 || to.cell.glyph !== from.cell.glyph || !touches(from, to)) {
      continue;
    }
    const dx = (to.x - from.x) / span, dy = (to.y - from.y) / span;
    const startX = from.x + 0.43 * span * dx, startY = from.y + 0.43 * span * dy;
    const tube = stroke(2 * NECK, [startX, startY, startX + 0.1 * dx, startY + 0.1 * dy]);
    const across = (x: number, y: number): number => (y - startY) * dx - (x - startX) * dy;
    const distance = (x: number, y: number): number => {
      const along = (x - startX) * dx + (y - startY) * dy;
      if (along > 0) return tube.distance(x, y);
      return length(along / Math.max(0.25, to.z - from.z), across(x, y)) - NECK;
    };
    brush.fill({ distance, bounds: tube.bounds }, (x, y) => {
      const side = across(x, y) / NECK;
      return plastic(color, -dy * side, dx * side, depthOf(side, 0), 1, 0.2);
    });
  }
}

/** Each piece has its letter on the ball that is most in sight, if the middle of any is. */
function lettersOf(balls: readonly Seen[], all: readonly Seen[]): Set<Seen> {
  const best = new Map<string, { ball: Seen; room: number }>();
  for (const ball of balls) {
    const room = Math.min(1, ...all.map((other) => other.z > ball.z ? gapBetween(other, ball) : 1));
    if (room >= (best.get(ball.cell.glyph)?.room ?? RADIUS + 0.17)) {
      best.set(ball.cell.glyph, { ball, room });
    }
  }
  return new Set([...best.values()].map(({ ball }) => ball));
}
