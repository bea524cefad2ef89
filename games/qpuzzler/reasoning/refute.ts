import type { TrialBoard } from "./trial_board.ts";

/** Proof that a board cannot be filled: every sensible way to use one item fails. */
export interface Refutation {
  readonly item: number;
  /** Each of those ways, and why it fails. There are none when the item is stuck already. */
  readonly tries: readonly FailedTry[];
  /** How many placements it tries in all. */
  readonly size: number;
}

export interface FailedTry {
  readonly placement: number;
  readonly because: Refutation;
}

/** The shortest refutation that tries at most so many placements. */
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
