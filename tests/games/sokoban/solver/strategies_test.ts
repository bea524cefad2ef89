import { assert, assertEquals } from "@std/assert";
import { searchWith } from "../../../../core/search/jobs.ts";
import { BoxLayout, Regions } from "../../../../games/sokoban/model/layout.ts";
import { isWon, type Position, start } from "../../../../games/sokoban/rules.ts";
import { DeadlockDetector } from "../../../../games/sokoban/solver/deadlocks.ts";
import { portfolio } from "../../../../games/sokoban/solver/portfolio.ts";
import { outcomeOf, Race } from "../../../../games/sokoban/solver/search.ts";
import { lettersOf, movesOf, simplified } from "../../../../games/sokoban/solver/solution.ts";
import { bestScore, replay } from "../generator/support.ts";
import { after, picture, positionOf } from "../play_fixtures.ts";
import { bundled, factoryFor, randomRooms } from "./support.ts";

/** Runs one strategy of the portfolio, since on small levels the opening would answer first. */
function wins(position: Position, index: number) {
  const { budget, factory } = factoryFor(position)!;
  const [opening, ...entries] = portfolio(factory, searchWith({}));
  opening.start();
  const path = outcomeOf(new Race([entries[index % entries.length]], budget));
  const { forward } = factory;
  if (typeof path === "string") return false;
  assert(
    isWon(
      after(position, lettersOf(simplified(movesOf(path, forward), forward, () => false), forward)),
    ),
  );
  return true;
}

Deno.test("each strategy alone agrees with brute force", () => {
  let index = 0;
  for (const { rows, position } of randomRooms("strategies", 2000)) {
    if (!factoryFor(position)) continue;
    // Neighbouring rooms differ in size and boxes, so a strategy gets a run of them.
    assertEquals(wins(position, Math.floor(index++ / 61)), !!bestScore(rows), rows.join("\n"));
  }
});

Deno.test("each strategy alone solves tangled levels", async () => {
  const levels = (await bundled("hard")).filter((_, index) => index % 4 === 0);
  for (let index = 0; index < 6; index++) {
    for (const { puzzle, title } of levels) {
      assert(wins(start(puzzle!), index), `${title} ${index}`);
    }
  }
});

function isCalledLost(position: Position) {
  const { maze, budget, factory } = factoryFor(position)!;
  const layout = new BoxLayout(maze).set(maze.starts, maze.player);
  const regions = new Regions(maze, budget), deadlocks = new DeadlockDetector(factory.forward);
  regions.labelAll(layout);
  return maze.starts.some((box) => deadlocks.isLost(layout, regions, box)) ||
    deadlocks.isLostInDepth(layout, regions, 2000);
}

Deno.test("no position on a known solution is called lost", async () => {
  for (const { board, solutions } of [...await bundled("hard"), ...await bundled("expert")]) {
    const afterPushes = replay(board, solutions![0].moves)
      .filter(({ pushes }, index, all) => pushes > (all[index - 1]?.pushes ?? -1));
    assertEquals(afterPushes.filter(isCalledLost).map(picture), []);
  }
});

Deno.test("each kind of deadlock is recognised", () => {
  const deadlocks = {
    freeze: " $$ ..|@     |      ",
    matching: " $  $ .|@      |   .   |       ",
    "frozen wall": "####  |.** $ |####@ ",
    corral: "#  #    |#$$#  . |      . |   @    ",
  };
  for (const [kind, rows] of Object.entries(deadlocks)) {
    assert(isCalledLost(positionOf(rows)), kind);
  }
});

Deno.test("simplifying joins a box's moves and drops a detour", () => {
  const position = positionOf("       | $   . | $   . |@      ");
  const { maze, factory: { forward } } = factoryFor(position)!;
  const cell = (x: number, y: number) => maze.boardCells.indexOf(y * position.board.width + x);
  const [FROM_LEFT, FROM_RIGHT] = [0, 2];
  const move = (y: number, from: number, to: number) => ({
    from: cell(from, y),
    stop: cell(to, y) * 4 + (to > from ? FROM_LEFT : FROM_RIGHT),
  });
  const path = [move(1, 1, 3), move(2, 1, 3), move(1, 3, 2), move(2, 3, 5), move(1, 2, 5)];
  const letters = lettersOf(simplified(path, forward, () => false), forward).join("");
  assertEquals(letters.match(/[A-Z]+/g), ["RRRR", "RRRR"]);
});
