// A game that lists its moves gets its `solve` and its `optimize` from here.
import type { Game, Search, Verdict } from "../../api/mod.ts";
import { playMoves } from "../../play/moves.ts";
import { bestFirst, costOf, type Landmark } from "./best_first.ts";

/** A search in a hurry trusts the estimate this many times over. */
const HASTE = 4;

/** The first look for a short cut meets so many states, and each later one four times as many. */
const FIRST_LOOK = 64;

/**
 * Finds the shortest win. With an estimate, it gives that half of the time, and then takes any win,
 * since a hint along a longer way is better than none.
 */
export function solve(game: Game, state: unknown, search: Search): Verdict {
  const halfTime = performance.now() + search.timeLimit / 2;
  const shouldStop = (): boolean => search.shouldStop() || performance.now() > halfTime;
  const canHurry = game.estimate !== undefined;
  let { end, way } = bestFirst(game, state, canHurry ? { ...search, shouldStop } : search, {});
  if (canHurry && !way && end !== "proved" && !search.shouldStop()) {
    ({ end, way } = bestFirst(game, state, search, { haste: HASTE }));
  }
  if (way) {
    const unproved = search.optimal && end !== "proved";
    return { status: "solved", moves: way.moves, ...unproved && { unproved } };
  }
  return { status: end === "proved" ? "unsolvable" : end === "memory" ? "memory" : "timeout" };
}

/**
 * Looks for short cuts from each position of a solution, ever farther, so that there are gains even
 * where the level is too large to search. It ends once the solution is proved to be the best.
 */
export function* optimize(
  game: Game,
  start: unknown,
  solution: readonly string[],
  search: Search,
): Generator<readonly string[]> {
  let moves = solution, line = landmarksOf(game, start, moves, search), canJoin = true;
  for (let look = FIRST_LOOK, isFull = false; !isFull && moves.length > 0; look *= 4) {
    for (let from = 0; from < moves.length; from++) {
      // Only the search from the start can prove anything, so it gets as much as all the others.
      const mostStates = from === 0 ? look * moves.length : look;
      const { state, left: bound } = line[from];
      const landmarks = canJoin ? line.slice(from + 1, from + 1 + mostStates / 2) : [];
      const { end, way } = bestFirst(game, state, search, { bound, landmarks, mostStates });
      let isDone = from === 0 && (end === "proved" || end === "unproved");
      if (way) {
        const rest = way.landmark === undefined ? [] : moves.slice(from + 1 + way.landmark);
        const joined = [...moves.slice(0, from), ...way.moves, ...rest];
        const run = playMoves(game, start, joined, { stopAtWin: true });
        if (game.isWon(run.state)) {
          yield moves = run.moves;
          line = landmarksOf(game, start, moves, search);
        } else {
          // States that share a key may need other moves to win, as mirror images do.
          canJoin = isDone = false;
        }
      }
      if (isDone || search.shouldStop()) return;
      isFull ||= end === "memory";
    }
  }
}

/** Gives the position before each move of a solution. */
function landmarksOf(
  game: Game,
  state: unknown,
  moves: readonly string[],
  search: Search,
): Landmark[] {
  let total = 0;
  const passed = moves.map((move) => {
    const before = { state, spent: total }, outcome = game.apply(state, move);
    if ("refusal" in outcome) throw new Error(`${game.id} refuses ${move} in a solution`);
    total += Math.max(0, costOf(game, search, state, outcome));
    state = outcome.state;
    return before;
  });
  return passed.map(({ state, spent }) => ({ state, left: total - spent }));
}
