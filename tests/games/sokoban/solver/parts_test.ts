import { assert, assertEquals } from "@std/assert";
import { searchWith } from "../../../../core/search/jobs.ts";
import { boardFromRows, isWon, start } from "../../../../games/sokoban/rules.ts";
import { portfolio } from "../../../../games/sokoban/solver/portfolio.ts";
import { outcomeOf } from "../../../../games/sokoban/solver/search.ts";
import { lettersOf, movesOf, simplified } from "../../../../games/sokoban/solver/solution.ts";
import { after } from "../play_fixtures.ts";
import { hall, street } from "./large_levels.ts";
import { factoryFor } from "./support.ts";

/** The search by parts alone, which the portfolio has second. */
function byParts(rows: string[]) {
  const position = start(boardFromRows(rows)), { factory } = factoryFor(position)!;
  const path = outcomeOf(portfolio(factory, searchWith({}))[1].start()), { forward } = factory;
  if (typeof path === "string") return path;
  const letters = lettersOf(simplified(movesOf(path, forward), forward, () => false), forward);
  assert(isWon(after(position, letters)));
  return "solved";
}

/** A street of twelve rooms, with another at each end. */
const between = (first: string[], last: string[]) =>
  street(12).map((row, y) =>
    (first[y] ?? "") + (y === 7 ? ` ${row.slice(1, -1)} ` : row) + (last[y] ?? "")
  );

const END = Array(9).fill("######");

Deno.test("halls of any layout are solved by parts", () => {
  for (const seed of "abcdef") assertEquals(byParts(hall(60, seed)), "solved", seed);
});

Deno.test("a room that shuts the player in is left for last", () => {
  // The goal is the room's door, and the box has to be pushed there from inside.
  const trap = END.toSpliced(5, 3, "#    #", "# ## #", ".  $ #");
  assertEquals(byParts(between(END, trap)), "solved");
});

Deno.test("parts that fail are no proof: the search resigns", () => {
  const jammed = END.with(7, "$$ ..#");
  assertEquals(byParts(between(END, jammed)), "resigned");
});
