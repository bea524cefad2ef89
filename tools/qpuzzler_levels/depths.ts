// The four packs that are graded by the depth of reasoning.

import { seededRandom } from "../../core/api/mod.ts";
import { emptyBoard } from "../../games/qpuzzler/board.ts";
import { carvePuzzle, ofDepth } from "../../games/qpuzzler/generator.ts";
import { PIECE_SETS, STANDARD_SET } from "../../games/qpuzzler/pieces.ts";
import { chainOf } from "../../games/qpuzzler/reasoning/deduce.ts";
import { collection, field, type Words } from "./collection_text.ts";
import { DEPTH_PACKS } from "./depth_names.ts";

/** By depth: how many pieces the first puzzle leaves to place, and how many the last. */
const MISSING = [[3, 7], [5, 7], [6, 8], [7, 8]];

export function depthPack(depth: number): string {
  const { id, name, about, titles } = DEPTH_PACKS[depth], [least, most] = MISSING[depth];
  const pieces = PIECE_SETS.get(STANDARD_SET)!;
  const puzzles = titles.map((_, index) => {
    const missing = least + Math.floor(index * (most - least + 1) / titles.length);
    const seed = `${id}-${index + 1}`, grade = ofDepth(depth, [missing, missing]);
    const { board } = carvePuzzle(emptyBoard(11, 5), pieces, grade, seededRandom(seed));
    const chain = chainOf(board, pieces)!;
    const work = chain.reduce((sum, step) => sum + step.fitting + 5 * step.depth, 0);
    return { board, missing, seed, work, tries: chain.filter((step) => step.depth > 0).length };
  }).sort((a, b) => a.missing - b.missing || a.work - b.work);
  return collection(
    name,
    about,
    puzzles.map(({ board, missing, seed, tries }, index) => [
      `; seed ${seed}, depth ${depth}`,
      ...field("Title", titles[index]),
      ...field("Description", description(missing, tries)),
      ...board,
    ]),
  );
}

function description(missing: number, tries: number): Words {
  if (tries === 0) {
    return [
      `${missing} pieces, and at every step one of them is forced.`,
      `${missing} alakzat, és minden lépésben van köztük egy, amelyiknek biztos a helye.`,
    ];
  }
  const [en, hu] = [["once", "Egyszer"], ["twice", "Kétszer"]][tries - 1] ??
    ["again and again", "Újra meg újra"];
  return [
    `${missing} pieces. You will have to ask "what if?" ${en}.`,
    `${missing} alakzat. ${hu} meg kell majd kérdezned: mi lenne, ha?`,
  ];
}
