/**
 * Rebuilds the generated Q-Puzzler collections from their seeds, or only the named files.
 *
 *     deno task build qpuzzler-levels [FILE_NAME...]
 *
 * @module
 */
import { DEPTH_PACKS } from "../qpuzzler_levels/depth_names.ts";
import { depthPack } from "../qpuzzler_levels/depths.ts";
import { GRADE_PACKS, gradedPack } from "../qpuzzler_levels/luggage.ts";
import {
  diagonalPack,
  pyramidLessons,
  pyramidPack,
  trianglePack,
} from "../qpuzzler_levels/other_boards.ts";
import { iqPack, pentominoPack } from "../qpuzzler_levels/other_sets.ts";
import { schoolPack } from "../qpuzzler_levels/school.ts";

/** What makes each generated file in `levels/qpuzzler`, by its name. */
export const BUILDERS: ReadonlyMap<string, () => string> = new Map([
  ...GRADE_PACKS.map(({ id }, grade) => [`${id}.txt`, () => gradedPack(grade + 1)] as const),
  ["iq-puzzler-pro.txt", iqPack],
  ["pentominoes.txt", pentominoPack],
  ["school.txt", schoolPack],
  ["pyramid-school.txt", pyramidLessons],
  ["pyramid.txt", pyramidPack],
  ["triangle.txt", trianglePack],
  ["diagonal.txt", diagonalPack],
  ...DEPTH_PACKS.map(({ id }, depth) => [`${id}.txt`, () => depthPack(depth)] as const),
]);

if (import.meta.main) {
  for (const [name, build] of BUILDERS) {
    if (Deno.args.length > 0 && !Deno.args.includes(name)) continue;
    await Deno.writeTextFile(new URL(`../../levels/qpuzzler/${name}`, import.meta.url), build());
  }
}
