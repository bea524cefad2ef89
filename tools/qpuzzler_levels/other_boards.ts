// The packs of the pyramid, the triangle and the diagonal board.

import { seededRandom, shuffled } from "../../core/api/mod.ts";
import {
  type Board,
  cellsOf,
  EMPTY,
  type Placement,
  TOYS,
  unplacedLetters,
  variantFor,
  withPiece,
} from "../../games/qpuzzler/board.ts";
import { boardFields } from "../../games/qpuzzler/formats/write.ts";
import {
  carvePuzzle,
  type Carving,
  DEPTH_GRADES,
  type Grade,
  openings,
  withoutGuess,
} from "../../games/qpuzzler/generator.ts";
import { geometryOf } from "../../games/qpuzzler/geometry.ts";
import { formatPlacement } from "../../games/qpuzzler/notation.ts";
import { PIECE_SETS, type Pieces } from "../../games/qpuzzler/pieces.ts";
import { complete, weightsOf } from "../../games/qpuzzler/solver/mod.ts";
import { backtrack, coverOf } from "../../games/qpuzzler/solver/search.ts";
import { collection, field, type Words } from "./collection_text.ts";

const PILES = 60;

/** Each lesson's pieces lie in these kinds of plane. `{move}` is the first move of its solution. */
const LESSONS: readonly { planes: string; title: Words; about: Words }[] = [
  {
    planes: "backslash",
    title: ["Standing up", "Állva"],
    about: [
      "The five layers lie side by side, and each bead rests on four. The last piece stands upright, with a bead in four layers: [[qpuzzler.pick]] takes it.",
      "Az öt szintet egymás mellett látod, minden golyó négy másikon ül. Az utolsó alakzat állva fér be, négy szinten át: a [[qpuzzler.pick]] felveszi.",
    ],
  },
  {
    planes: "slash",
    title: ["The other diagonal", "A másik átló"],
    about: [
      "An upright piece runs along one of the two diagonals. [[look.turn]] shows the pile from another side. Or type {move}.",
      "Az álló alakzat mindig valamelyik átló mentén fut. Nézd meg a kupacot másfelől is ([[look.turn]])! Be is írhatod: {move}.",
    ],
  },
  {
    planes: "backslash slash",
    title: ["Crossing", "Keresztben"],
    about: [
      "Two pieces stand, one along each diagonal. The arrows choose a cell, and [[qpuzzler.turn]] the next way to cover it.",
      "Két alakzat áll, mindkét átlón egy. A nyilakkal mezőt választasz, az [[qpuzzler.turn]] a következő lehetőséget mutatja.",
    ],
  },
  {
    planes: "backslash level",
    title: ["One lies, one stands", "Egy fekszik, egy áll"],
    about: [
      "One of these lies flat in a layer. The top bead never can: whatever covers it has to stand.",
      "Az egyik vízszintesen fekszik egy szinten. A csúcsra ez nem megy: ami azt fedi, annak állnia kell.",
    ],
  },
  {
    planes: "level level slash",
    title: ["From the top", "Fentről"],
    about: [
      "Two pieces lie and one stands. Start with the top bead: few pieces reach it.",
      "Két alakzat fekszik, egy áll. Kezdd a csúccsal: oda kevesen érnek fel.",
    ],
  },
];

export function pyramidLessons(): string {
  const { board: empty, set } = TOYS.pyramid, pieces = PIECE_SETS.get(set)!;
  const rest = (board: Board, pieces: Pieces) => complete(board, pieces) as Placement[];
  const puzzles = LESSONS.map(({ planes, title, about }, index) => {
    const missing = planes.split(" ").length, seed = `pyramid-lesson-${index + 1}`;
    const accepts = (board: Board): boolean =>
      rest(board, pieces).map(({ plane }) => plane!.kind).sort().join(" ") === planes;
    const { board } = carvePuzzle(
      empty,
      pieces,
      { ...withoutGuess([missing, missing]), accepts },
      seededRandom(seed),
    );
    const [en, hu] = about.map((text) =>
      text.replace("{move}", formatPlacement(rest(board, pieces)[0]))
    );
    return [
      ...index === 0 ? boardFields({ board }) : [],
      ...field("Title", title),
      ...field("Description", [en, hu]),
      ...board.map((row) => row.trimEnd()),
    ];
  });
  return collection(["Pyramid school", "Piramistan"], [
    "Five lessons in seeing a pile of beads. No mummies.",
    "Öt lecke arról, hogyan kell átlátni egy kupacon. Piramisjáték, de a jó fajtából.",
  ], puzzles);
}

export function pyramidPack(): string {
  const grades = [2, 3, 4, 5, 6, 7].flatMap((missing) =>
    Array(2).fill(withoutGuess([missing, missing]))
  );
  return collection(["Pyramid", "Piramis"], [
    "The same 55 beads, piled up. The last twelve puzzles have the pieces of IQ Puzzler Pro.",
    "Ugyanaz az 55 golyó, kupacba rakva. Az utolsó tizenkettő az IQ Puzzler Pro készletével megy.",
  ], [
    ...entries("pyramid", ["Pyramid", "Piramis"], standardPiles()),
    ...series("iq-pyramid", ["IQ pyramid", "IQ-piramis"], grades),
  ]);
}

export function trianglePack(): string {
  return collection(
    ["Triangle", "Háromszög"],
    [
      "Ten rows, each a bead longer than the last.",
      "Tíz sor, mindegyik egy golyóval hosszabb. Kottát nem adunk hozzá.",
    ],
    series(
      "triangle",
      ["Triangle", "Háromszög"],
      DEPTH_GRADES.flatMap((grade) => Array(6).fill(grade)),
    ),
  );
}

export function diagonalPack(): string {
  return collection(
    ["Diagonal", "Átlós tábla"],
    [
      "The back of the IQ Puzzler Pro box. Tilt your head.",
      "Az IQ Puzzler Pro dobozának hátoldala. Döntsd meg kicsit a fejed!",
    ],
    series(
      "diagonal",
      ["Diagonal", "Átlós"],
      DEPTH_GRADES.flatMap((grade) => Array(6).fill(grade)),
    ),
  );
}

/** Few piles come apart in small bits, so this goes through them all, and takes what there is. */
function standardPiles(): Carving[] {
  const { board: empty, set } = TOYS.pyramid,
    pieces = PIECE_SETS.get(set)!,
    cover = coverOf(empty, pieces);
  const weights = weightsOf(empty, cover),
    order = [...weights.keys()].filter((placement) => weights[placement] > 0);
  const found = new Map<string, Carving>(), grade = withoutGuess([2, 7]);
  backtrack(cover, {
    enough: Infinity,
    order,
    onSolution(chosen) {
      const full = [...chosen].reduce(
        (board, placement) => withPiece(board, cover.placements[placement], pieces),
        empty,
      );
      for (const carving of openings(full, pieces, grade)) {
        found.set(keyOf(carving.board, pieces), carving);
      }
    },
  });
  const piles: Carving[] = [], all = shuffled([...found.values()], seededRandom("pyramid"));
  for (let missing = 2; missing <= 7; missing++) {
    const wanted = Math.ceil((PILES - piles.length) / (8 - missing));
    const some = all.values().filter((pile) =>
      pile.missing === missing && grade.accepts!(pile.board, pieces)
    ).take(wanted);
    piles.push(...[...some].sort((a, b) => a.effort - b.effort));
  }
  return piles;
}

/** Equal for puzzles that leave the same pieces for the same hole, however the board is turned. */
function keyOf(board: Board, pieces: Pieces): string {
  const hole = cellsOf(board, EMPTY),
    images = [hole, ...geometryOf(board).symmetries.map((move) => hole.map(move))];
  return images.map((cells) => cells.map(({ x, y }) => `${x} ${y}`).sort().join()).sort()[0] +
    unplacedLetters(board, pieces);
}

/** A puzzle for each grade, and no two alike. */
function series(toy: string, name: Words, grades: readonly Grade[]): string[][] {
  const { board: empty, set } = TOYS[toy], pieces = PIECE_SETS.get(set)!, seen = new Set<string>();
  return entries(
    toy,
    name,
    grades.map((grade, index) => {
      const accepts = (board: Board): boolean =>
        !seen.has(keyOf(board, pieces)) && grade.accepts!(board, pieces);
      const carving = carvePuzzle(
        empty,
        pieces,
        { ...grade, accepts },
        seededRandom(`${toy}-${index + 1}`),
      );
      seen.add(keyOf(carving.board, pieces));
      return carving;
    }),
  );
}

function entries(toy: string, [en, hu]: Words, puzzles: readonly Carving[]): string[][] {
  const { set } = TOYS[toy];
  return puzzles.map(({ board, missing }, index) => {
    return [
      ...index === 0 ? boardFields({ board, variant: variantFor(set) }) : [],
      ...field("Title", [`${en} ${index + 1}`, `${hu} ${index + 1}`]),
      ...field("Description", [
        `${missing} pieces to place, and exactly one way to do it.`,
        `${missing} alakzat vár a helyére, és pontosan egy megoldás van.`,
      ]),
      ...board.map((row) => row.trimEnd()),
    ];
  });
}
