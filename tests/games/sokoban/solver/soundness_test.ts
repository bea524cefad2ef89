import { assert, assertEquals } from "@std/assert";
import { BoxLayout, FREE, Regions } from "../../../../games/sokoban/model/layout.ts";
import { Islands, piecesOf, sidesFrom } from "../../../../games/sokoban/model/routes.ts";
import { backwardSpace } from "../../../../games/sokoban/model/search_space.ts";
import { start } from "../../../../games/sokoban/rules.ts";
import { DeadlockDetector } from "../../../../games/sokoban/solver/deadlocks.ts";
import { FeatureSearch } from "../../../../games/sokoban/solver/feature_search.ts";
import { anyOrder, Features } from "../../../../games/sokoban/solver/features.ts";
import { outcomeOf, SearchTree } from "../../../../games/sokoban/solver/search.ts";
import { positionOf } from "../play_fixtures.ts";
import { allPositions, bundled, factoryFor, randomRooms } from "./support.ts";

const HALL = "         | $  $ .. |     $.  | $   .   |@        ";

// Moves are queued a few at a time, by number. If a later listing numbers them otherwise, some are
// never tried, and the search calls a level unsolvable that is not.
Deno.test("every move of a position is tried, in whatever order its boxes came", () => {
  const { maze, factory: { forward } } = factoryFor(positionOf(HALL))!;
  const tried = (boxes: readonly number[]) => {
    const moves = new Set<string>();
    const allLost = {
      isPlainlyLost: ({ bits }: BoxLayout) => !!moves.add(`${bits}`),
      isLostInDepth: () => false,
    } as unknown as DeadlockDetector;
    const tree = new SearchTree({ ...forward, roots: [{ boxes, player: maze.player }] });
    const config = { plan: anyOrder(maze.goals), featureWeights: new Features() };
    outcomeOf(new FeatureSearch({ tree, deadlocks: allLost, finish() {} }, config));
    return moves;
  };
  const inOrder = maze.starts.toSorted((a, b) => a - b);
  assert(tried(inOrder).size > 50);
  assertEquals(tried(inOrder.toReversed()), tried(inOrder));
});
Deno.test("a feature search that runs out has met every position", async () => {
  for (const { puzzle, title } of (await bundled("medium")).slice(0, 12)) {
    const { maze, budget } = factoryFor(start(puzzle!))!;
    // Pulls, because no rule prunes them.
    const space = backwardSpace(maze, budget), tree = new SearchTree(space);
    const config = { plan: anyOrder(space.targets), featureWeights: new Features() };
    assertEquals(outcomeOf(new FeatureSearch({ tree, finish() {} }, config)), "exhausted");
    assertEquals(tree.positions.count, allPositions(space).length, title);
  }
});

Deno.test("what is learned from lost positions never condemns one that can be won", async () => {
  let learned = 0;
  for (const { puzzle, title } of (await bundled("medium")).slice(0, 12)) {
    const { maze, budget, factory: { forward } } = factoryFor(start(puzzle!))!;
    const all = allPositions(forward),
      layout = new BoxLayout(maze),
      regions = new Regions(maze, budget);
    const winnable = new Set(all.filter(({ boxes }) => boxes.every((box) => maze.isGoal[box])));
    for (let size = 0; size < winnable.size;) {
      size = winnable.size;
      for (const position of all.toReversed()) {
        if (position.onward.some((next) => winnable.has(all[next]))) winnable.add(position);
      }
    }
    const deadlocks = new DeadlockDetector(forward), fresh = new DeadlockDetector(forward);
    for (const position of [...all, ...winnable]) {
      regions.labelAll(layout.set(position.boxes, position.player));
      for (const box of position.boxes) {
        learned += +deadlocks.isPlainlyLost(layout, box) - +fresh.isPlainlyLost(layout, box);
        assert(!(deadlocks.isLost(layout, regions, box) && winnable.has(position)), title);
      }
    }
  }
  assert(learned > 100, `${learned}`);
});

Deno.test("islands tell the sides of a box apart as a flood fill does", () => {
  for (const { rows, position } of randomRooms("islands", 300)) {
    const { maze, budget } = factoryFor(position) ?? {};
    if (!maze || !budget) continue;
    const layout = new BoxLayout(maze).set(maze.starts, maze.player), moved = new BoxLayout(maze);
    const islands = new Islands(maze, budget), regions = new Regions(maze, budget);
    for (const box of maze.starts) {
      islands.lift(layout, box);
      for (let to = 1; to < maze.size; to++) {
        const beside = [...maze.next.subarray(to * 4, to * 4 + 4)];
        if (to !== box && layout.grid[to] !== FREE) continue;
        moved.set(maze.starts.map((other) => other === box ? to : other), 0);
        const sides = islands.sidesOf(to);
        for (const [side, player] of beside.entries()) {
          if (moved.grid[player] !== FREE) continue;
          moved.player = player;
          regions.labelAll(moved);
          const joined = beside.reduce(
            (all, cell, at) => all | +(regions.label[cell] === 1) << at,
            0,
          );
          assertEquals(
            [sidesFrom(sides, side), piecesOf(sides)],
            [joined, regions.around(to)],
            rows.join("\n"),
          );
        }
      }
    }
  }
});
