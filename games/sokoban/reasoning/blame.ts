import {
  type Mark,
  message,
  type Reason,
  type Remark,
  type Search,
} from "../../../core/api/mod.ts";
import { type Board, DIRECTIONS, isGoal, isWall, neighbour, pointOf } from "../board.ts";
import { findDeadlock } from "../model/deadlocks/diagnosis.ts";
import { layoutOf } from "../model/level_model.ts";
import { hasBox, type Position } from "../rules.ts";
import { smallestJam } from "./jam.ts";
import { questionsAbout } from "./questions.ts";

/** The plainest proof that a position is lost, if one is known. Gives nothing when stopped. */
export function blame(position: Position, search: Search): Reason[] | undefined {
  const { board } = position, ask = questionsAbout(board), { maze } = ask;
  const onBoard = (cells: readonly number[]): number[] =>
    cells.map((cell) => maze.boardCells[cell]);
  const because = (id: string, cells: readonly number[], goals: readonly number[] = []) => [{
    id,
    message: message(`sokoban.lost.${id}`, { count: cells.length, goals: goals.length }),
    marks: [...marked(board, goals, "option"), ...marked(board, cells, "danger")],
  }];

  const deadlock = findDeadlock(position);
  const cornered = deadlock?.boxes.filter((box) => isCorner(board, box) && !isGoal(board, box));
  if (cornered?.length) return because("corner", cornered);
  if (deadlock?.kind === "deadSquare") return because(deadlock.kind, deadlock.boxes);

  const layout = layoutOf(position).snapshot();
  const unreachable = [
    ...maze.stranded.filter((cell) => !hasBox(position, cell)),
    ...onBoard(maze.goals.filter((goal) => !layout.boxes.some(ask.sources(goal)))),
  ];
  if (deadlock?.kind === "frozen") return because(deadlock.kind, deadlock.boxes);
  if (unreachable.length > 0) return because("noBox", unreachable);
  if (deadlock) return because(deadlock.kind, deadlock.boxes, deadlock.goals);

  const jam = smallestJam(board, layout, search);
  return jam && (jam.length > 0 ? because("jam", onBoard(jam)) : []);
}

/** A push, by the cell that its box left. */
export function nameMove({ board, player }: Position, move: string): Remark | undefined {
  const direction = DIRECTIONS.toUpperCase().indexOf(move);
  if (direction < 0) return undefined;
  const way = (["left", "up", "right", "down"] as const)[direction];
  const at = pointOf(board, neighbour(board, player, direction));
  return {
    message: message("sokoban.lost.push", { way }),
    marks: [{ ...at, kind: "hint", text: "Z", direction: way }],
  };
}

function isCorner(board: Board, cell: number): boolean {
  const isShut = (axis: number): boolean =>
    isWall(board, neighbour(board, cell, axis)) || isWall(board, neighbour(board, cell, axis + 2));
  return isShut(0) && isShut(1);
}

function marked(board: Board, cells: readonly number[], kind: Mark["kind"]): Mark[] {
  return cells.map((cell) => ({ ...pointOf(board, cell), kind }));
}
