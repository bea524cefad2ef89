import { apply, type Position } from "../rules.ts";
import type { Case, Fact, Finder, ReasonId } from "./fact.ts";
import { farGoal, harmless, lastBox, onlyBox, onlyGoal } from "./goal_facts.ts";
import { journeysOf } from "./journeys.ts";
import { onlyPush, wrongWay } from "./push_facts.ts";
import { questionsAbout } from "./questions.ts";
import { door, getBehind, inTheWay, letPass, letPassLater, order, otherSide } from "./way_facts.ts";

/** For a box that goes to its goal for good. The fact that teaches most comes first. */
const DELIVERING: readonly Finder[] = [
  ...[lastBoxOrWrongWay, farGoal, order, wrongWay, door, inTheWay, onlyBox, onlyGoal],
  ...[getBehind, letPass, letPassLater, harmless, onlyPush],
];

/** For a box that will be moved again. */
const PARKING: readonly Finder[] = [
  ...[door, inTheWay, getBehind, letPass],
  ...[order, letPassLater, onlyPush],
];

/** Each journey of a solution, with the position that it starts from. */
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

/** All that can be proved about a journey, the most telling first. */
export function* factsOf(subject: Case): Generator<Fact, undefined> {
  const { journey: { from, to }, later } = subject;
  const stays = !later.some((next) => next.from === to);
  for (const find of from === to ? [otherSide] : stays ? DELIVERING : PARKING) {
    const fact = find(subject);
    if (fact) yield fact;
  }
}

/** The reason that the coach gives for each journey of a solution, where it has one. */
export function reasonsOf(start: Position, solution: readonly string[]): (ReasonId | undefined)[] {
  return [...casesOf(start, solution)].map((subject) => factsOf(subject).next().value?.id);
}

function lastBoxOrWrongWay(subject: Case): Fact | undefined {
  const last = lastBox(subject);
  return last && (wrongWay(subject) ?? last);
}
