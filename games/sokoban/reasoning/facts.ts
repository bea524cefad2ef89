import { findDeadlock } from "../deadlocks.ts";
import type { SearchBudget } from "../model/budget.ts";
import type { LayoutSnapshot } from "../model/layout.ts";
import { apply, DIRECTIONS, type Position } from "../rules.ts";
import { type Journey, journeysOf, turningPoint } from "./journeys.ts";
import { type Harm, type Measure, Questions, type Stop } from "./questions.ts";

/** Each finder's comment says exactly what its kind of reason claims. */
type ReasonId =
  | "goalOrder"
  | "farGoal"
  | "leaveGoal"
  | "notYet"
  | "wayOut"
  | "goesFirst"
  | "turnRound"
  | "detour"
  | "wrongWay"
  | "onlyBox"
  | "onlyGoal"
  | "door"
  | "otherSide"
  | "getBehind"
  | "clearWay"
  | "onlyPlace"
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
  /** These goals come after X, and are numbered from 2. */
  readonly order?: readonly number[];
  /** Its box is called B, and its goal Z. The boxes in `cells` have a share in it. */
  readonly harm?: Harm;
}

export interface Case {
  readonly position: Position;
  readonly ask: Questions;
  readonly journey: Journey;
  /** These journeys are the rest of the solution. */
  readonly later: readonly Journey[];
  /** The solution moves these boxes no more. */
  readonly settled: readonly number[];
  /** The solution fills the other goals for good in this order. */
  readonly toFill: readonly number[];
}

/** A finder proves one kind of fact, or gives nothing. */
type Finder = (subject: Case) => Fact | undefined;

/** Of many goals or boxes, the few that matter are looked for among the nearest. */
const NEAREST = 10;

/** A player is tempted by no more goals than this. */
const MOST_TEMPTING = 3;

/** A reason that leans on more boxes than this is a search, and no idea. */
const MOST_HELPERS = 3;

/** The goals of an order have one digit each. */
const LONGEST_ORDER = 9;

/** A reason that lies more journeys ahead than this would not be recognised when its time came. */
const LOOK_AHEAD = 4;

/** With more extra pushes than this, a route is another way round and no step aside. */
const LONGEST_DETOUR = 4;

/** Nobody rules out more pushes or places than this one by one. */
const MOST_RULED_OUT = 12;

/**
 * A box on each numbered goal keeps all boxes from the goal before it, given those on the goals
 * before that and the marked ones. With one goal only, that goal is Y.
 */
const goalOrder: Finder = (subject) => {
  const { ask, journey: { from, to }, settled, toFill } = subject;
  const home = nearestTo(ask, to, settled), chain = [to];
  const holds = (at: number, next: number, helpers: readonly number[]): boolean => {
    const walls = [...helpers, ...chain.slice(0, at)];
    return isWalledOff(subject, chain[at], [...walls, next]);
  };
  while (chain.length < LONGEST_ORDER) {
    const last = chain.at(-1)!;
    const next = nearestTo(ask, last, toFill.slice(toFill.indexOf(last) + 1))
      .find((goal) => goal !== from && holds(chain.length - 1, goal, home));
    if (next === undefined) break;
    chain.push(next);
  }
  const order = chain.slice(1);
  if (order.length === 0) return undefined;
  const cells = fewest(home, (helpers) => order.every((next, at) => holds(at, next, helpers)));
  if (cells.length > MOST_HELPERS) return undefined;
  return { id: "goalOrder", cells, ...order.length > 1 ? { order } : { spot: order[0] } };
};

/** With boxes on all the marked goals no box can get to X. Some of them are filled after X. */
const farGoal: Finder = (subject) => {
  const { ask, journey: { from, to, before }, settled, toFill } = subject;
  const near = nearestTo(ask, to, [
    ...settled,
    ...toFill.filter((goal) => goal !== to && goal !== from),
  ]);
  if (!isWalledOff(subject, to, near)) return undefined;
  const cells = fewest(near, (walls) => isWalledOff(subject, to, walls));
  const empty = cells.filter((goal) => !before.boxes.includes(goal));
  if (empty.length > 1 && cells.length <= MOST_HELPERS + 1) return { id: "farGoal", cells };
};

/** A is on a goal, and does harm there. */
const leaveGoal: Finder = ({ ask, journey: { before, from } }) => {
  if (!ask.maze.isGoal[from]) return undefined;
  const home = before.boxes.filter((box) => box !== from && ask.maze.isGoal[box]);
  const found = harmAt(ask, before, from, [{ cell: from, player: before.player }], home);
  return found && { id: "leaveGoal", ...found };
};

/** A could be pushed to goal Y, but would do harm there, however it came. */
const notYet: Finder = ({ ask, journey: { before, from, to, directions }, settled, later }) => {
  const stops = ask.stops(before, from), isDelivery = staysOn(to, later);
  const tempting = stops.filter(({ cell, pushes }) =>
    ask.maze.isGoal[cell] && cell !== from && cell !== to &&
    (!isDelivery || pushes < directions.length)
  );
  for (const spot of [...new Set(tempting.map(({ cell }) => cell))].slice(0, MOST_TEMPTING)) {
    const found = harmAt(ask, before, from, stops.filter(({ cell }) => cell === spot), settled);
    // That a box on Y would cut X off is the order of the goals, and is told as such.
    if (found && !(isDelivery && found.harm!.cell === to)) return { id: "notYet", spot, ...found };
  }
};

/** The shortest route to X ends with the player on Y, and A does harm for a player on that side. */
const wayOut: Finder = ({ ask, journey: { before, from, to, directions }, settled }) => {
  const stops = ask.stops(before, from).filter(({ cell }) => cell === to);
  const shortest = stops.filter(({ pushes }) => pushes === stops[0].pushes);
  if (shortest.length !== 1 || shortest[0].pushes >= directions.length) return undefined;
  const found = harmAt(ask, before, from, shortest, settled);
  return found && { id: "wayOut", spot: shortest[0].player, ...found };
};

/** With boxes on goal Y and the marked goals, A could reach no goal. From X it still can. */
const goesFirst: Finder = ({ ask, journey: { before, from, to }, settled, toFill }) => {
  const isStuck = (box: number, walls: readonly number[]): boolean =>
    !ask.maze.goals.some(ask.targets(box, walls));
  const home = nearestTo(ask, from, settled);
  const empty = toFill.filter((goal) => goal !== to && !before.boxes.includes(goal));
  const spot = nearestTo(ask, from, empty).find((goal) =>
    isStuck(from, [...home, goal]) && !isStuck(to, [...home, goal])
  );
  if (spot === undefined) return undefined;
  const cells = fewest(home, (helpers) => isStuck(from, [...helpers, spot]));
  if (cells.length <= MOST_HELPERS) return { id: "goesFirst", spot, cells };
};

/** The player cannot get behind A for any of the shortest routes to X. This route turns at Y. */
const turnRound: Finder = (subject) => {
  const spot = turnOf(subject, "pushes");
  if (spot) return { id: "turnRound", spot };
};

/** No pushes take A to X as directly as it could walk there. It goes a little aside, to Y. */
const detour: Finder = (subject) => {
  const { ask, journey: { before, from, to, directions } } = subject;
  if (!ask.goesStraight(before, from, [to], "pushes")) return undefined;
  const spot = turnOf(subject, "steps");
  if (spot && directions.length <= ask.distance(from, to) + LONGEST_DETOUR) {
    return { id: "detour", spot };
  }
};

/**
 * Even with only the settled boxes about, the player cannot get behind A for a direct route to a
 * goal. X is further from the goals, but from there the player can.
 */
const wrongWay: Finder = ({ ask, journey: { before, after, from, to }, settled, toFill }) => {
  const direct = ask.movesTo(toFill, settled, "pushes");
  const isStraight = (box: number, { player }: LayoutSnapshot): boolean =>
    ask.goesStraight({ boxes: [box, ...settled], player }, box, toFill, "pushes");
  if (direct.get(to)! <= direct.get(from)!) return undefined;
  if (!isStraight(from, before) && isStraight(to, after)) return { id: "wrongWay" };
};

/** No other box could ever get to X, though B, which is not on a goal, is as near to it. */
const onlyBox: Finder = ({ ask, journey: { before, from, to } }) => {
  const others = before.boxes.filter((box) => box !== from);
  if (others.some(ask.sources(to))) return undefined;
  const [other] = nearestTo(ask, to, others.filter((box) => !ask.maze.isGoal[box]));
  if (other && ask.distance(other, to) <= ask.distance(from, to)) return { id: "onlyBox", other };
};

/** A could never get to another goal. Either B could take X from it, or the empty goal Y is close. */
const onlyGoal: Finder = ({ ask, journey: { before, from, to } }) => {
  const { goals, isGoal } = ask.maze;
  if (goals.filter(ask.targets(from)).length > 1) return undefined;
  const rivals = before.boxes.filter((box) => box !== from && !isGoal[box]);
  const [other] = nearestTo(ask, to, rivals.filter(ask.sources(to)));
  if (other) return { id: "onlyGoal", other };
  const empty = goals.filter((goal) => goal !== to && !before.boxes.includes(goal));
  const [spot] = nearestTo(ask, from, empty);
  if (spot && ask.distance(from, spot) <= ask.distance(from, to) + 1) {
    return { id: "onlyGoal", spot };
  }
};

/** Every walk to the marked floor leads through A's cell. After the journey it is open. */
const door: Finder = ({ ask, journey: { before, after, from }, later: [next] }) => {
  if (!next) return undefined;
  const thisSide = ask.floor({ boxes: [from], player: before.player });
  const cells = [...ask.floor(after)].filter((cell) => cell !== from && !thisSide.has(cell));
  if (cells.length > 1 && cells.includes(standsFor(ask, next)[0])) return { id: "door", cells };
};

/** A goes out to Y and back, and the player ends on the marked floor, which is shut off now. */
const otherSide: Finder = ({ ask, journey }) => {
  const { before, after } = journey;
  if (ask.floor(before).has(after.player)) return undefined;
  return { id: "otherSide", cells: [...ask.floor(after)], spot: turningPoint(journey) };
};

/**
 * B is not on a goal, and has no push now that does not jam. The player cannot walk to Y, from
 * where B is pushed next. After the journey they can.
 */
const getBehind: Finder = (subject) => {
  const { ask, journey, later: [next] } = subject;
  if (!next || ask.maze.isGoal[next.from]) return undefined;
  const [spot] = standsFor(ask, next);
  if (ask.floor(journey.before).has(spot)) return undefined;
  if (pushesOf(subject, next.from).every(findDeadlock)) {
    return { id: "getBehind", other: next.from, spot };
  }
};

/**
 * B is soon to go to goal Y for good, and cannot while A stays. That takes the marked cells, for B
 * and for the player behind it. A is on one of them, and X is not.
 */
const clearWay: Finder = (subject) => {
  const { ask, journey: { before, from, to }, later, settled } = subject;
  for (const next of comingUp(subject)) {
    if (next.from === next.to || !staysOn(next.to, later.slice(later.indexOf(next) + 1))) continue;
    const cells = [...new Set([...next.route, ...standsFor(ask, next)])];
    if (!cells.includes(from) || cells.includes(to)) continue;
    const alone = { ...before, boxes: [next.from, from, ...settled] };
    if (ask.range(alone, next.from).has(next.to)) continue;
    return { id: "clearWay", other: next.from, spot: next.to, cells };
  }
};

/**
 * B goes to Y next, which it cannot now. It could not either with A on any of the marked cells,
 * which with X are all that A can be pushed to without a jam.
 */
const onlyPlace: Finder = (subject) => {
  const { ask, journey: { before, from, to }, later: [next] } = subject;
  if (!next || ask.range(before, next.from).has(next.to)) return undefined;
  const others = ask.stops(before, from).filter(({ cell }) => cell !== to && cell !== from);
  const cells = [...new Set(others.map(({ cell }) => cell))];
  if (cells.length < 2 || cells.length > MOST_RULED_OUT) return undefined;
  if (others.some((stop) => ask.range(moved(before, from, stop), next.from).has(next.to))) return;
  return { id: "onlyPlace", other: next.from, spot: next.to, cells };
};

/** Every push of another box jams. The marked boxes are those that can be pushed at all. */
const onlyPush: Finder = (subject) => {
  const { before, from } = subject.journey, { isGoal } = subject.ask.maze;
  const others = before.boxes.filter((box) => box !== from);
  if (others.length > MOST_RULED_OUT) return undefined;
  const pushes = others.map((box) => pushesOf(subject, box));
  const cells = others.filter((_, at) => pushes[at].length > 0);
  if (cells.every((box) => isGoal[box]) || pushes.flat().length > MOST_RULED_OUT) return undefined;
  if (pushes.flat().every(findDeadlock)) return { id: "onlyPush", cells };
};

/** These are for a box that goes to its goal for good. The one that teaches most comes first. */
const DELIVERING: readonly Finder[] = [
  ...[leaveGoal, wayOut, turnRound, goalOrder, notYet, goesFirst, farGoal, onlyBox, onlyGoal],
  ...[detour, door, clearWay, getBehind, onlyPush],
];

/** These are for a box that will be moved again. */
const PARKING: readonly Finder[] = [
  ...[leaveGoal, notYet, door, wrongWay, goesFirst, clearWay, onlyPlace, getBehind],
  ...[turnRound, onlyPush],
];

/** Yields each journey of a solution, with the position that it starts from. */
export function* casesOf(
  start: Position,
  solution: readonly string[],
  budget?: SearchBudget,
): Generator<Case, undefined> {
  const ask = new Questions(start.board, budget), journeys = journeysOf(start, solution);
  let position = start;
  for (const [index, journey] of journeys.entries()) {
    const rest = journeys.slice(index), left = new Set(rest.map(({ from }) => from));
    const arrivals = rest.map(({ to }) => to).filter((cell) => ask.maze.isGoal[cell]);
    yield {
      position,
      ask,
      journey,
      later: rest.slice(1),
      settled: journey.before.boxes.filter((box) => !left.has(box)),
      toFill: [...new Set(arrivals.reverse())].reverse(),
    };
    for (const move of journey.moves) {
      const outcome = apply(position, move);
      if ("state" in outcome) position = outcome.state;
    }
  }
}

/** Yields all that can be proved about a journey, the most telling first. */
export function* factsOf(subject: Case): Generator<Fact, undefined> {
  const { journey: { from, to }, later } = subject;
  for (const find of from === to ? [otherSide] : staysOn(to, later) ? DELIVERING : PARKING) {
    const fact = find(subject);
    if (fact) yield fact;
  }
}

export function staysOn(cell: number, later: readonly Journey[]): boolean {
  return !later.some(({ from }) => from === cell);
}

/** Finds one harm that a box does on all of these stops, with as few of the `helpers` as can be. */
function harmAt(
  ask: Questions,
  layout: LayoutSnapshot,
  box: number,
  stops: readonly Omit<Stop, "pushes">[],
  helpers: readonly number[],
): Pick<Fact, "harm" | "cells"> | undefined {
  const isSame = (a: Harm) => (b: Harm) => a.kind === b.kind && a.cell === b.cell;
  const harmsWith = (fixed: readonly number[]): Harm[] =>
    stops.map((stop) => ask.harms(moved(layout, box, stop), [stop.cell, ...fixed]))
      .reduce((common, harms) => common.filter((harm) => harms.some(isSame(harm))));
  let cells: readonly number[] = [], harms = harmsWith(cells);
  if (harms.length === 0) {
    const near = nearestTo(ask, stops[0].cell, helpers);
    if (near.length === 0 || harmsWith(near).length === 0) return undefined;
    cells = fewest(near, (fixed) => harmsWith(fixed).length > 0);
    // What the helpers do by themselves is not this box's doing.
    const anyway = ask.harms(layout, cells);
    harms = harmsWith(cells).filter((harm) => !anyway.some(isSame(harm)));
  }
  if (harms.length > 0 && cells.length <= MOST_HELPERS) return { harm: harms[0], cells };
}

/** Where A cannot go straight to X, this finds where it stops moving away, if it turns there. */
function turnOf({ ask, journey }: Case, by: Measure): number | undefined {
  const { before, route, directions, from, to } = journey;
  if (ask.goesStraight(before, from, [to], by)) return undefined;
  const moves = ask.movesTo([to], before.boxes.filter((box) => box !== from), by);
  const left = route.map((cell) => moves.get(cell)!);
  const at = left.findIndex((count, at) => count > left[at - 1] && count > left[at + 1]);
  if (directions[at] !== directions[at - 1] && ![from, to].includes(route[at])) return route[at];
}

function isWalledOff({ ask, journey }: Case, goal: number, walls: readonly number[]): boolean {
  return !journey.before.boxes.some(ask.sources(goal, walls));
}

/** Drops, from the last to the first, each cell that a claim holds without. */
function fewest(cells: readonly number[], holds: (cells: number[]) => boolean): readonly number[] {
  if (holds([])) return [];
  return cells.reduceRight((needed, cell) => {
    const fewer = needed.filter((other) => other !== cell);
    return holds(fewer) ? fewer : needed;
  }, cells);
}

function nearestTo(ask: Questions, cell: number, cells: readonly number[]): number[] {
  return cells.toSorted((a, b) => ask.distance(a, cell) - ask.distance(b, cell)).slice(0, NEAREST);
}

function moved({ boxes }: LayoutSnapshot, box: number, to: Omit<Stop, "pushes">): LayoutSnapshot {
  return { boxes: boxes.map((cell) => cell === box ? to.cell : cell), player: to.player };
}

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

/** Lists where the player stands for each push of a journey. */
function standsFor({ maze }: Questions, { route, directions }: Journey): number[] {
  return directions.map((way, at) => maze.next[route[at] * 4 + (way ^ 2)]);
}

/** Lists the positions after each push of a box that the player can make now. */
function pushesOf({ position, ask, journey }: Case, box: number): Position[] {
  const { next, boardCells } = ask.maze, floor = ask.floor(journey.before);
  return [...DIRECTIONS].flatMap((letter, direction) => {
    const stand = next[box * 4 + (direction ^ 2)];
    if (!floor.has(stand)) return [];
    const outcome = apply({ ...position, player: boardCells[stand] }, letter);
    return "state" in outcome ? outcome.state : [];
  });
}
