import type { MacroMove } from "../../model/routes.ts";

/** The index of the next move of the box that move `at` takes; else -1. */
export function nextMoveOfBox(path: readonly MacroMove[], at: number): number {
  return path.findIndex(({ from }, index) => index > at && from === path[at].stop >> 2);
}

/**
 * Ways to do without the move `at`. If its box moves again later, the two may become one, at the
 * time of either, or both may go. Only a replay can tell whether such a path works.
 */
export function* pathsWithout(path: readonly MacroMove[], at: number): Generator<MacroMove[]> {
  const { from } = path[at];
  const later = nextMoveOfBox(path, at);
  if (later < 0) return yield path.toSpliced(at, 1);
  const joined = { from, stop: path[later].stop };
  yield path.toSpliced(later, 1).toSpliced(at, 1);
  yield path.with(later, joined).toSpliced(at, 1);
  yield path.with(at, joined).toSpliced(later, 1);
}
