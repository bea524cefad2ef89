import type { Controls } from "../../../core/api/mod.ts";
import type { State } from "../board.ts";
import { isPyramid } from "../geometry/mod.ts";
import * as pyramid from "../pyramid/controls.ts";
import type { Answer, PieceTurn } from "./hand.ts";
import type { Hand } from "./held_piece.ts";
import {
  askAboutHeld,
  cycle,
  keepIfRefused,
  slide,
  STEPS,
  turnOrMirror,
  typeAfresh,
} from "./keys.ts";
import { drag, point } from "./mouse.ts";

type Handler<Input extends unknown[]> = (turn: PieceTurn, ...input: Input) => Answer;

/** A flat piece is turned and slid. In the pyramid it steps through the ways to cover a cell. */
function byBoard<Input extends unknown[]>(
  flat: Handler<Input>,
  piled: Handler<Input>,
): Handler<Input> {
  return (turn, ...input) => (isPyramid(turn.state.board) ? piled : flat)(turn, ...input);
}

const reorient = byBoard(turnOrMirror, pyramid.turnOrMirror);

/** The command line is the held piece: keys and mouse do nothing but write it. */
export const controls: Controls<State, Hand> = {
  typed: true,
  hover: true,
  point: byBoard(point, pyramid.point),
  drag: byBoard(drag, pyramid.drag),
  type: typeAfresh,
  commands: [
    { id: "place", syntax: "I RR j1", help: "qpuzzler.help.place" },
    { id: "remove", syntax: "I", help: "qpuzzler.help.remove" },
    { id: "ask", syntax: "I?", help: "qpuzzler.help.ask" },
    {
      id: "pick",
      bindings: [
        { keys: ["tab"], argument: "next" },
        { keys: ["shift+tab"], argument: "previous" },
      ],
      help: "qpuzzler.help.next",
      label: "qpuzzler.label.next",
      run: byBoard(cycle, pyramid.cycle),
    },
    {
      id: "slide",
      bindings: Object.keys(STEPS).map((way) => ({ keys: [way], argument: way })),
      help: "qpuzzler.help.slide",
      label: "qpuzzler.label.slide",
      run: byBoard(slide, pyramid.slide),
    },
    {
      id: "turn",
      keys: ["R", "r"],
      help: "qpuzzler.help.turn",
      label: "qpuzzler.label.turn",
      run: (turn) => reorient(turn, "R"),
    },
    {
      id: "mirror",
      keys: ["M", "m"],
      help: "qpuzzler.help.mirror",
      label: "qpuzzler.label.mirror",
      run: (turn) => reorient(turn, "M"),
    },
    { id: "askHeld", keys: ["?"], help: "qpuzzler.help.askHeld", run: askAboutHeld },
    { id: "drop", keys: ["enter"], help: "qpuzzler.help.drop", run: keepIfRefused },
  ],
};
