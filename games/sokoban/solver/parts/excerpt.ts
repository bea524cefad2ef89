import { boardFromRows } from "../../board.ts";
import { FREE, type Layout } from "../../model/layout.ts";
import { type Maze, mazeOf } from "../../model/maze.ts";
import { REACHED, type Regions } from "../../model/regions.ts";
import { start } from "../../rules.ts";
import type { Part } from "./partition.ts";

/** The floor that a part gets around its own cells, for each of its boxes and once more. */
const FLOOR_PER_BOX = 40;

/** A part and the floor around it as a level of its own, in which all other boxes are walls. */
export interface Excerpt {
  readonly maze: Maze;
  /** The number in the whole level of each of its cells. */
  readonly cells: readonly number[];
}

/**
 * The player enters by the cell that is nearest to the level's start. Gives nothing if the part is
 * out of reach. `regions` has the player's reach in the whole level.
 */
export function excerptOf(part: Part, layout: Layout, regions: Regions): Excerpt | undefined {
  const { next, isGoal, width, boardCells, cellOf } = layout.maze;
  const own = new Set(part.cells), floor = new Set(own);
  for (const cell of floor) {
    if (floor.size >= own.size + FLOOR_PER_BOX * (part.boxes.length + 1)) break;
    for (let link = cell * 4; link < cell * 4 + 4; link++) {
      if (layout.grid[next[link]] === FREE) floor.add(next[link]);
    }
  }
  const entry = Math.min(...[...floor].filter((cell) => regions.label[cell] === REACHED));
  if (entry === Infinity) return undefined;

  const xs = [...floor].map((cell) => boardCells[cell] % width);
  const ys = [...floor].map((cell) => Math.floor(boardCells[cell] / width));
  const left = Math.min(...xs), top = Math.min(...ys), across = Math.max(...xs) - left + 1;
  const cellAt = (x: number, y: number): number => cellOf[(top + y) * width + left + x];
  const glyphOf = (cell: number): string => {
    if (!floor.has(cell)) return "#";
    const glyphs = cell === entry ? "@+" : layout.grid[cell] === FREE ? " ." : "$*";
    return glyphs[own.has(cell) ? isGoal[cell] : 0];
  };
  const rows = Array.from(
    { length: Math.max(...ys) - top + 1 },
    (_, y) => Array.from({ length: across }, (_, x) => glyphOf(cellAt(x, y))).join(""),
  );
  const maze = mazeOf(start(boardFromRows(rows)));
  const cells = maze.boardCells.map((cell) => cellAt(cell % across, Math.floor(cell / across)));
  return { maze, cells };
}
