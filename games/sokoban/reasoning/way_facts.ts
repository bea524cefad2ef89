// Why a box has to be out of the way: of the player, or of another box.
import type { LayoutSnapshot } from "../model/layout.ts";
import type { Case, Finder } from "./fact.ts";
import { type Journey, turningPoint } from "./journeys.ts";

/** A reason that lies more journeys ahead than this would not be recognised when its time came. */
const LOOK_AHEAD = 6;

/** Every walk to the marked floor leads through A's cell. After the journey it is open. */
export const door: Finder = ({ ask, journey: { before, after, from }, later: [next] }) => {
  if (!next) return undefined;
  const thisSide = ask.floor({ boxes: [from], player: before.player });
  const cells = [...ask.floor(after)].filter((cell) => cell !== from && !thisSide.has(cell));
  if (cells.length > 1 && cells.includes(standFor(ask, next))) return { id: "door", cells };
};

/** A goes out to Y and back to its cell, and the player ends on the marked floor, which is shut off now. */
export const otherSide: Finder = ({ ask, journey }) => {
  const { before, after, from, to } = journey;
  if (from !== to || ask.floor(before).has(after.player)) return undefined;
  return { id: "otherSide", cells: [...ask.floor(after)], spot: turningPoint(journey) };
};

/** The player cannot walk to Y, from where B is pushed next. After the journey they can. */
export const getBehind: Finder = ({ ask, journey, later: [next] }) => {
  if (!next) return undefined;
  const spot = standFor(ask, next);
  if (spot === journey.from || ask.floor(journey.before).has(spot)) return undefined;
  return { id: "getBehind", other: next.from, spot };
};

/** While A stays, B can reach no goal, whatever the other boxes do. With A on X it has a way. */
export const inTheWay: Finder = (subject) => {
  const { ask, journey: { before, after, from, to } } = subject, { isGoal } = ask.maze;
  const hasGoal = (layout: LayoutSnapshot, box: number, obstacle: number): boolean =>
    [...ask.range({ ...layout, boxes: [box, obstacle] }, box)].some((cell) => isGoal[cell]);
  const freed = comingUp(subject).find((next) =>
    !hasGoal(before, next.from, from) && hasGoal(after, next.from, to)
  );
  return freed && { id: "inTheWay", other: freed.from };
};

/** As the boxes stand, B cannot be pushed to Y. After the journey it can, and that comes next. */
export const letPass: Finder = ({ ask, journey: { before }, later: [next] }) => {
  if (!next || ask.range(before, next.from).has(next.to)) return undefined;
  return { id: "letPass", other: next.from, spot: next.to };
};

/** While A stays, B cannot get to Y, whatever the other boxes do. With A on X it has a way. */
export const letPassLater: Finder = (subject) => {
  const { ask, journey: { before, after, from, to } } = subject;
  const passes = (layout: LayoutSnapshot, next: Journey, obstacle: number): boolean =>
    ask.range({ ...layout, boxes: [next.from, obstacle] }, next.from).has(next.to);
  const freed = comingUp(subject).find((next) =>
    !passes(before, next, from) && passes(after, next, to)
  );
  return freed && { id: "letPass", other: freed.from, spot: freed.to };
};

/** B could go to Y first, but while it stood there A could not get to X, whatever else moved. */
export const order: Finder = (subject) => {
  const { ask, journey: { before, from, to } } = subject;
  const rival = comingUp(subject).find((next) =>
    next.to !== next.from && ask.range(before, next.from).has(next.to) &&
    next.to !== to && !ask.targets(from, [next.to])(to)
  );
  return rival && { id: "order", other: rival.from, spot: rival.to };
};

/** The first journeys of other boxes, until A moves again. */
function comingUp({ journey, later }: Case): Journey[] {
  const untouched = new Set(journey.before.boxes), found: Journey[] = [];
  untouched.delete(journey.from);
  for (const next of later.slice(0, LOOK_AHEAD)) {
    if (next.from === journey.to) break;
    if (untouched.delete(next.from)) found.push(next);
  }
  return found;
}

/** Where the player stands for a journey's first push. */
function standFor({ maze }: Case["ask"], { from, directions }: Journey): number {
  return maze.next[from * 4 + (directions[0] ^ 2)];
}
