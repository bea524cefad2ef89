import type { Controls } from "../../../core/mod.ts";
import type { State } from "../board.ts";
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

/** The command line is the held piece: keys and mouse do nothing but write it. */
export const controls: Controls<State, Hand> = {
  typed: true,
  hover: true,
  point,
  drag,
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
      run: cycle,
    },
    {
      id: "slide",
      bindings: Object.keys(STEPS).map((way) => ({ keys: [way], argument: way })),
      help: "qpuzzler.help.slide",
      label: "qpuzzler.label.slide",
      run: slide,
    },
    {
      id: "turn",
      keys: ["R", "r"],
      help: "qpuzzler.help.turn",
      label: "qpuzzler.label.turn",
      run: (turn) => turnOrMirror(turn, "R"),
    },
    {
      id: "mirror",
      keys: ["M", "m"],
      help: "qpuzzler.help.mirror",
      label: "qpuzzler.label.mirror",
      run: (turn) => turnOrMirror(turn, "M"),
    },
    { id: "askHeld", keys: ["?"], help: "qpuzzler.help.askHeld", run: askAboutHeld },
    { id: "drop", keys: ["enter"], help: "qpuzzler.help.drop", run: keepIfRefused },
  ],
};
