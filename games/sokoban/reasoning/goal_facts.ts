// Why a box goes to a goal now, and why to this one.
import type { Finder } from "./fact.ts";

/** With more empty goals than this, the few that matter are looked for among the nearest. */
const NEAREST_GOALS = 12;

/** While the marked goals hold the boxes that they have or get, no other box can get to X. */
export const farGoal: Finder = ({ ask, journey: { before, from, to } }) => {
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
export const lastBox: Finder = ({ ask, journey: { from }, later }) =>
  later.length === 0 && !ask.maze.isGoal[from] ? { id: "lastBox" } : undefined;

/** No other box could ever get to X. */
export const onlyBox: Finder = ({ ask, journey: { before, from, to } }) => {
  const leadsThere = ask.sources(to);
  if (!before.boxes.some((box) => box !== from && leadsThere(box))) return { id: "onlyBox" };
};

/** A could never get to another goal. */
export const onlyGoal: Finder = ({ ask, journey: { from, to } }) => {
  const canReach = ask.targets(from);
  if (!ask.maze.goals.some((goal) => goal !== to && canReach(goal))) return { id: "onlyGoal" };
};

/** A box on X cuts off no floor, and keeps no other box from another goal. */
export const harmless: Finder = ({ ask, journey: { after, to } }) => {
  const { size, goals } = ask.maze;
  if (ask.floor({ boxes: [to], player: after.player }).size < size - 2) return undefined;
  const others = after.boxes.filter((box) => box !== to);
  const isHindered = (goal: number): boolean => {
    const now = ask.sources(goal), then = ask.sources(goal, [to]);
    return others.some((box) => now(box) && !then(box));
  };
  if (!goals.some((goal) => goal !== to && isHindered(goal))) return { id: "harmless" };
};
