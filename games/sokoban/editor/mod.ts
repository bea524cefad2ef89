import {
  type Assessment,
  type Editor,
  type Mark,
  type Message,
  message,
  type Point,
  type Refusal,
  type Revision,
  type Search,
  type Sketch,
  withGlyph,
} from "../../../core/api/mod.ts";
import { drawSetup, setupOf, STRIDE } from "../generator/floor_plan.ts";
import { bitMazeOf, spotsAt, WinnablePositions } from "../generator/positions.ts";
import { measureLevel, type RatedLevel, rateLevel } from "../generator/rating.ts";
import { ROOMS_RECIPES } from "../generator/rooms.ts";
import { blame } from "../reasoning/blame.ts";
import {
  boardFault,
  boardFromRows,
  DIRECTIONS,
  floorFrom,
  isGoal,
  neighbour,
  OFF_BOARD,
  pointOf,
  type Position,
  type SokobanBoard,
  start,
  WAYS,
} from "../rules.ts";
import { solve } from "../solver/mod.ts";
import { CELLS } from "../view.ts";
import { rewrite } from "./rewrite.ts";

const { floor, wall, box, goal, player, boxOnGoal, playerOnGoal } = CELLS;
const BRUSHES = [{ ...floor, keys: ["-", "_"] }, wall, box, goal, player, boxOnGoal, playerOnGoal];

/** A harder start is looked for among at most this many winnable positions. */
const MOST_STARTS = 600_000;
/** So many of the starts with the most pushes and changes of box are rated. */
const STARTS_RATED = 300;
const STARTS_OFFERED = 5;

/** Rating a room with more winnable positions would be noticed as a wait. */
const MOST_POSITIONS_RATED = 150_000;
/** The fewest pushes are given where they can be proved this quickly. */
const OPTIMAL_MS = 700;

export const editor: Editor<Position> = {
  blanks: [{ board: [] }],
  brushes: () => BRUSHES,
  grows: true,
  paint,
  rewrite,
  tools: [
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
  ],
  assess,
};

/** There is one player, so drawing another moves the first. */
function paint({ board }: Sketch, { x, y }: Point, glyph: string): Sketch {
  const rows = "@+".includes(glyph)
    ? board.map((row) => row.replaceAll("@", " ").replaceAll("+", "."))
    : board;
  return withGlyph({ board: rows }, { x, y }, glyph);
}

/** Makes a function that puts these letters in the place of `lurd`. */
function steered(ways: string): (moves: string) => string {
  const letters = ways + ways.toUpperCase();
  return (moves) => moves.replace(/[lurd]/gi, (letter) => letters["lurdLURD".indexOf(letter)]);
}

/** Walls the room in, and takes nothing away. */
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
  const winnable = new WinnablePositions(MOST_STARTS),
    now = faultOf(board) ? undefined : ratedLevelOf(board, winnable);
  const plan = board.width + 2 < STRIDE ? setupOf(walledIn(board, inside)) : undefined,
    maze = plan && bitMazeOf(plan);
  if (!maze || !winnable.build(maze)) return { refusal: message("sokoban.editor.tooRoomy") };
  const promise = (position: number): number =>
    winnable.pushes[position] + 3 * winnable.boxChanges[position];
  const starts = Array.from({ length: winnable.size }, (_, position) => position)
    .filter((position) => winnable.pushes[position] > 0).sort((a, b) => promise(b) - promise(a))
    .slice(0, STARTS_RATED)
    .flatMap((position) =>
      search.shouldStop() ? [] : [{ position, ...measureLevel(position, maze, winnable) }]
    )
    .filter(({ rating, pushes }) =>
      !now || rating > now.rating || rating === now.rating && pushes > now.pushes
    )
    .sort((a, b) => b.rating - a.rating || b.pushes - a.pushes);
  const different = starts.filter(({ rating }, index) => rating !== starts[index - 1]?.rating)
    .slice(0, STARTS_OFFERED);
  if (different.length === 0) return { refusal: message("sokoban.editor.hardest") };
  return different.map(({ position, rating, pushes }) => {
    const { boxes, reach } = spotsAt({ maze, winnable, position });
    const player = reach.find((spot) => !plan.goals.includes(spot)) ?? reach[0];
    return {
      sketch: { board: drawSetup({ ...plan, boxes, player }) },
      notice: message("sokoban.editor.start", { rating, pushes }),
    };
  });
}

/** The quick answers come first: what is missing, whether it can be won, then how hard it is. */
export function* assess({ board: rows }: Sketch, search: Search): Generator<Assessment> {
  const board = boardFromRows(rows), fault = faultOf(board);
  if (fault) return yield { status: "unfinished", note: fault };
  yield { status: "unknown" };
  const position = start(board), verdict = solve(position, search);
  if (verdict.status === "unsolvable") {
    yield { status: "unsolvable" };
    const [reason] = blame(position, search) ?? [];
    if (reason) yield { status: "unsolvable", note: reason.message, marks: reason.marks };
  }
  if (verdict.status !== "solved") return;
  yield solvable(board, verdict.moves, false);
  const level = ratedLevelOf(board);
  if (level) {
    const grade = ROOMS_RECIPES.filter(({ rating }, index) =>
      index === 0 || level.rating >= rating[0]
    ).length;
    return yield solvable(
      board,
      [...level.solution],
      true,
      message("sokoban.editor.rating", { rating: level.rating, grade }),
    );
  }
  const deadline = performance.now() + OPTIMAL_MS,
    shouldStop = (): boolean => search.shouldStop() || performance.now() > deadline;
  const best = solve(position, { ...search, optimal: true, timeLimit: OPTIMAL_MS, shouldStop });
  if (best.status === "solved") yield solvable(board, best.moves, !best.unproved);
}

function faultOf(board: SokobanBoard): Message | undefined {
  const character = /[^#@+$*. ]/u.exec(board.cells)?.[0];
  return character ? message("sokoban.error.unknownCell", { character }) : boardFault(board);
}

/**
 * Gives nothing for a board that is too large for the generator's tables, or cannot be won, or has
 * every box at home, which those tables take for won.
 */
function ratedLevelOf(
  board: SokobanBoard,
  winnable = new WinnablePositions(MOST_POSITIONS_RATED),
): RatedLevel | undefined {
  return board.width + 2 < STRIDE && board.cells.includes("$")
    ? rateLevel(setupOf(walledIn(board, insideOf(board))), winnable)
    : undefined;
}

function solvable(
  board: SokobanBoard,
  moves: readonly string[],
  isFewest: boolean,
  ...more: Message[]
): Assessment {
  const count = moves.filter((move) => move !== move.toLowerCase()).length;
  const facts = [
    message(isFewest ? "sokoban.metric.pushes" : "sokoban.editor.atMost", { count }),
    ...more,
  ];
  if (!isClosed(board)) return { status: "solvable", facts, note: message("sokoban.editor.open") };
  const unused = isFewest ? unusedBy(board, moves) : [];
  const marks = unused.map((cell): Mark => ({ ...pointOf(board, cell), kind: "option" }));
  return {
    status: "solvable",
    facts,
    marks,
    note: unused.length > 0
      ? message("sokoban.editor.unused", { count: unused.length })
      : undefined,
  };
}

/** Finds the cells that hang together with the player or, without one, with a box or a goal. */
function insideOf(board: SokobanBoard): Set<number> {
  const first = board.cells.search(/[@+]/.test(board.cells) ? /[@+]/ : /[$*.]/);
  return first < 0 ? new Set() : floorFrom(board, first);
}

function isClosed(board: SokobanBoard): boolean {
  return [...insideOf(board)].every((cell) =>
    WAYS.every((_, way) => neighbour(board, cell, way) !== OFF_BOARD)
  );
}

/** Finds the bare floor that the moves neither tread nor push a box on. */
function unusedBy(board: SokobanBoard, moves: Iterable<string>): number[] {
  const unused = insideOf(board);
  let player = board.cells.search(/[@+]/);
  unused.delete(player);
  for (const move of moves) {
    const direction = DIRECTIONS.indexOf(move.toLowerCase());
    unused.delete(player = neighbour(board, player, direction));
    if (move !== move.toLowerCase()) unused.delete(neighbour(board, player, direction));
  }
  return [...unused].filter((cell) => board.cells[cell] === " ");
}

/** Draws only these cells of a board, with a wall all round them. */
function walledIn(board: SokobanBoard, floor: Iterable<number>): string[] {
  const rows = Array.from(
    { length: board.height + 2 },
    () => Array<string>(board.width + 2).fill(" "),
  );
  const cells = [...floor].map((
    cell,
  ): [Point, string] => [pointOf(board, cell), board.cells[cell]]);
  for (const [{ x, y }] of cells) for (const row of rows.slice(y, y + 3)) row.fill("#", x, x + 3);
  for (const [{ x, y }, glyph] of cells) rows[y + 1][x + 1] = glyph;
  return rows.map((row) => row.join(""));
}
