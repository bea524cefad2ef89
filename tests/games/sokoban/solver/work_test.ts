import { assertEquals } from "@std/assert";
import { levelFile, sokoban, solve } from "../../../../mod.ts";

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

// The solver asks whether to stop once in a fixed amount of work, on any machine. It needs about
// 160 such turns here, and about 1,000 with the advisors switched off.
const MOST_TURNS = 500;

Deno.test("a cluttered hall is solved within a ceiling on work", async () => {
  const { levels: [{ puzzle }] } = await sokoban.read(levelFile("clutter", CLUTTER));
  let turns = 0;
  const shouldStop = () => ++turns > MOST_TURNS;
  assertEquals((await solve(sokoban, sokoban.start(puzzle), { shouldStop })).status, "solved");
});
