// Beads, the necks that join them into pieces, and the tray that they lie in.

import { type Brush, disc, grown, length, moved, outline, type Shape, stroke } from "./brush.ts";
import { type Color, type Colors, faded, inkOn, isLight, lit, mix, ramp, WHITE } from "./color.ts";
import { lettering } from "./font.ts";

/** The bits of a set of sides. */
const LEFT = 1, UP = 2, RIGHT = 4, DOWN = 8;

export interface Bead {
  readonly color: Color;
  /** The sides on which its piece goes on. */
  readonly links: number;
  readonly text: string;
  readonly isFixed?: boolean;
}

export const FIXED_GLOSS = 0.6;
const STEEL: Color = [226, 230, 238];

const RADIUS = 0.45, NECK = 0.18;
/** A neck is hollowed out by a circle that touches both beads. This is its radius. */
const FILLET = (0.25 + NECK ** 2 - RADIUS ** 2) / (2 * (RADIUS - NECK));
/** This far from the middle, the bead ends and the neck begins. */
const SHOULDER = 0.5 * RADIUS / (RADIUS + FILLET);

/**
 * The colour of glossy plastic where its surface has this normal. `z` points at the viewer, and
 * `open` is the share of the light that gets there.
 */
export function plastic(color: Color, x: number, y: number, z: number, open = 1, gloss = 1): Color {
  const direct = -0.38 * x - 0.56 * y + 0.736 * z, rim = 1 - z;
  // Light that went through the bead, or came off the tray, glows on the far side.
  const glow = 0.5 * ramp(0.35, 0.95, 0.45 * x + 0.85 * y) * ramp(0, 0.45, z);
  const light = (0.36 + 0.68 * ramp(-0.35, 1.05, direct) + glow * (0.4 + 0.2 * gloss)) * open;
  const body = lit(color, Math.min(0.06, light - 1 - 0.16 * rim * rim * rim));
  const mirror = -0.4 * x - 0.53 * y + 0.7477 * z;
  if (mirror < 0.75) return body;
  const shine = 0.8 * ramp(0.97, 0.99, mirror) * gloss + 0.28 * ramp(0.75, 1, mirror) ** 2;
  return mix(body, WHITE, Math.min(1, shine * open * open));
}

/** The `z` of a ball's normal, from its `x` and `y`. */
export function depthOf(x: number, y: number): number {
  return Math.sqrt(Math.max(0, 1 - x * x - y * y));
}

function isLinked(links: number, x: number, y: number): boolean {
  const side = Math.abs(x) > Math.abs(y) ? x < 0 ? LEFT : RIGHT : y < 0 ? UP : DOWN;
  return (links & side) !== 0;
}

/** A bead with half of each of its necks. */
export function beadShape(links: number): Shape {
  return {
    distance(x, y) {
      const along = Math.max(Math.abs(x), Math.abs(y)), across = Math.min(Math.abs(x), Math.abs(y));
      if (!isLinked(links, x, y) || across / 2 > along * (NECK + FILLET)) {
        return length(x, y) - RADIUS;
      }
      return FILLET - length(Math.max(0, 0.5 - along), Math.max(0, NECK + FILLET - across));
    },
    bounds: [-9, -9, 9, 9],
  };
}

function shaded({ color, links, isFixed }: Bead, x: number, y: number): Color {
  const isAcross = Math.abs(x) > Math.abs(y), along = Math.abs(isAcross ? x : y);
  const gloss = isFixed ? FIXED_GLOSS : 1;
  if (along < SHOULDER || !isLinked(links, x, y)) {
    const reach = Math.max(RADIUS, length(x, y)), u = x / reach, v = y / reach;
    return plastic(color, u, v, depthOf(u, v), 1, gloss);
  }
  const slope = Math.max(0, 0.5 - along) / FILLET, upright = Math.sqrt(1 - slope * slope);
  const side = Math.max(-1, Math.min(1, (isAcross ? y : x) / (NECK + FILLET * (1 - upright))));
  const forward = slope * Math.sign(isAcross ? x : y), z = upright * Math.sqrt(1 - side * side);
  const open = 1 - 0.14 * ramp(SHOULDER, 0.5, along);
  return isAcross
    ? plastic(color, forward, side * upright, z, open, 0.2 * gloss)
    : plastic(color, side * upright, forward, z, open, 0.2 * gloss);
}

export function paintBead(brush: Brush, colors: Colors, bead: Bead): void {
  const shape = beadShape(bead.links);
  brush.shadow(moved(grown(shape, -0.015), 0.02, 0.04), colors.isDark ? 0.75 : 0.42, 0.1);
  brush.fill(shape, (x, y) => shaded(bead, x, y));
  if (bead.isFixed) paintScrew(brush, bead.color, bead.text);
  else paintLetter(brush, bead.text, bead.color);
}

/** A fixed piece is screwed to the tray through each bead, and has its letter on a steel plate. */
export function paintScrew(brush: Brush, color: Color, text: string): void {
  if (!text) {
    brush.raise(disc(0, 0, 0.135), lit(color, -0.24), 0.045, -0.45);
    const slots = stroke(0.034, [-0.045, -0.045, 0.045, 0.045], [0.045, -0.045, -0.045, 0.045]);
    return brush.fill(slots, lit(color, -0.62));
  }
  const radius = text.length > 1 ? 0.33 : 0.255, head = disc(0, 0, radius);
  brush.raise(grown(head, Math.max(0.03, brush.pixel)), lit(color, -0.4), 0.04, -0.5);
  brush.raise(head, (x, y) => lit(STEEL, -0.04 - (0.05 * x + 0.1 * y) / radius), 0.04, 0.5);
  brush.fill(fittedLettering(brush, text, 0.26), inkOn(STEEL));
}

export function paintLetter(brush: Brush, text: string, color: Color): void {
  if (!text) return;
  const shape = moved(fittedLettering(brush, text, 0.33), 0, 0.02);
  const relief = isLight(color) ? faded(WHITE, 0.45) : faded(lit(color, -0.7), 0.6);
  brush.fill(moved(shape, 0.008, 0.022), relief);
  brush.fill(shape, inkOn(color));
}

/** Letters on small tiles are larger and no thinner than a pixel, or they could not be read. */
export function fittedLettering(brush: Brush, text: string, height: number): Shape {
  const wanted = Math.min(Math.max(height, 10 * brush.pixel), 1.5 * height);
  const own = wanted * ([...text].length > 1 ? 0.82 : 1);
  return lettering(text, 0, 0, own, Math.max(0.2, 1.15 * brush.pixel / own));
}

/** A piece that is not there yet is of glass, with a bright edge. */
export function paintGhost(brush: Brush, colors: Colors, bead: Bead, edge = bead.color): void {
  const shape = beadShape(bead.links), line = lit(edge, colors.isDark ? 0.3 : -0.15);
  brush.fill(shape, (x, y, away) => {
    const thickness = ramp(-0.22, 0, away);
    return faded(lit(shaded(bead, x, y), 0.12), 0.5 + 0.3 * thickness);
  });
  brush.fill(outline(shape, brush.whole(0.05)), line);
  brush.fill(disc(-0.19, -0.25, 0.045), faded(WHITE, 0.7), 0.06);
  if (bead.text) brush.fill(fittedLettering(brush, bead.text, 0.33), colors.ink);
}

export const DENT = 0.37;

/** The tray's colour at a place that counts from the middle of a dent, which is a bowl. */
export function dented({ tray, isDark }: Colors, x: number, y: number, pixel: number): Color {
  const reach = length(x, y);
  if (reach > DENT + 0.06) return tray;
  const towards = (0.5 * x + 0.87 * y) / DENT, depth = isDark ? 1 : 0.5;
  const lip = lit(
    tray,
    (towards > 0 ? isDark ? 0.13 : 0.6 : 0.15) * towards * ramp(DENT + 0.06, DENT, reach),
  );
  const shade = ramp(DENT * 0.6, DENT * 1.25, length(x - 0.06, y - 0.11));
  const bowl = lit(tray, depth * (-0.4 - 0.32 * shade + 0.22 * ramp(-0.1, 1, towards)));
  return mix(bowl, lip, Math.max(0, Math.min(1, 0.5 + (reach - DENT) / pixel)));
}

export function paintDent(brush: Brush, colors: Colors): void {
  brush.clear(colors.tray);
  brush.fill(disc(0, 0, DENT + 0.07), (x, y) => dented(colors, x, y, brush.pixel));
}

/** Paints what the brush sees of a tray with this edge, lying on the page. */
export function paintTray(brush: Brush, colors: Colors, edge: Shape, margin: number): void {
  const { tray, page, isDark } = colors;
  brush.clear(page);
  brush.shadow(moved(edge, 0, 0.4 * margin), isDark ? 0.6 : 0.25, 1.2 * margin);
  brush.fill(moved(edge, 0, 0.45 * margin), lit(tray, isDark ? -0.42 : -0.25));
  brush.raise(edge, tray, 0.5 * margin, isDark ? 0.2 : 0.45);
}
