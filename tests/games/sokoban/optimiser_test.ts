import { assert, assertEquals, assertMatch } from "@std/assert";
import { type Random, type Search, seededRandom, shuffled } from "../../../core/api/mod.ts";
import { searchWith, solve } from "../../../core/search/jobs.ts";
import { SearchBudget } from "../../../games/sokoban/model/budget.ts";
import { BOX, BoxLayout, FREE, Walks } from "../../../games/sokoban/model/layout.ts";
import { mazeOf } from "../../../games/sokoban/model/maze.ts";
import { plainForwardSpace } from "../../../games/sokoban/model/search_space.ts";
import { Line, Ruler } from "../../../games/sokoban/optimiser/line.ts";
import { optimize } from "../../../games/sokoban/optimiser/mod.ts";
import { type Aim, pushesOf } from "../../../games/sokoban/optimiser/pushes.ts";
import { Reorderer } from "../../../games/sokoban/optimiser/reorderer.ts";
import { Rerouter } from "../../../games/sokoban/optimiser/rerouter.ts";
import { apply, boardFromRows, isWon, type Position, start } from "../../../games/sokoban/rules.ts";
import { lettersOf } from "../../../games/sokoban/solver/solution.ts";
import { sokoban } from "../../../mod.ts";
import { after, positionOf } from "./play_fixtures.ts";
import { hall } from "./solver/large_levels.ts";
import { bundled, randomRooms } from "./solver/support.ts";

const scores = ({ steps, pushes }: Position, by: string) =>
  by === "moves" ? [steps, pushes] : [pushes, steps];
const price = (position: Position, by: string) =>
  scores(position, by).reduce((a, b) => a * 1000 + b);

/** The best scores, by relaxing single steps until nothing improves. */
function bruteForce(first: Position, by: string) {
  const best = new Map<string, Position>(), queue = [first];
  for (const position of queue) {
    const key = `${position.player} ${position.boxes}`, known = best.get(key);
    if (known && price(known, by) <= price(position, by)) continue;
    best.set(key, position);
    if (isWon(position)) continue;
    for (const move of "lurd") {
      const outcome = apply(position, move);
      if ("state" in outcome) queue.push(outcome.state);
    }
  }
  return [...best.values()].filter(isWon).sort((a, b) => price(a, by) - price(b, by))[0];
}

/** A solution that begins with random moves, as far as they leave the level open. */
async function wandering(first: Position, random: Random) {
  const moves: string[] = [];
  let position = first, verdict = await solve(sokoban, first);
  for (let tries = 0; tries < 40 && verdict.status === "solved"; tries++) {
    const move = "lurd"[random(4)], outcome = apply(position, move);
    if (!("state" in outcome) || isWon(outcome.state)) continue;
    if (outcome.state.pushes > position.pushes) {
      if ((await solve(sokoban, outcome.state)).status !== "solved") continue;
    }
    position = outcome.state;
    moves.push(move);
  }
  verdict = await solve(sokoban, position);
  return verdict.status === "solved" ? [...moves, ...verdict.moves] : undefined;
}

const wanderings = await (async () => {
  const random = seededRandom("wander"), lines = [];
  for (const { position: first, rows } of randomRooms("wandering", 300)) {
    const moves = await wandering(first, random);
    if (moves) lines.push({ first, moves, rows: rows.join("\n") });
  }
  return lines;
})();

/** `replayed` plays the line by the rules, and prices the win. */
function lineOf(first: Position, moves: string[], by: Aim) {
  const space = plainForwardSpace(mazeOf(first), new SearchBudget());
  const line = new Line(space, by, pushesOf(moves, space));
  const replayed = () => {
    const end = after(first, lettersOf(line.pushes, space));
    assert(isWon(end));
    return price(end, by);
  };
  return { line, replayed };
}

for (const by of ["moves", "pushes"] as const) {
  Deno.test(`the optimal solution by ${by} is the best in both scores`, async () => {
    let compared = 0;
    for (const { position, rows } of randomRooms("optimal", 240)) {
      if (position.undelivered === 0) continue;
      const verdict = await solve(sokoban, position, { optimal: true, by });
      if (verdict.status !== "solved") continue;
      const wanted = scores(bruteForce(position, by), by);
      assertEquals(scores(after(position, verdict.moves), by), wanted, rows.join("\n"));
      compared++;
    }
    assert(compared > 30, `only ${compared} rooms`);
  });

  Deno.test(`optimising by ${by} never loses, and brings a wandering line to the very best`, () => {
    let lines = 0, best = 0;
    for (const { first, moves: old, rows } of wanderings) {
      let last = after(first, old);
      for (const moves of optimize(first, old, searchWith({ by }))) {
        const end = after(first, moves);
        assert(isWon(end) && price(end, by) <= price(last, by), rows);
        last = end;
      }
      if (first.undelivered === 0) continue;
      lines++;
      if (price(last, by) === price(bruteForce(first, by), by)) best++;
    }
    assert(lines > 30 && best >= lines - 1, `${best} of ${lines}`);
  });

  Deno.test(`what a cheap pass calls a gain by ${by} is one, and only tolls make it lose`, async () => {
    const random = seededRandom("tolls"), tolls = { most: 9, draw: () => random(9) };
    const levels = (await bundled("medium")).slice(0, 8).map(({ puzzle }) => start(puzzle!));
    const gains = { reorder: 0, coarse: 0, fine: 0, tolls: 0 };
    for (const first of levels) {
      const { line, replayed } = lineOf(first, (await wandering(first, random))!, by);
      const reorderer = new Reorderer(line), rerouter = new Rerouter(line);
      for (let turn = 0; turn < 120; turn++) {
        const box = random(line.space.maze.starts.length), reach = 1 + random(6);
        const pass = (["reorder", "coarse", "fine", "tolls"] as const)[random(4)];
        const old = replayed();
        const isGain = pass === "reorder" ? reorderer.sweep(reach) : rerouter.reroute(box, {
          reach,
          isFine: pass === "fine",
          ...pass === "tolls" && { tolls },
        });
        const now = replayed();
        if (pass !== "tolls") assertEquals([isGain, now <= old], [now < old, true], pass);
        if (now !== old) gains[pass]++;
      }
    }
    assert(Object.values(gains).every((count) => count > 0), JSON.stringify(gains));
  });
}

Deno.test("the ruler's walks are as long as those of a plain search", () => {
  const maze = mazeOf(start(boardFromRows(hall(12)))), budget = new SearchBudget();
  const ruler = new Ruler(plainForwardSpace(maze, budget)), walks = new Walks(maze, budget);
  const random = seededRandom("walks"), cell = () => 1 + random(maze.size - 1);
  for (let trial = 0; trial < 2000; trial++) {
    const { grid } = new BoxLayout(maze), from = cell(), to = cell(), most = random(40);
    for (let boxes = random(100); boxes > 0; boxes--) grid[cell()] = BOX;
    grid[from] = FREE;
    const length = walks.shortest(grid, from, to)?.length ?? Infinity;
    assertEquals(ruler.walk(grid, from, to, most), length <= most ? length : Infinity);
  }
});

Deno.test("a rerouted box takes over another's journey, so that the two trade goals", () => {
  const first = positionOf("       |@$   . |       | .   $ |       ");
  const { line, replayed } = lineOf(first, [..."RRRRurrdddLLLL"], "pushes");
  assert(new Rerouter(line).reroute(0, { reach: 1 }));
  assertEquals(Math.floor(replayed() / 1000), 4);
});

Deno.test("the solver's line is short, the same each time, and has no more pushes than it found", async () => {
  const first = start(boardFromRows(hall(40)));
  const lines = [];
  for (const _ of [1, 2]) {
    const verdict = await solve(sokoban, first);
    assert(verdict.status === "solved");
    lines.push(verdict.moves);
  }
  assertEquals(lines[0], lines[1]);
  let polls = 0;
  const best = [...optimize(first, lines[0], searchWith({ shouldStop: () => ++polls > 500 }))].at(
    -1,
  )!;
  assert(lines[0].length <= best.length * 1.15, `${lines[0].length} against ${best.length}`);
  for (const { puzzle, par, title } of await bundled("easy")) {
    const verdict = await solve(sokoban, start(puzzle!));
    assert(verdict.status === "solved");
    assertEquals(after(start(puzzle!), verdict.moves).pushes, par!.pushes, title);
  }
});

Deno.test("a worker goes on from a better line that another has found, also in a stretch", () => {
  const first = positionOf(
    ["@ ", " $", " ."].map((two, y) => two + (y ? two : "  ").repeat(29)).join("|"),
  );
  const order = shuffled([...Array(30).keys()], seededRandom("zigzag"));
  const old = order.flatMap((box, at) => {
    const way = 2 * box + 1 - (at > 0 ? 2 * order[at - 1] + 1 : 0);
    return [...(way < 0 ? "l" : "r").repeat(Math.abs(way)) + (at < 29 ? "Du" : "D")];
  });
  for (const stretch of [undefined, { from: 4, to: old.length - 4 }]) {
    const lines = (more: Partial<Search>) => {
      let polls = 0;
      const search = searchWith({ shouldStop: () => ++polls > 100 });
      return [...optimize(first, old, { ...search, stretch, worker: 1, ...more })];
    };
    const alone = lines({}), theirs = alone.at(-1)!;
    assert(alone[1].length > theirs.length);
    assertEquals(lines({ news: () => theirs })[1], theirs);
  }
});

Deno.test("an optimiser that is stopped at any moment leaves a solution", async () => {
  const first = start((await bundled("medium"))[20].puzzle!), verdict = await solve(sokoban, first);
  assert(verdict.status === "solved");
  for (const patience of [0, 1, 3, 9]) {
    let polls = 0;
    const results = [
      ...optimize(first, verdict.moves, searchWith({ shouldStop: () => polls++ >= patience })),
    ];
    assert(isWon(after(first, results.at(-1)!)) && results.at(-1)!.length <= verdict.moves.length);
  }
});

Deno.test("a stretch of any solution is optimised between its two positions, and nothing else is", async () => {
  let gains = 0;
  for (const { puzzle } of (await bundled("easy")).slice(0, 12)) {
    const first = start(puzzle!), old = (await wandering(first, seededRandom("stretch")))!;
    const { length } = old;
    for (const [from, to] of [[0, length >> 1], [length >> 2, length - 1], [3, 4], [5, length]]) {
      const moves = [...optimize(first, old, { ...searchWith({}), stretch: { from, to } })].at(-1)!;
      const end = moves.length - (length - to);
      assertEquals([moves.slice(0, from), moves.slice(end)], [old.slice(0, from), old.slice(to)]);
      assert(isWon(after(first, moves)) && moves.length <= length);
      if (moves.length < length) gains++;
    }
  }
  assert(gains > 0);
});

Deno.test("the last pushes of a stretch may change places", () => {
  const rows = ["########", "#@     #", "# $  $ #", "# .  . #", "#   $ .#", "########"];
  const first = start(boardFromRows(rows)), stretch = "rrrrDulllDurrrr", rest = "dlllddRR";
  const found = optimize(first, [...stretch + rest], {
    ...searchWith({}),
    stretch: {
      from: 0,
      to: stretch.length,
    },
  });
  assertMatch([...found].at(-1)!.join(""), new RegExp(`^rD[ur]{4}D[ur]{2}${rest}$`));
});
