// Floors, walls, goals and crates, seen from above and a little from the front.

import {
  box,
  type Brush,
  disc,
  grown,
  length,
  moved,
  outline,
  type Shape,
  stroke,
  union,
  within,
} from "./brush.ts";
import { type Color, type Colors, faded, isLight, lit, mix, ramp, WHITE } from "./color.ts";
import { lettering } from "./font.ts";

/** A set of neighbours has a bit for each of these, in this order. */
// deno-fmt-ignore
export const AROUND = [
  [-1, 0], [0, -1], [1, 0], [0, 1], [-1, -1], [1, -1], [1, 1], [-1, 1],
] as const;

/** The neighbours whose shadows fall on a cell. */
export const SHADING = 0b10011;
const BELOW = 0b11001000;

function cellsOf(brush: Brush, set: number, lift: number): Shape[] {
  const { right, bottom } = brush;
  return AROUND.flatMap(([x, y], bit) =>
    set >> bit & 1
      ? box(
        (2 * x - 1) * right,
        (2 * y - 1) * bottom - lift,
        (2 * x + 1) * right,
        (2 * y + 1) * bottom,
      )
      : []
  );
}

/** Floor is flat apart from its joints and the walls' shadows, which keeps a step cheap to send. */
export function paintFloor(brush: Brush, colors: Colors, color: Color, walls: number): void {
  const { left, top, right, bottom } = brush, joint = brush.whole(0.02);
  brush.clear(lit(color, colors.isDark ? -0.22 : -0.09));
  const slab = brush.box(left, top, right - joint, bottom - joint, 0.05);
  brush.raise(slab, color, 0.025, colors.isDark ? 0.04 : 0.05);
  // Walls that touch cast one shadow, with no seam where they meet.
  const [isLeft, isAbove, isCorner] = [1, 2, 16].map((bit) => (walls & bit) !== 0);
  const shadows = [
    isLeft && box(-9, isCorner ? -9 : top, left, 9),
    isAbove && box(isCorner ? -9 : left, -9, 9, top),
    isCorner && box(-9, -9, left, top),
  ].filter((shadow): shadow is Shape => shadow !== false);
  if (shadows.length === 0) return;
  brush.shadow(moved(shadows.reduce(union), 0.1, 0.12), colors.isDark ? 0.42 : 0.2, 0.18);
}

/** Corners are left in sight by whatever stands on the goal. */
export function paintGoal(brush: Brush, color: Color): void {
  const pad = brush.inset(0.09, 0.13);
  brush.fill(pad, faded(color, 0.13));
  paintCorners(brush, pad, brush.whole(0.045), 0.2, faded(color, 0.75));
  brush.fill(disc(0, 0, 0.17), faded(color, 0.3), 0.24);
  brush.raise(disc(0, 0, 0.125), color, 0.09, 0.4);
}

/** Draws a shape's edge, apart from a gap in the middle of each side. */
export function paintCorners(
  brush: Brush,
  shape: Shape,
  width: number,
  gap: number,
  color: Color,
): void {
  const distance = (x: number, y: number): number => gap - Math.min(Math.abs(x), Math.abs(y));
  brush.fill(within(outline(shape, width), { distance, bounds: shape.bounds }), color);
}

/** Hatching runs on from one dead square to the next. */
export function paintHatching(brush: Brush, color: Color): void {
  const { right, bottom } = brush;
  const distance = (x: number, y: number): number => {
    const phase = 1.5 * (x / right + y / bottom);
    return Math.abs(phase - Math.round(phase)) / 4.24 - 0.025;
  };
  brush.fill({ distance, bounds: brush.inset(0).bounds }, faded(color, 0.45));
}

/** What is left between the open cells, with its outer corners rounded. */
function masonry(brush: Brush, open: number, lift: number): Shape {
  const gaps = cellsOf(brush, open, lift), round = 0.14;
  const sides = (open & 1) + (open >> 1 & 1) + (open >> 2 & 1) + (open >> 3 & 1);
  return {
    distance(x, y) {
      let nearest = 1, acrossX = 0, acrossY = 0;
      for (let i = 0; i < gaps.length; i++) {
        const { bounds, distance } = gaps[i], away = distance(x, y);
        nearest = Math.min(nearest, away);
        if (i >= sides) continue;
        if (bounds[0] < 0 && bounds[2] > 0) acrossY = Math.max(acrossY, round - away);
        else acrossX = Math.max(acrossX, round - away);
      }
      return acrossX > 0 && acrossY > 0 ? length(acrossX, acrossY) - round : -nearest;
    },
    bounds: brush.inset(0).bounds,
  };
}

/** Each stone is a little lighter or darker than the next. */
const TONES = [0.03, -0.04, -0.015, 0.055, -0.055, 0.01];

/** Stones in courses, two to a cell, with joints that never meet those of the next course. */
function coursed(brush: Brush, color: Color, top: number, height: number, depth: number) {
  const { left, right, pixel } = brush, joint = brush.whole(0.022), width = right - left;
  return (x: number, y: number): Color => {
    const course = Math.floor((y - top) / height), down = y - top - course * height;
    const along =
      (x - left + Math.round(width * [0.5, 0.25, 0.375][(course + 3) % 3] / pixel) * pixel) %
      width;
    const half = Math.round(width / 2 / pixel) * pixel,
      across = along < half ? along : along - half;
    if (down < joint || across < joint) return lit(color, -depth);
    const tone = TONES[(2 * course + Number(along < half) + 6) % 6];
    return lit(color, tone + (down < 2 * joint ? 0.25 * depth : 0));
  };
}

/**
 * A wall joins those around it. `open` is the set of neighbours that are no walls, and `floors` the
 * set of corners behind which floor shows.
 */
export function paintWall(
  brush: Brush,
  colors: Colors,
  color: Color,
  open: number,
  floors: number,
): void {
  brush.clear(colors.page);
  for (const [x, y] of AROUND.filter((_, bit) => floors >> bit & 1)) {
    const shade = x + y < 0 ? 0 : colors.isDark ? -0.35 : -0.16;
    const corner = box(Math.min(0, x), Math.min(0, y), Math.max(0, x), Math.max(0, y));
    brush.fill(corner, lit(colors.floor, shade));
  }
  // The face takes the last of three courses, where no wall stands before it.
  const { top, bottom } = brush, course = Math.ceil((bottom - top) / 3 / brush.pixel) * brush.pixel;
  const eaves = top + 2 * course, stone = lit(color, colors.isDark ? 0.14 : 0.3);
  if (open & BELOW) {
    const bricks = coursed(brush, lit(stone, -0.3), eaves, brush.whole((bottom - eaves) / 2), 0.3);
    brush.fill(
      within(box(-9, eaves - 0.2, 9, 9), masonry(brush, open, 0)),
      (x, y) =>
        lit(bricks(x, y), -0.25 * ramp(eaves + 0.1, eaves, y) - 0.1 * ramp(eaves, bottom, y)),
    );
  }
  const stones = coursed(brush, stone, top, course, 0.15);
  brush.raise(masonry(brush, open, bottom - eaves), stones, 0.075, 0.36);
}

/** A crate that is home has a tick in place of its braces, so that it differs by more than colour. */
export function paintCrate(brush: Brush, colors: Colors, color: Color, isHome: boolean): void {
  const wood = lit(color, isLight(color) && colors.isDark ? -0.08 : 0.1),
    line = brush.whole(0.02),
    beam = brush.whole(0.115);
  const body = brush.box(-0.42, -0.44, 0.42, 0.43, 0.07);
  const lid = brush.box(-0.42, -0.44, 0.42, 0.31, 0.07), panel = grown(lid, -beam);
  const [left, top, right, bottom] = panel.bounds, middle = (top + bottom) / 2;
  brush.shadow(moved(body, 0.025, 0.025), colors.isDark ? 0.6 : 0.35, 0.1);
  brush.fill(grown(body, line), faded(lit(wood, -0.75), 0.8));
  brush.fill(body, (_, y) => lit(wood, -0.36 - 0.2 * ramp(0.3, 0.45, y)));
  brush.raise(lid, (x, y) => lit(wood, 0.04 - 0.06 * x - 0.14 * y), 0.045, 0.4);

  const plank = brush.whole((right - left + line) / (brush.pixel > 0.04 ? 3 : 4));
  brush.fill(panel, (x, y) => {
    const index = Math.floor((x - left) / plank), isJoint = x - left - index * plank > plank - line;
    const grain = 0.018 * Math.sin(90 * x + 2.5 * Math.sin(7 * y + 2 * index));
    const shade = 0.3 * ramp(0.09, 0, Math.min(1.4 * (x - left), y - top));
    return lit(wood, (isJoint ? -0.44 : -0.25 + TONES[index % 6] / 2 + grain) - shade);
  });
  if (isHome) {
    const tick = lettering("✓", 0, middle, 0.4, 0.27);
    brush.shadow(moved(tick, 0.015, 0.03), 0.45, 0.06);
    brush.fill(tick, isLight(lit(wood, -0.3)) ? lit(wood, -0.8) : mix(wood, WHITE, 0.92));
  } else {
    for (const [from, to] of [[left, right], [right, left]]) {
      const brace = stroke(0.95 * beam, [from, top, to, bottom]);
      brush.shadow(within(moved(brace, 0.008, 0.025), panel), 0.4, 0.05);
      brush.fill(
        within(brace, panel),
        (x, y, away) =>
          lit(
            wood,
            -0.04 - 0.14 * y + 0.2 * ramp(-0.03, 0, away) * Math.sign(
                  middle + x * (bottom - top) / (to - from) - y,
                ),
          ),
      );
    }
  }
  if (brush.pixel > 0.04) return;
  for (const x of [left - beam / 2, right + beam / 2]) {
    for (const y of [top - beam / 2, bottom + beam / 2]) {
      brush.raise(disc(x, y, 0.024), lit(wood, -0.55), 0.02, 0.3);
    }
  }
}
