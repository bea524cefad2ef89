import { seededRandom } from "../../core/api/mod.ts";
import { type Board, emptyBoard } from "../../games/qpuzzler/board.ts";
import { carvePuzzle, ofDepth } from "../../games/qpuzzler/generator.ts";
import { PIECE_SETS, type Pieces, STANDARD_SET } from "../../games/qpuzzler/pieces.ts";
import { chainOf, type Choice } from "../../games/qpuzzler/reasoning/deduce.ts";
import { TrialBoard } from "../../games/qpuzzler/reasoning/trial_board.ts";
import { collection, field, type Words } from "./collection_text.ts";

interface Idea {
  readonly id: string;
  /** Whether the easiest deduction at the start is of this kind. */
  opens(first: Choice, isCell: boolean): boolean;
  readonly lessons: readonly { missing: number; depth: number; title: Words; about: Words }[];
}

/** Three lessons each: show it, use it, twist it. */
export const SCHOOL: readonly Idea[] = [
  {
    id: "corners",
    opens: ({ fitting }, isCell) => isCell && fitting === 1,
    lessons: [
      {
        missing: 3,
        depth: 0,
        title: ["Corners 1: Stand in the corner", "Sarkok 1: Sarokba állítva"],
        about: [
          "Do not start with a piece. Start with the tightest cell, and ask what could cover it. Here only one piece can.",
          "Ne alakzatot válassz, hanem mezőt: a legszűkebbet. Mi fedheti le? Itt csak egyvalami.",
        ],
      },
      {
        missing: 4,
        depth: 0,
        title: ["Corners 2: Nooks", "Sarkok 2: Zegzug"],
        about: [
          "Each piece that you put down makes new corners. Find the one that leaves no choice. [[hint]] points at it.",
          "Minden lerakott alakzat új sarkokat csinál. Keresd azt, ahol nincs választás! Ha nem találod: [[hint]].",
        ],
      },
      {
        missing: 5,
        depth: 0,
        title: ["Corners 3: And crannies", "Sarkok 3: Sarokház"],
        about: [
          "A bigger hole has many corners, and most of them prove nothing. One does.",
          "Nagyobb lyuk, több sarok, és a legtöbbjéből nem következik semmi. Egyből igen.",
        ],
      },
    ],
  },
  {
    id: "pockets",
    opens: ({ fitting, depth }) => fitting > 1 && depth === 0,
    lessons: [
      {
        missing: 3,
        depth: 0,
        title: ["Pockets 1: Loose change", "Zugok 1: Lyukas zseb"],
        about: [
          "Several placements fit. But no piece is smaller than three beads, so never cut off one cell, or two.",
          "Többféle lerakás is befér. De három golyónál kisebb alakzat nincs, úgyhogy egy-két mezőt sose vágj le!",
        ],
      },
      {
        missing: 4,
        depth: 0,
        title: ["Pockets 2: Count it", "Zugok 2: Leltár"],
        about: [
          "When a piece splits the hole, count the cells on each side. Do the pieces in the tray add up to that?",
          "Ha egy alakzat kettévágja a lyukat, számold meg a mezőket! Kijön ennyi golyó a tálcáról?",
        ],
      },
      {
        missing: 5,
        depth: 0,
        title: ["Pockets 3: Pickpocket", "Zugok 3: Zugárus"],
        about: [
          "The right size is not enough. A pocket for one piece needs the shape of one that is still in the tray.",
          "A méret nem minden. Ahová egyetlen alakzat fér, oda olyan kell, amilyen még van a tálcán.",
        ],
      },
    ],
  },
  {
    id: "awkward",
    opens: ({ fitting }, isCell) => !isCell && fitting === 1,
    lessons: [
      {
        missing: 3,
        depth: 0,
        title: ["Awkward 1: The odd one", "Nehéz eset 1: A kakukktojás"],
        about: [
          "Now turn the question round: where can this piece go? One of them fits in one place only.",
          "Most fordítva kérdezz: hová fér be ez az alakzat? Az egyiknek egyetlen helye van.",
        ],
      },
      {
        missing: 4,
        depth: 0,
        title: ["Awkward 2: Sofa first", "Nehéz eset 2: Előbb a zongora"],
        about: [
          "As on moving day: the bulkiest thing goes in first, and the small ones fill the gaps.",
          "Mint költözéskor: a legormótlanabb darab megy be először, az apraja majd elfér mellette.",
        ],
      },
      {
        missing: 5,
        depth: 0,
        title: ["Awkward 3: Which one?", "Nehéz eset 3: Ki a ludas?"],
        about: [
          "They all look innocent. Try each in your head, and find the one that has nowhere else to go.",
          "Mind ártatlan képet vág. Próbáld végig fejben: melyiknek nincs máshová mennie?",
        ],
      },
    ],
  },
  {
    id: "what-if",
    opens: ({ depth }) => depth > 0,
    lessons: [
      {
        missing: 4,
        depth: 1,
        title: ["What if 1: Suppose", "Mi lenne, ha 1: Tegyük fel"],
        about: [
          "Nothing is forced. Find a cell with two ways to cover it, and try one. If it fails at once, the other is right.",
          "Semmi sem kötelező. Keress egy mezőt két lehetőséggel, és próbáld ki az egyiket! Ha rögtön elakad, a másik a jó.",
        ],
      },
      {
        missing: 5,
        depth: 1,
        title: ["What if 2: Or else", "Mi lenne, ha 2: Vagy-vagy"],
        about: [
          "A try is not a guess if you know what it rules out. Choose a spot with two options, not ten.",
          "A próba nem totó, ha tudod, mit zársz ki vele. Olyan helyet válassz, ahol két lehetőség van, ne tíz!",
        ],
      },
      {
        missing: 6,
        depth: 2,
        title: ["What if 3: And then?", "Mi lenne, ha 3: És aztán?"],
        about: [
          "One try is not enough here: you have to try out two placements before you can be sure of the first piece.",
          "Itt egy próba kevés: két lerakást is ki kell próbálnod, mire az első alakzatban biztos lehetsz.",
        ],
      },
    ],
  },
];

export function schoolPack(): string {
  const puzzles = SCHOOL.flatMap(({ id, opens, lessons }) =>
    lessons.map(({ missing, depth, title, about }, stage) => {
      const seed = `${id}-${stage + 1}`, grade = ofDepth(depth, [missing, missing]);
      const accepts = (board: Board, pieces: Pieces): boolean => {
        const [first] = chainOf(board, pieces, depth) ?? [];
        return first?.depth === depth &&
          opens(first, new TrialBoard(board, pieces).isCell(first.item));
      };
      const { board } = carvePuzzle(emptyBoard(11, 5), PIECE_SETS.get(STANDARD_SET)!, {
        ...grade,
        accepts,
      }, seededRandom(seed));
      return [
        `; seed ${seed}, depth ${depth}`,
        ...field("Title", title),
        ...field("Description", about),
        ...board,
      ];
    })
  );
  return collection(["School", "Iskola"], [
    "Four ways to be sure of a piece, in three lessons each. No homework.",
    "Négy fogás, hogy ne kelljen találgatnod, mindegyikből három lecke. Házi feladat nincs.",
  ], puzzles);
}
