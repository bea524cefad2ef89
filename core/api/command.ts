import type { Level } from "./level.ts";
import type { Message } from "./messages.ts";
import type { Point } from "./scene.ts";

/** What the player is in the middle of. It lies outside history, and every move clears it. */
export interface Interaction<Ui = unknown> {
  /** The command line as typed so far. */
  readonly line: string;
  /** Where the board cursor is, while it shows. */
  readonly cursor?: Point;
  /** The game's own interaction state, such as the piece that was picked up. */
  readonly ui?: Ui;
}

/** What a command gets to look at. */
export interface Turn<State = unknown, Ui = unknown> extends Interaction<Ui> {
  /** The id of the game being played. */
  readonly game: string;
  /** The level being played. */
  readonly level: Level;
  /** The position. */
  readonly state: State;
  /** The argument of the key's binding, or what was typed after the command's name, or empty. */
  readonly argument: string;
}

/** What a command asks the runtime to do. What it leaves out stays as it is. */
export interface Effect<Ui = unknown> {
  /** Played as one gesture, which one undo takes back. The other fields apply afterwards. */
  readonly moves?: readonly string[];
  /** Replaces the command line. */
  readonly line?: string;
  /** Shows the board cursor, or with `null` hides it. Arrows then move it and Enter clicks. */
  readonly cursor?: Point | null;
  /** Replaces the game's own interaction state, or with `null` clears it. */
  readonly ui?: Ui | null;
  /** Takes back the last step, before anything else is done. */
  readonly undo?: boolean;
  /** Said to the player. */
  readonly notice?: Message;
}

/** Default keys that run a command with one argument, such as the keys for `walk` with `left`. */
export interface Binding {
  /** The keys, named as in `CommandInfo.keys`. */
  readonly keys: readonly string[];
  /** What the command then gets as `Turn.argument`. */
  readonly argument: string;
}

/** The part of a command that help screens and key bars are made from. */
export interface CommandInfo {
  /**
   * What the player rebinds it by; a game's commands get `GAME.` in front. In a message or a
   * level's description, `[[GAME.ID]]` is replaced by its key.
   */
  readonly id?: string;
  /** The word that runs it from the command line. Without one, only its keys do. */
  readonly name?: string;
  /** How it is typed, for the help screen, where the name does not say it all. */
  readonly syntax?: string;
  /**
   * Characters, or `up`, `down`, `left`, `right`, `enter`, `space`, `tab`, `backspace`, `delete`,
   * `home`, `end`, `pageup`, `pagedown` and `f1` to `f12`, perhaps after `shift+` or `ctrl+`.
   */
  readonly keys?: readonly string[];
  /** In place of `keys`: keys that each bring an argument. */
  readonly bindings?: readonly Binding[];
  /** The message key of its line on the help screen. */
  readonly help: string;
  /** The message key of a word for the key bar. Without one it stays off the bar. */
  readonly label?: string;
}

/** Something that the player can do by a key or by a typed word. */
export interface Command<State = unknown, Ui = unknown> extends CommandInfo {
  /** Returns nothing to let the key pass on. Leave it out to document a typed move. */
  run?(turn: Turn<State, Ui>): Effect<Ui> | undefined;
}

/** What the mouse did, or the board cursor in its place. */
export interface Pointer {
  /** `move` is reported only to games that ask for `hover`. */
  readonly action: "click" | "rightClick" | "wheelUp" | "wheelDown" | "move";
  /** The board cell under it. */
  readonly cell?: Point;
  /** The id of the panel item under it. */
  readonly item?: string;
}

/** The mouse moving with its left button down. The press itself was reported as a `click`. */
export interface Drag {
  /** A `move` for each place that the pointer enters, and then a `drop` when it lets go. */
  readonly phase: "move" | "drop";
  /** Where the button went down. */
  readonly from: Pick<Pointer, "cell" | "item">;
  /** Where the pointer is. Off the board and the panel, it has neither field. */
  readonly to: Pick<Pointer, "cell" | "item">;
}

/** How a game is played on a full screen. Without controls, moves are typed. */
export interface Controls<State = unknown, Ui = unknown> {
  /** The command line is always open and takes every character that no command claims. */
  readonly typed?: boolean;
  /** Whether `point` is told of mouse movement too. */
  readonly hover?: boolean;
  /** The game's own commands, which are asked before the runtime's. */
  readonly commands?: readonly Command<State, Ui>[];
  /** Sees a character that no command claimed. Returns nothing to let it be typed. */
  type?(turn: Turn<State, Ui>, character: string): Effect<Ui> | undefined;
  /** Answers the mouse. If no command claims the arrows, they move a cursor that clicks too. */
  point?(turn: Turn<State, Ui>, pointer: Pointer): Effect<Ui> | undefined;
  /** Answers dragging. */
  drag?(turn: Turn<State, Ui>, drag: Drag): Effect<Ui> | undefined;
}
