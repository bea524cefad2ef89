import { type Board, DIRECTIONS } from "../board.ts";
import { cheapestDelivery } from "../model/delivery.ts";
import { layoutOf, levelModel } from "../model/level_model.ts";
import { WALL } from "../model/maze.ts";
import { type Motion, motionOf } from "../model/motion.ts";
import { BoxRoutes } from "../model/routes.ts";
import type { Position } from "../rules.ts";

/** A box in hand, and the cells that it can be pushed to while the others stay. */
export interface PickedBox {
  readonly position: Position;
  readonly box: number;
  readonly destinations: ReadonlySet<number>;
}

/** The player may push a box onto a dead square, so the motion here allows all of them. */
const tools = new WeakMap<Board, { routes: BoxRoutes; motion: Motion }>();

export function pickBox(position: Position, box: number): PickedBox {
  const { board } = position, { maze, budget, regions } = levelModel(board);
  if (!tools.has(board)) {
    tools.set(board, {
      routes: new BoxRoutes(maze, budget),
      motion: motionOf(maze, budget, false),
    });
  }
  const { routes, motion } = tools.get(board)!, layout = layoutOf(position);
  regions.reach(layout);
  const origin = regions.reachedSide(maze.cellOf[box]);
  const count = origin === WALL ? 0 : routes.explore(layout, motion, origin);
  const stops = [...routes.stops.subarray(0, count)];
  const destinations = new Set(stops.map((stop) => maze.boardCells[stop >> 2]));
  destinations.delete(box);
  return { position, box, destinations };
}

/** The way with the fewest pushes, and of those the fewest steps. Empty if there is none. */
export function deliveryMoves({ position, box }: PickedBox, cell: number): string[] {
  const { maze: { cellOf }, walks } = levelModel(position.board);
  const steps = cheapestDelivery(layoutOf(position), walks, cellOf[box], cellOf[cell]) ?? [];
  return steps.map((direction) => DIRECTIONS[direction]);
}
