/**
 * Times the Sokoban editor's whole verdict on every level of a file, without the worker's start.
 *
 *     deno task bench editor FILE
 *
 * @module
 */
import { openCollection } from "../../core/library/read_path.ts";
import { searchWith } from "../../core/search/jobs.ts";
import { assess } from "../../games/sokoban/editor/mod.ts";
import { sokoban } from "../../games/sokoban/game.ts";

const { levels } = await openCollection(sokoban, Deno.args[0]);
const decided: number[] = [], whole: number[] = [];
for (const { board } of levels) {
  const began = performance.now(), count = decided.length;
  for (const { status } of assess({ board }, searchWith({ timeLimit: 20_000 }))) {
    if (status !== "unknown" && decided.length === count) decided.push(performance.now() - began);
  }
  whole.push(performance.now() - began);
}
for (const [name, times] of Object.entries({ decided, whole })) {
  const median = times.toSorted((a, b) => a - b)[times.length >> 1].toFixed(0);
  console.log(
    `${name}: median ${median} ms, ${
      times.filter((ms) => ms <= 200).length
    } of ${levels.length} within 200 ms`,
  );
}
