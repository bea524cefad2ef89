import { type Cell, type Mark, type Point, printable, textWidth } from "../../../core/mod.ts";
import type { Pen } from "./canvas.ts";
import { inkOn } from "./color.ts";
import type { PaintContext } from "./paint_context.ts";
import { type Scale, spriteSet } from "./sprites.ts";

/** Which neighbours belong to the same piece. */
export interface Joints {
  readonly right: boolean;
  readonly down: boolean;
}

/** A cell as character positions, ready to be stamped. */
export type Tile = readonly (Point & { readonly glyph: string; readonly pen: Pen })[];

const BLOCK = /[▀▄▌▐▖-▟]/;

/** Makes the picture of each kind of cell once for a frame. */
export class Tiles {
  readonly #context: PaintContext;
  readonly #scale: Scale;
  /** Lies under beads. */
  readonly #ground: Pen;
  readonly #made = new Map<string, Tile>();

  constructor(context: PaintContext, scale: Scale, beadGround: Pen) {
    this.#context = context;
    this.#scale = scale;
    this.#ground = beadGround;
  }

  stamp(at: Point, cell: Cell, joints: Joints, mark?: Mark): void {
    const { role, glyph, color } = mark?.cell ?? cell;
    if (role === "void" && !mark) return;
    const key = `${role}${glyph}${color}${joints.right}${joints.down}${mark?.kind}${!mark?.cell}`;
    if (!this.#made.has(key)) this.#made.set(key, this.#make(mark?.cell ?? cell, joints, mark));
    const { canvas } = this.#context;
    for (const { x, y, glyph, pen } of this.#made.get(key)!) {
      canvas.put(at.x + x, at.y + y, glyph, pen);
    }
  }

  #make(cell: Cell, joints: Joints, mark?: Mark): Tile {
    const isPhantom = mark?.cell !== undefined;
    const rows = this.#rows(cell, joints, isPhantom);
    if (mark) this.#addSigns(rows, mark, cell);
    const { body, ground } = this.#pens(cell, mark);
    const letter = textWidth(cell.glyph) === 1 ? printable(cell.glyph) : "?";
    const solid = body && { ...body, solid: cell.role !== "wall" };
    const outline = { fg: body?.bg, bg: ground.bg };
    return rows.flatMap((row, y) =>
      row.map((art, x) => {
        const glyph = art === "§" ? letter : art === "█" ? " " : art;
        if (isPhantom) return { x, y, glyph: BLOCK.test(art) ? " " : glyph, pen: ground };
        if (!solid || art === " ") return { x, y, glyph: art, pen: ground };
        const isNeck = isBead(cell) && "=|".includes(art);
        return { x, y, glyph, pen: BLOCK.test(art) || isNeck ? outline : solid };
      })
    );
  }

  #rows(cell: Cell, { right, down }: Joints, isPhantom: boolean): string[][] {
    const scale = this.#scale;
    const set = spriteSet(this.#context.theme.ascii);
    const split = (art: string): string[][] => art.split(";").map((row) => [...row]);
    if (!isBead(cell)) {
      const art = set.tiles[cell.role]?.[scale - 1];
      return split(art ?? new Array(scale).fill("  ".repeat(scale)).join(";"));
    }
    const { sprite, necks } = set[isPhantom ? "phantom" : cell.role as "bead" | "fixedBead"];
    const rows = split(sprite[scale - 1]);
    const [across, downward] = necks[scale - 1];
    if (right && across) rows[scale - 2][2 * scale - 1] = across;
    if (down && downward) rows[scale - 1][scale - 1] = downward;
    return rows;
  }

  #addSigns(rows: string[][], { kind, cell: phantom }: Mark, cell: Cell): void {
    const [left, right] = spriteSet(this.#context.theme.ascii).signs[kind];
    if (!left) return;
    const scale = this.#scale;
    if (scale === 1) return void (rows[0][1] = right);
    const row = rows[scale - 2];
    if (kind === "option" && cell.role === "floor") {
      return void row.splice(scale - 1, 2, left, right);
    }
    // An outline tells a phantom from the real thing, but a bead's may mean several things.
    if (phantom && !isBead(cell)) return;
    // Beads and lights leave their last column free.
    const last = 2 * scale - (["bead", "fixedBead", "on", "off"].includes(cell.role) ? 2 : 1);
    [row[scale - 2], row[last - scale + 2]] = [left, right];
  }

  /** Without a `body`, all of the picture is lines on the ground. */
  #pens(cell: Cell, mark?: Mark): { body?: Pen; ground: Pen } {
    const context = this.#context;
    const { palette = [] } = context.theme;
    const color = isBead(cell) ? palette[(cell.color ?? 0) % palette.length] : undefined;
    const own: Pen = color ? { fg: inkOn(color), bg: color, bold: true } : context.pen(cell.role);
    const marked = mark && context.pen(mark.kind);
    const floor = color ? this.#ground : context.pen("floor");
    if (mark?.cell) {
      const ground = mark.kind === "hint" ? { fg: marked!.bg, bg: floor.bg } : marked;
      return { ground: { fg: own.bg, bold: true, ...ground } };
    }
    const isFlat = ["void", "floor", "goal", "slot", "off"].includes(cell.role);
    // An option is a place, so what stands on it keeps its own colours.
    if (mark?.kind === "option") {
      return isFlat
        ? { ground: { ...marked, ...own, bg: marked!.bg } }
        : { body: own, ground: marked! };
    }
    if (isFlat) return { ground: { bg: floor.bg, ...own, ...marked } };
    return { body: { ...own, ...marked }, ground: { bg: floor.bg } };
  }
}

function isBead({ role }: Cell): boolean {
  return role === "bead" || role === "fixedBead";
}

/** Looks right and down from a cell for more of the same piece. */
export function jointsAt(
  { x, y }: Point,
  cellAt: (x: number, y: number) => Cell | undefined,
): Joints {
  const cell = cellAt(x, y)!;
  const joins = (other?: Cell): boolean =>
    isBead(cell) && other !== undefined && isBead(other) && other.glyph === cell.glyph;
  return { right: joins(cellAt(x + 1, y)), down: joins(cellAt(x, y + 1)) };
}
