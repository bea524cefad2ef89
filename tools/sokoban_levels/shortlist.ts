/**
 * Picks good and varied levels out of many generated ones, as a shortlist to choose from.
 *
 *     deno run -R tools/sokoban_levels/shortlist.ts COUNT LEAST_RATING MOST_RATING FILE...
 *
 * @module
 */
import { raggedness, type Setup } from "../../games/sokoban/generator/floor_plan.ts";
import { isSymmetric, overlap, setupOf, shapeOf } from "./shapes.ts";
import { boardOf, noteOf, splitLevels } from "./sok_blocks.ts";
import { countPositions } from "./count_positions.ts";

interface Entry {
  readonly text: string;
  readonly setup: Setup;
  readonly rating: number;
  readonly goalShape: string;
  /** Starts as the level's own appeal, and falls whenever a similar level is picked. */
  score: number;
  /** The greatest overlap with the room of a picked level. */
  likeness: number;
}

const POSITION_LIMIT = 20_000;

const [count, least, most] = Deno.args.slice(0, 3).map(Number);
const entries = Deno.args.slice(3)
  .flatMap((path) => splitLevels(Deno.readTextFileSync(path)))
  .filter((text) => ratingOf(text) >= least && ratingOf(text) <= most)
  .map(entryOf);
const picked: Entry[] = [];
while (picked.length < count && entries.length > 0) {
  entries.sort((a, b) => worth(a) - worth(b));
  const choice = entries.pop()!;
  picked.push(choice);
  for (const entry of entries) discount(entry, choice);
}
console.log(picked.sort((a, b) => a.rating - b.rating).map(({ text }) => text).join("\n\n"));

function ratingOf(text: string): number {
  return Number(noteOf(text, "Rating"));
}

function entryOf(text: string): Entry {
  const setup = setupOf(boardOf(text));
  const { floor, goals, boxes } = setup;
  const [moves, pushes] = noteOf(text, "Par")!.match(/\d+/g)!.map(Number);
  // Many boxes always give many positions, so the count is weighed against them.
  const depth = 2 * Math.log2(countPositions(setup, POSITION_LIMIT)) - 2.5 * boxes.length;
  const looks = 4 * Number(isSymmetric(floor)) + Number(isSymmetric(goals)) -
    8 * raggedness(floor) / floor.size;
  const busywork = moves / pushes + boxes.filter((box) => goals.includes(box)).length;
  const score = depth + looks - busywork;
  return { text, setup, rating: ratingOf(text), goalShape: shapeOf(goals), score, likeness: 0 };
}

function worth({ score, likeness }: Entry): number {
  return score - 60 * Math.max(0, likeness - 0.7);
}

function discount(entry: Entry, choice: Entry): void {
  entry.likeness = Math.max(entry.likeness, overlap(entry.setup.floor, choice.setup.floor));
  if (entry.goalShape === choice.goalShape) entry.score -= 1.2;
  if (entry.setup.boxes.length === choice.setup.boxes.length) entry.score -= 0.4;
  if (Math.abs(entry.rating - choice.rating) <= (most - least) / 12) entry.score -= 0.7;
}
