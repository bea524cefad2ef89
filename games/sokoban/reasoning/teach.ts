import {
  type Mark,
  type Message,
  message,
  type Reason,
  type Remark,
  type Step,
} from "../../../core/api/mod.ts";
import { pointOf, type Position, WAYS } from "../rules.ts";
import { CELLS } from "../view.ts";
import { type Case, casesOf, type Fact, factsOf, wrongWay } from "./facts.ts";
import { turningPoint } from "./journeys.ts";

/** A longer list of turns is harder to follow than the arrows. */
const MOST_LEGS_TOLD = 7;

/** Explains the first journey of a solution. Its box is called A, and the place where it goes X. */
export function teach(position: Position, solution: readonly string[]): Step[] {
  const subject = casesOf(position, solution).next().value;
  if (!subject) return [];
  const { ask: { maze }, journey: { from, to, route, directions, moves } } = subject;
  const fact = factsOf(subject).next().value;
  const arrows = directions.map((way, at) => ({
    ...mark(subject, route[at]),
    direction: WAYS[way],
  }));
  const where = fact?.id === "farGoal"
    ? { message: message("sokoban.where.goal"), marks: [mark(subject, to, "X")] }
    : {
      message: message(maze.isGoal[from] ? "sokoban.where.boxOnGoal" : "sokoban.where.box"),
      marks: [mark(subject, from, "A")],
    };
  return [{
    where,
    ...fact ? { why: reasonOf(subject, fact) } : { aim: aimOf(subject) },
    message: message(from === to ? "sokoban.what.back" : "sokoban.what.to", {
      route: routeText(directions),
    }),
    // Where a route crosses itself, the arrow that is needed first lies on top.
    marks: [
      ...arrows.slice(1).reverse(),
      ...from === to ? [] : [{ ...mark(subject, to, "X"), cell: CELLS.box }],
      { ...arrows[0], text: "A" },
    ],
    moves,
  }];
}

function reasonOf(subject: Case, { id, other, spot, cells = [] }: Fact): Reason {
  const { ask: { maze }, journey: { from, to } } = subject;
  // Y has no letter of its own where it is the very cell that A leaves.
  const key = spot === from ? `${id}Here` : id;
  const said = message(`sokoban.why.${key}`, {
    place: maze.isGoal[to] ? "goal" : "floor",
    count: cells.length,
  });
  const isRoundabout = id !== "wrongWay" && wrongWay(subject);
  return {
    id,
    message: isRoundabout ? message("sokoban.why.andWrongWay", { why: said }) : said,
    marks: [
      ...cells.map((cell): Mark => ({ ...mark(subject, cell), kind: "option" })),
      ...from === to ? [] : [mark(subject, to, "X")],
      ...spot === undefined || spot === from ? [] : [mark(subject, spot, "Y")],
      ...other === undefined ? [] : [mark(subject, other, "B")],
      mark(subject, from, "A"),
    ],
  };
}

function aimOf(subject: Case): Remark {
  const { journey, later: [next] } = subject, { from, to } = journey;
  const kind = from === to ? "back" : next ? "then" : "to";
  return {
    message: message(`sokoban.aim.${kind}`),
    marks: [
      ...kind === "then" ? [mark(subject, next.from, "B")] : [],
      mark(subject, from === to ? turningPoint(journey) : to, "X"),
      mark(subject, from, "A"),
    ],
  };
}

/** The text reads like "2 left, 1 up". */
function routeText(directions: readonly number[]): Message {
  const legs: { way: string; count: number }[] = [];
  for (const direction of directions) {
    const way = WAYS[direction], last = legs.at(-1);
    if (last?.way === way) last.count++;
    else legs.push({ way, count: 1 });
  }
  const told = legs.slice(0, MOST_LEGS_TOLD).map((leg) => message("sokoban.what.leg", leg))
    .reduce((first, second) => message("sokoban.what.legs", { first, second }));
  return legs.length > MOST_LEGS_TOLD ? message("sokoban.what.more", { route: told }) : told;
}

function mark({ position, ask }: Case, cell: number, text?: string): Mark {
  return {
    ...pointOf(position.board, ask.maze.boardCells[cell]),
    kind: "hint",
    ...text && { text },
  };
}
