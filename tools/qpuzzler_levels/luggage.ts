// The five packs that are graded by the effort of the solver.
import { puzzleFor } from "../../games/qpuzzler/generator.ts";
import { collection, entry, holeKey, type Seeded, type Words } from "./collection_text.ts";

const PUZZLES_PER_GRADE = 30;
const CANDIDATES_PER_GRADE = 150;

export const GRADE_PACKS: readonly { id: string; name: Words; about: Words }[] = [
  {
    id: "handbag",
    name: ["Handbag", "Retikül"],
    about: [
      "Grade 1: two or three pieces to tuck in.",
      "1. fokozat: két-három alakzatot kell bedobni.",
    ],
  },
  {
    id: "suitcase",
    name: ["Suitcase", "Bőrönd"],
    about: [
      "Grade 2: four or five pieces. Sitting on the lid is not allowed.",
      "2. fokozat: négy-öt alakzat. Ráülni nem ér.",
    ],
  },
  {
    id: "car-boot",
    name: ["Car boot", "Csomagtartó"],
    about: [
      "Grade 3: six or seven pieces, and the family is already waiting.",
      "3. fokozat: hat-hét alakzat, és a család már az autóban ül.",
    ],
  },
  {
    id: "removal-van",
    name: ["Removal van", "Bútorszállító"],
    about: [
      "Grade 4: eight or nine pieces. Lift with your knees.",
      "4. fokozat: nyolc-kilenc alakzat. Negyedik emelet, lift nincs.",
    ],
  },
  {
    id: "noahs-ark",
    name: ["Noah's ark", "Noé bárkája"],
    about: [
      "Grade 5: nine or ten pieces, one solution, and it looks like rain.",
      "5. fokozat: kilenc-tíz alakzat, egyetlen megoldás, és lóg az eső lába.",
    ],
  },
];

/** Spreads a grade evenly over the range of efforts that its candidates have. */
export function gradedPack(difficulty: number): string {
  const { id, name, about } = GRADE_PACKS[difficulty - 1];
  const byHole = new Map<string, Seeded>();
  for (let i = 1; byHole.size < CANDIDATES_PER_GRADE; i++) {
    const seed = `${id}-${i}`;
    const puzzle = puzzleFor(`classic_${seed}`, difficulty);
    byHole.set(holeKey(puzzle.board), { ...puzzle, seed });
  }
  const ranked = [...byHole.values()].sort((a, b) => a.effort - b.effort || a.missing - b.missing);
  const puzzles = Array.from({ length: PUZZLES_PER_GRADE }, (_, i) => {
    const rank = Math.round(i * (ranked.length - 1) / (PUZZLES_PER_GRADE - 1));
    return entry([`${name[0]} ${i + 1}`, `${name[1]} ${i + 1}`], ranked[rank]);
  });
  return collection(name, about, puzzles);
}
