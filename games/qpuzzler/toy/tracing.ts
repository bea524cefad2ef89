// No two pieces of a toy have one shape, so a piece can be laid by marking the holes that it covers.
// As for a piece in hand, the command line holds the marks, as in `a1 a2 b2`.
import {
  type Command,
  type Controls,
  type Drag,
  type Effect,
  type Interaction,
  type Mark,
  type Message,
  message,
  type Point,
  type Pointer,
  type Refusal,
  type Scene,
  type Turn,
} from "../../../core/api/mod.ts";
import {
  covers,
  EMPTY,
  glyphAt,
  holds,
  type Lying,
  type State,
  VOID,
  waysToLie,
} from "../board.ts";
import { controls } from "../controls.ts";
import { cellName, geometryOf, isSamePoint } from "../geometry.ts";
import { type Hand, heldPiece } from "../held_piece.ts";
import { formatPlacement, parsePosition } from "../notation.ts";
import { view } from "../view.ts";
import { pieceNames } from "./colors.ts";

export interface TracingHand extends Hand {
  /** With no piece in hand, the arrows move this from hole to hole. */
  readonly cursor?: Point;
}

type TracingTurn = Turn<State, TracingHand>;
type Answer = Effect<TracingHand> | undefined;

/** What some marked holes could be. */
export interface Trace {
  /** It covers just those holes, or else it is the only way to cover them. */
  readonly piece?: Lying;
  /** No more marks could make another piece of it. */
  readonly isWhole: boolean;
  /** This says what the piece is, or why there is none yet. */
  readonly note: Message;
}

const STEPS: Readonly<Record<string, Point>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** Spaces or commas part the names, and the last may be half typed. With both, these are several moves. */
export function isListOfHoles(line: string): boolean {
  return /^ *(?:(?:[a-z]\d+[ \t]*)+|(?:[a-z]\d+(?:, *)?)+)[a-z]?$/i.test(line);
}

function holesNamed({ puzzle }: State, line: string): (Point | Refusal)[] {
  const names = isListOfHoles(line) ? line.match(/[a-z]\d+/gi)! : [];
  return names.map((name) => parsePosition(name, puzzle));
}

/** Gives nothing unless the line is a list of the board's holes. */
function markedHoles(state: State, line: string): Point[] | undefined {
  const cells = holesNamed(state, line);
  if (cells.length === 0 || !cells.every((cell): cell is Point => !("refusal" in cell))) {
    return undefined;
  }
  return cells.filter((cell, at) => cells.findIndex((other) => isSamePoint(other, cell)) === at);
}

/** Gives nothing unless the line is a list of holes, of which some may be off the board. */
export function traceIn(state: State, line: string): Trace | undefined {
  const holes = markedHoles(state, line);
  if (holes) return traceOf(state, holes);
  const stray = holesNamed(state, line).find((cell) => "refusal" in cell);
  return stray && { isWhole: false, note: stray.refusal };
}

function notEmpty({ board }: State, cell: Point): Message {
  return message("qpuzzler.toy.taken", { cell: cellName(board, cell) });
}

function traceOf(state: State, holes: readonly Point[]): Trace {
  const { board, puzzle: { pieces } } = state;
  const taken = holes.find((cell) => glyphAt(board, cell) !== EMPTY);
  if (taken) return { isWhole: false, note: notEmpty(state, taken) };
  const ways = Object.keys(pieces)
    .flatMap((letter) =>
      waysToLie(board, letter, pieces[letter], (cell) => glyphAt(board, cell) === EMPTY)
    )
    .filter((way) => holes.every((cell) => covers(way, cell)));
  const free = ways.filter(({ letter }) => !holds(board, letter));
  const exact = ways.find(({ cells }) => cells.length === holes.length);
  const piece = exact && free.includes(exact) ? exact : free.length === 1 ? free[0] : undefined;
  const named = piece ?? exact,
    key = piece ? "traced" : exact ? "laidAlready" : free.length > 0 ? "markMore" : "noShape";
  return {
    piece,
    isWhole: free.length === 1 && piece === exact,
    note: message(`qpuzzler.toy.${key}`, {
      piece: pieceNames(named ? [named.letter] : [], pieces),
      others: free.filter((way) => way !== piece).length,
    }),
  };
}

export function tracingView(state: State, interaction: Interaction<TracingHand>): Scene {
  const holes = markedHoles(state, interaction.line), cursor = cursorOf(interaction);
  const trace = holes && traceOf(state, holes);
  const scene = view(
    state,
    trace ? { line: trace.piece ? formatPlacement(trace.piece) : "" } : interaction,
  );
  const selected = trace?.piece?.cells.length === holes?.length ? [] : holes ?? [];
  const marks: Mark[] = [
    ...scene.marks ?? [],
    ...selected.map((cell): Mark => ({ ...cell, kind: "selected" })),
    ...cursor ? [{ ...cursor, kind: "cursor" } as const] : [],
  ];
  const note = trace?.note ?? scene.note ?? (cursor && message("qpuzzler.toy.cursor"));
  const panel = { ...scene.panel!, isOptional: true };
  return { ...scene, panel, marks, note, focus: cursor ?? scene.focus };
}

/** A piece that is taken from the tray is handled as in any level. */
export const tracingControls: Controls<State, TracingHand> = {
  ...controls,
  point: (turn, pointer) => point(turn, pointer) ?? controls.point!(turn, pointer),
  drag: (turn, gesture) => drag(turn, gesture) ?? controls.drag!(turn, gesture),
  commands: [
    { id: "trace", syntax: "a1 a2 b2", help: "qpuzzler.toy.help.trace" },
    ...controls.commands!.map((command): Command<State, TracingHand> => {
      const first = { slide: moveCursor, drop: layMarked }[command.id!];
      return first ? { ...command, run: (turn) => first(turn) ?? command.run!(turn) } : command;
    }),
    {
      id: "mark",
      keys: ["space"],
      help: "qpuzzler.toy.help.mark",
      label: "qpuzzler.toy.label.mark",
      run: markAtCursor,
    },
    {
      id: "unmark",
      keys: ["ctrl+z"],
      help: "qpuzzler.toy.help.unmark",
      label: "qpuzzler.toy.label.unmark",
      run: unmarkLast,
    },
  ],
};

/** The cursor lapses once the player has edited the line. */
function cursorOf({ ui, line }: Interaction<TracingHand>): Point | undefined {
  return ui?.line === line ? ui.cursor : undefined;
}

function moveCursor(turn: TracingTurn): Answer {
  const { state, line, argument } = turn, { board } = state, holes = markedHoles(state, line);
  if (line !== "" && !holes) return undefined;
  const cells = geometryOf(board).cells.filter((cell) => glyphAt(board, cell) !== VOID);
  const from = cursorOf(turn) ?? holes?.at(-1), step = STEPS[argument];
  if (!from) return { ui: { line, cursor: cells.find((cell) => glyphAt(board, cell) === EMPTY) } };
  const along = ({ x, y }: Point): number => (x - from.x) * step.x + (y - from.y) * step.y;
  const aside = ({ x, y }: Point): number =>
    Math.abs((x - from.x) * step.y + (y - from.y) * step.x);
  // Up and down stay in their column, since the next one may belong to another layer.
  const [next = from] = cells.filter((cell) =>
    along(cell) > 0 && (step.y === 0 || aside(cell) === 0)
  )
    .sort((a, b) => along(a) + 2 * aside(a) - along(b) - 2 * aside(b));
  return { ui: { line, cursor: next } };
}

/** The first press calls the cursor up, unless it is a space between typed words. */
function markAtCursor(turn: TracingTurn): Answer {
  const cell = cursorOf(turn);
  if (!cell) return turn.line === "" ? moveCursor(turn) : undefined;
  const click = { action: "click", cell } as const;
  return point(turn, click, cell) ?? controls.point!(turn, click) ?? {};
}

/** Without marks, the key takes back a piece as usual. */
function unmarkLast(turn: TracingTurn): Answer {
  const holes = markedHoles(turn.state, turn.line);
  return holes && marked(turn.state, holes.slice(0, -1), cursorOf(turn));
}

/** Marks that are no piece yet stay, and so does the cursor. */
function layMarked(turn: TracingTurn): Answer {
  const trace = traceIn(turn.state, turn.line);
  if (trace?.piece) return lay(trace.piece, cursorOf(turn));
  return trace && { notice: trace.note };
}

function point(turn: TracingTurn, { action, cell }: Pointer, cursor?: Point): Answer {
  const { state, line } = turn;
  if (heldPiece(state, line)) return undefined;
  if (action === "rightClick") return layMarked(turn);
  if (action !== "click" || !cell) return undefined;
  const holes = markedHoles(state, line) ?? [];
  // A stray click must not lift a piece and lose the marks.
  if (glyphAt(state.board, cell) !== EMPTY) {
    return holes.length > 0 ? refused(state, cell) : undefined;
  }
  const others = holes.filter((hole) => !isSamePoint(hole, cell));
  return mark(state, others.length < holes.length ? others : [...holes, cell], cursor);
}

function drag(turn: TracingTurn, { phase, from, to: { cell } }: Drag): Answer {
  const { state } = turn, holes = markedHoles(state, turn.line);
  if (!holes || !from.cell) return undefined;
  // The pointer may stray over a piece on its way. Where it ends on one, that hole was meant.
  if (phase === "drop") {
    if (cell && isTaken(state, cell)) return refused(state, cell);
    const { piece } = traceOf(state, holes);
    return piece?.cells.length === holes.length ? lay(piece) : {};
  }
  const isNew = cell && glyphAt(state.board, cell) === EMPTY &&
    !holes.some((hole) => isSamePoint(hole, cell));
  return isNew ? mark(state, [...holes, cell]) : {};
}

function mark(state: State, holes: readonly Point[], cursor?: Point): Answer {
  const trace = holes.length > 0 ? traceOf(state, holes) : undefined;
  return trace?.isWhole ? lay(trace.piece!, cursor) : marked(state, holes, cursor);
}

function isTaken({ board, puzzle }: State, cell: Point): boolean {
  return Object.hasOwn(puzzle.pieces, glyphAt(board, cell));
}

function refused(state: State, cell: Point): Answer {
  return isTaken(state, cell) ? { notice: notEmpty(state, cell) } : {};
}

function marked(state: State, holes: readonly Point[], cursor?: Point): Answer {
  const line = holes.map((cell) => cellName(state.board, cell)).join(" ");
  return { line, ui: line || cursor ? { line, cursor } : null };
}

function lay(piece: Lying, cursor?: Point): Answer {
  return { moves: [formatPlacement(piece)], line: "", ui: cursor ? { line: "", cursor } : null };
}
