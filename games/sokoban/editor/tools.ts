import {
  message,
  type Refusal,
  type Revision,
  type Search,
  type Sketch,
  type Tool,
} from "../../../core/api/mod.ts";
import { boardFromRows, isGoal } from "../board.ts";
import { bitMazeOf, cellsOf } from "../generator/bit_maze.ts";
import { drawSetup, setupOf, STRIDE } from "../generator/floor_plan.ts";
import { measureLevel } from "../generator/rating.ts";
import { WinnablePositions } from "../generator/winnable_positions.ts";
import { start } from "../rules.ts";
import { solve } from "../solver/mod.ts";
import { faultOf, ratedLevelOf } from "./assess.ts";
import { insideOf, unusedBy, walledIn } from "./floor.ts";

const POSITIONS = 600_000;
/** So many starts with the most pushes and changes of box are rated, and so many offered. */
const RATED = 300, OFFERED = 5;

export const tools: readonly Tool[] = [
  { id: "close", run: close },
  { id: "trim", search: trim },
  {
    id: "turn",
    carry: steered("urdl"),
    run: ({ board }) => ({
      sketch: {
        board: [...board[0] ?? ""].map((_, x) => board.map((row) => row[x]).reverse().join("")),
      },
    }),
  },
  {
    id: "mirror",
    carry: steered("ruld"),
    run: ({ board }) => ({ sketch: { board: board.map((row) => [...row].reverse().join("")) } }),
  },
  { id: "harder", search: harder },
];

/** Gives what puts these letters in the place of `lurd`. */
function steered(ways: string): (moves: string) => string {
  const letters = ways + ways.toUpperCase();
  return (moves) => moves.replace(/[lurd]/gi, (letter) => letters["lurdLURD".indexOf(letter)]);
}

/** Only adds walls. */
function close({ board: rows }: Sketch): Revision | Refusal {
  const board = boardFromRows(rows), inside = insideOf(board);
  if (inside.size === 0) return { refusal: message("sokoban.editor.noInside") };
  const keep = (glyph: string, x: number, y: number): string =>
    glyph === " " ? rows[y - 1]?.[x - 1] ?? glyph : glyph;
  return {
    sketch: {
      board: walledIn(board, inside).map((row, y) =>
        row.replace(/./g, (glyph, x) => keep(glyph, x, y))
      ),
    },
  };
}

/** Walls up what the best solution known does not use. */
function trim({ board: rows }: Sketch, search: Search): Revision[] | Refusal {
  const board = boardFromRows(rows), fault = faultOf(board);
  if (fault) return { refusal: fault };
  const verdict = solve(start(board), search);
  if (verdict.status !== "solved") {
    return verdict.status === "unsolvable"
      ? { refusal: message("sokoban.editor.notSolvable") }
      : [];
  }
  const unused = new Set(unusedBy(board, ratedLevelOf(board)?.solution ?? verdict.moves));
  const used = [...insideOf(board)].filter((cell) => !unused.has(cell));
  return [{
    sketch: { board: walledIn(board, used) },
    notice: message("sokoban.editor.trimmed", { count: unused.size }),
  }];
}

/** Keeps the room and the goals. Every start that the backward search reaches can be won. */
function harder({ board: rows }: Sketch, search: Search): Revision[] | Refusal {
  const board = boardFromRows(rows), inside = insideOf(board);
  if (![...inside].some((cell) => isGoal(board, cell))) {
    return { refusal: message("sokoban.editor.noGoals") };
  }
  const winnable = new WinnablePositions(POSITIONS),
    now = faultOf(board) ? undefined : ratedLevelOf(board, winnable);
  const plan = board.width + 2 < STRIDE ? setupOf(walledIn(board, inside)) : undefined,
    maze = plan && bitMazeOf(plan);
  if (!maze || !winnable.build(maze)) return { refusal: message("sokoban.editor.tooRoomy") };
  const promise = (position: number): number =>
    winnable.pushes[position] + 3 * winnable.boxChanges[position];
  const starts = Array.from({ length: winnable.size }, (_, position) => position)
    .filter((position) => winnable.pushes[position] > 0).sort((a, b) => promise(b) - promise(a))
    .slice(0, RATED)
    .flatMap((position) =>
      search.shouldStop() ? [] : [{ position, ...measureLevel(position, maze, winnable) }]
    )
    .filter(({ rating, pushes }) =>
      !now || rating > now.rating || rating === now.rating && pushes > now.pushes
    )
    .sort((a, b) => b.rating - a.rating || b.pushes - a.pushes);
  const different = starts.filter(({ rating }, index) => rating !== starts[index - 1]?.rating)
    .slice(0, OFFERED);
  if (different.length === 0) return { refusal: message("sokoban.editor.hardest") };
  return different.map(({ position, rating, pushes }) => {
    const boxes = cellsOf(winnable.boxes[position]).map((cell) => maze.spots[cell]);
    const free = maze.spots.filter((_, cell) => winnable.reaches(position, cell));
    const player = free.find((spot) => !plan.goals.includes(spot)) ?? free[0];
    return {
      sketch: { board: drawSetup({ ...plan, boxes, player }) },
      notice: message("sokoban.editor.start", { rating, pushes }),
    };
  });
}
