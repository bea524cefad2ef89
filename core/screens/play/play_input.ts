import type { Drag, Effect, Interaction, Pointer, Turn } from "../../command.ts";
import { type Action, bind } from "../../keys/action.ts";
import { CURSOR, LINE } from "../../keys/defaults/play.ts";
import { type GameAction, gameActions, isTyped, readsKeys } from "../../keys/game_actions.ts";
import { message } from "../../messages.ts";
import { Match } from "../../play/match.ts";
import type { Point } from "../../scene.ts";
import type { Session } from "../../session/session.ts";
import { characterOf, LineEditor } from "../../terminal/line_editor.ts";
import type { Input, View } from "../screen.ts";

// deno-fmt-ignore
export const STEPS: Readonly<Record<string, Point>> = {
  left: { x: -1, y: 0 }, right: { x: 1, y: 0 }, up: { x: 0, y: -1 }, down: { x: 0, y: 1 },
};

/** What the input acts on: a level in play, or one in the editor. */
export interface Table {
  readonly match: Pick<Match, "game" | "level" | "state">;
  play(moves: readonly string[]): void;
  /** Hears of moves that the pointer is about to make. */
  travel?(moves: readonly string[]): void;
  undo(): void;
  /** One move back or on. */
  step(way: 1 | -1): void;
}

/** What the player is in the middle of: the command line, the cursor and what is in hand. */
export class PlayInput {
  /** The game's and the plugins' commands. */
  readonly own: readonly Action[];
  readonly #session: Session;
  readonly #play: Table;
  readonly #runLine: (line: string) => Promise<void>;
  readonly #editor = new LineEditor();
  readonly #isTyped: boolean;
  /** The arrows are free to move a board cursor, which is then always there. */
  readonly #usesCursor: boolean;
  /** In a game played by keys, the command line has been opened. */
  #isLineOpen = false;
  #cursor?: Point;
  #ui?: unknown;

  constructor(session: Session, play: Table, runLine: (line: string) => Promise<void>) {
    const { game } = play.match;
    this.#session = session;
    this.#play = play;
    this.#runLine = runLine;
    this.#isTyped = isTyped(game);
    this.own = gameActions(game, session.runtime.registry.commands)
      .map((action) => bind(action, (argument, key) => this.#run(action, argument, key)));
    const takesArrows = this.own.some(({ keys = [], bindings = [] }) =>
      [{ keys }, ...bindings].some(({ keys }) => keys.includes("up"))
    );
    this.#usesCursor = session.mode.hasKeys && Boolean(game.controls?.point) && !this.#isTyped &&
      !takesArrows;
  }

  get interaction(): Interaction {
    return { line: this.#editor.text, cursor: this.#cursor, ui: this.#ui };
  }

  get isTyping(): boolean {
    return this.#isTyped || this.#isLineOpen;
  }

  prompt(): View["prompt"] {
    const { text, cursor } = this.#editor;
    return this.isTyping ? { label: message("session.prompt"), text, cursor } : undefined;
  }

  /** Starts a line for the player to finish, where there are keys to finish it with. */
  openLine(text: string): void {
    if (!this.#session.mode.hasKeys) return;
    this.#isLineOpen = !this.#isTyped;
    this.#editor.text = text;
  }

  /** Drops whatever was in hand. A cursor that is always there stays where it is. */
  reset({ isNewLevel = false } = {}): void {
    this.#editor.text = "";
    this.#isLineOpen = false;
    this.#ui = undefined;
    if (!this.#usesCursor) this.#cursor = undefined;
    else if (isNewLevel) this.#cursor = { x: 0, y: 0 };
  }

  /** All that keys can do now, given the runtime's actions. */
  actions(shared: readonly Action[]): Action[] {
    const cancel = bind(LINE.cancel, () => this.reset());
    const run = bind(LINE.run, () => this.#submit());
    if (this.#isLineOpen) return [run, cancel];

    const { text, isEditing } = this.#editor;
    const unlabelled = (action: Action): Action => ({ ...action, label: undefined });
    const rest = [
      ...isEditing ? [] : this.own,
      ...shared,
      this.#isTyped ? unlabelled(run) : bind(LINE.open, () => this.openLine("")),
      ...text ? [] : [bind(LINE.end, () => this.#session.quit())],
    ];
    // A cursor that was called up for one choice has the key bar to itself.
    if (this.#cursor && !this.#usesCursor) {
      return [...this.#cursorActions("key.confirm"), cancel, ...rest.map(unlabelled)];
    }
    const isBusy = text !== "" || this.#ui !== undefined;
    return [...isBusy ? [unlabelled(cancel)] : [], ...this.#cursorActions("key.click"), ...rest];
  }

  type(key: string): void {
    if (!this.isTyping) return;
    const character = this.#isTyped && !this.#editor.isEditing && characterOf(key);
    const { controls } = this.#play.match.game;
    const effect = character ? controls?.type?.(this.#turn("", key), character) : undefined;
    if (effect) this.#apply(effect);
    else this.#editor.press(key);
  }

  handle(input: Input): void | Promise<void> {
    switch (input.type) {
      case "line":
        return this.#runLine(input.text);
      case "drag":
        return this.#drag(input.drag);
      case "mouse": {
        const { cell, item } = input.target;
        if (input.action === "move" && !this.#play.match.game.controls?.hover) return;
        return this.#point({ action: input.action, cell, item });
      }
      case "paste":
        if (this.isTyping && !input.text.includes("\n")) return this.#editor.insert(input.text);
        return this.#runLine(this.#editor.submit() + input.text);
    }
  }

  #submit(): Promise<void> {
    const line = this.#editor.submit();
    this.reset();
    return this.#runLine(line);
  }

  #cursorActions(clickLabel: string): Action[] {
    const cursor = this.#cursor;
    if (!cursor) return [];
    // Digits move the cursor unless the game has a use for them.
    const { keymap } = this.#session.runtime;
    const move = (way: string, key: string): void | false =>
      characterOf(key) && (this.#isTyped || keymap.resolve(this.own, key).length > 0)
        ? false
        : this.#moveCursor(cursor, STEPS[way]);
    const click = (): void => this.#point({ action: "click", cell: cursor });
    return [bind(CURSOR.move, move), bind(CURSOR.click, click, { label: clickLabel })];
  }

  #moveCursor(cursor: Point, step: Point): void {
    const { game, state } = this.#play.match;
    const next = { x: cursor.x + step.x, y: cursor.y + step.y };
    if (game.view(state, this.interaction).board[next.y]?.[next.x]) this.#cursor = next;
  }

  #point(pointer: Pointer): void {
    if (this.#usesCursor && pointer.cell) this.#cursor = pointer.cell;
    const effect = this.#play.match.game.controls?.point?.(this.#turn("", ""), pointer);
    if (effect) this.#applyPointed(effect);
    else if (pointer.action === "wheelUp") this.#play.step(-1);
    else if (pointer.action === "wheelDown") this.#play.step(1);
  }

  #drag(drag: Drag): void {
    const { controls } = this.#play.match.game;
    if (!controls?.drag) return;
    if (this.#usesCursor && drag.to.cell) this.#cursor = drag.to.cell;
    this.#applyPointed(controls.drag(this.#turn("", ""), drag));
  }

  #run({ command }: GameAction, argument: string, key: string): void | false {
    // A command that reads keys is told its own default, whichever key now stands for it.
    const turn = key && readsKeys(command) ? this.#turn("", argument) : this.#turn(argument, key);
    const effect = command.run?.(turn);
    return effect === undefined ? false : this.#apply(effect);
  }

  #applyPointed(effect: Effect | undefined): void {
    if (effect?.moves && !effect.undo) this.#play.travel?.(effect.moves);
    this.#apply(effect);
  }

  #apply(effect: Effect | undefined): void {
    if (!effect) return;
    if (effect.undo) this.#play.undo();
    if (effect.moves) this.#play.play(effect.moves);
    if (effect.line !== undefined) this.#editor.text = effect.line;
    if (effect.cursor !== undefined) this.#cursor = effect.cursor ?? undefined;
    if (effect.ui !== undefined) this.#ui = effect.ui ?? undefined;
    if (effect.notice) this.#session.say(effect.notice);
  }

  #turn(argument: string, key: string): Turn {
    const { game, level, state } = this.#play.match;
    return { ...this.interaction, game: game.id, level, state, key, argument };
  }
}
