// Lamps, and the cells that a game describes by a look of its own.

import type { Cell, Look, Scene, Theme } from "../../../../core/api/mod.ts";
import { depthOf, plastic } from "./beads.ts";
import { type Brush, disc, moved, outline } from "./brush.ts";
import { type Color, type Colors, faded, lit, parseColor, ramp } from "./color.ts";
import { canWrite } from "./font.ts";

/** What the art makes of a look. */
export interface Reading {
  readonly look: Look;
  /** The look's characters, less those that only give it a shape. */
  readonly signs: string;
  /** Whether the look has characters, which replace the picture of the cell's role. */
  readonly isRedrawn: boolean;
}

/** The smallest picture of a look says in a sign or two what the larger ones draw. */
export function readLook(cell: Cell, scene: Scene, theme: Theme): Reading {
  const look = { ...scene.looks?.[cell.look!], ...theme.looks?.[cell.look!] };
  const [smallest = ""] = look.art ?? [];
  const signs = smallest.replaceAll("§", () => cell.glyph).replace(/[\s▀-▟]/g, "");
  return { look, signs, isRedrawn: look.art !== undefined };
}

export function isReadable({ signs }: Reading): boolean {
  return [...signs].length <= 2 && canWrite(signs);
}

export function colorOfLook(colors: Colors, cell: Cell, look: Look, isFlat: boolean): Color {
  const own = look.colors ??
    (cell.role === "bead" || cell.role === "fixedBead" ? "palette" : cell.role);
  if (own === "palette") return colors.piece(cell.color);
  if (typeof own === "string") return isFlat ? colors.line(own) : colors.body(own);
  const color = isFlat ? own.fg : own.bg ?? own.fg;
  return color ? parseColor(color) : colors.ink;
}

export function paintPlate(brush: Brush, color: Color): void {
  const plate = brush.inset(0.06, 0.12);
  brush.shadow(moved(plate, 0.01, 0.025), 0.4, 0.06);
  brush.raise(plate, (_, y) => lit(color, -0.04 - 0.14 * y), 0.07, 0.35);
}

/** A lamp that is on is a glowing dome, and one that is off an empty socket. */
export function paintLamp(brush: Brush, colors: Colors, color: Color, isOn: boolean): void {
  const radius = 0.34, socket = disc(0, 0, radius + 0.05);
  if (isOn) brush.fill(disc(0, 0, 0.4), faded(color, 0.7), 0.2);
  else brush.fill(socket, lit(colors.floor, colors.isDark ? -0.45 : -0.16));
  brush.raise(outline(socket, 0.05), isOn ? lit(color, -0.3) : color, 0.025, 0.3);
  if (!isOn) return;
  brush.fill(disc(0, 0, radius), (x, y) => {
    const u = x / radius, v = y / radius, z = depthOf(u, v);
    return lit(plastic(color, u, v, z, 1.15), 0.6 * ramp(0.7, 1, z));
  });
}
