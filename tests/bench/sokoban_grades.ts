/**
 * Measures the bundled Sokoban grades, and any other collections beside them on the same scale.
 *
 *     deno task bench sokoban-grades [FILE...]
 *
 * @module
 */
import { levelFile } from "../../core/api/mod.ts";
import { readCollection } from "../../games/sokoban/formats/read.ts";
import { setupOf, STRIDE } from "../../games/sokoban/generator/floor_plan.ts";
import { WinnablePositions } from "../../games/sokoban/generator/positions.ts";
import { rateLevel } from "../../games/sokoban/generator/rating.ts";
import plugin from "../../games/sokoban/mod.ts";
import { riseOf, survey } from "../../tools/sokoban_levels/survey.ts";
import { spread } from "../support/bench.ts";

const POSITIONS = 250_000;

const files = [
  ...await Promise.all(plugin.levels!.map(({ load }) => load())),
  ...Deno.args.map((path) => levelFile(path.replace(/.*[/\\]/, ""), Deno.readTextFileSync(path))),
].filter(({ name }) => name !== "levels.dat");

const winnable = new WinnablePositions(POSITIONS);
const table: Record<string, Record<string, string>> = {};
for (const file of files) {
  const { levels } = await readCollection(file);
  // Levels with too many positions cannot be rated, and are left out.
  const rated = levels.flatMap(({ board, puzzle }) =>
    puzzle && puzzle.width < STRIDE ? rateLevel(setupOf(board), winnable) ?? [] : []
  );
  const surveys = levels.flatMap(({ board, puzzle }) =>
    puzzle && puzzle.width < STRIDE ? survey(board, winnable) ?? [] : []
  );
  table[file.name] = {
    rated: `${rated.length} of ${levels.length}`,
    rating: spread(rated.map(({ rating }) => rating)),
    pushes: spread(rated.map(({ pushes }) => pushes)),
    boxes: spread(rated.map(({ setup }) => setup.boxes.length)),
    "floor a box": spread(surveys.map(({ floorPerBox }) => Math.round(floorPerBox))),
    effort: spread(surveys.map(({ effort }) => effort)),
    rise: riseOf(surveys.map(({ effort }) => effort)).toFixed(2),
    neat: `${surveys.filter(({ isNeat }) => isNeat).length} of ${surveys.length}`,
    plain: String(surveys.filter(({ isPlain }) => isPlain).length),
  };
}
console.log("least / median / most");
console.table(table);
