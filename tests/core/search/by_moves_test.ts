import { assert, assertEquals } from "@std/assert";
import { Encoder, StateTable } from "../../../core/search/by_moves/state_table.ts";
import { playMoves } from "../../../core/play/moves.ts";
import { searchWith, withSearches } from "../../../core/search/jobs.ts";
import { type Game, message, type Random, seededRandom, shuffled, solve } from "../../../mod.ts";

const refused = { refusal: message("no") };
const gameOf = (rules: object) => ({ id: "made", ...rules }) as Game;

/** A random graph with one-way moves, some of them free, and the true distances to a win. */
function maze(random: Random) {
  const size = 2 + random(40);
  const edges = Array.from({ length: size }, () =>
    Array.from({ length: random(4) }, () => ({
      to: random(size),
      counts: random(5) > 0,
      toll: random(3),
    })));
  const wins = edges.map(() => random(12) === 0);
  const distances = (price: (edge: typeof edges[0][0]) => number) => {
    const best = wins.map((isWon) => isWon ? 0 : Infinity);
    for (const _ of edges) {
      edges.forEach((out, at) =>
        best[at] = Math.min(best[at], ...out.map((edge) => price(edge) + best[edge.to]))
      );
    }
    return best;
  };
  const rules = {
    moves: () => ["0", "1", "2"],
    isWon: ({ at }: { at: number }) => wins[at],
    apply({ at, tolls }: { at: number; tolls?: number }, move: string) {
      const edge = edges[at][+move];
      if (!edge) return refused;
      const state = tolls === undefined
        ? { at: edge.to }
        : { at: edge.to, tolls: tolls + edge.toll };
      return { state, counts: edge.counts };
    },
  };
  return { rules, distances, fewest: distances(({ counts }) => +counts) };
}

Deno.test("verdicts and lengths agree with brute force, with and without a key and an estimate", async () => {
  const seen = new Set<string>();
  for (let seed = 0; seed < 400; seed++) {
    const random = seededRandom(`maze ${seed}`), { rules, fewest } = maze(random);
    // These guesses are never too high, but they jump about, so that states have to be opened again.
    const guesses = fewest.map((left) => left < Infinity ? random(left + 1) : [left, 3][random(2)]);
    const estimate = ({ at }: { at: number }) => guesses[at];
    const key = ({ at }: { at: number }) => at;
    for (const more of [{}, { estimate }, { key }, { key, estimate }]) {
      const game = gameOf({ ...rules, ...more });
      const verdict = await solve(game, { at: 0 }, { optimal: true });
      const found = verdict.status === "solved" && !verdict.unproved
        ? playMoves(game, { at: 0 }, verdict.moves).counted
        : verdict.status;
      assertEquals(found, fewest[0] < Infinity ? fewest[0] : "unsolvable", `seed ${seed}`);
      seen.add(verdict.status);
    }
  }
  assertEquals(seen.size, 2);
});

Deno.test("another score is kept low first, and the moves after it", async () => {
  for (let seed = 0; seed < 200; seed++) {
    const { rules, distances } = maze(seededRandom(`tolls ${seed}`)), start = { at: 0, tolls: 0 };
    const [best] = distances(({ toll, counts }) => 1000 * toll + +counts);
    const game = gameOf({
      ...rules,
      key: ({ at }: typeof start) => at,
      metrics: ({ tolls }: typeof start) => ({ tolls }),
    });
    const verdict = await solve(game, start, { optimal: true, by: "tolls" });
    const run = verdict.status === "solved" && playMoves(game, start, verdict.moves);
    assertEquals(run ? 1000 * (run.state as typeof start).tolls + run.counted : Infinity, best);
  }
});

Deno.test("a search that is cut short never says unsolvable, nor claims a longer way to be the best", async () => {
  const seen = new Set<string>();
  for (let seed = 0; seed < 150; seed++) {
    const { rules, fewest } = maze(seededRandom(`cut ${seed}`)), game = gameOf(rules);
    for (let allowed = 0; allowed < 40; allowed += 3) {
      let asked = 0;
      const shouldStop = () => asked++ >= allowed;
      const verdict = await solve(game, { at: 0 }, { optimal: true, shouldStop });
      seen.add(verdict.status === "solved" && verdict.unproved ? "unproved" : verdict.status);
      if (verdict.status === "unsolvable") assertEquals(fewest[0], Infinity);
      if (verdict.status === "solved" && !verdict.unproved) {
        assertEquals(playMoves(game, { at: 0 }, verdict.moves).counted, fewest[0]);
      }
    }
  }
  assertEquals([...seen].sort(), ["solved", "timeout", "unproved", "unsolvable"]);
});

type Spot = { x: number; y: number };
const STEPS: Record<string, number[]> = { l: [-1, 0], u: [0, -1], r: [1, 0], d: [0, 1] };

/** A walk on a plane without end. */
const plane = (goal: Spot) => ({
  moves: () => Object.keys(STEPS),
  apply: ({ x, y }: Spot, move: string) => ({
    state: { x: x + STEPS[move][0], y: y + STEPS[move][1] },
  }),
  isWon: ({ x, y }: Spot) => x === goal.x && y === goal.y,
});
const ORIGIN = { x: 0, y: 0 }, SMALL = { memoryLimit: 2 ** 20 };

Deno.test("a search without end gives up for want of memory, sooner if its states are heavy", async () => {
  const reach = async (rules: object) => {
    let states = 0;
    const verdict = await solve(gameOf(rules), ORIGIN, { ...SMALL, report: (n) => states = n });
    assertEquals(verdict, { status: "memory" });
    return states;
  };
  const light = plane({ x: 0.5, y: 0 });
  const heavy = {
    ...light,
    key: ({ x, y }: Spot) => `${x},${y}`,
    apply: (state: Spot, move: string) => ({
      state: { ...light.apply(state, move).state, trail: Array(2000).fill(0) },
    }),
  };
  assert(await reach(heavy) * 10 < await reach(light));
});

Deno.test("an estimate leads where no blind search gets, and a weak one still gives a win", async () => {
  const goal = { x: 300, y: 300 }, left = ({ x, y }: Spot) => Math.abs(300 - x) + Math.abs(300 - y);
  const run = (more: object) =>
    solve(gameOf({ ...plane(goal), ...more }), ORIGIN, { ...SMALL, optimal: true });
  const verdicts = [
    await run({}),
    await run({ estimate: left }),
    await run({ estimate: (spot: Spot) => left(spot) / 3 }),
  ];
  assertEquals(
    verdicts.map((one) => one.status === "solved" ? [one.moves.length, !one.unproved] : one.status),
    ["memory", [600, true], [600, false]],
  );
});

async function improved(game: Game, start: unknown, moves: readonly string[], limits = {}) {
  const all = await Array.fromAsync(withSearches(game).optimize!(start, moves, searchWith(limits)));
  for (const one of all) assert(game.isWon(playMoves(game, start, one).state));
  return all.at(-1) ?? moves;
}

Deno.test("a win that was found by wandering is shortened to the fewest moves", async () => {
  let gains = 0;
  for (let seed = 0; seed < 300; seed++) {
    const random = seededRandom(`wander ${seed}`), { rules, fewest } = maze(random);
    const game = gameOf(rules), moves: string[] = [];
    let state = { at: 0 };
    if (fewest[0] === Infinity) continue;
    while (!rules.isWon(state)) {
      const move = String(random(3)), outcome = rules.apply(state, move);
      if ("refusal" in outcome || fewest[outcome.state.at] === Infinity) continue;
      moves.push(move);
      state = outcome.state;
    }
    const best = await improved(game, { at: 0 }, moves);
    assertEquals(playMoves(game, { at: 0 }, best).counted, fewest[0]);
    if (best.length < moves.length) gains++;
  }
  assert(gains > 20);
});

Deno.test("detours are cut from a win that is too long to search, also where mirror images share a key", async () => {
  const moves = [..."r".repeat(60) + "urrdudrl" + "r".repeat(38)], limits = { memoryLimit: 60_000 };
  assertEquals(
    (await improved(gameOf(plane({ x: 100, y: 0 })), ORIGIN, moves, limits)).length,
    100,
  );
  const mirrored = gameOf({
    ...plane(ORIGIN),
    isWon: ({ x, y }: Spot) => Math.abs(x) === 4 && y === 0,
    key: ({ x, y }: Spot) => `${Math.abs(x)},${y}`,
  });
  for (const own of ["udrrrr", "udllll", "urdrrr", "uldlll"]) {
    assertEquals((await improved(mirrored, ORIGIN, [...own], limits)).length, 4);
  }
});

Deno.test("a game's own solve wins, and a frozen game or a class is completed as well", async () => {
  const rules = plane({ x: 1, y: 0 }), detour = { status: "solved" as const, moves: [..."urd"] };
  assertEquals(
    await solve(withSearches(gameOf({ ...rules, solve: () => detour })), ORIGIN),
    detour,
  );
  class Walk {
    #rules = rules;
    apply = rules.apply;
    isWon = rules.isWon;
    moves() {
      return this.#rules.moves();
    }
  }
  for (const game of [Object.freeze(gameOf(rules)), new Walk() as unknown as Game]) {
    const verdict = await withSearches(game).solve!(ORIGIN, searchWith({}));
    assertEquals(verdict, { status: "solved", moves: ["r"] });
  }
});

// deno-fmt-ignore
const ATOMS = [0, 1, 239, 240, 241, -1, 0.5, NaN, "", "0", "a", "é", "ő\ud800", true, false, null, undefined, 1n];

function anyValue(random: Random, depth: number): unknown {
  if (depth === 0 || random(4) === 0) return ATOMS[random(ATOMS.length)];
  const items = Array.from({ length: random(3) }, () => anyValue(random, depth - 1));
  const names = shuffled(["a", "b"], random);
  return random(2) ? items : Object.fromEntries(items.map((item, at) => [names[at], item]));
}

Deno.test("states get one number exactly if they are equal by value, whatever the start", () => {
  for (let seed = 0; seed < 30; seed++) {
    const random = seededRandom(`values ${seed}`), base = anyValue(random, 3);
    const encoder = new Encoder(base), table = new StateTable();
    const numbers = new Map<string, number>();
    const values = Array.from({ length: 600 }, () => anyValue(random, 3));
    for (const value of [base, structuredClone(base), ...values]) {
      const text = Deno.inspect([value], { sorted: true, depth: 9 });
      if (!numbers.has(text)) numbers.set(text, numbers.size);
      assertEquals(table.numberOf(encoder.encode(value)), numbers.get(text), text);
    }
  }
});

Deno.test("sets and maps compare without their order, and typed arrays by their numbers", () => {
  const of = (boxes: number[], cell = 0) => ({
    boxes: new Set(boxes),
    names: new Map(boxes.map((box) => [box, { box }])),
    cells: Float64Array.of(cell),
  });
  const encoder = new Encoder(of([1, 2])), table = new StateTable();
  const states = [of([1, 2]), of([2, 1]), of([1, 3]), of([3, 1]), of([1, 2], 0.5)];
  assertEquals(states.map((state) => table.numberOf(encoder.encode(state))), [0, 0, 1, 1, 2]);
});

Deno.test("quick moves share a look at the limits, and slow ones get one each", async () => {
  const movesPerLook = async (msPerMove: number, looks: number) => {
    const rules = plane({ x: 0.5, y: 0 });
    let tried = 0, asked = 0;
    const apply = (spot: Spot, move: string) => {
      for (const end = performance.now() + msPerMove; performance.now() < end;);
      tried++;
      return rules.apply(spot, move);
    };
    await solve(gameOf({ ...rules, apply }), ORIGIN, { shouldStop: () => ++asked > looks });
    return tried / looks;
  };
  assert(await movesPerLook(0, 2000) > 2);
  assert(await movesPerLook(2, 20) < 1.2);
});
