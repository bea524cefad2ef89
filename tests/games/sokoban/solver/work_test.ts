import { assertEquals } from "@std/assert";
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
