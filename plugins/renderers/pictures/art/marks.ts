// What lies over a cell for a moment. Each kind of mark has a shape of its own, besides its colour.

import type { Mark } from "../../../../core/api/mod.ts";
import { fittedLettering } from "./beads.ts";
import { type Brush, disc, grown, moved, outline, type Shape, stroke, within } from "./brush.ts";
import { type Color, type Colors, faded, inkOn, lit, mix, ramp, WHITE } from "./color.ts";
import { lettering } from "./font.ts";
import { paintCorners } from "./warehouse.ts";

/** What a mark lies on. */
export interface Marked {
  /** The shape of the bead or dent there, which the mark follows. */
  readonly round?: Shape;
  /** Whether there is something that a sign in the middle would hide. */
  readonly isTaken: boolean;
}

const WAYS = { left: [-1, 0], up: [0, -1], right: [1, 0], down: [0, 1] } as const;

/** These kinds put a sign on the cell. */
const SIGNS: Partial<Record<Mark["kind"], string>> = { danger: "!", collision: "×" };

export function markColor(colors: Colors, kind: Mark["kind"]): Color {
  const color = colors.body(kind);
  // These are meant to lie behind characters, and would be too dull as thin lines.
  if (kind === "ghost") return colors.ink;
  if (kind === "option") return mix(color, colors.line(kind), 0.6);
  if (kind === "selected" && !colors.isDark) return lit(color, -0.2);
  return kind === "collision" || kind === "danger" ? colors.body("danger") : color;
}

export function paintMark(brush: Brush, colors: Colors, mark: Mark, on: Marked): void {
  const { kind, direction, text } = mark, color = markColor(colors, kind);
  const sign = text || SIGNS[kind], isOccupied = on.isTaken || direction !== undefined;
  if (!mark.cell || !on.round) paintFrame(brush, colors, mark, on);
  if (direction) paintArrow(brush, color, direction, on.isTaken ? 0.8 : 1);
  if (sign) {
    const isAside = isOccupied && (kind !== "collision" || !mark.cell || text || direction);
    paintBadge(brush, color, sign, isAside ? Math.max(0.2, Math.min(0.27, 5.5 * brush.pixel)) : 0);
  } else if (kind === "option" && !isOccupied) {
    brush.fill(lettering("+", 0, 0, 0.3, Math.max(0.22, 4 * brush.pixel)), color);
  }
}

function paintFrame(brush: Brush, colors: Colors, { kind, cell }: Mark, on: Marked): void {
  const color = markColor(colors, kind), width = brush.whole(0.06);
  const edge = on.round && kind !== "cursor" ? grown(on.round, 0.04) : brush.inset(0.02, 0.14);
  const backing = faded(inkOn(color), 0.55);
  if (kind === "cursor") {
    const corners = brush.inset(0, 0.12), bold = brush.whole(0.08);
    paintCorners(brush, corners, bold + brush.whole(0.025), 0.16 - brush.pixel, backing);
    return paintCorners(brush, corners, bold, 0.16, color);
  }
  if (kind === "ghost" && cell) return;
  const wash = kind === "danger" || kind === "collision" ? 0.3 : on.isTaken ? 0.06 : 0.2;
  brush.fill(edge, faded(color, wash));
  if (kind === "option") return brush.fill(outline(edge, brush.whole(0.03)), faded(color, 0.6));
  const ring = (width: number): Shape =>
    kind === "hint" || kind === "ghost" ? dashed(outline(edge, width)) : outline(edge, width);
  brush.fill(ring(width + brush.whole(0.02)), backing);
  brush.fill(ring(width), color);
}

function dashed(ring: Shape): Shape {
  const distance = (x: number, y: number): number => {
    const phase = Math.atan2(y, x) * 4 / Math.PI;
    return (Math.abs(phase - Math.round(phase)) - 0.36) * 0.35;
  };
  return within(ring, { distance, bounds: ring.bounds });
}

function paintArrow(brush: Brush, color: Color, way: keyof typeof WAYS, scale: number): void {
  const [dx, dy] = WAYS[way];
  const at = (along: number, across: number): number[] => [
    scale * (along * dx - across * dy),
    scale * (along * dy + across * dx),
  ];
  const shaft = [...at(-0.24, 0), ...at(0.22, 0)];
  const arrow = stroke(0.15 * scale, shaft, [
    ...at(0.03, -0.21),
    ...at(0.25, 0),
    ...at(0.03, 0.21),
  ]);
  brush.fill(grown(arrow, brush.whole(0.045)), inkOn(color));
  brush.raise(arrow, color, 0.05, 0.25);
}

/** A badge with a radius sits in the corner, and one without in the middle. */
function paintBadge(brush: Brush, color: Color, text: string, corner: number): void {
  const radius = corner || (text === "×" ? 0.22 : 0.3);
  const x = corner && brush.right - corner, y = corner && brush.top + corner;
  brush.fill(disc(x, y, radius), inkOn(color));
  brush.raise(disc(x, y, radius - Math.max(0.025, 0.7 * brush.pixel)), color, 0.04, 0.2);
  const height = radius * ([...text].length > 1 ? 0.68 : 0.95);
  const weight = Math.max(0.23, 1.1 * brush.pixel / height);
  brush.fill(lettering(text, x, y, height, weight), inkOn(color));
}

export function paintText(brush: Brush, text: string, color: Color, height = 0.44): void {
  if (text) brush.fill(fittedLettering(brush, text, height), color);
}

/** A cell's part in the flourish: a gleam crosses it, and stars fly up. `time` runs from 0 to 1. */
export function paintSparkle(brush: Brush, shape: Shape, time: number): void {
  const front = 1.9 * time - 0.8;
  brush.fill(shape, (x, y) => faded(WHITE, 0.6 * ramp(0.3, 0.05, Math.abs(x + y - front))));
  for (const [x, y, size, start] of [[-0.22, -0.14, 0.2, 0], [0.2, 0.02, 0.27, 0.25]]) {
    const reach = size * Math.sin(Math.PI * Math.min(1, (time - start) / 0.8));
    if (reach < 0.02) continue;
    const star: Shape = {
      distance: (x, y) => ((Math.sqrt(Math.abs(x)) + Math.sqrt(Math.abs(y))) ** 2 - reach) / 2.5,
      bounds: [-reach, -reach, reach, reach],
    };
    brush.fill(disc(x, y - 0.14 * time, 0.5 * reach), [255, 214, 90, 0.8], reach);
    brush.fill(moved(star, x, y - 0.14 * time), WHITE);
  }
}
