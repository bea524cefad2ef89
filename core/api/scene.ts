import type { Look, MarkKind, Role } from "./look.ts";
import type { Message } from "./messages.ts";

/** A place on a board, counted from 0 at the top left. */
export interface Point {
  /** The column. */
  readonly x: number;
  /** The row. */
  readonly y: number;
}

/** One square of a board. */
export interface Cell {
  /** What it is, or what it is most like. */
  readonly role: Role;
  /** Its character in the game's file format. Text renderers print it, and beads show it. */
  readonly glyph: string;
  /** For beads: an index into the theme's palette. Neighbours with equal glyphs are joined. */
  readonly color?: number;
  /** The name of one of the scene's `looks`, which changes the look of its role. */
  readonly look?: string;
  /** One or two characters, such as a number, that are written in the middle of it. */
  readonly text?: string;
  /** For a player: the way in which pictures show them looking. By default it is `down`. */
  readonly facing?: "left" | "up" | "right" | "down";
}

/** Rows of cells, all of one length. */
export type Grid = readonly (readonly Cell[])[];

/** Something laid over a cell for a moment. Of several on one cell, the last is drawn on top. */
export interface Mark extends Point {
  /** Why the cell stands out. */
  readonly kind: MarkKind;
  /** Drawn in place of what the cell holds. */
  readonly cell?: Cell;
  /** Draws an arrow that points this way. */
  readonly direction?: "left" | "up" | "right" | "down";
  /** One or two characters, such as a letter that a hint speaks of, written over the cell. */
  readonly text?: string;
}

/** A thing that waits beside the board. */
export interface PanelItem {
  /** Reported to `Controls.point` when the item is clicked. */
  readonly id: string;
  /** Its picture. */
  readonly grid: Grid;
  /** Whether the player holds it. */
  readonly selected?: boolean;
}

/** A tray of things beside the board. */
export interface Panel {
  /** Its caption. */
  readonly title: Message;
  /** What lies in it. */
  readonly items: readonly PanelItem[];
  /** The player can do without it, so a renderer may leave it out of a crowded screen. */
  readonly isOptional?: boolean;
}

/** A number, or another short word, that says something about a row or a column. */
export interface Clue {
  /** One or two characters. */
  readonly text: string;
  /** Whether the position fulfils it, or goes against it. */
  readonly state?: "met" | "broken";
}

/** What is drawn around the cells of a grid, and between them. */
export interface Guides {
  /** Names for the columns and rows, one or two characters each. */
  readonly labels?: { readonly columns: readonly string[]; readonly rows: readonly string[] };
  /** A list of clues above each column, and one to the left of each row. */
  readonly clues?: {
    readonly columns?: readonly (readonly Clue[])[];
    readonly rows?: readonly (readonly Clue[])[];
  };
  /** Lines before these columns and rows. For a Sudoku with a frame, both are `[0, 3, 6, 9]`. */
  readonly dividers?: { readonly columns?: readonly number[]; readonly rows?: readonly number[] };
}

/** A rectangle of the board that is shown as a grid of its own. Its guides count from its corner. */
export interface BoardPart extends Point, Guides {
  /** How many columns it has. */
  readonly width: number;
  /** How many rows it has. */
  readonly height: number;
  /** A word or two above it. */
  readonly title?: Message;
}

/** A cell of the board as a ball in space. The unit is a ball's width, and `z` is up. */
export interface Ball {
  /** The cell, whose colour and marks it has. */
  readonly cell: Point;
  /** Its centre. The pile turns about the line on which `x` and `y` are 0. */
  readonly centre: Point & { readonly z: number };
}

/** What is there to see in a position. How it looks is up to the renderer. */
export interface Scene extends Guides {
  /** The playing field. */
  readonly board: Grid;
  /**
   * Shows these parts of the board side by side, and nothing else of it. Marks, the cursor and the
   * pointer still count from the board's corner, and a renderer may show the board whole instead.
   */
  readonly grids?: readonly BoardPart[];
  /** For a board in three dimensions: a picture of it, which the player can turn. */
  readonly pile?: readonly Ball[];
  /** The game's own kinds of cell, by name. Start each name with the game's id and a dot. */
  readonly looks?: Readonly<Record<string, Look>>;
  /** Cells that stand out. */
  readonly marks?: readonly Mark[];
  /** The cell to keep in sight when the board has to scroll. */
  readonly focus?: Point;
  /** A tray beside the board. */
  readonly panel?: Panel;
  /** Short counters, always on screen. */
  readonly status: readonly Message[];
  /** A remark on what the player is in the middle of doing. */
  readonly note?: Message;
}
