// What the pushes themselves leave no choice about.
import { DIRECTIONS } from "../board.ts";
import { findDeadlock } from "../model/deadlocks/diagnosis.ts";
import { apply } from "../rules.ts";
import type { Finder } from "./fact.ts";

/** Nobody rules out more pushes than this one by one. */
const MOST_RULED_OUT = 12;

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
export const onlyPush: Finder = ({ position, ask, journey: { before, from } }) => {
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
