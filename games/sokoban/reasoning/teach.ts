import {
  type Mark,
  type Message,
  message,
  type Reason,
  type Remark,
  type Search,
  type Step,
  type Told,
} from "../../../core/api/mod.ts";
import { SearchBudget, withinBudget } from "../model/budget.ts";
import { pointOf, type Position, WAYS } from "../rules.ts";
import { CELLS } from "../view.ts";
import { type Case, casesOf, type Fact, factsOf, staysOn } from "./facts.ts";
import { turningPoint } from "./journeys.ts";

/** A longer list of turns is harder to follow than the arrows. */
const MOST_LEGS_TOLD = 7;

/** The search for a reason may take a tenth of a second or so. */
const MOST_WORK = 4_000_000;

/**
 * Explains the first journey of a solution. Its box is called A, and the place where it goes X. It
 * gives nothing when it is stopped.
 */
export function teach(
  position: Position,
  solution: readonly string[],
  search: Search,
  told: readonly Told<Position>[] = [],
): Step[] | undefined {
  const shouldStop = (): boolean => budget.work > MOST_WORK || search.shouldStop();
  const budget = new SearchBudget({ ...search, shouldStop });
  const subject = casesOf(position, solution, budget).next().value;
  if (!subject) return [];
  const { ask: { maze }, journey: { from, to, route, directions, moves } } = subject;
  let why = routineOf(subject);
  const isDone = withinBudget(() => why = reasonFor(subject, told) ?? why);
  if (!isDone && budget.work <= MOST_WORK) return undefined;
  const arrows = directions.map((way, at) => ({
    ...mark(subject, route[at]),
    direction: WAYS[way],
  }));
  const where = ideaOf(why?.id) === "goalOrder"
    ? { message: message("sokoban.where.goal"), marks: [mark(subject, to, "X")] }
    : {
      message: message(maze.isGoal[from] ? "sokoban.where.boxOnGoal" : "sokoban.where.box"),
      marks: [mark(subject, from, "A")],
    };
  return [{
    where,
    ...why ? { why } : { aim: aimOf(subject) },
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

/** Takes the most telling fact that is news to the player, or else recalls one that is not. */
function reasonFor(subject: Case, told: readonly Told<Position>[]): Reason | undefined {
  const heard = told.filter(({ state }) => state.pushes < subject.position.pushes)
    .map(({ why }) => why).filter((why) => why?.id !== "again");
  let reminder: Reason | undefined;
  for (const fact of factsOf(subject)) {
    const reason = reasonOf(subject, fact);
    const isSameKind = ideaOf(reason.id) === ideaOf(heard.at(-1)?.id);
    if (!isSameKind && !heard.some((old) => old && covers(old, reason))) return reason;
    reminder ??= reminderOf(reason);
  }
  return reminder;
}

/** Two kinds of reason speak of the order of the goals, and to a player they are one idea. */
function ideaOf(id?: string): string | undefined {
  return id === "farGoal" ? "goalOrder" : id;
}

/** A reminder keeps the marks, which show the idea at work in its new place. */
function reminderOf({ id, message: { params }, marks }: Reason): Reason {
  const idea = message(`sokoban.again.${ideaOf(id)}`, params);
  return { id: "again", message: message("sokoban.again", { idea }), marks };
}

/** An old reason covers a new one of its kind if it has pointed at the same things. */
function covers(old: Reason, { id, marks = [] }: Reason): boolean {
  if (ideaOf(old.id) !== ideaOf(id)) return false;
  // One order of goals, or one place to turn, serves box after box.
  const letters = ideaOf(id) === "goalOrder" ? /[XY\d]/ : id === "turnRound" ? /Y/ : /[ABY]/;
  return marks.filter(({ text = "" }) => letters.test(text))
    .every(({ x, y }) => old.marks?.some((mark) => mark.x === x && mark.y === y));
}

function reasonOf(subject: Case, { id, other, spot, cells = [], order = [], harm }: Fact): Reason {
  const { journey: { from, to }, later } = subject;
  const letters = new Map<number, string>(order.map((goal, at) => [goal, String(at + 2)]));
  if (harm) letters.set(harm.cell, harm.kind === "unfilled" ? "Z" : "B");
  if (spot !== undefined) letters.set(spot, "Y");
  if (other !== undefined) letters.set(other, "B");
  letters.set(to, "X").set(from, "A");
  // A cell shows one letter, so a sentence has to call it by that one.
  const nameOf = (cell = to): string => letters.get(cell)!;
  const bare = cells.filter((cell) => !letters.has(cell));
  return {
    id,
    message: message(`sokoban.why.${order.length > 0 ? "goalsInOrder" : id}`, {
      count: bare.length,
      spot: nameOf(spot),
      last: order.length + 1,
      stay: staysOn(to, later) ? "home" : "parked",
      harm: harm ? message(`sokoban.harm.${harm.kind}`, { name: nameOf(harm.cell) }) : "",
    }),
    marks: [
      ...bare.map((cell): Mark => ({ ...mark(subject, cell), kind: "option" })),
      ...[...letters].map(([cell, letter]) => mark(subject, cell, letter)),
    ],
  };
}

/** Once every box that is left goes to its goal in one journey, there is nothing to find. */
function routineOf(subject: Case): Reason | undefined {
  const { journey, later, toFill } = subject;
  if (toFill.length <= later.length || journey.from === journey.to) return undefined;
  const said = message("sokoban.routine", { count: toFill.length });
  return { id: "routine", message: said, marks: ends(subject), isFree: toFill.length === 1 };
}

function aimOf(subject: Case): Remark {
  const { journey, later } = subject, { from, to } = journey;
  if (from === to) {
    const marks = [mark(subject, turningPoint(journey), "X"), mark(subject, from, "A")];
    return { message: message("sokoban.aim.back"), marks };
  }
  const kind = staysOn(to, later) ? "home" : "park";
  return { message: message(`sokoban.aim.${kind}`), marks: ends(subject) };
}

function ends(subject: Case): Mark[] {
  const { from, to } = subject.journey;
  return [...from === to ? [] : [mark(subject, to, "X")], mark(subject, from, "A")];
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
