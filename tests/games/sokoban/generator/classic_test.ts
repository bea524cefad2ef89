import { assert, assertEquals } from "@std/assert";
import { CLASSIC_RECIPES, designClassic } from "../../../../games/sokoban/generator/classic.ts";
import { drawSetup } from "../../../../games/sokoban/generator/floor_plan.ts";
import { outside } from "../../../../games/sokoban/generator/recipe.ts";
import { boxCells, isWon } from "../../../../games/sokoban/rules.ts";
import { fc } from "../../../support/libraries.ts";
import { order, replay } from "./support.ts";

Deno.test("every level is solvable, fits the large view, and uses all of its floor", async () => {
  const seeds = fc.stringMatching(/^[a-zA-Z0-9.-]{1,12}$/);
  await fc.assert(
    fc.property(seeds, fc.integer({ min: 1, max: 2 }), (seed, difficulty) => {
      const level = designClassic(seed, difficulty, order(seed, difficulty))!;
      const rows = drawSetup(level.setup);
      const positions = replay(rows, level.solution);
      const end = positions.at(-1)!;
      assert(isWon(end));
      assertEquals(end.pushes, level.pushes);
      assert(end.board.width <= 19 && end.board.height <= 9);
      const used = new Set(
        positions.flatMap((position) => [position.player, ...boxCells(position)]),
      );
      assertEquals(used.size, level.setup.floor.size);
      assertEquals(level.idleBoxes, 0);
    }),
    { seed: 1, numRuns: 30 },
  );
});

Deno.test("a higher difficulty gives a higher rating, within its band", () => {
  const ratings = [1, 2, 3, 4].map((difficulty) =>
    designClassic("ladder", difficulty, order("ladder", difficulty))!.rating
  );
  ratings.forEach((rating, i) => {
    assertEquals(outside(rating, CLASSIC_RECIPES[i].rating), 0);
    assert(rating > (ratings[i - 1] ?? 0));
  });
});
