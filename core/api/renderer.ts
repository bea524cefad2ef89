import type { Look, MarkKind, Role, Style, Surface } from "./look.ts";
import type { Text } from "./messages.ts";
import type { Point, Scene } from "./scene.ts";

/** Something said to the player. */
export interface Notice {
  /** The words. */
  readonly text: Text;
  /** The mood. */
  readonly tone: "info" | "good" | "bad";
}

/** A line of a menu or a table. */
export interface Row {
  /** The left column. */
  readonly label: Text;
  /** The right column. */
  readonly detail?: Text;
  /** A sign in front of a level. */
  readonly badge?: "solved" | "assisted" | "started" | "locked" | "invalid";
  /** The row names the ones below it. */
  readonly heading?: boolean;
}

/** Rows that may be too many to build at once. */
export interface List {
  /** How many there are. */
  readonly length: number;
  /** Builds one, counting from 0. */
  row(index: number): Row;
  /** In a menu, the chosen row. */
  readonly selected?: number;
  /** Some rows bring a scene, so the menu keeps room for one. */
  readonly hasPreviews?: boolean;
  /** In a table, how many lines the player has scrolled down. */
  readonly scroll?: number;
}

/** An entry of the key bar. */
export interface KeyHint {
  /** The key, named as in `Command.keys`, or `arrows`. */
  readonly key: string;
  /** What it does. */
  readonly label: Text;
}

/** The player's way of looking at a scene. All of it starts at 0. */
export interface Viewpoint {
  /** Steps by which `Scene.pile` is turned. */
  readonly turn: number;
  /** Steps towards larger cells. A renderer follows the changes as far as it can. */
  readonly zoom?: number;
  /** Steps by which the view was moved to the right and down, which a renderer follows as it can. */
  readonly pan?: Point;
  /** In this frame, the player has asked a brief renderer for the whole board. */
  readonly wantsBoard?: boolean;
}

/** Everything on screen at one moment. */
export interface Frame {
  /** Which screen this is: `play`, `won`, `launcher`, `help` and so on. */
  readonly screen: string;
  /** Where the player is, from the general to the particular. */
  readonly title: readonly Text[];
  /** A few lines of introduction. */
  readonly description?: Text;
  /** A position. Beside a list it is a preview. */
  readonly scene?: Scene;
  /** How the player has chosen to look at the scene. */
  readonly viewpoint?: Viewpoint;
  /** A menu or a table. */
  readonly list?: List;
  /** A box on top of the rest. */
  readonly dialog?: { readonly title: Text; readonly lines: readonly Text[] };
  /** What the last action had to say. */
  readonly notices: readonly Notice[];
  /** An open input line. `cursor` is an index into `text`. */
  readonly prompt?: { readonly label: Text; readonly text: string; readonly cursor: number };
  /** The most useful keys, best first. */
  readonly keys: readonly KeyHint[];
  /** Whether mouse movement is wanted. */
  readonly hover?: boolean;
  /** Whether mouse movement is wanted while the button is down. */
  readonly drag?: boolean;
}

/** What lies at a place on the screen. At most one field is set. */
export interface Target {
  /** A board cell. */
  readonly cell?: Point;
  /** The id of a panel item. */
  readonly item?: string;
  /** The index of a list row. */
  readonly row?: number;
  /** An entry of the key bar. */
  readonly key?: string;
  /** A step for the view, at the edge of a board that goes on. */
  readonly pan?: Point;
}

/** How pictures are sent to the terminal. With `auto`, the terminal's answers decide. */
export type Graphics = "auto" | "kitty" | "sixel" | "iterm" | "off";

/** What a renderer draws with. */
export interface Output {
  /** Sends text to standard output. */
  write(text: string): void;
  /** The terminal's size now. */
  size(): { readonly columns: number; readonly rows: number };
  /** Words in the player's language, free of control characters other than line ends. */
  translate(text: Text): string;
  /** The player's theme now, with what it extends filled in. */
  theme(): Theme;
  /** Bits of colour: 24, 8 (256 colours), 4 (16 colours) or 0. */
  colorDepth(): number;
  /** The player's choice now. It is `off` in place of `auto` where only text is safe or wanted. */
  graphics?(): Graphics;
  /**
   * Sends queries, and then the request for device attributes that every terminal answers. Gives
   * the replies up to that one, each as a whole sequence. A mute terminal never gives them. Only a
   * full-screen renderer on a terminal has this.
   */
  ask?(queries: string): Promise<readonly string[]>;
  /** Has the last frame drawn again, as for the next step of an animation. */
  redraw?(): void;
}

/** What `Renderer.open` gives: it draws frames until it is closed. */
export interface Display {
  /** Shows a frame. */
  draw(frame: Frame): void;
  /** What the last frame has at a character position, counted from 0. */
  locate?(position: Point): Target | undefined;
  /** If it has asked for mouse reports in pixels: the character position of one, with fractions. */
  positionOf?(reported: Point): Point;
  /** The player has pressed a key or a button, so any animation should end. A frame follows. */
  interrupt?(): void;
  /** While this is true after the first frame, loading that can wait does so, for a moment. */
  isDetecting?(): boolean;
  /** How far the last frame's table can scroll. */
  scrollLimit?(): number;
  /**
   * Forgets what is on the screen, so that the next frame is drawn whole. A display that has turned
   * on focus reports is also reset when the player comes back to the window.
   */
  reset?(): void;
  /** Hands the terminal back while the process is stopped. `reset` and a frame follow. */
  suspend?(): void;
  /** Puts text on the clipboard. */
  copy?(text: string): void;
  /** Leaves the terminal as it was found. A `farewell` frame should stay readable after exit. */
  close?(farewell?: Frame): void;
}

/** A way to show any game. */
export interface Renderer {
  /** What `--renderer` takes. */
  readonly id: string;
  /** `keys` takes over the terminal and redraws freely; `lines` gets a frame for each typed line. */
  readonly input: "keys" | "lines";
  /** It gives the board only when asked, so the runtime offers the word `board`. */
  readonly isBrief?: boolean;
  /** Starts drawing. */
  open(output: Output): Display;
  /** Gives a file for `kirako picture`, or nothing if it cannot draw these scenes. */
  picture?(request: PictureRequest): Promise<Uint8Array | undefined>;
}

/** What a picture file is to show. */
export interface PictureRequest {
  /** A `png` has one scene, and a `gif` has one for the start and one for each move. */
  readonly format: "png" | "gif";
  /** Goes through the scenes, as often as it is called. */
  scenes(): Iterable<Scene>;
  /** Whether the last scene is a win. */
  readonly isWon: boolean;
  /** The player's theme, with what it extends filled in. */
  readonly theme: Theme;
}

/** Rows of pixels, each as red, green, blue and alpha. The colours are not premultiplied. */
export interface Bitmap {
  /** The pixels in a row. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** Four bytes for each pixel. */
  readonly data: Uint8ClampedArray;
}

/** Colours and pictures for a full-screen renderer. No colour can hide what shapes tell apart. */
export interface Theme {
  /** What `--theme` takes. The message `theme.ID` names it, if there is one. */
  readonly id: string;
  /** The theme that supplies what this one leaves out; by default the first one registered. */
  readonly extends?: string;
  /** Whether to draw with ASCII characters only. */
  readonly ascii?: boolean;
  /** A style for each surface, role and mark. */
  readonly styles?: Readonly<Partial<Record<Surface | Role | MarkKind, Style>>>;
  /** Bead colours, reused in order when there are more pieces. */
  readonly palette?: readonly string[];
  /** A board with something of every kind on it, for the settings to show the theme by. */
  readonly sample?: Scene;
  /** Gives the tiles of a skin in the common skin format, or nothing if they cannot be read. */
  readonly skin?: () => Bitmap | undefined;
  /** Looks by the name of a role, or of a game's own look, whose fields these then replace. */
  readonly looks?: Readonly<Record<string, Look>>;
}
