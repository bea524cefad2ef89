import { designClassic } from "../../games/sokoban/generator/classic.ts";
import { drawSetup, setupOf } from "../../games/sokoban/generator/floor_plan.ts";
import { WinnablePositions } from "../../games/sokoban/generator/positions.ts";
import { rateLevel, sokFooter } from "../../games/sokoban/generator/rating.ts";
import { followRecipe } from "../../games/sokoban/generator/rooms.ts";
import { recipeNamed } from "./pack_recipes.ts";
import { boardOf, noteOf } from "./sok_blocks.ts";

const WORKED_OUT = /^(?: *#|Par: |Rating: |Solution$|[lurdLURD]+$)/;
const POSITIONS = 100_000;

/**
 * Gives a level's paragraph with its board made afresh from its seed, if it has one, and with its
 * par, rating and solution worked out again. The words stay as they are.
 */
export function rebuild(text: string): string {
  const seed = noteOf(text, "Seed"), difficulty = Number(noteOf(text, "Difficulty"));
  if (seed === undefined && boardOf(text).length === 0) return text;
  if ((text.match(/^[ #$*.]*[@+]/gm) ?? []).length > 1) {
    throw new Error(`A blank line is missing after "${noteOf(text, "Title")}"`);
  }
  const recipe = noteOf(text, "Recipe"), watcher = { shouldStop: () => false, report: () => {} };
  const level = seed === undefined
    ? rateLevel(setupOf(boardOf(text)), new WinnablePositions(POSITIONS))
    : recipe === undefined
    ? designClassic(seed, difficulty, watcher)
    : followRecipe(recipeNamed(recipe), `${recipe} ${seed}`, watcher)?.level;
  if (!level) throw new Error(`Found no solution for "${noteOf(text, "Title")}"`);
  return [
    ...drawSetup(level.setup),
    ...text.split("\n").filter((line) => !WORKED_OUT.test(line)),
    ...sokFooter(level),
  ].join("\n");
}
