/**
 * Times the Sokoban generator and shows how well it keeps to its recipes.
 *
 *     deno task bench sokoban-generator [SEEDS]
 *
 * @module
 */
import { cpuUsage } from "node:process";
import { outside } from "../../games/sokoban/generator/recipe.ts";
import { designRooms, ROOMS_RECIPES } from "../../games/sokoban/generator/rooms.ts";
import { shapeOf } from "../../tools/sokoban_levels/shapes.ts";
import { spread } from "../support/bench.ts";

const seeds = Number(Deno.args[0] ?? 20);

console.log(`${seeds} seeds for each difficulty; least / median / most`);
console.table(ROOMS_RECIPES.map((recipe, index) => {
  const runs = Array.from({ length: seeds }, (_, seed) => {
    const started = performance.now(), cpuBefore = cpuUsage();
    const level = designRooms(`bench-${seed}`, index + 1, {
      shouldStop: () => false,
      report: () => {},
    })!;
    const ms = Math.round(performance.now() - started);
    const { user, system } = cpuUsage(cpuBefore);
    return { ...level, ms, cpuMs: Math.round((user + system) / 1000) };
  });
  const kept = runs.filter((run) => outside(run.rating, recipe.rating) === 0);
  return {
    difficulty: index + 1,
    ms: spread(runs.map((run) => run.ms)),
    "CPU ms": spread(runs.map((run) => run.cpuMs)),
    rating: spread(runs.map((run) => run.rating)),
    pushes: spread(runs.map((run) => run.pushes)),
    boxes: spread(runs.map((run) => run.setup.boxes.length)),
    "within bands": kept.length,
    "different rooms": new Set(runs.map((run) => shapeOf(run.setup.floor))).size,
  };
}));
