import type { Board } from "../board.ts";
import { isPyramid } from "../geometry/mod.ts";
import type { Pieces } from "../piece_sets.ts";
import { Abandoned, Budget } from "./budget.ts";
import { type Cover, coverOf } from "./cover.ts";
import { frontierGraph, reversed } from "./frontier_graph.ts";
import { search, type ShouldStop } from "./search.ts";
import { weightsOf } from "./symmetry.ts";
import { Tallies } from "./tallies.ts";

/** Tallies keep a number for every set of pieces. */
const MOST_TALLIED_PIECES = 20;
/** Below what would overflow the node numbers that edges are packed with. */
const MOST_BYTES = 2 ** 31;

/** The number of ways to fill the board, or nothing if the count was stopped. */
export function countTilings(
  board: Board,
  pieces: Pieces,
  shouldStop: ShouldStop,
  memoryLimit: number,
): number | undefined {
  const cover = coverOf(board, pieces),
    count = isPyramid(board) ? "unsuited" : countByFrontiers(cover, shouldStop, memoryLimit);
  if (count !== "unsuited") return count;
  // Visiting every solution is slow, but it suits any board and needs next to no memory.
  const weights = weightsOf(board, cover),
    order = [...weights.keys()].filter((placement) => weights[placement] > 0);
  const { solutions, stopped } = search(cover, { enough: Infinity, shouldStop, order, weights });
  return stopped ? undefined : solutions;
}

/** Nothing if it was stopped. Some boards are too wide for it, or need too much memory. */
export function countByFrontiers(
  cover: Cover,
  shouldStop: ShouldStop,
  memoryLimit: number,
): number | undefined | "unsuited" {
  try {
    return countFromBothEnds(cover, new Budget(shouldStop, Math.min(memoryLimit, MOST_BYTES))) ??
      "unsuited";
  } catch (error) {
    if (!(error instanceof Abandoned)) throw error;
    return error.reason === "stopped" ? undefined : "unsuited";
  }
}

/** Tallies each half of the board from its own end, and pairs sets that make up the whole tray. */
function countFromBothEnds(cover: Cover, budget: Budget): number | undefined {
  if (cover.pieceCount === 0) return undefined;
  const graph = frontierGraph(cover, budget);
  if (!graph) return undefined;
  // What cannot be filled with any number of each piece needs no tally.
  if (graph.edges.length === 0) return 0;
  if (cover.pieceCount > MOST_TALLIED_PIECES) return undefined;
  const { nodeCount, filled } = graph;
  const middle = cover.cellCount / 2;
  const incoming = reversed(graph, middle);
  const tallies = new Tallies(nodeCount, cover.pieceCount, budget);
  tallies.startAt(nodeCount - 1);
  for (let node = nodeCount - 2; node > 0; node--) {
    if (filled[node] < middle) tallies.gather(node, incoming);
  }
  tallies.startAt(0);
  let count = tallies.join(0, incoming);
  for (let node = 1; node < nodeCount; node++) {
    if (filled[node] < middle) continue;
    tallies.gather(node, graph);
    if (incoming.starts[node] < incoming.starts[node + 1]) count += tallies.join(node, incoming);
  }
  return count;
}
