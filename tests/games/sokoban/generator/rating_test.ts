import { assert, assertEquals } from "@std/assert";
import { seededRandom, shuffled } from "../../../../core/api/mod.ts";
import { chooseStyle, draft } from "../../../../games/sokoban/generator/classic_plans.ts";
import { drawSetup, setupOf } from "../../../../games/sokoban/generator/floor_plan.ts";
import { bitMazeOf, WinnablePositions } from "../../../../games/sokoban/generator/positions.ts";
import { rateLevel, trim } from "../../../../games/sokoban/generator/rating.ts";
import { bestScore } from "./support.ts";

const winnable = new WinnablePositions(20_000);

function studied(...rows: string[]) {
  return rateLevel(setupOf(rows), winnable)!;
}

Deno.test("the backward search agrees with a forward one, on lost levels too", () => {
  const random = seededRandom("agreement");
  const seen = { won: 0, lost: 0, roomy: 0 };
  while (seen.won < 60 || seen.roomy < 10) {
    const plan = draft(
      chooseStyle([[2, 44], [3, 22]], random),
      random,
    );
    const maze = plan && bitMazeOf(plan);
    if (!plan || !maze) continue;
    const boxes = shuffled(maze.spots.slice(0, maze.boxCells), random).slice(0, plan.goals.length);
    if (boxes.every((box) => plan.goals.includes(box))) continue;
    const player = shuffled(maze.spots, random).find((spot) => !boxes.includes(spot))!;
    const setup = { ...plan, boxes, player };
    const level = rateLevel(setup, winnable);
    const score = level && { pushes: level.pushes, moves: level.solution.length };
    assertEquals(score, bestScore(drawSetup(setup)), drawSetup(setup).join("\n"));
    seen[level ? "won" : "lost"]++;
    if (level && maze.spots.length > 32) seen.roomy++;
  }
  assert(seen.lost > 10);
});

Deno.test("length alone earns no rating", () => {
  const level = studied(
    "##################",
    "#@$             .#",
    "##################",
  );
  assertEquals([level.pushes, level.rating], [14, 0]);
});

Deno.test("a box that has to make way counts as detours, and as a return if it is left there", () => {
  const level = studied(
    "   #######",
    "   #   $.#",
    "#### # ###",
    "#@*    #",
    "########",
  );
  assertEquals([level.pushes, level.returns, level.detours], [7, 0, 3]);
  const crowded = studied(
    "#####",
    "#   #",
    "#   ####",
    "#@$$ ..#",
    "#  #####",
    "####",
  );
  assertEquals([crowded.pushes, crowded.returns, crowded.detours], [8, 1, 1]);
});

Deno.test("a push is a trap only if the loss is not plain to see", () => {
  // Pushing left ends in a corner.
  assertEquals(studied("#####", "#   ###", "# $@ .#", "#######").traps, 0);
  // In two places the lower box can be pushed up, into a lane that leads only to the other's goal.
  const level = studied(
    "########",
    "#@  $ .#",
    "# $   .#",
    "#   ####",
    "#####",
  );
  assertEquals([level.traps, level.rating], [2, 2]);
});

Deno.test("a level with too many positions is declined, and the table can be used again", () => {
  const small = new WinnablePositions(10);
  const roomy = ["#######", "#@    #", "# $$  #", "#  .. #", "#     #", "#######"];
  assertEquals(rateLevel(setupOf(roomy), small), undefined);
  assertEquals(rateLevel(setupOf(["#####", "#@$.#", "#####"]), small)?.solution, "R");
});

Deno.test("trimming walls up unused floor and boxes that never move", () => {
  const level = studied(
    "#######",
    "#    *#",
    "#@$ . #",
    "#     #",
    "#######",
  );
  assertEquals(drawSetup(trim(level, winnable)!.setup), ["######", "#@$ .#", "######"]);
});
