import { assertEquals } from "@std/assert";
import { SearchBudget } from "../../../../games/sokoban/model/budget.ts";
import { FeatureSpace } from "../../../../games/sokoban/solver/feature_search.ts";
import { levelFile, sokoban, solve } from "../../../../mod.ts";
import { hall, street } from "./large_levels.ts";

/** Generated to be a level on which the advisors matter. */
const CLUTTER = `
##################
##  #####  #######
##    #  $ #######
#    $# #$ #  ...#
#    $    $#  ...#
# $ #   # $ @ ...#
##$  $#  $ #  ...#
##  # #  $ #  ...#
#  $ $  $$########
##  ###   ########
##################`;

/** The solver asks whether to stop once in a fixed amount of work, on any machine. */
async function statusWithin(mostTurns: number, text: string) {
  const { levels: [{ puzzle }] } = await sokoban.read(levelFile("level", text));
  let turns = 0;
  const shouldStop = () => ++turns > mostTurns;
  return (await solve(sokoban, sokoban.start(puzzle), { shouldStop })).status;
}

Deno.test("a cluttered hall is solved within a ceiling on work", async () => {
  assertEquals(await statusWithin(300, CLUTTER), "solved");
});

Deno.test("large easy levels are solved part by part, with work that follows their size", async () => {
  assertEquals(await statusWithin(1500, hall(250).join("\n")), "solved");
  assertEquals(await statusWithin(500, street(35).join("\n")), "solved");
});

Deno.test("a better cell gets more turns, and every choice has its turn in the end", () => {
  const space = new FeatureSpace(new SearchBudget(), 10), scores = [30, 0, 10];
  for (const [choice, score] of scores.entries()) {
    for (let count = 0; count < 100; count++) space.offer(space.locate(score), choice, 0, 0);
  }
  const turns = (count: number) => {
    const taken = Array.from({ length: count }, () => space.take());
    return scores.map((_, choice) => taken.filter((one) => one === choice).length);
  };
  assertEquals(turns(64), [8, 38, 18]);
  assertEquals(turns(300), [92, 62, 82]);
});
