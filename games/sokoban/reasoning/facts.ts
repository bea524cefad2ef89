import { findDeadlock } from "../deadlocks.ts";
import type { LayoutSnapshot } from "../model/layout.ts";
import { apply, DIRECTIONS, type Position } from "../rules.ts";
import {
  type Journey,
  journeysOf,
  type Questions,
  questionsAbout,
  turningPoint,
} from "./journeys.ts";

/** Each finder's comment says exactly what its kind of reason claims. */
type ReasonId =
  | "farGoal"
  | "wrongWay"
  | "lastBox"
  | "onlyBox"
  | "onlyGoal"
  | "harmless"
  | "door"
  | "otherSide"
  | "getBehind"
  | "inTheWay"
  | "letPass"
  | "order"
  | "onlyPush";

/** A fact is true of the journey of box A to cell X. Its cells are the maze's. */
export interface Fact {
  readonly id: ReasonId;
  /** This box is called B. */
  readonly other?: number;
  /** This cell is called Y. */
  readonly spot?: number;
  /** These cells are marked without a letter. */
  readonly cells?: readonly number[];
}

export interface Case {
  readonly position: Position;
  readonly ask: Questions;
  readonly journey: Journey;
  /** These journeys are the rest of the solution. */
  readonly later: readonly Journey[];
}

/** A finder proves one kind of fact, or gives nothing. */
type Finder = (subject: Case) => Fact | undefined;

/** With more empty goals than this, the few that matter are looked for among the nearest. */
const NEAREST_GOALS = 12;

/** A reason that lies more journeys ahead than this would not be recognised when its time came. */
const LOOK_AHEAD = 6;

/** Nobody rules out more pushes than this one by one. */
const MOST_RULED_OUT = 12;

/** While the marked goals hold the boxes that they have or get, no other box can get to X. */
const farGoal: Finder = ({ ask, journey: { before, from, to } }) => {
  const isShut = (walls: readonly number[]): boolean => !before.boxes.some(ask.sources(to, walls));
  const nearest = ask.maze.goals.filter((goal) => goal !== to && goal !== from)
    .sort((a, b) => ask.distance(a, to) - ask.distance(b, to)).slice(0, NEAREST_GOALS);
  if (!isShut(nearest)) return undefined;
  const cells = nearest.reduceRight((needed, goal) => {
    const fewer = needed.filter((other) => other !== goal);
    return isShut(fewer) ? fewer : needed;
  }, nearest);
  return { id: "farGoal", cells };
};

/** Every other box is on a goal, and X is the one that is left. */
const lastBox: Finder = ({ ask, journey: { from }, later }) =>
  later.length === 0 && !ask.maze.isGoal[from] ? { id: "lastBox" } : undefined;

/** No other box could ever get to X. */
const onlyBox: Finder = ({ ask, journey: { before, from, to } }) => {
  const leadsThere = ask.sources(to);
  if (!before.boxes.some((box) => box !== from && leadsThere(box))) return { id: "onlyBox" };
};

/** A could never get to another goal. */
const onlyGoal: Finder = ({ ask, journey: { from, to } }) => {
  const canReach = ask.targets(from);
  if (!ask.maze.goals.some((goal) => goal !== to && canReach(goal))) return { id: "onlyGoal" };
};

/** A box on X cuts off no floor, and keeps no other box from another goal. */
const harmless: Finder = ({ ask, journey: { after, to } }) => {
  const { size, goals } = ask.maze;
  if (ask.floor({ boxes: [to], player: after.player }).size < size - 2) return undefined;
  const others = after.boxes.filter((box) => box !== to);
  const isHindered = (goal: number): boolean => {
    const now = ask.sources(goal), then = ask.sources(goal, [to]);
    return others.some((box) => now(box) && !then(box));
  };
  if (!goals.some((goal) => goal !== to && isHindered(goal))) return { id: "harmless" };
};

/** Every walk to the marked floor leads through A's cell. After the journey it is open. */
const door: Finder = ({ ask, journey: { before, after, from }, later: [next] }) => {
  if (!next) return undefined;
  const thisSide = ask.floor({ boxes: [from], player: before.player });
  const cells = [...ask.floor(after)].filter((cell) => cell !== from && !thisSide.has(cell));
  if (cells.length > 1 && cells.includes(standFor(ask, next))) return { id: "door", cells };
};

/** A goes out to Y and back to its cell, and the player ends on the marked floor, which is shut off now. */
const otherSide: Finder = ({ ask, journey }) => {
  const { before, after, from, to } = journey;
  if (from !== to || ask.floor(before).has(after.player)) return undefined;
  return { id: "otherSide", cells: [...ask.floor(after)], spot: turningPoint(journey) };
};

/** The player cannot walk to Y, from where B is pushed next. After the journey they can. */
const getBehind: Finder = ({ ask, journey, later: [next] }) => {
  if (!next) return undefined;
  const spot = standFor(ask, next);
  if (spot === journey.from || ask.floor(journey.before).has(spot)) return undefined;
  return { id: "getBehind", other: next.from, spot };
};

/** While A stays, B can reach no goal, whatever the other boxes do. With A on X it has a way. */
const inTheWay: Finder = (subject) => {
  const { ask, journey: { before, after, from, to } } = subject, { isGoal } = ask.maze;
  const hasGoal = (layout: LayoutSnapshot, box: number, obstacle: number): boolean =>
    [...ask.range({ ...layout, boxes: [box, obstacle] }, box)].some((cell) => isGoal[cell]);
  const freed = comingUp(subject).find((next) =>
    !hasGoal(before, next.from, from) && hasGoal(after, next.from, to)
  );
  return freed && { id: "inTheWay", other: freed.from };
};

/** As the boxes stand, B cannot be pushed to Y. After the journey it can, and that comes next. */
const letPass: Finder = ({ ask, journey: { before }, later: [next] }) => {
  if (!next || ask.range(before, next.from).has(next.to)) return undefined;
  return { id: "letPass", other: next.from, spot: next.to };
};

/** While A stays, B cannot get to Y, whatever the other boxes do. With A on X it has a way. */
const letPassLater: Finder = (subject) => {
  const { ask, journey: { before, after, from, to } } = subject;
  const passes = (layout: LayoutSnapshot, next: Journey, obstacle: number): boolean =>
    ask.range({ ...layout, boxes: [next.from, obstacle] }, next.from).has(next.to);
  const freed = comingUp(subject).find((next) =>
    !passes(before, next, from) && passes(after, next, to)
  );
  return freed && { id: "letPass", other: freed.from, spot: freed.to };
};

/** B could go to Y first, but while it stood there A could not get to X, whatever else moved. */
const order: Finder = (subject) => {
  const { ask, journey: { before, from, to } } = subject;
  const rival = comingUp(subject).find((next) =>
    next.to !== next.from && ask.range(before, next.from).has(next.to) &&
    next.to !== to && !ask.targets(from, [next.to])(to)
  );
  return rival && { id: "order", other: rival.from, spot: rival.to };
};

/** Lists the first journeys of other boxes, until A moves again. */
function comingUp({ journey, later }: Case): Journey[] {
  const untouched = new Set(journey.before.boxes), found: Journey[] = [];
  untouched.delete(journey.from);
  for (const next of later.slice(0, LOOK_AHEAD)) {
    if (next.from === journey.to) break;
    if (untouched.delete(next.from)) found.push(next);
  }
  return found;
}

/** Finds where the player stands for a journey's first push. */
function standFor({ maze }: Case["ask"], { from, directions }: Journey): number {
  return maze.next[from * 4 + (directions[0] ^ 2)];
}

/** As the other boxes stand, every route to X has a push away from X. This one turns at Y. */
export const wrongWay: Finder = ({ ask, journey: { before, route, from, to } }) => {
  if (from === to || ask.goesStraight(before, from, to)) return undefined;
  const distances = route.map((cell) => ask.distance(cell, to));
  const spot = route.find((cell, at) =>
    cell !== from && distances[at] > distances[at - 1] && distances[at] > distances[at + 1]
  );
  return spot === undefined ? undefined : { id: "wrongWay", spot };
};

/** Every push of another box loses. The marked boxes are those that can be pushed at all. */
const onlyPush: Finder = ({ position, ask, journey: { before, from } }) => {
  const { next, boardCells } = ask.maze, floor = ask.floor(before);
  const pushes = before.boxes.filter((box) => box !== from).flatMap((box) =>
    [...DIRECTIONS].flatMap((letter, direction) => {
      const stand = next[box * 4 + (direction ^ 2)];
      if (!floor.has(stand)) return [];
      const outcome = apply({ ...position, player: boardCells[stand] }, letter);
      return "state" in outcome ? { box, state: outcome.state } : [];
    })
  );
  if (before.boxes.length < 2 || pushes.length > MOST_RULED_OUT) return undefined;
  if (!pushes.every(({ state }) => findDeadlock(state))) return undefined;
  return { id: "onlyPush", cells: [...new Set(pushes.map(({ box }) => box))] };
};

/** These are for a box that goes to its goal for good. The one that teaches most comes first. */
const DELIVERING: readonly Finder[] = [
  ...[lastBoxOrWrongWay, farGoal, order, wrongWay, door, inTheWay, onlyBox, onlyGoal],
  ...[getBehind, letPass, letPassLater, harmless, onlyPush],
];

/** These are for a box that will be moved again. */
const PARKING: readonly Finder[] = [
  ...[door, inTheWay, getBehind, letPass],
  ...[order, letPassLater, onlyPush],
];

/** Yields each journey of a solution, with the position that it starts from. */
export function* casesOf(start: Position, solution: readonly string[]): Generator<Case, undefined> {
  const ask = questionsAbout(start.board), journeys = journeysOf(start, solution);
  let position = start;
  for (const [index, journey] of journeys.entries()) {
    yield { position, ask, journey, later: journeys.slice(index + 1) };
    for (const move of journey.moves) {
      const outcome = apply(position, move);
      if ("state" in outcome) position = outcome.state;
    }
  }
}

/** Yields all that can be proved about a journey, the most telling first. */
export function* factsOf(subject: Case): Generator<Fact, undefined> {
  const { journey: { from, to }, later } = subject;
  const stays = !later.some((next) => next.from === to);
  for (const find of from === to ? [otherSide] : stays ? DELIVERING : PARKING) {
    const fact = find(subject);
    if (fact) yield fact;
  }
}

function lastBoxOrWrongWay(subject: Case): Fact | undefined {
  const last = lastBox(subject);
  return last && (wrongWay(subject) ?? last);
}
