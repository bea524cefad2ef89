import { assert, assertEquals, assertThrows } from "@std/assert";
import { searchWith } from "../../../../core/search/jobs.ts";
import { BudgetExceeded, SearchBudget } from "../../../../games/sokoban/model/budget.ts";
import { boardFromRows, start } from "../../../../games/sokoban/rules.ts";
import { solve } from "../../../../games/sokoban/solver/mod.ts";
import { hugeYard } from "./large_levels.ts";

const MB = 1024 * 1024;

Deno.test("on the largest board, the arrays that the solver holds stay within its limit", () => {
  const position = start(boardFromRows(hugeYard(200)));
  const before = Deno.memoryUsage().external;
  let peak = 0, polls = 0;
  const shouldStop = () => {
    peak = Math.max(peak, Deno.memoryUsage().external - before);
    return ++polls > 2000;
  };
  const verdict = solve(position, searchWith({ memoryLimit: 24 * MB, shouldStop }));
  assert(peak < 28 * MB, `${peak / MB} MB`);
  assertEquals(verdict, { status: "memory" });
});

Deno.test("a grown array gives its memory back at once, and only then makes room", () => {
  const budget = new SearchBudget(searchWith({ memoryLimit: 3 * MB }));
  const old = budget.allocate(Uint8Array, MB).fill(7);
  const grown = budget.grow(old, MB + 1);
  assertEquals([old.byteLength, grown[MB - 1]], [0, 7]);
  budget.allocate(Uint8Array, MB);
  assertThrows(() => budget.allocate(Uint8Array, MB), BudgetExceeded);
});
