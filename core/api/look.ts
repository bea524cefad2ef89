/**
 * What a cell is, in words that suit many games. Every theme has a look for each of these.
 *
 * `void` is no part of the board. A `slot` waits for a `bead`; a `fixedBead` cannot be moved.
 */
export type Role =
  | "void"
  | "floor"
  | "wall"
  | "goal"
  | "box"
  | "boxOnGoal"
  | "player"
  | "playerOnGoal"
  | "slot"
  | "bead"
  | "fixedBead"
  | "on"
  | "off";

/**
 * Why a cell stands out. A `ghost` is a piece not yet put down, and a `collision` is the part of it
 * that does not fit. An `option` is a place that may be chosen.
 */
export type MarkKind = "cursor" | "selected" | "option" | "hint" | "danger" | "ghost" | "collision";

/** The parts of a screen around the board. `page` lies under everything. */
export type Surface = "page" | "bar" | "accent" | "muted" | "good" | "bad" | "selection";

/** Colours as `#rrggbb`. The renderer brings them down to what the terminal has. */
export interface Style {
  /** The characters' colour. */
  readonly fg?: string;
  /** The colour behind them. */
  readonly bg?: string;
  /** Heavier type. */
  readonly bold?: boolean;
}

/** The characters of a look. Each list has an entry for each size: 2×1, 4×2 and 6×3 characters. */
export interface Drawing {
  /**
   * The picture, with line ends between its rows. A space is the ground, `█` and the other block
   * characters are the body, anything else is drawn on the body, and `§` is the cell's glyph.
   * A size that is left out gets the last picture, centred. Beads and slots need none: joined
   * beads are then drawn as one shape.
   */
  readonly art?: readonly string[];
  /** Two characters that join neighbours with equal glyphs: one across, and one down. */
  readonly joints?: readonly string[];
  /** The picture in a mark, for something that is not there yet. By default it is hollow. */
  readonly ghostArt?: readonly string[];
  /** The `joints` of that picture. */
  readonly ghostJoints?: readonly string[];
}

/** How one kind of cell is drawn. What it leaves out comes from the look of the cell's role. */
export interface Look extends Drawing {
  /**
   * The name of one of the theme's styles, which suits light and dark alike; `palette`, for the
   * cell's `color`; or colours of its own. By default it is the style of the cell's role.
   */
  readonly colors?: Surface | Role | MarkKind | "palette" | Style;
  /** The style whose background lies under it. By default it is `floor`. */
  readonly ground?: Surface | Role;
  /**
   * `flat` is lines on the ground, with no body. A `solid` body, the default, shows in reverse on
   * a terminal without colour, and a `textured` one is known there by its characters alone.
   */
  readonly body?: "flat" | "solid" | "textured";
  /** The characters for a theme that draws in ASCII. `█` and `§` may be among them. */
  readonly ascii?: Drawing;
}
