import { type Game, message, type Point, type Scene, type Viewpoint } from "../api/mod.ts";
import { type Action, bind, LOOK } from "../keys/actions.ts";
import type { Input } from "../session/screen.ts";
import type { Session } from "../session/session.ts";
import { STEPS } from "./play_input.ts";

/** Zooming, panning and turning belong to a screen, and change nothing in the game. */
export class BoardView {
  #viewpoint = { turn: 0, zoom: 0, pan: { x: 0, y: 0 } };
  #wantsBoard = false;
  #hasPile = false;
  readonly #session: Session;
  readonly #game: Game;

  constructor(session: Session, game: Game) {
    this.#session = session;
    this.#game = game;
  }

  /** The scene decides which keys there are, so each frame hands it in. */
  at(scene: Scene): Viewpoint {
    const wantsBoard = this.#wantsBoard;
    this.#hasPile = scene.pile !== undefined;
    this.#wantsBoard = false;
    return { ...this.#viewpoint, wantsBoard };
  }

  /** Dead floor is shaded if the player wants that. */
  shaded({ board }: Scene, state: unknown): Scene["board"] {
    const { settings } = this.#session.runtime, game = this.#game;
    if (!game.isDeadCell || !settings.current.deadCells) return board;
    return board.map((row, y) =>
      row.map((cell, x) =>
        cell.role === "floor" && game.isDeadCell!(state, { x, y })
          ? { ...cell, look: "dead" }
          : cell
      )
    );
  }

  /** Follows a click on an arrow at the edge of the board, and says whether it was one. */
  takes(input: Input): boolean {
    const way = input.type === "mouse" && input.action === "click" && input.target.pan;
    if (way) this.#pan(way);
    return Boolean(way);
  }

  /** Where characters are typed, the keys for zooming and panning have other uses. */
  actions({ isTyped }: { isTyped: boolean }): Action[] {
    const step = (name: "turn" | "zoom") => (way: string): void =>
      void (this.#viewpoint[name] += way === "left" || way === "out" ? -1 : 1);
    return [
      ...this.#session.mode.isBrief ? [bind(LOOK.board, () => void (this.#wantsBoard = true))] : [],
      ...this.#hasPile ? [bind(LOOK.turn, step("turn"))] : [],
      ...isTyped
        ? []
        : [bind(LOOK.zoom, step("zoom")), bind(LOOK.pan, (way) => this.#pan(STEPS[way]))],
      ...!isTyped && this.#game.isDeadCell ? [bind(LOOK.dead, () => this.#toggleDeadCells())] : [],
    ];
  }

  #pan(way: Point): void {
    const { x, y } = this.#viewpoint.pan;
    this.#viewpoint.pan = { x: x + way.x, y: y + way.y };
  }

  #toggleDeadCells(): void {
    const session = this.#session, { settings } = session.runtime;
    settings.change({ deadCells: !settings.current.deadCells });
    session.say(message(settings.current.deadCells ? "look.deadShown" : "look.deadHidden"));
  }
}

/** However far the way, it is over within a third of a second. */
const MOST_FRAMES = 12;
const FRAME_MS = 25;

/** Shows the positions on the way, after a click has made many moves at once. */
export class MoveAnimation {
  #states: unknown[] = [];

  /** While this is set, it is shown in place of the real position. */
  get state(): unknown {
    return this.#states[0];
  }

  get nextTick(): number | undefined {
    return this.#states.length > 0 ? FRAME_MS : undefined;
  }

  begin(game: Game, state: unknown, moves: readonly string[]): void {
    const stride = Math.ceil(moves.length / MOST_FRAMES);
    this.#states = [];
    for (const [index, move] of moves.slice(0, -1).entries()) {
      const outcome = game.apply(state, move);
      if ("refusal" in outcome) return this.end();
      state = outcome.state;
      if (index % stride === 0) this.#states.push(state);
    }
  }

  tick(): void {
    this.#states.shift();
  }

  end(): void {
    this.#states = [];
  }
}
