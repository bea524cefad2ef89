import type { Cover, ShouldStop } from "./search.ts";

const WORK_BETWEEN_POLLS = 100_000;

/** The edges at node `n` are `edges[starts[n]]` up to `edges[starts[n + 1]]`. */
interface Edges {
  readonly starts: Int32Array;
  /** Each edge is the node at the other end, shifted left by `PIECE_BITS`, plus the piece. */
  readonly edges: Int32Array;
}

/**
 * The graph holds all ways to fill a board by always covering its first empty cell, if pieces could
 * be used any number of times. A node is a frontier: that first cell (the anchor) and a window of
 * bits for the cells after it. Dead ends are left out. Node 0 is the full board, the last node is
 * the start, and every edge leads to a lower number.
 */
interface FrontierGraph extends Edges {
  readonly nodeCount: number;
  /** So many cells are covered at each node. */
  readonly filled: Int32Array;
}

const PIECE_BITS = 5;
const PIECE_MASK = (1 << PIECE_BITS) - 1;

/** One bit of a word stays clear, so that a window always has a first empty cell. */
const WINDOW = 31;
/** Placements are listed by their anchor and by this many cells after it. */
const LOOKAHEAD = 6;
const DEAD = -1;
const UNSEEN = -2;
const BYTES_PER_FRONTIER = 32;

const BYTES_PER_ENTRY = 12;

/** A slot holds the anchor plus one (so that zero is a free slot), the window and the value. */
const SLOT = 3;

/** Tallies keep a number for every set of pieces. */
const MOST_TALLIED_PIECES = 20;

/** More memory than this could overflow the node numbers that edges are packed with. */
const MOST_BYTES = 2 ** 31;

/** This unwinds a count that cannot go on. */
class Abandoned extends Error {
  readonly reason: "stopped" | "memory";

  constructor(reason: Abandoned["reason"]) {
    super(reason);
    this.reason = reason;
  }
}

/** A budget throws `Abandoned` when the time or the memory of its count runs out. */
class Budget {
  readonly #shouldStop: ShouldStop;
  #bytesLeft: number;
  #work = 0;
  #steps = 0;

  constructor(shouldStop: ShouldStop, memoryLimit: number) {
    this.#shouldStop = shouldStop;
    // A list may be half empty, and while it doubles its old copy is still there.
    this.#bytesLeft = memoryLimit / 3;
  }

  spend(work: number, bytes: number): void {
    this.#steps++;
    if ((this.#bytesLeft -= bytes) < 0) throw new Abandoned("memory");
    if ((this.#work += work) < WORK_BETWEEN_POLLS) return;
    if (this.#shouldStop(this.#work, this.#steps)) throw new Abandoned("stopped");
    this.#work = this.#steps = 0;
  }
}

/** Gives nothing when the board is so wide that some placement overreaches the window. */
function frontierGraph(cover: Cover, budget: Budget): FrontierGraph | undefined {
  const byAnchor = Array.from({ length: cover.cellCount }, (): number[] => []);
  for (let p = 0; p < cover.placements.length; p++) {
    const from = cover.starts[p];
    const last = cover.starts[p + 1] - 1;
    let anchor = cover.cellCount;
    for (let i = from; i < last; i++) anchor = Math.min(anchor, cover.items[i]);
    let mask = 0;
    for (let i = from; i < last; i++) {
      if (cover.items[i] - anchor >= WINDOW) return undefined;
      mask |= 1 << (cover.items[i] - anchor);
    }
    byAnchor[anchor].push(mask, last - from << PIECE_BITS | cover.items[last] - cover.cellCount);
  }
  return new FrontierWalker(byAnchor, budget).run();
}

class FrontierWalker {
  /** Each anchor has two numbers for a placement: its window, and its size and piece. */
  readonly #byAnchor: readonly number[][];
  readonly #budget: Budget;
  readonly #shortlists = new IntList();
  /** A shortlist's start is kept by anchor and lookahead, and is zero until first needed. */
  readonly #shortlistStarts: Int32Array;
  readonly #seen = new FrontierTable();
  /** These edges belong to the nodes that are still being explored. */
  readonly #pending = new IntList();
  readonly #starts = new IntList();
  readonly #edges = new IntList();
  readonly #filled = new IntList();

  constructor(byAnchor: readonly number[][], budget: Budget) {
    this.#byAnchor = byAnchor;
    this.#budget = budget;
    this.#shortlistStarts = new Int32Array(byAnchor.length << LOOKAHEAD);
    this.#shortlists.push(0);
  }

  run(): FrontierGraph {
    const cellCount = this.#byAnchor.length;
    this.#starts.push(0);
    this.#seen.add(cellCount, 0, this.#addNode(0, cellCount));
    // A start that is a dead end still gets its node, without edges.
    if (cellCount > 0 && this.#explore(0, 0, 0) === DEAD) this.#addNode(0, 0);
    return {
      nodeCount: this.#filled.length,
      starts: this.#starts.values,
      edges: this.#edges.values,
      filled: this.#filled.values,
    };
  }

  #explore(anchor: number, window: number, filled: number): number {
    const base = this.#pending.length;
    const first = this.#shortlist(anchor, (window >> 1) & ((1 << LOOKAHEAD) - 1));
    const shortlists = this.#shortlists.values;
    let i = first;
    for (; shortlists[i] !== 0; i += 2) {
      if ((shortlists[i] & window) !== 0) continue;
      const covered = shortlists[i] | window;
      const advance = 31 - Math.clz32(~covered & (covered + 1));
      let next = this.#seen.get(anchor + advance, covered >>> advance);
      if (next === UNSEEN) {
        const size = shortlists[i + 1] >> PIECE_BITS;
        next = this.#explore(anchor + advance, covered >>> advance, filled + size);
      }
      if (next !== DEAD) this.#pending.push(next << PIECE_BITS | shortlists[i + 1] & PIECE_MASK);
    }
    const edgeCount = this.#pending.length - base;
    this.#budget.spend(1 + i - first, BYTES_PER_FRONTIER + 8 * edgeCount);
    const node = edgeCount > 0 ? this.#addNode(base, filled) : DEAD;
    this.#seen.add(anchor, window, node);
    return node;
  }

  /** Lists the placements at an anchor that miss the taken cells after it. A zero ends the list. */
  #shortlist(anchor: number, taken: number): number {
    const key = anchor << LOOKAHEAD | taken;
    if (this.#shortlistStarts[key] === 0) this.#addShortlist(key, anchor, taken);
    return this.#shortlistStarts[key];
  }

  #addShortlist(key: number, anchor: number, taken: number): void {
    this.#shortlistStarts[key] = this.#shortlists.length;
    const pairs = this.#byAnchor[anchor];
    for (let i = 0; i < pairs.length; i += 2) {
      if ((pairs[i] & taken << 1) !== 0) continue;
      this.#shortlists.push(pairs[i]);
      this.#shortlists.push(pairs[i + 1]);
    }
    this.#shortlists.push(0);
  }

  #addNode(base: number, filled: number): number {
    for (let i = base; i < this.#pending.length; i++) this.#edges.push(this.#pending.values[i]);
    this.#pending.length = base;
    this.#starts.push(this.#edges.length);
    this.#filled.push(filled);
    return this.#filled.length - 1;
  }
}

/** Lists at their other end the edges out of the nodes with fewer than `below` cells covered. */
function reversed(graph: FrontierGraph, below: number): Edges {
  const { nodeCount, filled } = graph;
  const starts = new Int32Array(nodeCount + 1);
  for (let node = 0; node < nodeCount; node++) {
    if (filled[node] >= below) continue;
    for (let i = graph.starts[node]; i < graph.starts[node + 1]; i++) {
      starts[graph.edges[i] >> PIECE_BITS]++;
    }
  }
  // Each entry first marks the end of its list, and is counted down to the start.
  for (let node = 1; node <= nodeCount; node++) starts[node] += starts[node - 1];
  const edges = new Int32Array(starts[nodeCount]);
  for (let node = 0; node < nodeCount; node++) {
    if (filled[node] >= below) continue;
    for (let i = graph.starts[node]; i < graph.starts[node + 1]; i++) {
      const edge = graph.edges[i];
      edges[--starts[edge >> PIECE_BITS]] = node << PIECE_BITS | edge & PIECE_MASK;
    }
  }
  return { starts, edges };
}

/**
 * Each node of a frontier graph gets the sets of pieces that can lie between it and one end of the
 * graph, with the number of ways for each. This is where a piece is kept from being used twice.
 */
class Tallies {
  readonly #budget: Budget;
  /** Node `n` has the entries from `#from[n]` up to `#to[n]`. */
  readonly #from: Int32Array;
  readonly #to: Int32Array;
  /** A set has a bit for each piece. */
  #sets: Int32Array;
  #ways: Float64Array;
  #size = 1;
  /** The ways to the node in hand are summed here by set. All are zero between calls. */
  readonly #sums: Float64Array;

  constructor(nodeCount: number, pieceCount: number, budget: Budget) {
    this.#budget = budget;
    this.#from = new Int32Array(nodeCount);
    this.#to = new Int32Array(nodeCount);
    this.#sums = new Float64Array(1 << pieceCount);
    this.#sets = new Int32Array(2 << pieceCount);
    this.#ways = new Float64Array(2 << pieceCount);
    this.#ways[0] = 1;
  }

  /** An end of the graph is reached in one way, with no pieces: that is entry 0. */
  startAt(node: number): void {
    this.#to[node] = 1;
  }

  /** Tallies a node from its neighbours, which must have been tallied already. */
  gather(node: number, { starts, edges }: Edges): void {
    if (this.#size + this.#sums.length >= this.#sets.length) this.#grow();
    const sets = this.#sets;
    const ways = this.#ways;
    const sums = this.#sums;
    const first = this.#size;
    let size = first;
    let work = 1;
    for (let i = starts[node]; i < starts[node + 1]; i++) {
      const piece = 1 << (edges[i] & PIECE_MASK);
      const from = this.#from[edges[i] >> PIECE_BITS];
      const to = this.#to[edges[i] >> PIECE_BITS];
      work += to - from;
      for (let entry = from; entry < to; entry++) {
        if ((sets[entry] & piece) !== 0) continue;
        const set = sets[size] = sets[entry] | piece;
        size += +(sums[set] === 0);
        sums[set] += ways[entry];
      }
    }
    for (let entry = first; entry < size; entry++) {
      ways[entry] = sums[sets[entry]];
      sums[sets[entry]] = 0;
    }
    this.#from[node] = first;
    this.#to[node] = this.#size = size;
    this.#budget.spend(work, (size - first) * BYTES_PER_ENTRY);
  }

  /** Counts the tilings through a node, tallied from one end, and its neighbours, from the other. */
  join(node: number, { starts, edges }: Edges): number {
    const sets = this.#sets;
    const ways = this.#ways;
    const sums = this.#sums;
    const all = sums.length - 1;
    for (let entry = this.#from[node]; entry < this.#to[node]; entry++) {
      sums[all ^ sets[entry]] = ways[entry];
    }
    let total = 0;
    let work = 1;
    for (let i = starts[node]; i < starts[node + 1]; i++) {
      const piece = 1 << (edges[i] & PIECE_MASK);
      const from = this.#from[edges[i] >> PIECE_BITS];
      const to = this.#to[edges[i] >> PIECE_BITS];
      work += to - from;
      // A set that has the piece already loses it here, is too small to match, and finds a zero.
      for (let entry = from; entry < to; entry++) total += ways[entry] * sums[sets[entry] ^ piece];
    }
    for (let entry = this.#from[node]; entry < this.#to[node]; entry++) sums[all ^ sets[entry]] = 0;
    this.#budget.spend(work, 0);
    return total;
  }

  #grow(): void {
    const [sets, ways] = [this.#sets, this.#ways];
    this.#sets = new Int32Array(sets.length * 2);
    this.#ways = new Float64Array(sets.length * 2);
    this.#sets.set(sets);
    this.#ways.set(ways);
  }
}

/** The table maps frontiers to numbers, with open addressing. */
class FrontierTable {
  #slots = new Int32Array(SLOT << 10);
  #bits = 10;
  #size = 0;

  get(anchor: number, window: number): number {
    const slot = this.#find(anchor, window);
    return this.#slots[slot] === 0 ? UNSEEN : this.#slots[slot + 2];
  }

  /** The frontier must be new. */
  add(anchor: number, window: number, value: number): void {
    if (++this.#size * 2 > 1 << this.#bits) this.#grow();
    this.#put(anchor, window, value);
  }

  #put(anchor: number, window: number, value: number): void {
    const slot = this.#find(anchor, window);
    this.#slots[slot] = anchor + 1;
    this.#slots[slot + 1] = window;
    this.#slots[slot + 2] = value;
  }

  #find(anchor: number, window: number): number {
    const slots = this.#slots;
    const hash = Math.imul(window ^ Math.imul(anchor, 0x85ebca6b), 0x9e3779b1);
    let slot = (hash >>> (32 - this.#bits)) * SLOT;
    while (slots[slot] !== 0 && (slots[slot + 1] !== window || slots[slot] !== anchor + 1)) {
      slot += SLOT;
      if (slot === slots.length) slot = 0;
    }
    return slot;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(SLOT << ++this.#bits);
    for (let slot = 0; slot < old.length; slot += SLOT) {
      if (old[slot] !== 0) this.#put(old[slot] - 1, old[slot + 1], old[slot + 2]);
    }
  }
}

/** This list serves inner loops that must not allocate. */
class IntList {
  /** It is replaced when the list grows, so it must not be kept across a `push`. */
  values: Int32Array = new Int32Array(1024);
  length = 0;

  push(value: number): void {
    if (this.length === this.values.length) this.values = doubled(this.values);
    this.values[this.length++] = value;
  }
}

function doubled(values: Int32Array): Int32Array {
  const larger = new Int32Array(values.length * 2);
  larger.set(values);
  return larger;
}

/** Counts the tilings, unless it is stopped. Some boards are too wide for it, or need too much memory. */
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
