// The keeper wears a cap and overalls in the theme's colour for the player.

import type { Cell } from "../../../../core/api/mod.ts";
import { box, type Brush, disc, grown, moved, oval, type Shape, stroke, within } from "./brush.ts";
import { type Color, type Colors, faded, lit, WHITE } from "./color.ts";

const SKIN: Color = [255, 208, 168], CHEEK: Color = [255, 120, 110], HAIR: Color = [112, 66, 40];
const SHIRT: Color = [250, 246, 236], BOOT: Color = [122, 78, 48], EYE: Color = [38, 28, 36];
const BRASS: Color = [255, 210, 90];

/** Paints a rounded part of the figure, with a dark line around it. */
type Limb = (shape: Shape, color: Color, roundness?: number) => void;

export function paintKeeper(
  brush: Brush,
  colors: Colors,
  color: Color,
  facing: Cell["facing"] = "down",
): void {
  // In a miniature, the keeper has only to be found.
  if (brush.pixel > 0.09) return brush.fill(disc(0, 0, 0.55), lit(color, colors.isDark ? 0.35 : 0));
  const line = Math.max(0.018, 0.45 * brush.pixel);
  const limb: Limb = (shape, color, roundness = 0.06) => {
    brush.fill(grown(shape, line), faded(lit(color, -0.72), 0.9));
    brush.raise(shape, color, roundness, 0.24);
  };
  brush.shadow(oval(0.01, 0.4, 0.29, 0.07), colors.isDark ? 0.6 : 0.33, 0.07);
  if (facing === "left" || facing === "right") {
    paintProfile(brush, limb, color, facing === "left" ? -1 : 1);
  } else paintUpright(brush, limb, color, facing === "down");
}

function paintUpright(brush: Brush, limb: Limb, color: Color, isFront: boolean): void {
  const overalls = lit(color, -0.14), sides = [-1, 1];
  for (const side of sides) {
    limb(oval(0.105 * side, 0.39, 0.09, 0.055), BOOT);
    // From behind, the arms are raised to push.
    const [x, y] = isFront ? [0.26, 0.23] : [0.31, -0.01];
    limb(stroke(0.105, [0.16 * side, 0.12, x * side, y]), SHIRT);
    limb(disc((x + 0.01) * side, y + (isFront ? 0.03 : -0.03), 0.056), SKIN);
  }
  const trunk = box(-0.18, 0.03, 0.18, 0.365, 0.09);
  limb(trunk, overalls, 0.1);
  brush.fill(stroke(0.018, [0, 0.3, 0, 0.36]), lit(overalls, -0.6));
  for (const side of sides) {
    brush.fill(within(disc(0.2 * side, 0.09, 0.09), trunk), lit(SHIRT, -0.08));
    if (isFront) brush.fill(disc(0.075 * side, 0.195, 0.026), BRASS);
    else brush.fill(stroke(0.035, [0.09 * side, 0.1, -0.07 * side, 0.25]), lit(overalls, -0.35));
    limb(disc(0.25 * side, -0.085, 0.048), SKIN);
  }

  const head = box(-0.245, -0.36, 0.245, 0.115, 0.21);
  limb(head, SKIN, 0.09);
  if (isFront) {
    brush.fill(within(box(-0.3, -0.3, 0.3, -0.15), head), HAIR);
    for (const side of sides) paintEye(brush, 0.095 * side, 0.165 * side);
    const smile = [-0.05, 0.035, -0.025, 0.054, 0.025, 0.054, 0.05, 0.035];
    brush.fill(stroke(0.022, smile), lit(CHEEK, -0.5));
  } else brush.raise(within(oval(0, -0.16, 0.29, 0.23), head), HAIR, 0.08, 0.2);

  limb(within(oval(0, -0.19, 0.265, 0.27), box(-1, -1, 1, isFront ? -0.19 : -0.13)), color, 0.13);
  if (isFront) {
    limb(oval(0, -0.195, 0.27, 0.052), lit(color, -0.2), 0.04);
    brush.raise(disc(0, -0.335, 0.05), BRASS, 0.03);
  } else brush.fill(within(disc(0, -0.13, 0.07), box(-1, -1, 1, -0.13)), lit(HAIR, -0.2));
}

/** `way` is 1 for a keeper who looks to the right, and -1 for one who looks to the left. */
function paintProfile(brush: Brush, limb: Limb, color: Color, way: number): void {
  const overalls = lit(color, -0.14);
  const arm = (y: number, shade: number): void => {
    limb(stroke(0.105, [0.01 * way, 0.16, 0.25 * way, y]), lit(SHIRT, shade));
    limb(oval(0.315 * way, y - 0.01, 0.052, 0.064), lit(SKIN, shade));
  };
  const leg = (x: number, shade: number): void => {
    limb(stroke(0.125, [-0.02 * way, 0.26, x * way, 0.35]), lit(overalls, shade));
    limb(oval((x + 0.03) * way, 0.395, 0.095, 0.05), lit(BOOT, shade));
  };
  arm(0.11, -0.2);
  leg(-0.15, -0.25);
  leg(0.08, 0);
  limb(stroke(0.28, [0, 0.13, -0.025 * way, 0.195]), overalls, 0.1);
  arm(0.19, 0);

  const head = moved(box(-0.235, -0.36, 0.235, 0.105, 0.21), 0.01 * way, 0);
  limb(disc(0.245 * way, -0.035, 0.042), SKIN);
  limb(head, SKIN, 0.09);
  brush.raise(within(oval(-0.17 * way, -0.15, 0.17, 0.2), head), HAIR, 0.06, 0.2);
  brush.raise(disc(-0.045 * way, -0.06, 0.05), lit(SKIN, -0.06), 0.03);
  paintEye(brush, 0.135 * way, 0.085 * way);
  brush.fill(stroke(0.02, [0.135 * way, 0.045, 0.18 * way, 0.05]), lit(CHEEK, -0.5));
  limb(within(oval(0, -0.19, 0.255, 0.27), box(-1, -1, 1, -0.175)), color, 0.13);
  limb(stroke(0.062, [0.1 * way, -0.2, 0.37 * way, -0.19]), lit(color, -0.2), 0.04);
  brush.raise(oval(0.165 * way, -0.325, 0.03, 0.048), BRASS, 0.03);
}

function paintEye(brush: Brush, x: number, cheek: number): void {
  brush.fill(disc(cheek, 0.015, 0.04), faded(CHEEK, 0.45), 0.06);
  brush.fill(oval(x, -0.06, Math.max(0.031, 0.75 * brush.pixel), 0.052), EYE);
  if (brush.pixel < 0.03) brush.fill(disc(x - 0.008, -0.08, 0.013), WHITE);
}
