import { assert } from "@std/assert";
import { type LevelFile, levelFile, type Search } from "../../../core/api/mod.ts";
import { type Board, emptyBoard, type State } from "../../../games/qpuzzler/board.ts";
import { PIECE_SETS } from "../../../games/qpuzzler/pieces.ts";
import { apply, start } from "../../../games/qpuzzler/rules.ts";

export const STANDARD = PIECE_SETS.get("qpuzzler")!;
export const SAMPLE = ["EEGGGJJJJ..", "AEEEGCDDDD.", "AAALGCHHD..", "BBLLLCFHH..", "BBBLCCFFH.."];
export const SOLVED = ["EEGGGJJJJII", "AEEEGCDDDDI", "AAALGCHHDII", "BBLLLCFHHKK", "BBBLCCFFHKK"];

export function opening(board: Board = SAMPLE, solution?: Board, pieces = STANDARD): State {
  return start({ board, pieces, solution });
}

export function after(state: State, ...moves: readonly string[]): State {
  return moves.reduce((before, move) => {
    const outcome = apply(before, move);
    assert("state" in outcome, `${move}: ${JSON.stringify(outcome)}`);
    return outcome.state;
  }, state);
}

export function refusalOf(state: State, move: string) {
  const outcome = apply(state, move);
  assert("refusal" in outcome, `${move} was accepted`);
  return outcome.refusal;
}

export function fileWith(text: string, solution?: string, name = "feladvany.txt"): LevelFile {
  const beside = solution === undefined ? undefined : levelFile("megoldas.txt", solution);
  return {
    name,
    text,
    sibling: (wanted) => Promise.resolve(wanted === beside?.name ? beside : undefined),
  };
}

export const PATIENT: Search = {
  shouldStop: () => false,
  report: () => {},
  timeLimit: Infinity,
  memoryLimit: 2 ** 30,
  optimal: false,
  worker: 0,
  workers: 1,
};

/** Of these pieces only the T covers a chessboard's colours unevenly. No search here sees that. */
export function hopelessButHard(): State {
  const shapes = [
    ["XXX", ".X."],
    ...Array(5).fill([["XXXX"], ["XX", "XX"], ["XXX", "X.."], ["XX.", ".XX"], ["XXX", "..X"]])
      .flat(),
  ];
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const pieces = Object.fromEntries(
    letters.map((letter, index) => [
      letter,
      shapes[index].map((row: string) => row.replaceAll("X", letter)),
    ]),
  );
  return opening(emptyBoard(13, 8), undefined, pieces);
}
