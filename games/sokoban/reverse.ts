// Boxes are pulled from the goals back to their starts. A capital pulls, and a small letter walks.

import {
  type Accepted,
  type Interaction,
  type Mark,
  type Message,
  message,
  type Refusal,
  type Reverse,
  type Scene,
} from "../../core/api/mod.ts";
import { controlsFor, type PickedBox } from "./controls.ts";
import { parseMoves } from "./formats/notation.ts";
import { walkTo } from "./model/search_space.ts";
import {
  boxCells,
  DIRECTIONS,
  hasBox,
  isWall,
  neighbour,
  opposite,
  pointOf,
  type Position,
  type SokobanBoard,
  start,
  withBoxMoved,
} from "./rules.ts";
import { CELLS, view } from "./view.ts";

const SWAPPED: Readonly<Record<string, string>> = { "$": ".", ".": "$", "+": "$", "@": " " };

/** Each of these boards has its goals under the boxes of a forward position. */
const targetBoards = new WeakMap<Position, SokobanBoard>();

export const reverse: Reverse<SokobanBoard, Position> = {
  start(board) {
    const swapped = { ...board, cells: board.cells.replace(/[$.+@]/g, (cell) => SWAPPED[cell]) };
    return { ...start(swapped), player: start(board).player };
  },
  apply: pull,
  parseMoves,
  view: viewTowards,
  controls: controlsFor({
    pulls: true,
    step(position, direction) {
      const letter = DIRECTIONS[direction], pulling = letter.toUpperCase();
      return ["refusal" in pull(position, pulling) ? letter : pulling];
    },
    run: (_position, direction) => [DIRECTIONS[direction]],
  }),
  key: ({ boxes }) => boxes.join(),
  join(forward, backward, moves) {
    const first = moves.findIndex((move) => move !== move.toLowerCase());
    const walk = first < 0 ? undefined : walkTo(forward, backward.player);
    const back = (move: string): string =>
      DIRECTIONS[opposite(DIRECTIONS.indexOf(move.toLowerCase()))];
    return walk && [...walk, ...moves.slice(first).reverse().map(back)];
  },
};

/** A game may end on any side of the boxes, so until the first pull the player climbs over them. */
function pull(position: Position, move: string): Accepted<Position> | Refusal {
  const { board, player: from, pushes } = position, letter = move.toLowerCase();
  const direction = letter.length === 1 ? DIRECTIONS.indexOf(letter) : -1;
  if (direction < 0) return { refusal: message("sokoban.refusal.notAMove", { move }) };
  const player = neighbour(board, from, direction),
    box = neighbour(board, from, opposite(direction));
  if (isWall(board, player)) return { refusal: message("sokoban.refusal.wall") };
  if (hasBox(position, player) && (pushes > 0 || move !== letter)) {
    return { refusal: message("sokoban.refusal.noPushing") };
  }
  const facing = move === letter ? direction : opposite(direction);
  const walked = { ...position, player, steps: position.steps + 1, facing };
  if (move === letter) return { state: walked };
  if (!hasBox(position, box) || hasBox(position, from)) {
    return { refusal: message("sokoban.refusal.nothingToPull") };
  }
  return { state: withBoxMoved(walked, box, from) };
}

/** The boxes of the forward position are drawn as the goals, and its player as a ghost. */
function viewTowards(position: Position, given: Interaction, forward?: Position): Scene {
  const interaction = given as Interaction<PickedBox>, { player, pushes, boxCount } = position;
  if (!forward) return view(position, interaction);
  if (!targetBoards.has(forward)) {
    const cells = [...forward.board.cells]
      .map((cell, at) => cell === "#" ? cell : hasBox(forward, at) ? "." : " ");
    targetBoards.set(forward, { ...forward.board, cells: cells.join("") });
  }
  const board = targetBoards.get(forward)!, scene = view({ ...position, board }, interaction);
  const left = boxCells(position).filter((box) => !hasBox(forward, box)).length;
  const there = pointOf(board, forward.player);
  const isHidden = forward.player === player || hasBox(position, forward.player);
  const ghost: Mark[] = isHidden ? [] : [{ ...there, kind: "ghost", cell: CELLS.player }];

  const note = (): Message | undefined => {
    if (interaction.ui) return scene.note;
    if (interaction.cursor) return message("sokoban.reverse.walk");
    if (pushes === 0) return message("sokoban.reverse.begin");
    if (left > 0 || walkTo(forward, player)) return message("sokoban.reverse.goals");
    return message("sokoban.reverse.wrongSide", { row: there.y + 1, column: there.x + 1 });
  };
  return {
    ...scene,
    marks: [...ghost, ...scene.marks ?? []],
    note: note(),
    status: [
      message("sokoban.reverse.apart", { left, boxes: boxCount }),
      message("sokoban.status.pulls", { pulls: pushes }),
    ],
  };
}
