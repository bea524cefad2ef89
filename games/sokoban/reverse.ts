// Boxes are pulled from the goals back to their starts. A capital pulls, and a small letter walks.

import { type Accepted, message, type Refusal, type Reverse } from "../../core/api/mod.ts";
import { directionOf, eachWay, RUN_KEYS, WALK_KEYS } from "./controls.ts";
import { parseMoves } from "./formats/notation.ts";
import { walkTo } from "./model/search_space.ts";
import {
  cellAt,
  DIRECTIONS,
  hasBox,
  isWall,
  neighbour,
  opposite,
  type Position,
  type SokobanBoard,
  start,
  withBoxMoved,
} from "./rules.ts";
import { view } from "./view.ts";

const SWAPPED: Readonly<Record<string, string>> = { "$": ".", ".": "$", "+": "$", "@": " " };

export const reverse: Reverse<SokobanBoard, Position> = {
  start(board) {
    const swapped = { ...board, cells: board.cells.replace(/[$.+@]/g, (cell) => SWAPPED[cell]) };
    return { ...start(swapped), player: start(board).player };
  },
  apply: pull,
  parseMoves,
  view: (position) => ({
    ...view(position, { line: "" }),
    note: message(position.pushes === 0 ? "sokoban.reverse.begin" : "sokoban.reverse.keys"),
    status: [message("sokoban.status.pulls", { pulls: position.pushes })],
  }),
  controls: {
    commands: [{
      id: "walk",
      bindings: eachWay(WALK_KEYS),
      help: "sokoban.help.walk",
      label: "sokoban.label.pull",
      run({ state, argument }) {
        const letter = DIRECTIONS[directionOf(argument)], pulling = letter.toUpperCase();
        return { moves: ["refusal" in pull(state, pulling) ? letter : pulling] };
      },
    }, {
      id: "run",
      bindings: eachWay(RUN_KEYS),
      help: "sokoban.help.run",
      label: "sokoban.label.walkOnly",
      run: ({ argument }) => ({ moves: [DIRECTIONS[directionOf(argument)]] }),
    }],
    point({ state }, { action, cell }) {
      if (action === "rightClick") return { undo: true };
      if (action !== "click" || !cell) return undefined;
      const moves = walkBack(state, cellAt(state.board, cell));
      return moves ? { moves } : { notice: message("sokoban.walk.noWay") };
    },
  },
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
  const walked = { ...position, player, steps: position.steps + 1 };
  if (move === letter) return { state: walked };
  if (!hasBox(position, box) || hasBox(position, from)) {
    return { refusal: message("sokoban.refusal.nothingToPull") };
  }
  return { state: withBoxMoved(walked, box, from) };
}

function walkBack(position: Position, target: number): string[] | undefined {
  const ways = new Map<number, string>([[position.player, ""]]);
  for (const [player, way] of ways) {
    if (player === target) return [...way];
    for (const letter of DIRECTIONS) {
      const step = pull({ ...position, player }, letter);
      if ("state" in step && !ways.has(step.state.player)) {
        ways.set(step.state.player, way + letter);
      }
    }
  }
}
