import { assert, assertEquals } from "@std/assert";
import { searchWith } from "../../../../core/search/jobs.ts";
import { isWon, start } from "../../../../games/sokoban/rules.ts";
import { solve } from "../../../../games/sokoban/solver/mod.ts";
import { bestScore } from "../generator/support.ts";
import { after, positionOf } from "../play_fixtures.ts";
import { bundled, randomRooms } from "./support.ts";

/** Twelve boxes in a hall, and a narrow door to their goals: too many for single pushes. */
const DEPOT = [
  "            #######",
  " $ $ $ $ $  #  ....",
  "  #   #        ....",
  " $ $ $ $ $  #  ....",
  "   $  @ $   #######",
  "            #######",
].join("|");

Deno.test("verdicts and fewest pushes agree with brute force on thousands of random rooms", () => {
  const tally = { solved: 0, unsolvable: 0 };
  for (const { rows, position } of randomRooms("verdicts", 2000)) {
    const verdict = solve(position, searchWith({ optimal: true }));
    const pushes = verdict.status === "solved" ? after(position, verdict.moves).pushes : undefined;
    assertEquals(pushes, bestScore(rows)?.pushes, rows.join("\n"));
    tally[verdict.status as keyof typeof tally]++;
  }
  assert(tally.solved > 200 && tally.unsolvable > 200, JSON.stringify(tally));
});

Deno.test("--optimal matches the par of the bundled levels", async () => {
  for (const { puzzle, par, title } of await bundled("hard")) {
    const verdict = solve(start(puzzle!), searchWith({ optimal: true }));
    assert(verdict.status === "solved", title);
    assertEquals(after(start(puzzle!), verdict.moves).pushes, par!.pushes, title);
  }
});

Deno.test("every worker solves a goal room alone, however many there are", () => {
  const position = positionOf(DEPOT);
  for (const [worker, workers] of [[0, 1], [0, 2], [1, 2], [2, 3], [9, 12]]) {
    const verdict = solve(position, searchWith({ worker, workers }));
    assert(verdict.status === "solved" && isWon(after(position, verdict.moves)), `${worker}`);
  }
});

Deno.test("a level that starts with every box at home needs a push, or cannot be won", () => {
  const position = positionOf("     | *   |@    ");
  const verdict = solve(position, searchWith({}));
  assert(verdict.status === "solved");
  assertEquals(after(position, verdict.moves).pushes, 2);
  assertEquals(solve(positionOf("@* "), searchWith({})), { status: "unsolvable" });
});

Deno.test("one lost box among many is found out without searching the rest", () => {
  let polls = 0;
  const jammed = positionOf(
    DEPOT.replace("   $  @ $ ", "   $$ @   ").replace(
      " $ $ $ $ $  #  ....|   $",
      " $ $$  $ $  #  ....|   $",
    ),
  );
  const verdict = solve(jammed, searchWith({ shouldStop: () => ++polls > 200 }));
  assertEquals(verdict, { status: "unsolvable" });
});

Deno.test("a cancelled search and a full memory are answers", () => {
  let polls = 0;
  const search = searchWith({ optimal: true, shouldStop: () => ++polls >= 5 });
  assertEquals([solve(positionOf(DEPOT), search), polls], [{ status: "timeout" }, 5]);
  const cramped = searchWith({ optimal: true, memoryLimit: 200_000 });
  assertEquals(solve(positionOf(DEPOT), cramped), { status: "memory" });
});
