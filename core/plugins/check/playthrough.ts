import {
  type Command,
  type Effect,
  type Game,
  InputError,
  type Interaction,
  type Level,
  message,
  type Point,
  type Random,
  type Scene,
  textWidth,
  type Turn,
} from "../../api/mod.ts";
import { History } from "../../play/history.ts";
import { formatMoves, metricText, parseMoves, playMoves } from "../../play/moves.ts";
import * as shapes from "../code_shapes.ts";
import { effectOf, nameOf } from "./commands.ts";
import { listedMoves } from "./levels.ts";
import { artFaults } from "./looks.ts";
import {
  demand,
  demandPlain,
  demandShape,
  guarded,
  type Observer,
  pure,
  snapshot,
} from "./probe.ts";

const INVALID_MOVE = "§ no such move §";

/** A playthrough starts a level, and checks the game's contract at every move. */
export class Playthrough {
  readonly moves: string[] = [];
  readonly #game: Game;
  readonly #level: Level;
  readonly #observer: Observer;
  readonly #history: History;
  #interaction: Interaction = { line: "" };

  constructor(game: Game, level: Level, observer: Observer) {
    this.#game = game;
    this.#level = level;
    this.#observer = observer;
    demandPlain(level.puzzle);
    this.#history = new History(game, pure("start", level.puzzle, () => game.start(level.puzzle)));
    demand(!this.play(INVALID_MOVE), "check.acceptsNonsense", { move: INVALID_MOVE });
    this.#inspect();
  }

  get isWon(): boolean {
    return guarded("isWon", () => this.#game.isWon(this.#history.state));
  }

  /** Gives false if the move is refused. */
  play(move: string): boolean {
    const { state } = this.#history;
    const outcome = pure("apply", state, () => this.#game.apply(state, move));
    const isRefused = "refusal" in Object(outcome);
    demandShape("apply", isRefused ? shapes.refusal : shapes.accepted, outcome);
    if ("refusal" in outcome) {
      this.#observer.checkMessage(outcome.refusal);
      return false;
    }
    if (outcome.notice) this.#observer.checkMessage(outcome.notice);
    const kept = outcome.move ?? move;
    demand(/^[^\r\n]+$/.test(kept), "check.textForm", { moves: kept });
    this.moves.push(kept);
    this.#history.push({ state: outcome.state, moves: [kept], assisted: false });
    this.#interaction = { line: "" };
    this.#inspect();
    return true;
  }

  /** Presses one of the game's keys or clicks somewhere, at random. */
  randomInput(random: Random): void {
    const { commands = [], point } = this.#game.controls ?? {};
    const pick = <T>(items: readonly T[] = []): T | undefined => items[random(items.length)];
    const command = point && random(2) ? undefined : pick(commands);
    if (command) return this.#press(command, pick(command.bindings)?.argument);
    const { board, panel } = this.#scene();
    const item = random(3) ? undefined : pick(panel?.items)?.id;
    const cell = item ? undefined : { x: random(board[0].length), y: random(board.length) };
    this.#ask(
      "point",
      "",
      (turn) => this.#game.controls?.point?.(turn, { action: "click", cell, item }),
    );
  }

  /** Tries one of the moves that the game lists. */
  randomMove(random: Random): void {
    const moves = listedMoves(this.#game, this.#history.state);
    if (moves.length > 0) this.play(moves[random(moves.length)]);
  }

  /** Clicks each cell along the edge, from where a cursor would leave the board. It makes no move. */
  clickEdges(): void {
    const scene = this.#scene(), last = { x: scene.board[0].length - 1, y: scene.board.length - 1 };
    const cells = scene.board.flatMap((row, y) => row.map((_, x) => ({ x, y })))
      .filter(({ x, y }) => x === 0 || y === 0 || x === last.x || y === last.y);
    for (const cell of cells) {
      const click = () => this.#game.controls?.point?.(this.#turn(), { action: "click", cell });
      const { cursor, moves } = guarded("point", click) ?? {};
      // A move may change the size of the board.
      if (cursor && !moves?.length) demandOnBoard("point", cursor, scene);
    }
  }

  /** Holds a key down for as long as it takes a cursor to cross the board, or until it makes a move. */
  hold(command: Command, argument?: string): void {
    const { board } = this.#scene(), made = this.moves.length;
    for (let left = board.length + board[0].length; left > 0 && !this.isWon; left--) {
      const before = snapshot(this.#interaction);
      this.#press(command, argument);
      if (this.moves.length > made || snapshot(this.#interaction) === before) return;
    }
  }

  #press(command: Command, argument = ""): void {
    this.#ask(nameOf(command), argument, (turn) => command.run?.(turn));
  }

  #turn(argument = ""): Turn {
    const { state } = this.#history;
    return { ...this.#interaction, game: this.#game.id, level: this.#level, state, argument };
  }

  #ask(method: string, argument: string, handle: (turn: Turn) => Effect | undefined): void {
    const turn = this.#turn(argument);
    const effect = effectOf(
      method,
      turn,
      (watched) => pure(method, turn.state, () => handle(watched)),
      this.#observer,
    );
    if (!effect) return;
    const { cursor } = effect;
    this.#follow({ ...effect, cursor: cursor && undefined });
    // The game's `view` may throw at a cursor that is off the board, and so hide the cause.
    if (cursor) demandOnBoard(method, cursor, this.#scene());
    this.#follow({ cursor });
    this.#scene();
  }

  /** The moves so far must lead to the same position by way of their text, and of a save. */
  replay(): void {
    const game = this.#game;
    const reached = snapshot(this.#history.state);
    const start = game.start(structuredClone(this.#level.puzzle));
    const text = guarded("formatMoves", () => formatMoves(game, this.moves));
    const moves = text.slice(0, 40).replaceAll("\n", " ");

    const save = JSON.parse(JSON.stringify(this.#history.changes()));
    const saved = playMoves(game, start, this.moves);
    demand(!saved.refusal && snapshot(saved.state) === reached, "check.save", { moves });
    demand(snapshot(History.restore(game, start, save).state) === reached, "check.save", { moves });

    if (this.moves.length === 0) return;
    const parsed = guarded("parseMoves", () => parseMoves(game, text));
    const run = "refusal" in parsed ? undefined : playMoves(game, start, parsed);
    const isSame = run?.moves.length === this.moves.length && snapshot(run.state) === reached;
    demand(isSame, "check.textForm", { moves });
  }

  #follow({ moves = [], line, cursor, ui }: Effect): void {
    for (const move of moves) if (this.isWon || !this.play(move)) break;
    const now = this.#interaction;
    this.#interaction = {
      line: line ?? now.line,
      cursor: cursor === undefined ? now.cursor : cursor ?? undefined,
      ui: ui === undefined ? now.ui : ui ?? undefined,
    };
  }

  #inspect(): void {
    const game = this.#game;
    const { state } = this.#history;
    demandPlain(state);
    pure("isWon", state, () => game.isWon(state));
    const warning = pure("warning", state, () => game.warning?.(state));
    const scores = pure("metrics", state, () => game.metrics?.(state)) ?? {};
    const scene = this.#scene();
    const said = [warning?.message, scene.note, scene.panel?.title, ...scene.status];
    for (const [name, count] of Object.entries(scores)) said.push(metricText(game, name, count));
    for (const { help, label } of game.controls?.commands ?? []) {
      said.push(message(help), label === undefined ? undefined : message(label));
    }
    for (const text of said) if (text) this.#observer.checkMessage(text);
    this.#observer.checkScene(scene);
  }

  #scene(): Scene {
    const { state } = this.#history;
    const before = snapshot(state);
    const scene = guarded("view", () => this.#game.view(state, this.#interaction));
    demand(snapshot(state) === before, "check.impure", { method: "view" });
    demandShape("view", shapes.scene, scene);
    const width = scene.board[0]?.length;
    demand(width && scene.board.every((row) => row.length === width), "check.ragged");
    const cells = scene.board.flat(), guides = [scene, ...scene.grids ?? []];
    const names = guides.flatMap(({ labels }) => [...labels?.columns ?? [], ...labels?.rows ?? []]);
    const clues = guides.flatMap(({ clues }) =>
      [...clues?.columns ?? [], ...clues?.rows ?? []].flat()
    );
    const short = [
      ...names,
      ...[...cells, ...clues, ...scene.marks ?? []].flatMap(({ text }) => text ?? []),
    ];
    const wide = cells.find(({ glyph }) => textWidth(glyph) > 1)?.glyph ??
      short.find((text) => textWidth(text) > 2);
    demand(wide === undefined, "check.tooWide", { text: wide ?? "" });
    for (const { cause } of artFaults(scene.looks)) throw new InputError(cause);
    for (const mark of scene.marks ?? []) {
      if (mark.kind === "cursor") demandOnBoard("view", mark, scene);
    }
    return scene;
  }
}

function demandOnBoard(method: string, { x, y }: Point, { board }: Scene): void {
  const size = { width: board[0].length, height: board.length };
  demand(board[y]?.[x], "check.cursorOutside", { method, x, y, ...size });
}
