import {
  type Cell,
  type Grid,
  type Look,
  type Mark,
  printable,
  textWidth,
} from "../../../core/api/mod.ts";
import { CONTINUATION } from "./canvas.ts";

/** The size is in characters. Twice as many columns as rows look square. */
export interface TileSize {
  readonly width: number;
  readonly height: number;
}

/** The largest is tried first. */
export const TILE_SIZES: readonly TileSize[] = [
  { width: 6, height: 3 },
  { width: 4, height: 2 },
  { width: 2, height: 1 },
];

/** Text is easier to read with a column on either side, where a mark can put its signs too. */
export function tileSizesFor(grid: Grid): readonly TileSize[] {
  let longest = 0;
  for (const row of grid) {
    for (const { text } of row) {
      if (text !== undefined) longest = Math.max(longest, textWidth(text), 1);
    }
  }
  if (longest === 0) return TILE_SIZES;
  const [large, medium, small] = TILE_SIZES;
  return [large, medium, { width: Math.min(longest, 2) + 2, height: 1 }, small];
}

export interface Joints {
  readonly right: boolean;
  readonly down: boolean;
}

/** An `edge` has the body's colour on the ground. */
export interface Stroke {
  readonly glyph: string;
  readonly part: "ground" | "body" | "edge";
}

export interface TileSpec {
  readonly cell: Cell;
  readonly look: Look;
  readonly size: TileSize;
  readonly joints: Joints;
  readonly mark?: Mark;
  readonly isAscii?: boolean;
}

const BLOCK = /[▀-▇▉-▐▖-▟]/;

/** A smallest picture matches if it is a sign with a filler after it, or an even texture. */
const WHOLE_ON_THE_LEFT = /^[^ ·][ █·:.]$|^([^\p{L} ])\1$/u;

/**
 * These stand left and right of a marked cell, so that no mark rests on colour alone. The second is
 * ASCII.
 */
const SIGNS = {
  cursor: ["▸◂", "><"],
  selected: ["»«", "=="],
  option: ["++", "++"],
  hint: ["??", "??"],
  danger: ["!!", "!!"],
  ghost: ["", ""],
  collision: ["××", "xx"],
  left: ["←←", "<<"],
  up: ["↑↑", "^^"],
  right: ["→→", ">>"],
  down: ["↓↓", "vv"],
} as const;

export function tileArt(spec: TileSpec): Stroke[][] {
  const { cell, look, size, mark } = spec;
  const isOutline = mark?.cell !== undefined && look.ghostArt !== undefined;
  const art = fitted((isOutline ? look.ghostArt : look.art) ?? [], size, look.body === "flat");
  const rows = art.map((row) => row.map((character) => strokeOf(character, spec)));
  addJoints(rows, (isOutline ? look.ghostJoints : look.joints)?.[size.height - 1] ?? "", spec);
  // Being hollow tells a ghost from the real thing, but an outline may mean several things.
  const hasSigns = mark?.direction || (!mark?.text && (!mark?.cell || isOutline));
  if (mark && hasSigns) addSigns(rows, art, mark, spec);
  const text = mark?.text || cell.text;
  if (text) addText(rows, text, spec);
  return rows;
}

/** The picture is cropped or padded to the size. */
function fitted(art: readonly string[], { width, height }: TileSize, isFlat: boolean): string[][] {
  const rows = (art[height - 1] ?? art.at(-1) ?? "").split("\n").map((row) => [...row]);
  const used = new Set(rows.flat());
  const isTexture = height === 1 && used.size === 1 && rows[0].length === 2;
  const filler = isTexture ? rows[0][0] : isFlat ? " " : "█";
  const left = Math.max(0, (width - rows[0].length + (height === 1 ? 1 : 0)) >> 1);
  const top = Math.max(0, (height - rows.length) >> 1);
  return Array.from(
    { length: height },
    (_, y) => Array.from({ length: width }, (_, x) => rows[y - top]?.[x - left] ?? filler),
  );
}

function strokeOf(character: string, { cell, look, mark, isAscii }: TileSpec): Stroke {
  if (character === " ") return { glyph: " ", part: "ground" };
  if (character === "§") return { glyph: narrow(cell.glyph), part: "body" };
  if (BLOCK.test(character)) return { glyph: mark?.cell ? " " : character, part: "edge" };
  const isInk = look.body === "flat" && !mark?.cell;
  if (character === "█") return { glyph: !isInk ? " " : isAscii ? "#" : "█", part: "body" };
  return { glyph: narrow(character), part: "body" };
}

function narrow(character: string): string {
  const shown = printable(character);
  return textWidth(shown) === 1 ? shown : "?";
}

function addJoints(rows: Stroke[][], [across, downward]: string, spec: TileSpec): void {
  const { size: { width, height }, joints: { right, down } } = spec;
  const joint = (character: string): Stroke =>
    character === "█" ? strokeOf(character, spec) : { glyph: narrow(character), part: "edge" };
  if (right && across) rows[(height - 1) >> 1][width - 1] = joint(across);
  if (down && downward && height > 1) rows[height - 1][(width - 1) >> 1] = joint(downward);
}

function addSigns(rows: Stroke[][], art: string[][], mark: Mark, spec: TileSpec): void {
  const { cell, size: { width, height }, isAscii } = spec;
  const text = mark.text || cell.text;
  const [left, right] = SIGNS[mark.direction ?? mark.kind]?.[isAscii ? 1 : 0] ?? "";
  if (!left) return;
  const row = rows[(height - 1) >> 1];
  const put = (x: number, glyph: string): void => void (row[x] = { glyph, part: "body" });
  if (width === 2) {
    // A picture that is whole in its left character stays. Half of one would only be noise.
    if (!text && !WHOLE_ON_THE_LEFT.test(art[0].join(""))) put(0, left);
    return put(1, right);
  }
  const isBlank = (column: number): boolean => art.every((line) => " ·╱/".includes(line[column]));
  const isEmpty = !text && art[0].every((_, column) => isBlank(column));
  if (isEmpty && height > 1 && (mark.direction || ["option", "collision"].includes(mark.kind))) {
    put(width / 2 - 1, left);
    return put(width / 2, right);
  }
  // A picture that leaves only its last column free, for a joint, has its middle further left.
  const isOffCentre = height > 1 &&
    (text ? textWidth(text) === 1 : isBlank(width - 1) && !isBlank(0));
  const inset = Math.max(0, height - 2);
  put(inset, left);
  put(width - 1 - inset - (isOffCentre ? 1 : 0), right);
}

function addText(rows: Stroke[][], text: string, { size, isAscii }: TileSpec): void {
  const shown = printable(text).normalize().replace(isAscii ? /[^ -~]/gu : /[\n\p{M}]/gu, "?");
  const characters = [...shown].flatMap((one) => textWidth(one) === 2 ? [one, CONTINUATION] : one);
  const length = Math.min(characters.length, characters[2] === CONTINUATION ? 1 : 2);
  const left = (size.width - length) >> 1;
  for (let x = 0; x < length; x++) {
    rows[(size.height - 1) >> 1][left + x] = { glyph: characters[x], part: "body" };
  }
}
