import { replay, type Search, seededRandom } from "../../../core/api/mod.ts";
import { BudgetExceeded, SearchBudget, withinBudget } from "../model/budget.ts";
import { mazeOf } from "../model/maze.ts";
import { plainForwardSpace, walkTo } from "../model/search_space.ts";
import { apply, type Position } from "../rules.ts";
import { lettersOf } from "../solver/solution.ts";
import { Line } from "./line.ts";
import { Polisher } from "./polisher.ts";
import { type Aim, pushesOf } from "./pushes.ts";
import type { Reach } from "./vicinity.ts";
import { VicinitySearch } from "./vicinity_search.ts";

/** The vicinities go from cheap to dear. Before each, the line is shaken until so many shakes fail. */
const STAGES: readonly (Reach & { readonly patience: number })[] = [
  { patience: 5, freeBoxes: 1, span: 2 ** 20 },
  { patience: 30, freeBoxes: 2, span: 25 },
  { patience: 60, freeBoxes: 2, span: 60 },
  { patience: 120, freeBoxes: 2, span: 2 ** 20 },
];

/** Yields ever better versions of a solution. By default it saves moves first. */
export function* optimize(
  position: Position,
  solution: readonly string[],
  search: Search,
): Generator<string[]> {
  const { from = 0, to = solution.length } = search.stretch ?? {};
  const before = solution.slice(0, from), rest = solution.slice(to);
  const first = replay({ apply }, position, before), middle = solution.slice(from, to);
  const last = rest.length > 0 ? replay({ apply }, first, middle) : undefined;
  const news = (): readonly string[] | undefined => {
    const moves = search.news?.();
    return moves?.slice(from, moves.length - rest.length);
  };
  for (const moves of improvements(first, middle, { ...search, news }, last)) {
    yield before.concat(moves, rest);
  }
}

/** The moves lead to a win, or else to the position `last`, with the player's very cell. */
function* improvements(
  position: Position,
  moves: readonly string[],
  search: Search,
  last?: Position,
): Generator<string[]> {
  const maze = mazeOf(position), budget = new SearchBudget(search);
  // Writing a result down must not be stopped halfway, so it has a budget without limits.
  const plain = plainForwardSpace(maze, new SearchBudget());
  const aim = search.by === "pushes" ? "pushes" : "moves";
  const lettersTo = (pushes: readonly number[]): string[] => {
    const letters = lettersOf(pushes, plain);
    return last
      ? letters.concat(walkTo(replay({ apply }, position, letters), last.player)!)
      : letters;
  };
  const isWalk = last?.boxes.every((bits, at) => bits === position.boxes[at]) &&
    walkTo(position, last.player);
  let shown: readonly number[] = isWalk ? [] : pushesOf(moves, plain);
  yield lettersTo(shown);
  if (shown.length === 0) return;
  let polisher: Polisher | undefined;
  try {
    const line = new Line({ ...plain, budget }, aim, shown, last && maze.cellOf[last.player]);
    polisher = new Polisher(line, seededRandom(`worker ${search.worker}`));
    for (const _ of search.worker === 0 ? passes(polisher, line, aim) : shakes(polisher)) {
      const news = search.news?.();
      if (news) polisher.adopt(pushesOf(news, plain));
      if (polisher.best !== shown) yield lettersTo(shown = polisher.best);
    }
  } catch (error) {
    if (!(error instanceof BudgetExceeded)) throw error;
    if (polisher && polisher.best !== shown) yield lettersTo(polisher.best);
  }
}

/** Yields between its passes, and ends when the widest vicinity holds nothing better. */
function* passes(polisher: Polisher, { space, end }: Line, aim: Aim): Generator<undefined> {
  yield* polisher.settle();
  const nearby = new VicinitySearch(space, aim, end);
  for (let stage = 0; stage < STAGES.length;) {
    for (let failures = 0; failures < STAGES[stage].patience; yield) {
      failures = polisher.shake() ? 0 : failures + 1;
    }
    const searched = polisher.best;
    const isWhole = withinBudget(() => nearby.run(searched, STAGES[stage]));
    const { improved } = nearby;
    if (improved) polisher.adopt(improved);
    yield;
    if (!isWhole) return;
    if (polisher.best === searched) stage++;
    else {
      // A wide pass opens the way for narrow ones again.
      yield* polisher.settle();
      stage = 0;
    }
  }
}

/** Every worker but the first only shakes, with draws of its own, for as long as it is let. */
function* shakes(polisher: Polisher): Generator<undefined> {
  yield* polisher.settle();
  for (;; yield) polisher.shake();
}
