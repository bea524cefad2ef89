import type { BoardPart, Scene } from "../../../core/api/mod.ts";
import { type AxisSpec, layOutAxis } from "./axis.ts";
import type { Area } from "./canvas.ts";
import { marginsOf } from "./guides.ts";
import type { TileSize } from "./tile_size.ts";

/** Where each grid goes, with its guides, counted from the board's top left. */
export interface BoardLayout {
  readonly size: TileSize;
  readonly width: number;
  readonly height: number;
  readonly grids: readonly { readonly part: BoardPart; readonly area: Area }[];
}

const GAP = 2;

/** The board as one grid. */
export function wholeBoard({ board, labels, clues, dividers }: Scene): BoardPart {
  return {
    x: 0,
    y: 0,
    width: board[0]?.length ?? 0,
    height: board.length,
    labels,
    clues,
    dividers,
  };
}

export function axesOf(part: BoardPart, size: TileSize): { x: AxisSpec; y: AxisSpec } {
  return {
    x: { count: part.width, step: size.width, dividers: part.dividers?.columns },
    y: { count: part.height, step: size.height, dividers: part.dividers?.rows },
  };
}

/** Sets grids side by side, with their first rows level, and goes on below when `room` runs out. */
export function layOutBoard(
  parts: readonly BoardPart[],
  size: TileSize,
  room: number,
): BoardLayout {
  const grids: BoardLayout["grids"][number][] = [];
  const highest = Math.max(...parts.map((part) => marginsOf(part).top));
  let x = 0, y = 0, width = 0, height = 0;
  for (const part of parts) {
    const { left, top, right, bottom } = marginsOf(part);
    const axes = axesOf(part, size);
    const own = {
      width: left + layOutAxis(axes.x).length + right,
      height: top + layOutAxis(axes.y).length + bottom,
    };
    if (x > 0 && x + own.width > room) [x, y] = [0, height + 1];
    grids.push({ part, area: { x, y: y + highest - top, ...own } });
    width = Math.max(width, x + own.width);
    height = Math.max(height, y + highest - top + own.height);
    x += own.width + GAP;
  }
  return { size, width, height, grids };
}
