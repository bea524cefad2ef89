import { type Message, message, type Text } from "../../../core/api/mod.ts";
import { coveredBy, type Placement, type Puzzle } from "../board.ts";
import { cellName } from "../geometry.ts";
import { colorOf, type Pieces } from "../pieces.ts";

/** These are the toys' own colours, in the order of a theme's palette, each with a name and an ink. */
// deno-fmt-ignore
const COLORS = [
  ["orange", "#ff9a3d"], ["red", "#e23b36"], ["darkBlue", "#2f55c8"], ["palePink", "#ffcfc9"],
  ["darkGreen", "#1c8650"], ["white", "#ffffff"], ["lightBlue", "#86d7f7"], ["pink", "#f56fb7"],
  ["yellow", "#ffe14d"], ["purple", "#8448c7"], ["lightGreen", "#a6e05a"], ["grey", "#aab0bb"],

  ["lightBlue", "#a3e0fa"], ["orange", "#ff9a3d"], ["darkBlue", "#2a44b0"], ["red", "#e23b36"],
  ["pink", "#f98cc6"], ["turquoise", "#78e3c4"], ["darkRed", "#932640"], ["darkGreen", "#1c8650"],
  ["lightGreen", "#b5dc3f"], ["midBlue", "#35a2ec"], ["purple", "#8448c7"], ["yellow", "#ffe14d"],
] as const;

export function toyColor(letter: string, pieces: Pieces): { name: string; ink: string } {
  const [name, ink] = COLORS[colorOf(letter, pieces) % COLORS.length];
  return { name, ink };
}

/** Gives the letter of a piece or, on a toy, "B (red)", which can stand wherever a letter can. */
export function pieceName(letter: string, { isOnToy, pieces }: Puzzle): Text {
  return isOnToy ? message("qpuzzler.toy.piece", namesOf(letter, pieces)) : letter;
}

export function pieceList(letters: readonly string[], puzzle: Puzzle): Text {
  if (!puzzle.isOnToy) return letters.join(", ");
  return letters.map((letter) => pieceName(letter, puzzle))
    .reduce((first, second) => message("text.list", { first, second }));
}

/** The owner of a toy has never typed a move, and is told a piece's colour and holes instead. */
export function layingText(placement: Placement, { board, pieces }: Puzzle): Message {
  const cells = coveredBy(placement, pieces).map((cell) => cellName(board, cell)).sort().join(" ");
  return message("qpuzzler.toy.hint", { piece: pieceNames([placement.letter], pieces), cells });
}

/** Gives "the red (B) and the yellow (I)", which a sentence follows with its word for a piece. */
export function pieceNames(letters: readonly string[], pieces: Pieces): Text {
  const [last = "", ...others] = letters.map((letter): Text =>
    message("qpuzzler.toy.thePiece", namesOf(letter, pieces))
  ).reverse();
  return others.reduce(
    (second, first, index) =>
      message(index === 0 ? "qpuzzler.toy.and" : "text.list", { first, second }),
    last,
  );
}

function namesOf(letter: string, pieces: Pieces): { letter: string; color: Text } {
  return { letter, color: message(`qpuzzler.color.${toyColor(letter, pieces).name}`) };
}
