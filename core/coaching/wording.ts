import type { Game } from "../game.ts";
import { message, type Text } from "../messages.ts";
import { listText, playMoves } from "../play/moves.ts";
import type { Scene } from "../scene.ts";
import type { Remark, Step } from "../search.ts";
import { labelled, letteredCells, markedCells } from "./cell_names.ts";

/** Several sentences as one text. */
export function sentences(...texts: (Text | undefined)[]): Text {
  return listText(texts.filter((text) => text !== undefined), "text.sentences");
}

/** A step's reason, or the admission that it has none. */
export function reasonFor({ why, where, aim }: Step): Remark {
  if (!why && aim) return { ...aim, message: message("coach.aim", { aim: aim.message }) };
  return why ?? { message: message("coach.noReason"), marks: where?.marks };
}

/** A step's reason and its move together, as a walkthrough tells them. */
export function told(step: Step): Remark {
  const { marks = [] } = step, why = (step.why ?? step.aim)?.marks ?? [];
  // Of two marks on a cell only the last shows, and a letter that is spoken of must.
  const ghosts = new Set(marks.filter(({ cell }) => cell).map(({ x, y }) => `${x} ${y}`));
  const letters = why.filter(({ text, x, y }) => text && !ghosts.has(`${x} ${y}`))
    .filter((mark) => !marks.some(({ text }) => text === mark.text))
    .map((mark) => ({ ...marks.findLast(({ x, y }) => x === mark.x && y === mark.y), ...mark }));
  return {
    message: message("text.sentences", { first: reasonFor(step).message, second: step.message }),
    marks: [...why.filter((mark) => !mark.text), ...marks, ...letters],
  };
}

/** Each step of a walkthrough as a text that needs no picture: it names the marked cells. */
export function toldInWords(game: Game, state: unknown, steps: readonly Step[]): Text[] {
  return steps.map((step) => {
    const scene = labelled(game.view(state, { line: "" }));
    state = playMoves(game, state, step.moves).state;
    // A move that the step's own sentence spells out is printed beside the text already.
    const isSpelledOut = Object.values(step.message.params ?? {}).includes(step.moves.join());
    return inWords(scene, isSpelledOut && step.why ? step.why : told(step));
  });
}

/** A remark with the names of the cells that it points at. */
export function inWords(scene: Scene, { message, marks = [] }: Remark): Text {
  return sentences(message, letteredCells(scene, marks), markedCells(scene, marks));
}
