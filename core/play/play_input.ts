import {
  type Drag,
  type Effect,
  type Interaction,
  type Message,
  message,
  type Point,
  type Pointer,
  type Turn,
} from "../api/mod.ts";
import {
  type Action,
  type ActionInfo,
  bind,
  CURSOR,
  type GameAction,
  gameActions,
  isTyped,
  LINE,
  PLAY,
  usesCursor,
} from "../keys/actions.ts";
import type { Translator } from "../language/translator.ts";
import { isWord, nearestWord } from "../keys/keymap.ts";
import type { Input, View } from "../session/screen.ts";
import type { Session } from "../session/session.ts";
import { characterOf, LineEditor } from "../terminal/line_editor.ts";
import type { Match } from "./match.ts";
import { parseMoves } from "./moves.ts";

// deno-fmt-ignore
export const STEPS: Readonly<Record<string, Point>> = {
  left: { x: -1, y: 0 }, right: { x: 1, y: 0 }, up: { x: 0, y: -1 }, down: { x: 0, y: 1 },
};

/** Input acts on a level in play, or on one in the editor. */
export interface InputTarget {
  readonly match: Pick<Match, "game" | "level" | "state">;
  play(moves: readonly string[]): void;
  /** The pointer is about to make these moves. */
  animate?(moves: readonly string[]): void;
  undo(): void;
  step(way: 1 | -1): void;
}

/** On a board with a pile, a message's twin `KEY.pile` takes its place. This finds the twins. */
export function pileTwins(
  translator: Translator,
  { game, state }: Pick<Match, "game" | "state">,
): (key: string) => string | undefined {
  let hasPile: boolean | undefined;
  return (key) =>
    translator.has(`${key}.pile`) && (hasPile ??= game.view(state, { line: "" }).pile !== undefined)
      ? `${key}.pile`
      : undefined;
}

/** The command line, the cursor and what is in hand lie outside history, and are kept here. */
export class PlayInput {
  readonly #own: readonly Action[];
  readonly #session: Session;
  readonly #play: InputTarget;
  readonly #runLine: (line: string) => Promise<void>;
  readonly #editor = new LineEditor();
  readonly #isTyped: boolean;
  readonly #usesCursor: boolean;
  /** In a game played by keys, the command line has been opened. */
  #isLineOpen = false;
  #cursor?: Point;
  #ui?: unknown;

  constructor(session: Session, play: InputTarget, runLine: (line: string) => Promise<void>) {
    const { game } = play.match;
    this.#session = session;
    this.#play = play;
    this.#runLine = runLine;
    this.#isTyped = isTyped(game);
    this.#own = gameActions(game, session.runtime.registry.commands)
      .map((action) => bind(action, (argument) => this.#run(action, argument)));
    this.#usesCursor = usesCursor(game, this.#own);
  }

  /** These are the game's and the plugins' commands, in the words that suit the board. */
  get own(): readonly Action[] {
    const { translator } = this.#session.runtime, twinOf = pileTwins(translator, this.#play.match);
    return this.#own.map((action) => {
      const help = twinOf(action.help), label = action.label && twinOf(action.label);
      const example = twinOf(`${action.help}.syntax`);
      const syntax = example ? translator.translate(message(example)) : action.syntax;
      return { ...action, help: help ?? action.help, label: label ?? action.label, syntax };
    });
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

  /** Starts a line for the player to finish. */
  openLine(text: string): void {
    this.#isLineOpen = !this.#isTyped;
    this.#editor.text = text;
  }

  /** Drops whatever was in hand. A cursor that is always there stays where it is. */
  reset({ isNewLevel = false } = {}): void {
    this.#editor.text = "";
    this.#isLineOpen = false;
    this.#ui = undefined;
    if (!this.#usesCursor) this.#cursor = undefined;
    else if (isNewLevel) this.#cursor = this.#session.mode.firstCursor;
    else if (this.#cursor) this.#cursor = this.#onBoard(this.#cursor);
  }

  /** A move may have made the board smaller. */
  #onBoard({ x, y }: Point): Point {
    const { game, state } = this.#play.match, { board } = game.view(state, { line: "" });
    return { x: Math.min(x, board[0].length - 1), y: Math.min(y, board.length - 1) };
  }

  /** `shared` holds the runtime's actions, which come after the game's. */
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

  /** Tells whether the game would take one of this action's keys now, or pass them all on. */
  wouldTake({ command }: GameAction): boolean {
    const { bindings = [{ argument: "" }] } = command;
    return bindings.some(({ argument }) => command.run?.(this.#turn(argument)) !== undefined);
  }

  type(key: string): void {
    if (!this.isTyping) return;
    const character = this.#isTyped && !this.#editor.isEditing && characterOf(key);
    const { controls } = this.#play.match.game;
    const effect = character ? controls?.type?.(this.#turn(), character) : undefined;
    if (effect) this.#apply(effect);
    else this.#editor.press(key);
  }

  handle(input: Input): void | Promise<void> {
    switch (input.type) {
      case "line":
        this.#editor.text = "";
        this.#isLineOpen = false;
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
      characterOf(key) && (this.#isTyped || keymap.resolve(this.#own, key).length > 0)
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
    const effect = this.#play.match.game.controls?.point?.(this.#turn(), pointer);
    if (effect) this.#applyPointed(effect);
    else if (pointer.action === "wheelUp") this.#play.step(-1);
    else if (pointer.action === "wheelDown") this.#play.step(1);
  }

  #drag(drag: Drag): void {
    const { controls } = this.#play.match.game;
    if (!controls?.drag) return;
    if (this.#usesCursor && drag.to.cell) this.#cursor = drag.to.cell;
    this.#applyPointed(controls.drag(this.#turn(), drag));
  }

  #run({ command }: GameAction, argument: string): void | false {
    const effect = command.run?.(this.#turn(argument));
    return effect === undefined ? false : this.#apply(effect);
  }

  #applyPointed(effect: Effect | undefined): void {
    if (effect?.moves && !effect.undo) this.#play.animate?.(effect.moves);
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

  #turn(argument = ""): Turn {
    const { game, level, state } = this.#play.match;
    return { ...this.interaction, game: game.id, level, state, argument };
  }
}

const WORD = /^\p{L}{3,24}$/u;

/**
 * A line is an action's word and its argument, or else moves. Where it could be either it is moves,
 * unless it starts with a colon or is the English word of an action on the key bar, such as `undo`.
 */
export async function runLine(
  session: Session,
  play: Pick<InputTarget, "match" | "play">,
  actions: readonly Action[],
  line: string,
): Promise<void> {
  const { translator } = session.runtime;
  const [, word, argument] = line.trim().match(/^:?(\S*)\s*(.*)$/s)!;
  if (!word) return;
  const typed = word === "?" ? "help" : word.toLowerCase();
  const means = ({ name }: { name?: string }): boolean =>
    name !== undefined && isWord(translator, typed, name);
  const givesWay = (action: ActionInfo): boolean =>
    !(action.label && action.name === typed) && !("command" in action) &&
    !line.trim().startsWith(":") &&
    isPlayable(play.match, line);

  for (const action of actions.filter(means).filter((action) => !givesWay(action))) {
    const outcome = action.run(argument, "");
    if (outcome !== false) return await outcome;
  }
  const absent = Object.values(PLAY).find(means);
  if (absent && !givesWay(absent)) {
    return session.say(message("play.notOffered", { name: typed }), "bad");
  }
  const unknown = WORD.test(word) && await unknownWord(session, play.match, actions, word, line);
  const moves = unknown ? { refusal: unknown } : parseMoves(play.match.game, line);
  if ("refusal" in moves) session.say(moves.refusal, "bad");
  else play.play(moves);
}

/** Only the first move is tried. */
export function isPlayable({ game, state }: InputTarget["match"], line: string): boolean {
  const moves = parseMoves(game, line);
  return !("refusal" in moves) && moves.length > 0 && !("refusal" in game.apply(state, moves[0]));
}

/** Tells a mistyped word from mistyped moves, which the game explains better. */
async function unknownWord(
  session: Session,
  match: InputTarget["match"],
  actions: readonly Action[],
  typed: string,
  line: string,
): Promise<Message | undefined> {
  const areMoves = (text: string): boolean => !("refusal" in parseMoves(match.game, text));
  const moves = parseMoves(match.game, typed);
  const isSpelledOut = !("refusal" in moves) && moves.length > 1;
  if (isSpelledOut || isPlayable(match, line)) return undefined;
  const { word, isSlip } = await nearestWord(session.runtime.translator, typed, actions);
  const isMostlyMoves = [...typed].filter(areMoves).length >= typed.length * 3 / 4;
  return isSlip || !isMostlyMoves ? message("typed.unknown", { typed, word }) : undefined;
}
