import {
  type Accepted,
  message,
  type Refusal,
  type Toy,
  type ToyPlay,
} from "../../../core/api/mod.ts";
import { holds, type Puzzle, SERIES, type State, variantFor } from "../board.ts";
import { editor } from "../editor.ts";
import { formatPlacement, splitMoves } from "../notation.ts";
import { apply, applyWithin, start } from "../rules.ts";
import { pieceNames } from "./colors.ts";
import { proofread, rescue } from "./slips.ts";
import {
  isListOfHoles,
  traceIn,
  tracingControls,
  type TracingHand,
  tracingView,
} from "./tracing.ts";

type Outcome = Accepted<State> | Refusal;

const SOLD = ["flat", "triangle", "pyramid", "iq-flat", "diagonal", "iq-pyramid"];

const tracing: ToyPlay<State, TracingHand> = {
  controls: tracingControls,
  start: (puzzle) => start({ ...puzzle as Puzzle, isOnToy: true }),
  parseMoves: (text) => isListOfHoles(text) ? [text] : splitMoves(text),
  apply: (state, text) => applyTraced(state, text, (move) => apply(state, move)),
  applyWithin: (state, text, search) =>
    applyTraced(state, text, (move) => applyWithin(state, move, search)),
};

export const toy: Toy<State, TracingHand> = {
  ...editor.arranging!,
  boards: SOLD.map((id) => ({
    id,
    make: message(`qpuzzler.toy.make.${SERIES[id].set}`),
    name: message(`qpuzzler.series.${id.replace("iq-", "")}`),
    board: SERIES[id].board,
    variant: variantFor(SERIES[id].set),
  })),
  booklet: {
    ...tracing,
    controls: {
      ...tracingControls,
      commands: tracingControls.commands!.filter(({ id }) => id !== "ask" && id !== "askHeld"),
    },
    view: (state, interaction) => ({
      ...tracingView(state, interaction),
      status: [message("qpuzzler.toy.status.booklet", { count: state.placed.length })],
    }),
  },
  own: {
    ...tracing,
    view(state, interaction) {
      const { board, pieces } = state.puzzle;
      const given = Object.keys(pieces).filter((letter) => holds(board, letter));
      const status = [
        message("qpuzzler.toy.status.booklet", { count: given.length }),
        message("qpuzzler.toy.status.own", { count: state.placed.length }),
      ];
      return { ...tracingView(state, interaction), status };
    },
  },
  proofread,
  rescue,
};

/** Takes a list of holes for a move too, and calls the piece by its colour in place of a joke. */
function applyTraced<Given extends Outcome | undefined>(
  state: State,
  text: string,
  play: (move: string) => Given,
): Given | Outcome {
  const trace = traceIn(state, text);
  if (trace && !trace.piece) return { refusal: trace.note };
  const outcome: Outcome | undefined = play(trace ? formatPlacement(trace.piece!) : text);
  if (!outcome || "refusal" in outcome || outcome.assisted) return outcome as Given;
  const [letter] = outcome.move!, piece = pieceNames([letter], state.puzzle.pieces);
  const key = holds(state.board, letter) ? "qpuzzler.toy.lifted" : "qpuzzler.toy.laid";
  return { ...outcome, notice: message(key, { piece }) };
}
