import {
  type Controls,
  type Drag,
  type Effect,
  message,
  type Point,
  type Pointer,
  type Turn,
} from "../../core/api/mod.ts";
import {
  coveredBy,
  covers,
  EMPTY,
  glyphAt,
  type Lying,
  type Placement,
  placementOn,
  type State,
  unplacedLetters,
} from "./board.ts";
import { isPyramid, type Plane } from "./geometry.ts";
import {
  carriedTo,
  emptyCellFrom,
  type Hand,
  heldPiece,
  middleBead,
  movedTo,
  type Turned,
  wayLike,
  waysAt,
} from "./held_piece.ts";
import { beadsHit, formatPlacement } from "./notation.ts";
import { shortestOrientation } from "./pieces.ts";
import { placementFault } from "./rules.ts";

const LET_GO = { line: "", ui: null };

const STEPS: Readonly<Record<string, Point>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

export type PieceTurn = Turn<State, Hand>;
/** Without an effect, the key passes on to the line editor. */
export type Answer = Effect<Hand> | undefined;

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

/** `R` and `M` act only where typing them could not be part of a command. */
function turnOrMirror(turn: PieceTurn, step: "R" | "M"): Answer {
  const held = heldPiece(turn.state, turn.line);
  if (!held) return undefined;
  if (isInPile(held)) return stepThroughWays(turn, held, step);
  if (held.hasPosition) return reorient(turn, held, step);
  if (isTyping(turn)) return undefined;
  return write(`${held.letter} ${shortestOrientation(held.orientation + step)}`);
}

function isTyping(turn: PieceTurn): boolean {
  return turn.line.trimStart().length > 1 && !currentHand(turn);
}

/** Nothing can follow a position, so typing over a steered piece starts a new command. */
function typeAfresh(turn: PieceTurn, character: string): Answer {
  if (!/[a-z]/i.test(character)) return undefined;
  if (!currentHand(turn) || !heldPiece(turn.state, turn.line)?.hasPosition) return undefined;
  return { line: character, ui: null };
}

function askAboutHeld(turn: PieceTurn): Answer {
  const held = currentHand(turn) && heldPiece(turn.state, turn.line);
  return held && { line: `${held.letter}?`, ui: null };
}

function slide(turn: PieceTurn): Answer {
  const { state, line, argument } = turn, held = heldPiece(state, line);
  if (!held) return undefined;
  if (isInPile(held)) return slideInPile(turn, held, STEPS[argument]);
  const { x, y } = STEPS[argument];
  return hold(movedTo(state, held, { x: held.at.x + x, y: held.at.y + y }));
}

/** Takes the next piece from the tray, to the nearest place where it fits, if there is one. */
function cycle({ state, line, argument }: PieceTurn): Answer {
  const letters = unplacedLetters(state.board, state.puzzle.pieces);
  if (argument === "previous") letters.reverse();
  if (letters.length === 0) return undefined;
  const held = heldPiece(state, line);
  const letter = letters[(letters.indexOf(held?.letter ?? "") + 1) % letters.length];
  if (isPyramid(state.board)) return takeFromTray(state, letter);
  const next = heldPiece(state, letter)!;
  const wanted = held?.hasPosition ? movedTo(state, next, held.at) : next;
  return hold(nearestFit(state, wanted) ?? wanted);
}

/** A piece is only turned if it fits nowhere as it lies. */
function nearestFit(state: State, wanted: Placement): Placement | undefined {
  const distance = ({ x, y }: Point): number => Math.hypot(x - wanted.at.x, y - wanted.at.y);
  const corners = state.board.flatMap((row, y) => [...row].map((_, x) => ({ x, y })))
    .sort((a, b) => distance(a) - distance(b));
  const fits = (placement: Placement): boolean =>
    coveredBy(placement, state.puzzle.pieces).every((at) => glyphAt(state.board, at) === EMPTY);
  return ["O", "R", "RR", "RRR", "M", "MR", "MRR", "MRRR"].map(shortestOrientation)
    .flatMap((orientation) => corners.map((at) => ({ letter: wanted.letter, orientation, at })))
    .find(fits);
}

/** A piece that was steered to a bad place stays in hand. A typed command is simply refused. */
function keepIfRefused(turn: PieceTurn): Answer {
  const held = heldPiece(turn.state, turn.line);
  if (!held?.hasPosition || !currentHand(turn)) return undefined;
  const notice = placementFault(turn.state, held);
  return notice && { notice };
}

export function point(turn: PieceTurn, pointer: Pointer): Answer {
  const { state } = turn, { action, cell, item } = pointer;
  const held = heldPiece(state, turn.line);
  if (action === "click" && item !== undefined) {
    return item === held?.letter ? LET_GO : takeFromTray(state, item);
  }
  if (!held) return action === "click" && cell ? lift(state, cell) : undefined;
  if (isInPile(held)) return pointInPile(turn, held, pointer);

  const grip = currentHand(turn)?.grip;
  switch (action) {
    case "move":
      // A nudged mouse must not spoil a command that is being typed.
      return cell && grip && carry(carriedTo(state, held, cell, grip), grip, cell);
    case "click":
      return cell && drop(state, held, cell, grip);
    case "wheelDown":
      return reorient(turn, held, "R", cell);
    case "wheelUp":
      return reorient(turn, held, "RRR", cell);
    case "rightClick":
      return reorient(turn, held, nextOfAllEight(held.orientation), cell);
  }
}

/** The press has picked the piece up, and it follows the pointer like any other. */
function drag(turn: PieceTurn, { phase, from, to }: Drag): Answer {
  const held = heldPiece(turn.state, turn.line);
  // Pressing on the tray's piece in hand has let go of it.
  if (!held) return from.item === undefined ? undefined : takeFromTray(turn.state, from.item);
  if (to.cell) return point(turn, { action: phase === "drop" ? "click" : "move", ...to });
  // Dragged off the board, a piece goes back to the tray.
  return phase === "drop" && from.cell ? LET_GO : undefined;
}

/** Turns, and also flips when it has come full circle, so that one button reaches every side. */
function nextOfAllEight(orientation: string): string {
  return orientation === "RRR" || orientation === "RM" ? "RM" : "R";
}

function takeFromTray(state: State, letter: string): Answer {
  const piece = heldPiece(state, letter);
  return piece &&
    carry(piece, isInPile(piece) ? firstEmpty(state, piece) : middleBead(state, piece));
}

function lift(state: State, cell: Point): Answer {
  const piece = glyphAt(state.board, cell);
  if (!Object.hasOwn(state.puzzle.pieces, piece)) return undefined;
  if (!state.placed.includes(piece)) {
    return { notice: message("qpuzzler.refusal.fixed", { piece }) };
  }
  const placement = placementOn(state.board, piece, state.puzzle.pieces)!;
  if (isInPile(placement)) return { moves: [piece], ...carry(placement, cell) };
  const grip = { x: cell.x - placement.at.x, y: cell.y - placement.at.y };
  return { moves: [piece], ...carry(placement, grip, cell) };
}

function drop(state: State, piece: Turned, cell: Point, grip = middleBead(state, piece)): Answer {
  const placement = carriedTo(state, piece, cell, grip);
  const notice = placementFault(state, placement);
  if (notice) return { notice, ...carry(placement, grip, cell) };
  return { moves: [formatPlacement(placement)], ...LET_GO };
}

function slideInPile(turn: PieceTurn, held: Lying, step: Point): Answer {
  return moveTo(turn.state, held, emptyCellFrom(turn.state, gripOf(turn, held), step));
}

/** `R` gives the next way through the cell, and `M` the one before. Both are letters of cells too. */
function stepThroughWays(turn: PieceTurn, held: Lying, step: "R" | "M"): Answer {
  if (isTyping(turn)) return undefined;
  return nextWay(turn.state, held, gripOf(turn, held), step === "R" ? 1 : -1);
}

function pointInPile(turn: PieceTurn, held: Lying, { action, cell }: Pointer): Answer {
  const { state } = turn;
  const at = cell && glyphAt(state.board, cell) === EMPTY ? cell : undefined,
    grip = gripOf(turn, held);
  if (action === "move") return at && currentHand(turn) && moveTo(state, held, at);
  if (action !== "click") return nextWay(state, held, at ?? grip, action === "wheelUp" ? -1 : 1);
  const way = at &&
    (covers(held, at) && beadsHit(state.board, held) === 0 ? held : wayLike(state, held, at));
  if (!way) return undefined;
  const notice = placementFault(state, way);
  return notice ? { notice, ...carry(way, at!) } : { moves: [formatPlacement(way)], ...LET_GO };
}

function gripOf(turn: PieceTurn, held: Lying): Point {
  return currentHand(turn)?.grip ?? firstEmpty(turn.state, held);
}

function firstEmpty({ board }: State, { cells }: Lying): Point {
  return cells.find((cell) => glyphAt(board, cell) === EMPTY) ?? cells[0];
}

/** Some cells cannot be covered by some pieces at all. The piece then waits for the next. */
function moveTo(state: State, held: Lying, cell: Point): Answer {
  return carry(wayLike(state, held, cell) ?? held, cell);
}

function nextWay(state: State, held: Lying, cell: Point, step: 1 | -1): Answer {
  const ways = waysAt(state, held.letter, cell),
    index = ways.map(formatPlacement).indexOf(formatPlacement(held));
  return carry(ways.at((index + step) % ways.length) ?? held, cell);
}

/** The hand lapses once the player has edited the line. */
function currentHand({ ui, line }: PieceTurn): Hand | undefined {
  return ui?.line === line ? ui : undefined;
}

/** A flat piece is turned and slid. In the pyramid it steps through the ways to cover a cell. */
function isInPile(piece: Placement): piece is Lying & { plane: Plane } {
  return piece.plane !== undefined;
}

function write(line: string): Effect<Hand> {
  return { line, ui: { line } };
}

function hold(placement: Placement): Effect<Hand> {
  return write(formatPlacement(placement));
}

function carry(placement: Placement, grip: Point, pointer?: Point): Effect<Hand> {
  const line = formatPlacement(placement);
  return { line, ui: { line, grip, pointer } };
}

/** Adds turns to a held piece. It stays under the pointer if the mouse carries it. */
function reorient(
  turn: PieceTurn,
  held: Placement,
  steps: string,
  pointer = currentHand(turn)?.pointer,
): Effect<Hand> {
  const { state } = turn;
  const piece = { ...held, orientation: shortestOrientation(held.orientation + steps) };
  const grip = currentHand(turn)?.grip;
  const pivot = pointer ?? (grip && { x: held.at.x + grip.x, y: held.at.y + grip.y });
  if (!pivot) return hold(movedTo(state, piece, held.at));
  return carry(carriedTo(state, piece, pivot), middleBead(state, piece), pointer);
}
