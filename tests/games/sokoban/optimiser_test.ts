import { assert, assertEquals, assertMatch } from "@std/assert";
import { searchWith, solve } from "../../../core/search/jobs.ts";
import { optimize } from "../../../games/sokoban/optimiser/mod.ts";
import { apply, boardFromRows, isWon, type Position, start } from "../../../games/sokoban/rules.ts";
import { sokoban } from "../../../mod.ts";
import { after } from "./play_fixtures.ts";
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

for (const by of ["moves", "pushes"]) {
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

  Deno.test(`optimising by ${by} never loses, and undoes a detour`, async () => {
    let gains = 0;
    for (const { puzzle } of (await bundled("easy")).slice(0, 12)) {
      const first = start(puzzle!), verdict = await solve(sokoban, first);
      assert(verdict.status === "solved");
      const step = [..."lurd"].findIndex((move) =>
        "state" in apply(first, move) && after(first, move).pushes === 0
      );
      const padded = [...step < 0 ? "" : "lurd"[step] + "lurd"[step ^ 2], ...verdict.moves];
      let last = after(first, padded);
      for (const moves of optimize(first, padded, searchWith({ by }))) {
        const end = after(first, moves);
        assert(isWon(end) && price(end, by) <= price(last, by));
        last = end;
      }
      if (price(last, by) < price(after(first, verdict.moves), by)) gains++;
      assert(price(last, by) <= price(after(first, verdict.moves), by));
    }
    assert(gains > 0);
  });
}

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
    const first = start(puzzle!), verdict = await solve(sokoban, first);
    assert(verdict.status === "solved");
    const old = verdict.moves, { length } = old;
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
