import type { Level } from "./level.ts";
import type { Message, Refusal, Text } from "./messages.ts";
import type { Cell, Mark, Point, Scene } from "./scene.ts";
import type { Search } from "./search.ts";

/** A level as it is being drawn. It need not be valid. */
export interface Sketch {
  /** Its rows, as in `Level.board`. The editor hands over rows of one length. */
  readonly board: readonly string[];
  /** Whatever else sets it apart, as in `Level.variant`. */
  readonly variant?: string;
}

/** An empty board to begin with. */
export interface Blank extends Sketch {
  /** What the player chooses it by, where there are several. */
  readonly name?: Text;
}

/** A kind of cell that can be drawn. Typing its glyph, in either case, draws it. */
export interface Brush extends Cell {
  /** More characters that draw it. */
  readonly keys?: readonly string[];
  /** One character or none, written beside it among the brushes. By default it is the glyph. */
  readonly caption?: string;
}

/** What a tool has made of a sketch. */
export interface Revision {
  /** The changed sketch. Without it, the sketch stays as it was. */
  readonly sketch?: Sketch;
  /** Said to the player, and the revision's name in a choice of several. */
  readonly notice?: Message;
  /** Texts by file name, to be saved side by side in a folder that the player names. */
  readonly files?: Readonly<Record<string, string>>;
}

/** A change to a whole sketch. It has either `run` or `search`. */
export interface Tool {
  /** The word that runs it. The message `GAME.tool.ID` names it in the menu. */
  readonly id: string;
  /** A question. Its answer, or what is typed after the word, is the `argument`. */
  readonly asks?: Message;
  /** Makes the change at once, without a worker. */
  run?(sketch: Sketch, argument: string): Revision | Refusal;
  /** For a `run` that only turns or mirrors: turns a recording's moves to fit the new board. */
  carry?(moves: string): string;
  /** Runs in a worker. Of several revisions the player picks one, and none means it gave up. */
  search?(
    sketch: Sketch,
    search: Search,
  ): readonly Revision[] | Refusal | Promise<readonly Revision[] | Refusal>;
}

/** What is known of a sketch so far. */
export interface Assessment {
  /** `unfinished` is no level yet, and `unknown` is a level that no search has decided. */
  readonly status: "unfinished" | "unknown" | "unsolvable" | "solvable";
  /** Short figures, shown after the status. */
  readonly facts?: readonly Message[];
  /** What is missing, what is to blame or what could be better. */
  readonly note?: Message;
  /** The cells that the note speaks of. */
  readonly marks?: readonly Mark[];
}

/** Lets a sketch be built by playing: with the game's own view, controls and moves. */
export interface Arranging<State = unknown> {
  /** A position in which all that is on the sketch can be moved, unless it is too faulty for one. */
  stateOf(sketch: Sketch): State | undefined;
  /** The reverse of `stateOf`. */
  sketchOf(state: State): Sketch;
}

/**
 * What a game adds to the level editor. The runtime does the rest: cursor, mouse, undo, fields,
 * files and drafts. It saves with the first of `Game.writers`, whose name is the file's extension.
 * That writer also gets levels that have only a `board`, a `variant` and their texts.
 */
export interface Editor<State = unknown> {
  /** The boards that a new level can start from. There has to be at least one. */
  readonly blanks: readonly Blank[];
  /** What can be drawn. The first one erases. */
  brushes(sketch: Sketch): readonly Brush[];
  /** The board grows as it is drawn on, and a margin of erased cells is no part of it. */
  readonly grows?: boolean;
  /** Draws one cell, where that is more than replacing its character. */
  paint?(sketch: Sketch, at: Point, glyph: string): Sketch;
  /** By default each cell is shown as its brush. The cursor skips `void` cells that no brush draws. */
  view?(sketch: Sketch): Scene;
  /** A second way to edit, which the editor then starts in. */
  readonly arranging?: Arranging<State>;
  /**
   * Yields versions of a level's lines in a file that may turn one level into the other, in the
   * file's own spelling. The first that reads back rightly is saved. By default the writers suggest them.
   */
  rewrite?(text: string, before: Level, after: Level): Iterable<string>;
  /** The game's own tools, in the order in which the menu lists them. */
  readonly tools?: readonly Tool[];
  /**
   * Runs in a worker after every change, and yields all that it knows whenever it knows more. By
   * default the sketch is written, read back and given to `Game.solve`.
   */
  assess?(sketch: Sketch, search: Search): Iterable<Assessment> | AsyncIterable<Assessment>;
}
