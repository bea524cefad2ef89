import { type Hint, message } from "../../core/api/mod.ts";
import { DIRECTIONS, neighbour, pointOf } from "./board.ts";
import { WAYS } from "./controls/mod.ts";
import { walkTo } from "./model/level_model.ts";
import type { Position } from "./rules.ts";
import { CELLS } from "./view.ts";

/** A hint is a push with the walk up to it, so the player may stand anywhere that leads there. */
export function hint(position: Position, before: Position, move: string): Hint | undefined {
  const direction = DIRECTIONS.toUpperCase().indexOf(move);
  if (direction < 0 || position.boxes.some((bits, i) => bits !== before.boxes[i])) return undefined;
  const walk = walkTo(position, before.player);
  if (!walk) return undefined;
  const { board } = position;
  const box = neighbour(board, before.player, direction);
  const { x, y } = pointOf(board, box);
  return {
    moves: [...walk, move],
    message: message("sokoban.hint", { column: x + 1, row: y + 1, direction: move }),
    marks: [
      { x, y, kind: "hint" },
      {
        ...pointOf(board, neighbour(board, box, direction)),
        kind: "hint",
        cell: CELLS.box,
        direction: WAYS[direction],
      },
    ],
  };
}
