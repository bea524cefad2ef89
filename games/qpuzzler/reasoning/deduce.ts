import type { Board } from "../board.ts";
import type { Pieces } from "../pieces.ts";
import { TrialBoard } from "./trial_board.ts";

/** A deduction that tries more placements than this is no better than a guess to a person. */
const DEEPEST = 6;

/** One wrong way may take this many placements to fail, itself included. */
const LONGEST_TRY = 3;

/** A choice is a cell or a piece, with the ways to use it that could not be ruled out. */
export interface Choice {
  readonly item: number;
  /** One way is a deduction. Several are a guess. None means that the board cannot be filled. */
  readonly left: readonly number[];
  /** So many placements of the item fit on the board. */
  readonly fitting: number;
  /** These ways leave no impossible pocket, and fail all the same. */
  readonly failed: readonly FailedTry[];
  /** So many placements have to be tried out, in all, to see those fail. */
  readonly depth: number;
}

/** A board cannot be filled if every sensible way to use one item fails. */
export interface Refutation {
  readonly item: number;
  /** There are no tries when the item is stuck already. `size` counts them at every depth. */
  readonly tries: readonly FailedTry[];
  readonly size: number;
}

export interface FailedTry {
  readonly placement: number;
  readonly because: Refutation;
}

/**
 * Finds the deductions that fill a board, the easiest first each time. There are none if it takes a
 * guess or a deduction deeper than `deepest`, if it cannot be filled, or if the work was stopped.
 */
export function chainOf(
  board: Board,
  pieces: Pieces,
  deepest = DEEPEST,
  shouldStop?: () => boolean,
): Choice[] | undefined {
  const trial = new TrialBoard(board, pieces, shouldStop);
  const chain: Choice[] = [];
  while (trial.openItems().length > 0) {
    const choice = easiestChoice(trial, deepest);
    if (choice?.left.length !== 1) return undefined;
    chain.push(choice);
    trial.toggle(choice.left[0]);
  }
  return chain;
}

/** A puzzle is as deep as the deepest deduction in its chain. */
export function depthOf(
  board: Board,
  pieces: Pieces,
  shouldStop?: () => boolean,
): number | undefined {
  const chain = chainOf(board, pieces, DEEPEST, shouldStop);
  return chain && Math.max(0, ...chain.map(({ depth }) => depth));
}

/**
 * Finds the easiest deduction on a board that is not full: the least deep, and of those the one
 * with the fewest ways to rule out. Without any, it is the guess with the fewest candidates. It
 * gives nothing if it was stopped. Grades and seeds rest on this order, so it must not change.
 */
function easiestChoice(
  board: TrialBoard,
  deepest = DEEPEST,
): Choice | undefined {
  const choices: Choice[] = [];
  for (const { item, fitting } of narrowestFirst(board)) {
    if (board.shouldStop()) return undefined;
    const choice = { item, fitting, left: board.sensible(item), failed: [], depth: 0 };
    if (choice.left.length <= 1) return choice;
    choices.push(choice);
  }
  choices.sort((a, b) => a.left.length - b.left.length);

  const narrow = choices.filter(({ left }) => left.length <= deepest + 1);
  let best: Choice | undefined;
  let ruleOut = (choice: Choice, _enough: number): Choice => choice;
  for (let tries = 1; tries <= Math.min(LONGEST_TRY, best ? best.depth - 1 : deepest); tries++) {
    ruleOut = rulingOut(board, tries);
    for (const choice of narrow) {
      if (best && choice.left.length > best.depth) break;
      const rest = ruleOut(choice, 2);
      if (rest.left.length <= 1 && rest.depth < (best?.depth ?? deepest + 1)) best = rest;
    }
  }
  best ??= (narrow.length > 0 ? narrow.map((choice) => ruleOut(choice, 4)) : choices)
    .filter(({ left }) => left.length > 1)
    .sort((a, b) => a.left.length - b.left.length)[0] ?? choices[0];
  return board.shouldStop() ? undefined : best;
}

/** Trying a placement out in one's head is as much work as glancing at so many. */
const CASES_A_TRY = 2;

/** The coach follows a wrong way with up to so many more placements, and at most two at a fork. */
const MOST_FOLLOWING = 3;
const WIDEST_FORK = 2;

/** A direct deduction with no more cases than this is plainer than any what-if. */
const AT_A_GLANCE = 12;

/**
 * Finds the deduction that a person can check with the fewest cases, even if a shallower one
 * exists. It gives a guess, or nothing, when `easiestChoice` does.
 */
export function plainestChoice(board: TrialBoard): Choice | undefined {
  let best = easiestChoice(board);
  if (best?.left.length !== 1) return best;
  let fewest = casesOf(board, best);
  if (best.depth === 0 && fewest <= AT_A_GLANCE) return best;
  const known = new Map<number, Refutation | undefined>();
  for (const { item, fitting } of narrowestFirst(board)) {
    if (fitting - 1 >= fewest) break;
    const ways = board.sensible(item), failed: FailedTry[] = [], left: number[] = [];
    const limit = fewest - (fitting - 1) - CASES_A_TRY * (ways.length - 1);
    if (limit <= 0 || ways.length > DEEPEST + 1) continue;
    for (const placement of ways) {
      // A way that was given up on at a lower limit stays so, which at worst costs a few cases.
      if (!known.has(placement)) {
        const look = (): Refutation | undefined => plainestRefutation(board, MOST_FOLLOWING, limit);
        known.set(placement, board.trying(placement, look));
      }
      const because = known.get(placement);
      if (because) failed.push({ placement, because });
      else if (left.push(placement) > 1) break;
    }
    const choice = { item, fitting, left, failed, depth: sizeOf(failed) };
    if (left.length !== 1 || choice.depth > DEEPEST) continue;
    const cases = casesOf(board, choice);
    if (cases < fewest) [best, fewest] = [choice, cases];
  }
  return board.shouldStop() ? undefined : best;
}

/**
 * Finds the refutation with the fewest cases, if it has fewer than `limit`. One more forced piece
 * is often easier to follow than a piece that is stuck in each of twenty places.
 */
function plainestRefutation(
  board: TrialBoard,
  mostTries: number,
  limit: number,
): Refutation | undefined {
  let best: Refutation | undefined;
  const seen = new Set<string>(), mostWays = Math.min(mostTries, WIDEST_FORK);
  for (const { item, fitting } of narrowestFirst(board)) {
    if (fitting >= limit || board.shouldStop()) break;
    const ways = board.sensible(item, mostWays + 1), tries: FailedTry[] = [];
    if (ways.length > mostWays || seen.size === seen.add(ways.join()).size) continue;
    const spent = (): number =>
      fitting + casesWithin(board, tries) + CASES_A_TRY * (ways.length - tries.length);
    for (const placement of ways) {
      const spare = mostTries - sizeOf(tries) - (ways.length - tries.length);
      const room = limit - spent();
      const because = board.trying(placement, () => plainestRefutation(board, spare, room));
      if (!because) break;
      tries.push({ placement, because });
    }
    if (tries.length < ways.length) continue;
    [best, limit] = [{ item, tries, size: sizeOf(tries) }, spent()];
  }
  return best;
}

function sizeOf(tries: readonly FailedTry[]): number {
  return tries.reduce((sum, { because }) => sum + 1 + because.size, 0);
}

/** Every placement that has to be ruled out counts, also those that come up within a try. */
export function casesOf(board: TrialBoard, { fitting, failed }: Choice): number {
  return fitting - 1 + casesWithin(board, failed);
}

function casesWithin(board: TrialBoard, tries: readonly FailedTry[]): number {
  return tries.reduce((sum, { placement, because }) =>
    sum + CASES_A_TRY +
    board.trying(placement, () =>
      board.fitting(because.item).length + casesWithin(board, because.tries)), 0);
}

/** Of two items with equally many placements, the eye finds a nook sooner than an open cell. */
function narrowestFirst(board: TrialBoard): { item: number; fitting: number }[] {
  const openness = (item: number): number => board.options.cells[item]?.neighbours.length ?? 2.5;
  return board.openItems().map((item) => ({ item, fitting: board.fitting(item).length }))
    .sort((a, b) => a.fitting - b.fitting || openness(a.item) - openness(b.item));
}

/** Rules out what fails within so many `tries`, until `enough` ways are known to survive. */
function rulingOut(
  board: TrialBoard,
  tries: number,
): (choice: Choice, enough: number) => Choice {
  const known = new Map<number, Refutation | undefined>();
  const survives = (placement: number): boolean => known.has(placement) && !known.get(placement);
  return (choice, enough) => {
    let survivors = choice.left.filter(survives).length;
    for (const placement of choice.left) {
      if (survivors >= enough || board.shouldStop()) break;
      if (known.has(placement)) continue;
      known.set(placement, board.trying(placement, () => refute(board, tries - 1)));
      if (survives(placement)) survivors++;
    }
    const failed = choice.left.flatMap((placement) => {
      const because = known.get(placement);
      return because ? [{ placement, because }] : [];
    });
    const left = choice.left.filter((way) => !known.get(way));
    return { ...choice, left, failed, depth: sizeOf(failed) };
  };
}

/** Finds the shortest refutation that tries at most so many placements. */
export function refute(board: TrialBoard, mostTries: number): Refutation | undefined {
  const narrow: { item: number; ways: number[] }[] = [];
  let stuck: { item: number; fitting: number } | undefined;
  for (const item of board.openItems()) {
    if (board.shouldStop()) return undefined;
    const ways = board.sensible(item, stuck ? 1 : mostTries + 1);
    if (ways.length > 0) {
      if (ways.length <= mostTries) narrow.push({ item, ways });
      continue;
    }
    // The fewer placements fit, the easier it is to see that none will do.
    const fitting = board.fitting(item).length;
    if (!stuck || fitting < stuck.fitting) stuck = { item, fitting };
    if (fitting === 0) break;
  }
  if (stuck) return { item: stuck.item, tries: [], size: 0 };

  let best: Refutation | undefined;
  const seen = new Set<string>();
  for (const { item, ways } of narrow.sort((a, b) => a.ways.length - b.ways.length)) {
    // One placement is often forced by each of its cells.
    if (seen.size === seen.add(ways.join()).size) continue;
    best = refuteEach(board, item, ways, best ? best.size - 1 : mostTries) ?? best;
  }
  return best;
}

function refuteEach(
  board: TrialBoard,
  item: number,
  ways: readonly number[],
  mostTries: number,
): Refutation | undefined {
  const tries: FailedTry[] = [];
  let size = ways.length;
  for (const placement of ways) {
    if (size > mostTries) return undefined;
    const because = board.trying(placement, () => refute(board, mostTries - size));
    if (!because) return undefined;
    tries.push({ placement, because });
    size += because.size;
  }
  return { item, tries, size };
}
