/**
 * Gives the solver's solutions to the optimiser, and adds up the moves before and after.
 *
 *     deno task bench sokoban-optimiser FILE SECONDS 1,2,17
 *
 * @module
 */
import { openLevelFile } from "../../core/library/level_file.ts";
import { searchWith } from "../../core/search/jobs.ts";
import { sokoban, solve } from "../../mod.ts";

const [path, seconds, numbers] = Deno.args;
const { levels } = await sokoban.read(await openLevelFile(path));
let before = 0, after = 0;
const results = [];
for (const number of numbers.split(",").map(Number)) {
  const start = sokoban.start(levels[number - 1].puzzle);
  const verdict = await solve(sokoban, start);
  if (verdict.status !== "solved") continue;
  let best = verdict.moves;
  const search = searchWith({ timeLimit: Number(seconds) * 1000 });
  for await (const moves of sokoban.optimize!(start, verdict.moves, search)) best = moves;
  results.push(`${number}: ${best.length}`);
  before += verdict.moves.length;
  after += best.length;
}
console.log(`${before} moves became ${after} (${results.join(", ")})`);
