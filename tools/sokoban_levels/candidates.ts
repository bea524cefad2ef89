/**
 * Prints the levels of the seeds `crate-1` to `crate-COUNT`, with the notes that rebuild them.
 *
 *     deno run tools/sokoban_levels/candidates.ts "school parking 2" 10
 *
 * @module
 */
import { rebuild } from "./rebuild.ts";

const recipe = Deno.args[0], count = Number(Deno.args[1]);
for (let number = 1; number <= count; number++) {
  console.log(rebuild(`Seed: crate-${number}\nRecipe: ${recipe}`) + "\n");
}
