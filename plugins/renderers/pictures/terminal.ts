// deno-lint-ignore-file no-control-regex
// Finds out from a terminal's replies which pictures it shows, and how large its cells are.

import type { Graphics, Output } from "../../../core/api/mod.ts";
import type { Size } from "./art/bitmap.ts";

export interface Abilities {
  readonly protocol: Exclude<Graphics, "auto" | "off">;
  /** The pixels of one character. */
  readonly cell: Size;
  /** A Sixel picture may have so many. */
  readonly colors: number;
  /** The mouse can be reported in pixels, so tiles need not end where characters do. */
  readonly hasPixelMouse: boolean;
  /** xterm keeps only its last few pictures, so another window in front of it leaves a hole. */
  readonly isForgetful: boolean;
  /** The clear pixels of a Sixel leave the picture under them, where mlterm shows the page. */
  readonly hasClearPixels: boolean;
}

const SIZE_QUERIES = "\x1b[16t\x1b[14t";
const LARGEST_SIXEL_QUERY = "\x1b[?2;1;0S";
const COLORS_QUERY = "\x1b[?1;1;0S";
const KITTY_QUERY = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
const PIXEL_MOUSE_QUERY = "\x1b[?1016$p";

/** This is the cell of a VT340, and is assumed if pictures are forced on a silent terminal. */
const USUAL_CELL = { width: 10, height: 20 };
const MOST_COLORS = 256;
/** With fewer colours than this, text looks better. */
const LEAST_COLORS = 64;
/** Where something has to be drawn anyway, the terminal gets so long to answer. */
const PATIENCE_MS = 400;

/** `asked` gives the replies to the first queries. Nothing more is asked unless it `isWanted`. */
export async function abilitiesOf(
  output: Output,
  graphics: Graphics,
  asked: Promise<readonly string[]>,
  isWanted: () => boolean,
): Promise<Abilities | undefined> {
  const isForced = graphics !== "auto";
  const first = (await (isForced ? inTime(asked) : asked))?.join("");
  const name = first?.match(/\x1bP>\|([^\x1b]*)/)?.[1] ?? "";
  if (!isWanted() || !isForced && /^(tmux|zellij)/i.test(name)) return undefined;

  const hasSixel = /\[\?[\d;]*;4[;c]/.test(first ?? "");
  // A terminal without Sixel may take its queries for an order to scroll.
  const queries = KITTY_QUERY + PIXEL_MOUSE_QUERY +
    (hasSixel ? COLORS_QUERY + LARGEST_SIXEL_QUERY : "");
  const replies = first ? first + (await output.ask!(queries)).join("") : "";
  if (!isWanted()) return undefined;
  const colors = Math.min(MOST_COLORS, numbersIn(replies, /\[\?1;0;(\d+)S/)?.[0] || MOST_COLORS);
  const protocol = isForced
    ? graphics
    : bestProtocol(name, replies.includes("\x1b_Gi=31;OK"), hasSixel && colors >= LEAST_COLORS);
  if (protocol === "off") return undefined;
  const cell = await cellFrom(output, replies);
  if (!cell && !isForced) return undefined;
  // iTerm2's pictures are scaled to their cells, so its pixels need not be those of the mouse.
  const hasPixelMouse = !!cell && protocol !== "iterm" && /\[\?1016;[12]\$y/.test(replies);
  const isXterm = name.startsWith("XTerm");
  return {
    protocol,
    cell: cell ?? USUAL_CELL,
    colors,
    hasPixelMouse,
    isForgetful: isXterm,
    hasClearPixels: isXterm,
  };
}

/** Some terminals answer for more protocols than they draw well. */
function bestProtocol(
  name: string,
  hasKitty: boolean,
  hasSixel: boolean,
): Exclude<Graphics, "auto"> {
  if (/^(iTerm2|WezTerm)/.test(name)) return "iterm";
  if (hasKitty && !(hasSixel && name.startsWith("xterm.js"))) return "kitty";
  return hasSixel ? "sixel" : "off";
}

/** Zooming the font changes the cell. A terminal that does not answer in time gives nothing. */
export async function measureCell(
  output: Output,
  { protocol }: Abilities,
  isWanted: () => boolean,
): Promise<Size | undefined> {
  const queries = SIZE_QUERIES + (protocol === "sixel" ? LARGEST_SIXEL_QUERY : "");
  const replies = await inTime(output.ask!(queries));
  return replies && isWanted() ? cellFrom(output, replies.join("")) : undefined;
}

async function cellFrom(output: Output, replies: string): Promise<Size | undefined> {
  const { columns, rows } = output.size();
  const [height, width] = numbersIn(replies, /\[6;(\d+);(\d+)t/) ?? [];
  const window = numbersIn(replies, /\[4;(\d+);(\d+)t/);
  const told = plausible(width, height) ??
    (window && plausible(window[1] / columns, window[0] / rows));
  const largest = numbersIn(replies, /\[\?2;0;(\d+);(\d+)S/);
  return told ?? (largest && await cellFromSixel(output, largest));
}

/** xterm's largest Sixel is its window, but by default no more than this on each side. */
const XTERM_LIMIT = 1000;
const PROBE_SIDE = 960;

/** Where the largest Sixel is not the window, the cursor shows how many cells a clear one takes. */
async function cellFromSixel(output: Output, largest: number[]): Promise<Size | undefined> {
  const { columns, rows } = output.size();
  const [isWide, isHigh] = largest.map((side) => side >= XTERM_LIMIT);
  let [width, height] = [largest[0] / columns, largest[1] / rows];
  if (isWide || isHigh) {
    const [across, down] = [isWide, isHigh].map((isCapped) => isCapped ? PROBE_SIDE : 6);
    const clear = `\x1bP0;1q"1;1;${across};${down}${"-".repeat(down / 6 - 1)}!${across}?\x1b\\`;
    // This mode leaves the cursor to the right of a picture, on its last row.
    const replies = await inTime(output.ask!(`\x1b[?8452h\x1b[2H${clear}\x1b[6n\x1b[?8452l`));
    const [row, column] = numbersIn(replies?.join("") ?? "", /\[(\d+);(\d+)R/) ?? [];
    if (isWide) width = Math.ceil(across / (column - 1));
    if (isHigh) height = Math.ceil(down / (row - 1));
  }
  return plausible(width, height);
}

function plausible(width: number, height: number): Size | undefined {
  const isPlausible = width >= 4 && width <= 64 && height >= width && height <= 4 * width;
  return isPlausible ? { width: Math.floor(width), height: Math.floor(height) } : undefined;
}

function numbersIn(replies: string, pattern: RegExp): number[] | undefined {
  return pattern.exec(replies)?.slice(1).map(Number);
}

function inTime<T>(promise: Promise<T>): Promise<T | undefined> {
  const { promise: late, resolve } = Promise.withResolvers<undefined>();
  const timer = setTimeout(() => resolve(undefined), PATIENCE_MS);
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}
