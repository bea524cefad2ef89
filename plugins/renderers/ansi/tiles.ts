import {
  type Cell,
  contrast,
  type Grid,
  type Look,
  type Mark,
  type Point,
  type Surface,
  textWidth,
} from "../../../core/api/mod.ts";
import { type PaintContext, type Pen } from "./canvas.ts";
import { inkOn, mixed } from "./color.ts";
import {
  isBead,
  type Looks,
  markedPen,
  narrow,
  signOf,
  textColumns,
  type TileSize,
} from "./looks.ts";
import { type Layer, Pieces } from "./pieces.ts";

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
  /** There are colours enough to show a selection as a lighter shade. */
  readonly hasTints?: boolean;
}

const BLOCK = /[▀-▇▉-▐▖-▟]/;

/** A smallest picture matches if it is a sign with a filler after it, or an even texture. */
const WHOLE_ON_THE_LEFT = /^[^ ·][ █·:.]$|^([^\p{L} ])\1$/u;

function tileArt(spec: TileSpec): Stroke[][] {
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
  const [left, right] = signOf(mark, isAscii);
  const isTintedWall = spec.hasTints && mark.kind === "selected" && cell.role === "wall";
  if (!left || isUnderfoot(cell, mark) || isTintedWall) return;
  const y = (height - 1) >> 1;
  const put = (x: number, glyph: string): void => void (rows[y][x] = { glyph, part: "body" });
  const isBlank = (column: number): boolean => art.every((line) => " ·╱/".includes(line[column]));
  const isEmpty = !text && art[0].every((_, column) => isBlank(column));
  if (isEmpty && mark.kind !== "cursor") return put((width - 1) >> 1, right);
  if (width === 2) {
    // A picture that is whole in its left character stays. Half of one would only be noise.
    if (!text && !WHOLE_ON_THE_LEFT.test(art[0].join(""))) put(0, left);
    return put(1, right);
  }
  // A picture that leaves only its last column free, for a joint, has its middle further left.
  const isOffCentre = height > 1 &&
    (text ? textWidth(text) === 1 : isBlank(width - 1) && (isEmpty || !isBlank(0)));
  // The signs keep off a picture's frame.
  const isFramed = !text && height > 1 && /[┌╔+*]/.test(art[0][0]) && !isOffCentre;
  const inset = isFramed ? 1 : Math.max(0, height - 2);
  put(inset, left);
  put(width - 1 - inset - (isOffCentre ? 1 : 0), right);
}

/** These marks are about a place, and the player who stands there stays as they are. */
function isUnderfoot({ role }: Cell, { kind }: Mark): boolean {
  return role.startsWith("player") && (kind === "option" || kind === "collision");
}

function addText(rows: Stroke[][], text: string, { size, isAscii }: TileSpec): void {
  const columns = textColumns(text, isAscii), left = (size.width - columns.length) >> 1;
  columns.forEach((glyph, x) => rows[(size.height - 1) >> 1][left + x] = { glyph, part: "body" });
}

type Tile = readonly (Point & { readonly glyph: string; readonly pen: Pen })[];

const ALONE: Joints = { right: false, down: false };

/** Below this a ghost gives up its piece's colour, to be seen at all. */
const LEAST_GHOST_CONTRAST = 2;
/** Floor that cannot be chosen has this share of the mark's colour, since there is often much of it. */
const BARRED = 0.25;
const MOST_KEPT = 2000;
const kept = new WeakMap<Looks, Map<string, Tile>>();

/** Makes the picture of each kind of cell once, and keeps it for later frames. */
export class Tiles {
  readonly #context: PaintContext;
  readonly #looks: Looks;
  readonly #size: TileSize;
  readonly #layer: Layer;
  readonly #pieces: Pieces;
  readonly #ground?: Surface;
  readonly #made: Map<string, Tile>;
  /** Games reuse their cell objects, so most cells are found here without building a key. */
  readonly #unmarked = new Map<Cell, Tile>();

  /** A `ground` that is given lies under every cell. */
  constructor(context: PaintContext, looks: Looks, size: TileSize, layer: Layer, ground?: Surface) {
    this.#context = context;
    this.#looks = looks;
    this.#size = size;
    this.#layer = layer;
    this.#pieces = new Pieces(context, looks, size, layer);
    this.#ground = ground;
    this.#made = kept.get(looks) ?? new Map();
    if (this.#made.size > MOST_KEPT) this.#made.clear();
    kept.set(looks, this.#made);
  }

  /** Draws the cell that is at `place` in its grid, with its top left at `at` on the canvas. */
  stamp(at: Point, place: Point): void {
    if (this.#pieces.stamp(at, place)) return;
    const mark = this.#layer.markAt(place.x, place.y);
    const cell = mark?.cell ?? this.#layer.cellAt(place.x, place.y)!;
    if (cell.role === "void" && !mark && !cell.text && !cell.look) return;
    const tile = (!mark && this.#unmarked.get(cell)) || this.#tile(cell, place, mark);
    const { canvas } = this.#context;
    for (const { x, y, glyph, pen } of tile) canvas.put(at.x + x, at.y + y, glyph, pen);
  }

  #tile(cell: Cell, { x, y }: Point, mark?: Mark): Tile {
    const cellAt = (x: number, y: number): Cell | undefined =>
      mark?.cell ? this.#layer.markAt(x, y)?.cell : this.#layer.cellAt(x, y);
    const look = this.#looks.of(cell);
    const joins = (other?: Cell): boolean =>
      other?.glyph === cell.glyph && this.#looks.of(other).joints !== undefined;
    const joints = look.joints
      ? { right: joins(cellAt(x + 1, y)), down: joins(cellAt(x, y + 1)) }
      : ALONE;
    const key = `${this.#context.depth} ${this.#size.width} ${this.#size.height} ${this.#ground} ` +
      `${cell.role} ${cell.glyph} ${cell.color} ${cell.look} ${cell.text} ` +
      `${joints.right} ${joints.down} ${mark?.kind} ${mark?.direction} ${mark?.text} ${!mark
        ?.cell}`;
    let tile = this.#made.get(key);
    if (!tile) this.#made.set(key, tile = this.#make(cell, look, joints, mark));
    if (!mark && !look.joints) this.#unmarked.set(cell, tile);
    return tile;
  }

  #make(cell: Cell, look: Look, joints: Joints, mark?: Mark): Tile {
    const isAscii = this.#context.theme.ascii, hasTints = this.#context.depth >= 8;
    const { body, ground } = this.#pens(cell, look, mark);
    const pens = {
      ground,
      body: body ? { ...body, solid: look.body !== "textured" } : ground,
      edge: body ? { fg: body.bg, bg: ground.bg } : ground,
    };
    return tileArt({ cell, look, size: this.#size, joints, mark, isAscii, hasTints })
      .flatMap((row, y) => row.map(({ glyph, part }, x) => ({ x, y, glyph, pen: pens[part] })));
  }

  /** Without a `body`, all of the picture is lines on the ground. */
  #pens(cell: Cell, look: Look, mark?: Mark): { body?: Pen; ground: Pen } {
    const context = this.#context;
    const isFlat = look.body === "flat";
    const own = this.#looks.penOf(context, cell);
    const { bg } = context.pen(this.#ground ?? look.ground ?? (isBead(cell) ? "slot" : "floor"));
    let marked = mark && context.pen(mark.kind);
    const isPlace = mark?.kind === "option" ||
      mark?.kind === "collision" && (isFlat || isUnderfoot(cell, mark));
    if (isPlace && mark.kind === "collision" && context.depth >= 8 && marked!.bg && bg) {
      marked = { ...context.ink("bad"), bg: mixed(marked!.bg, bg, BARRED) };
    }
    if (mark?.cell) {
      const ground = mark.kind === "hint" ? { fg: marked!.bg, bg } : marked;
      const ink = isFlat ? own.fg : own.bg, paper = ground?.bg;
      const isFaint = ink && paper && contrast(ink, paper) < LEAST_GHOST_CONTRAST;
      return { ground: { fg: isFaint ? inkOn(paper) : ink, bold: true, ...ground } };
    }
    // What stands on a marked place keeps its own colours.
    if (isPlace && cell.role !== "floor") {
      return isFlat
        ? { ground: { ...marked, ...own, bg: marked!.bg } }
        : { body: own, ground: marked! };
    }
    const under = (pen: Pen): Pen => mark ? markedPen(context, pen, mark) : pen;
    if (isFlat) return { ground: isPlace ? { bg, ...own, ...marked } : under({ bg, ...own }) };
    // A plain block is known by its colour alone, so it keeps that and takes only the signs.
    const isPlain = !cell.text && /^[\s▀-▟]*$/.test(look.art?.join("") ?? "") &&
      look.body !== "textured";
    return { body: isPlain ? own : under(own), ground: { bg } };
  }
}

/** This one colour stands for a cell where there is no room for a picture. */
export function colorOf(
  context: PaintContext,
  looks: Looks,
  cell: Cell,
  mark?: Mark,
): string | undefined {
  const look = looks.of(cell), own = looks.penOf(context, cell);
  if (mark) return context.pen(mark.kind).bg;
  if (look.body !== "flat") return own.bg;
  // A goal must not pass for a box on it.
  if (cell.role === "goal" && own.fg) return mixed(own.fg, "#000000", 0.55);
  return context.pen(look.ground ?? "floor").bg;
}
