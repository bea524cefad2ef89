// Beads that belong together are drawn as one shape, with a gap on its right and under it. A fixed
// piece is smooth and matt, one that can be moved has a stud on each bead, and a ghost is hollow.

import type { Cell, Mark, Point } from "../../../core/api/mod.ts";
import type { PaintContext, Pen } from "./canvas.ts";
import { inkOn, legibleOn, mixed } from "./color.ts";
import { junction } from "./guides.ts";
import { type Looks, markedPen, narrow, signOf, textColumns, type TileSize } from "./looks.ts";

/** This is a grid with its marks. Off the grid there is nothing. */
export interface Layer {
  cellAt(x: number, y: number): Cell | undefined;
  markAt(x: number, y: number): Mark | undefined;
  /** A piece may have a single bead here, and go on in another grid. */
  readonly isPartOfPile?: boolean;
  /** Lines or clues lead the eye here, so the slots need no gaps. */
  readonly isRuled?: boolean;
}

/** Tells whether the cell that lies so far from a bead is part of the same shape. */
type Belongs = (dx: number, dy: number) => boolean;

/** A fixed piece keeps this share of its colour, and the rest is the page's. */
const MATT = 0.7;
/** A stud has this share of the ink, and the rest is its piece's colour. */
const STUD = 0.35;
/** A ghost has this share of its piece's colour inside. */
const TINT = 0.2;

const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1]] as const;

/** Draws the beads and slots whose looks have no pictures of their own. */
export class Pieces {
  readonly #context: PaintContext;
  readonly #looks: Looks;
  readonly #size: TileSize;
  readonly #layer: Layer;
  /** For each cell that has been asked about, this says whether it bears its piece's letter. */
  readonly #lettered = [new Map<string, boolean>(), new Map<string, boolean>()];

  constructor(context: PaintContext, looks: Looks, size: TileSize, layer: Layer) {
    this.#context = context;
    this.#looks = looks;
    this.#size = size;
    this.#layer = layer;
  }

  /** Draws the cell at `place` with its top left at `at`. False if a picture has to do that. */
  stamp(at: Point, place: Point): boolean {
    const cell = this.#layer.cellAt(place.x, place.y)!, mark = this.#layer.markAt(place.x, place.y);
    if (!this.#looks.isShape(mark?.cell ?? cell, mark?.cell !== undefined)) return false;
    if (!mark || !isOutlined(mark)) this.#paintSolid(at, place, cell, mark);
    else {
      // A piece that is hit keeps its joints, so that it stays one shape under the ghost.
      if (!mark.cell) this.#paintSolid(at, place, cell);
      this.#paintGhost(at, place, mark.cell ?? cell, mark);
    }
    return true;
  }

  #paintSolid(at: Point, place: Point, cell: Cell, mark?: Mark): void {
    const context = this.#context, isSlot = cell.role === "slot";
    const isBare = this.#isCramped && cell.role === "fixedBead" && !mark;
    const own = isBare ? context.pen("page") : bodyPen(context, this.#looks, cell);
    const body = mark ? markedPen(context, own, mark) : own;
    this.#fill(at, isSlot && this.#layer.isRuled ? body : this.#groundOf(cell), body, (dx, dy) => {
      const x = place.x + dx, y = place.y + dy, other = this.#layer.markAt(x, y);
      const isMarkedAlike = mark && other?.kind === mark.kind && !other.cell;
      // Slots under one kind of mark make a region. A joint shows a mark if both of its beads do.
      if (isSlot) {
        return isMarkedAlike && this.#layer.cellAt(x, y)?.role === "slot" ? body : undefined;
      }
      if (this.#isSamePiece(place, dx, dy)) return isMarkedAlike ? body : own;
    });

    const sign = mark && signOf(mark, context.theme.ascii), isCursor = mark?.kind === "cursor";
    const isLettered = !isSlot && (isCursor || this.#isCramped || this.#bearsLetter(place));
    const name = mark?.text || cell.text || (isLettered ? narrow(cell.glyph) : undefined);
    if (isCursor) return this.#label(at, body, name ?? " ", sign);
    const stud = context.theme.ascii ? "o" : this.#size.height > 1 ? "●" : "•";
    const hasStud = cell.role === "bead" && this.#layer.isPartOfPile && !this.#isCramped &&
      !STEPS.some(([dx, dy]) => this.#isSamePiece(place, dx, dy));
    const beside = mark?.text && !mark.direction
      ? ""
      : sign?.[1] ?? (hasStud ? context.theme.ascii ? stud : "•" : "");
    if (name) return this.#label(at, body, name, beside);
    if (sign) return this.#label(at, body, sign[1]);
    if (isSlot) return this.#label(at, body, context.theme.ascii ? "." : "·");
    if (cell.role !== "bead") return;
    const isShaded = context.depth >= 8 && body.fg && body.bg;
    this.#label(at, isShaded ? { ...body, fg: mixed(body.fg!, body.bg!, STUD) } : body, stud);
  }

  /** With neither gaps nor colours, only a letter on each bead tells the pieces apart. */
  get #isCramped(): boolean {
    return this.#context.depth === 0 && this.#size.height === 1;
  }

  #groundOf(cell: Cell): Pen {
    return { bg: this.#context.pen(this.#looks.of(cell).ground ?? "page").bg };
  }

  /** Fills a tile with its body, and its gap with the joints that `jointTo` gives. */
  #fill(
    at: Point,
    ground: Pen,
    body: Pen,
    jointTo: (dx: number, dy: number) => Pen | undefined,
  ): void {
    const context = this.#context, { canvas } = context, { width, height } = this.#size;
    if (height === 1) return canvas.fill({ ...at, width, height }, body);
    const right = jointTo(1, 0), down = jointTo(0, 1), diagonal = right && down && jointTo(1, 1);
    const corner = diagonal && ([right, down, diagonal].find((pen) => pen !== body) ?? body);
    const x = at.x + width - 1, y = at.y + height - 1;
    canvas.fill({ ...at, width: width - 1, height: height - 1 }, body);
    canvas.fill({ x, y: at.y, width: 1, height: height - 1 }, right ?? ground);
    const [glyph, pen] = halves(context, body, down ?? ground, ground);
    for (let left = at.x; left < x; left++) canvas.put(left, y, glyph, pen);
    canvas.put(x, y, ...halves(context, right ?? ground, corner ?? ground, ground));
  }

  /** Writes in the middle of a tile, with one sign after the text or with two around it. */
  #label(at: Point, pen: Pen, text: string, signs = ""): void {
    const { canvas, theme } = this.#context, { width, height } = this.#size;
    const columns = textColumns(text, theme.ascii);
    const left = (width - columns.length) >> 1, y = at.y + ((height - 1) >> 1);
    const put = (x: number, glyph?: string): void => {
      if (glyph && x >= 0 && x < width) canvas.put(at.x + x, y, glyph, pen);
    };
    columns.forEach((glyph, x) => put(left + x, glyph));
    put(text === " " ? Math.max(0, left - 1) : left - 1, signs.at(-2));
    put(left + columns.length, signs.at(-1));
  }

  #paintGhost(at: Point, place: Point, cell: Cell, mark: Mark): void {
    const context = this.#context, { canvas, theme } = context, { width, height } = this.#size;
    const ground = this.#groundOf(cell), isHit = mark.kind === "collision";
    const pen = isHit ? context.pen("collision") : ghostPen(context, this.#looks, cell);
    const belongs: Belongs = (dx, dy) => this.#isSameGhost(place, dx, dy);
    const isHint = mark.kind === "hint";
    const style = theme.ascii ? (isHint ? "dotted" : "ascii") : isHint ? "double" : "heavy";
    const ends = isHit ? signOf(mark, theme.ascii) : isHint ? "()" : "[]";
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const isGap = height > 1 && x === width - 1 && !belongs(1, 0);
        if (isGap && !mark.cell) continue;
        const glyph = height > 1
          ? junction(outlineAt(x, y, this.#size, belongs), style)
          : ends[0].padEnd(width - 1).concat(ends[1])[x];
        canvas.put(at.x + x, at.y + y, glyph, isGap ? ground : pen);
      }
    }
    const hasSign = mark.direction || !(isHint || mark.kind === "ghost");
    const text = mark.text || mark.cell?.text ||
      (hasSign
        ? signOf(mark, theme.ascii)[1]
        : this.#bearsLetter(place, true) && narrow(cell.glyph));
    if (!text) return;
    if (height === 1 && !isHit) canvas.fill({ ...at, width, height }, pen);
    this.#label(at, pen, text);
  }

  #isSamePiece({ x, y }: Point, dx: number, dy: number): boolean {
    const { cellAt, markAt } = this.#layer, cell = cellAt(x, y)!, other = cellAt(x + dx, y + dy);
    return !markAt(x + dx, y + dy)?.cell && this.#looks.joins(cell, other);
  }

  /** A collision does not say whose it is, and belongs to any ghost beside it. */
  #isSameGhost({ x, y }: Point, dx: number, dy: number): boolean {
    const mark = this.#layer.markAt(x, y)!, other = this.#layer.markAt(x + dx, y + dy);
    if (!other || !isOutlined(other)) return false;
    return !mark.cell || !other.cell || this.#looks.joins(mark.cell, other.cell);
  }

  /** A piece has its letter on its first bead that no mark lies on, or else on its first. */
  #bearsLetter(place: Point, isGhost = false): boolean {
    const known = this.#lettered[Number(isGhost)], keyOf = ({ x, y }: Point) => `${x} ${y}`;
    if (known.has(keyOf(place))) return known.get(keyOf(place))!;
    const beads = [place];
    known.set(keyOf(place), false);
    for (const bead of beads) {
      for (const [dx, dy] of STEPS) {
        const next = { x: bead.x + dx, y: bead.y + dy };
        const isOwn = isGhost ? this.#isSameGhost(bead, dx, dy) : this.#isSamePiece(bead, dx, dy);
        if (!isOwn || known.has(keyOf(next))) continue;
        known.set(keyOf(next), false);
        beads.push(next);
      }
    }
    const isTaken = ({ x, y }: Point): number => {
      const mark = this.#layer.markAt(x, y);
      return Number(!!mark && !(isGhost && !mark.text && ["ghost", "hint"].includes(mark.kind)));
    };
    beads.sort((a, b) => isTaken(a) - isTaken(b) || a.y - b.y || a.x - b.x);
    known.set(keyOf(beads[0]), true);
    return beads[0] === place;
  }
}

/** Gives the pen of a bead or a slot. Among 256 colours, matt pieces would come out alike. */
export function bodyPen(
  context: PaintContext,
  looks: Looks,
  cell: Cell,
  isMatt = cell.role === "fixedBead" && context.depth > 8,
): Pen {
  const own = looks.penOf(context, cell), page = context.pen("page").bg;
  if (cell.role === "slot") return { bg: context.pen("floor").bg, ...own, solid: false };
  if (!isMatt || !own.bg || !page) return { ...own, solid: true };
  const bg = mixed(own.bg, page, MATT);
  return { fg: inkOn(bg), bg, solid: true };
}

/** Gives one character whose upper and lower halves have the backgrounds of two pens. */
export function halves(
  { depth, theme }: PaintContext,
  upper: Pen,
  lower: Pen,
  ground: Pen,
): [string, Pen] {
  const isEven = depth > 0 ? upper.bg === lower.bg : !upper.solid === !lower.solid;
  if (isEven) return [" ", upper];
  // ASCII has no half characters, so a line stands for the gap under a shape.
  if (theme.ascii) return [lower === ground ? "_" : " ", { ...upper, fg: ground.bg, bold: false }];
  return ["▀", { fg: upper.bg, bg: lower.bg, solid: !upper.solid }];
}

function isOutlined({ cell, kind }: Mark): boolean {
  return cell !== undefined || kind === "collision";
}

/** A ghost's lines have the colour of its piece, as far as that can be seen on it. */
function ghostPen(context: PaintContext, looks: Looks, cell: Cell): Pen {
  const color = looks.penOf(context, cell).bg, ghost = context.pen("ghost");
  if (!color || !ghost.bg) return ghost;
  const bg = context.depth > 8 ? mixed(color, ghost.bg, TINT) : ghost.bg;
  return { fg: legibleOn(color, bg), ...ghost, bg };
}

/**
 * A ghost's outline runs through the middles of the outermost characters of its body. The result
 * adds up the sides on which the line leaves this character, as `junction` takes them.
 */
function outlineAt(x: number, y: number, { width, height }: TileSize, belongs: Belongs): number {
  const spans = (at: number, size: number, body: number): number[] =>
    at < 0 ? [-1, 0] : at < body - 1 || at >= size ? [0] : [0, 1];
  // The square between four characters is inside if all the cells that it touches are.
  const isInside = (left: number, top: number): boolean =>
    spans(left, width, width - 1).every((dx) =>
      spans(top, height, height).every((dy) => (dx === 0 && dy === 0) || belongs(dx, dy))
    );
  const [nw, ne, sw, se] = [[x - 1, y - 1], [x, y - 1], [x - 1, y], [x, y]]
    .map(([left, top]) => isInside(left, top));
  return +(nw !== sw) + 2 * +(ne !== se) + 4 * +(nw !== ne) + 8 * +(sw !== se);
}
