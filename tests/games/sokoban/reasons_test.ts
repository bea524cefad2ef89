import { assert, assertEquals } from "@std/assert";
import { searchWith, solve } from "../../../core/search/jobs.ts";
import { blame } from "../../../games/sokoban/reasoning/blame.ts";
import { type Case, casesOf, type Fact, factsOf } from "../../../games/sokoban/reasoning/facts.ts";
import {
  apply,
  boxCells,
  cellAt,
  isGoal,
  isWall,
  isWon,
  neighbour,
  pointOf,
  type Position,
  type SokobanBoard,
  start,
} from "../../../games/sokoban/rules.ts";
import { sokoban } from "../../../mod.ts";
import { after, picture } from "./play_fixtures.ts";
import { bundled, randomRooms } from "./solver/support.ts";

// Each claim is checked by walking through every position, with none of the solver's tools.

/** All positions in which only the first box has moved. The other boxes and `walls` stay put. */
function pushing(
  board: SokobanBoard,
  player: number,
  [box, ...still]: number[],
  allows = (_from: number, _to: number) => true,
) {
  const found = new Map([[`${player} ${box}`, { player, box }]]);
  const isFree = (cell: number) => !isWall(board, cell) && !still.includes(cell);
  for (const { player, box } of found.values()) {
    for (const way of [0, 1, 2, 3]) {
      const step = neighbour(board, player, way),
        to = step === box ? neighbour(board, box, way) : box;
      if (!isFree(step) || (step === box && !(isFree(to) && allows(box, to)))) continue;
      found.set(`${step} ${to}`, { player: step, box: to });
    }
  }
  return [...found.values()];
}

const NO_BOX = -9;
const floorOf = (board: SokobanBoard, player: number, boxes: number[]) =>
  pushing(board, player, [NO_BOX, ...boxes]).map(({ player }) => player);
const rangeOf = (board: SokobanBoard, player: number, boxes: number[]) =>
  pushing(board, player, boxes).map(({ box }) => box);

function canWin(first: Position) {
  const seen = new Map([["", first]]);
  for (const position of seen.values()) {
    if (position.undelivered === 0) return true;
    for (const outcome of [..."lurd"].map((move) => apply(position, move))) {
      if ("state" in outcome) {
        seen.set(`${outcome.state.player} ${outcome.state.boxes}`, outcome.state);
      }
    }
  }
  return false;
}

/** Whether a fact holds, in the board's own cells. */
function holds({ position, ask, journey, later }: Case, fact: Fact): boolean {
  const cell = (number: number) => ask.maze.boardCells[number];
  const { board, player } = position, end = after(position, journey.moves);
  const [a, x, b, y] = [journey.from, journey.to, fact.other ?? 0, fact.spot ?? 0].map(cell);
  const marked = (fact.cells ?? []).map(cell),
    others = boxCells(position).filter((box) => box !== a);
  const all = [a, ...others], moved = [x, ...others];
  const goals = [...board.cells].flatMap((_, at) => isGoal(board, at) ? [at] : []);
  const reaches = (boxes: number[], to: number, from = player) =>
    rangeOf(board, from, boxes).includes(to);
  const distance = (from: number) =>
    Math.abs(from % board.width - x % board.width) +
    Math.abs(pointOf(board, from).y - pointOf(board, x).y);
  const opens = (cells: number[], shutBy: number[]) =>
    cells.every((at) =>
      !floorOf(board, player, shutBy).includes(at) && floorOf(board, end.player, moved).includes(at)
    );
  switch (fact.id) {
    case "farGoal":
      return floorOf(board, player, []).every((stand) =>
        marked.includes(stand) ||
        all.every((box) =>
          box === stand || marked.includes(box) || !reaches([box, ...marked], x, stand)
        )
      );
    case "wrongWay":
      return !pushing(board, player, all, (from, to) => distance(to) < distance(from)).some((
        { box },
      ) => box === x);
    case "lastBox":
      return later.length === 0 && others.every((box) => goals.includes(box)) && isWon(end);
    case "onlyBox":
      return others.every((box) => !reaches([box], x));
    case "onlyGoal":
      return goals.every((goal) => goal === x || !reaches([a], goal));
    case "harmless":
      return floorOf(board, end.player, [x]).length === floorOf(board, player, []).length - 1;
    case "door":
      return opens(marked, [a]);
    case "otherSide":
      return a === x && opens([end.player], all);
    case "getBehind":
      return opens([y], all);
    case "inTheWay":
      return !goals.some((goal) => reaches([b, a], goal)) &&
        goals.some((goal) => reaches([b, x], goal, end.player));
    case "letPass":
      return !reaches([b, ...all.filter((box) => box !== b)], y) && reaches([b, x], y, end.player);
    case "order":
      return reaches([b, ...all.filter((box) => box !== b)], y) &&
        !reaches([a, y], x, player === y ? b : player);
    case "onlyPush":
      return floorOf(board, player, all).every((stand) =>
        [..."lurd"].every((move) => {
          const outcome = apply({ ...position, player: stand }, move);
          const isOther = "state" in outcome && others.includes(outcome.state.player);
          return !isOther || !canWin(outcome.state);
        })
      );
  }
}

Deno.test("every kind of reason for a journey is true", async () => {
  const packed = [...await bundled("tutorial"), ...await bundled("easy")].map(({ puzzle }) =>
    start(puzzle!)
  );
  const seen = new Map<string, number>();
  for (
    const position of [
      ...packed,
      ...randomRooms("reasons", 6000).map(({ position }) => position),
    ]
  ) {
    const verdict = await solve(sokoban, position);
    if (verdict.status !== "solved") continue;
    for (const subject of casesOf(position, verdict.moves)) {
      for (const fact of factsOf(subject)) {
        assert(
          holds(subject, fact),
          `${fact.id}: ${picture(subject.position)} ${subject.journey.moves}`,
        );
        seen.set(fact.id, (seen.get(fact.id) ?? 0) + 1);
      }
    }
  }
  assertEquals(seen.size, 13, [...seen].join(" "));
  assert([...seen.values()].reduce((a, b) => a + b) > 2000);
});

Deno.test("only a lost position gets the blame, and jammed boxes are lost on their own", () => {
  const kinds = new Set<string>();
  for (const { position, rows } of randomRooms("blame", 2000)) {
    const [reason] = blame(position, searchWith({}))!;
    if (!reason) continue;
    kinds.add(reason.id);
    const guilty = reason.marks!.filter(({ kind }) => kind === "danger").map((at) =>
      cellAt(position.board, at)
    );
    const isAlone = ["corner", "deadSquare", "jam"].includes(reason.id);
    const cells = [...position.board.cells].map((glyph, at) =>
      isAlone && !guilty.includes(at) ? { "$": " ", "*": "." }[glyph] ?? glyph : glyph
    );
    assert(
      !canWin(start({ ...position.board, cells: cells.join("") })),
      `${reason.id}\n${rows.join("\n")}`,
    );
  }
  assert(kinds.size >= 6, [...kinds].join());
});
