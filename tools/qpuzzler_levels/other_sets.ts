import { seededRandom } from "../../core/api/mod.ts";
import { type Board, emptyBoard } from "../../games/qpuzzler/board.ts";
import { carvePuzzle, EFFORT_GRADES } from "../../games/qpuzzler/generator.ts";
import { PIECE_SETS } from "../../games/qpuzzler/pieces.ts";
import { collection, entry, field, type Seeded, type Words } from "./collection_text.ts";

const IQ_PUZZLES_PER_GRADE = 5;

/** Outlines of 60 cells. Each gives a puzzle of the difficulty named, and one two grades harder. */
const OUTLINES: readonly (readonly [name: Words, difficulty: number, rows: string])[] = [
  [["Brick", "Tégla"], 1, emptyBoard(10, 6).join(" ")],
  [
    ["Boat", "Csónak"],
    1,
    ".................. #................# ##..............## ###............###",
  ],
  [
    ["Pyramid", "Piramis"],
    2,
    "#####.....##### ####.......#### ###.........### ##...........## #.............# ...............",
  ],
  [
    ["Bridge", "Híd"],
    2,
    ".............. .............. .............. ....######.... .....####.....",
  ],
  [
    ["Cross", "Kereszt"],
    2,
    "###......### ###......### ............ ............ ............ ###......### ###......###",
  ],
  [
    ["Cushion", "Díszpárna"],
    2,
    "#......# ........ ........ ........ ........ ........ ........ #......#",
  ],
  [
    ["Landslide", "Földcsuszamlás"],
    3,
    "####............ ###............# ##............## #............### ............####",
  ],
  [
    ["Doughnut", "Fánk"],
    3,
    "........ ........ ........ ...##... ...##... ........ ........ ........",
  ],
  [
    ["Gem", "Drágakő"],
    3,
    "####...#### ##.......## #.........# ........... ........... #.........# ##.......## ####...####",
  ],
  [
    ["Heart", "Szív"],
    3,
    "#...##...# .......... .......... .......... #........# #........# ##......## ####..####",
  ],
];

function openEntry(board: Board): string[] {
  const size = `${board.length} x ${board[0].length}`;
  return [
    ...field("Title", [`Blank canvas, ${size}`, `Tiszta lap, ${size}`]),
    ...field("Description", [
      "Nothing is given, and any way to fill the board wins. How hard can it be?",
      "Semmi sincs megadva, és bármelyik kitöltés nyer. Ugyan, mi lehet ebben nehéz?",
    ]),
    ...board,
  ];
}

function carved(set: string, outline: Board, difficulty: number, seed: string): Seeded {
  const grade = EFFORT_GRADES[difficulty - 1];
  return { ...carvePuzzle(outline, PIECE_SETS.get(set)!, grade, seededRandom(seed)), seed };
}

export function iqPack(): string {
  const set = "iq-puzzler-pro";
  const board = emptyBoard(11, 5);
  const puzzles = EFFORT_GRADES
    .flatMap((_, grade) =>
      Array.from(
        { length: IQ_PUZZLES_PER_GRADE },
        (_, i) => carved(set, board, grade + 1, `iq-${grade + 1}-${i + 1}`),
      )
    )
    .sort((a, b) => a.effort - b.effort)
    .map((puzzle, i) => entry([`The cousins ${i + 1}`, `Unokatestvérek ${i + 1}`], puzzle));
  return collection(
    ["IQ Puzzler Pro pieces", "Az IQ Puzzler Pro alakzatai"],
    [
      "The same board, with the pieces of IQ Puzzler Pro. The puzzles are our own.",
      "Ugyanaz a tábla, az IQ Puzzler Pro alakzataival. A feladványok a mieink.",
    ],
    [...puzzles, openEntry(board)],
    set,
  );
}

export function pentominoPack(): string {
  const set = "pentominoes";
  const round = (harder: number, [en, hu]: Words): string[][] =>
    OUTLINES.map(([name, easiest, rows]) => {
      const difficulty = easiest + harder;
      const puzzle = carved(
        set,
        rows.split(" "),
        difficulty,
        `${name[0].toLowerCase()}-${difficulty}`,
      );
      return entry([name[0] + en, name[1] + hu], puzzle);
    });
  const rectangles = [6, 5, 4, 3].map((height) => openEntry(emptyBoard(60 / height, height)));
  return collection(
    ["Pentominoes", "Pentominók"],
    [
      "All twelve shapes of five beads, on boards that gave up being rectangles.",
      "Mind a tizenkét ötgolyós alakzat, olyan táblákon is, amelyek megunták a téglalaplétet.",
    ],
    [...round(0, ["", ""]), ...round(2, [" strikes back", ": a visszavágó"]), ...rectangles],
    set,
  );
}
