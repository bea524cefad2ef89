// Characters cannot show a pile in perspective. They show an upright cut through it, in which the
// beads lie like bricks, and put a dot on each layer where a bead of the next one sits.

import {
  type Ball,
  type Cell,
  type Mark,
  message,
  type Point,
  type Scene,
  textWidth,
} from "../../../core/api/mod.ts";
import type { BoardLayout } from "./board.ts";
import type { Area, PaintContext, Pen } from "./canvas.ts";
import { legibleOn } from "./color.ts";
import { marginsOf } from "./guides.ts";
import { isBead, type Looks, signOf, type TileSize } from "./looks.ts";
import { bodyPen, halves } from "./pieces.ts";

/** The largest is tried first. A brick has room for the name of its cell, and a gap. */
export const BRICK_SIZES: readonly TileSize[] = [
  { width: 8, height: 3 },
  { width: 6, height: 2 },
  { width: 4, height: 1 },
];

/** A column is half a brick wide, and the rows count from the top. */
interface Brick {
  readonly cell: Point;
  readonly column: number;
  readonly row: number;
}

type Cut = readonly Brick[];

interface Structure {
  readonly cuts: readonly Cut[];
  /** Each ball's cell is listed with the cells of those that it rests on. */
  readonly supports: readonly { readonly cell: Point; readonly under: readonly Point[] }[];
  readonly columns: number;
  readonly rows: number;
}

/** Two balls touch if their centres are this near, in ball widths. */
const TOUCHING = 1.05;
const CAPTION_ROWS = 1;

const structures = new WeakMap<readonly Ball[], Structure>();

function structureOf(pile: readonly Ball[]): Structure {
  if (structures.has(pile)) return structures.get(pile)!;
  const rounded = (value: number): number => Math.round(value * 100) / 100;
  const sorted = (values: number[]): number[] =>
    [...new Set(values.map(rounded))].sort((a, b) => a - b);
  const heights = sorted(pile.map(({ centre }) => -centre.z));
  const under = pile.map(({ centre: { x, y, z } }) =>
    pile.filter(({ centre }) =>
      centre.z < z && Math.hypot(x - centre.x, y - centre.y, z - centre.z) < TOUCHING
    )
  );
  // A cut runs in a direction in which balls lean on each other.
  const leanings = pile.flatMap(({ centre: { x, y } }, at) =>
    under[at].filter(({ centre }) => centre.x > x).map(({ centre }) =>
      Math.atan2(centre.y - y, centre.x - x)
    )
  );
  const cuts = (leanings.length > 0 ? sorted(leanings).reverse() : [0]).flatMap((angle) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const along = ({ centre: { x, y } }: Ball): number => x * cos + y * sin;
    const depth = ({ centre: { x, y } }: Ball): number => Math.round((y * cos - x * sin) * 5);
    const inCuts = sorted(pile.map(depth)).map((at) => pile.filter((ball) => depth(ball) === at));
    return inCuts.filter(({ length }) => length > 1).map((balls) => {
      const places = sorted(balls.map((ball) => Math.round(along(ball) * 5)));
      return balls.map((ball) => ({
        cell: ball.cell,
        column: places.indexOf(Math.round(along(ball) * 5)) * (leanings.length > 0 ? 1 : 2),
        row: heights.indexOf(rounded(-ball.centre.z)),
      }));
    });
  });
  const structure = {
    cuts,
    supports: pile.map(({ cell }, at) => ({ cell, under: under[at].map(({ cell }) => cell) })),
    columns: Math.max(0, ...cuts.map(columnsOf)),
    rows: heights.length,
  };
  structures.set(pile, structure);
  return structure;
}

function columnsOf(cut: Cut): number {
  return Math.max(...cut.map(({ column }) => column)) + 2;
}

/** The size is in characters, and holds any cut through the pile. */
export function cutSize(pile: readonly Ball[], { width, height }: TileSize): TileSize {
  const { columns, rows } = structureOf(pile);
  return { width: columns * width / 2, height: rows * height + CAPTION_ROWS };
}

/** Finds the highest row for a cut at column `x` in which no brick can touch one of the grids. */
export function topOfCut(
  pile: readonly Ball[],
  { width, height }: TileSize,
  x: number,
  grids: readonly Area[],
): number {
  const { cuts, columns } = structureOf(pile);
  let top = 0;
  for (const cut of cuts) {
    const indent = (columns - columnsOf(cut)) / 2;
    for (const { column, row } of cut) {
      const left = x + (indent + column) * width / 2;
      for (const grid of grids) {
        const isAbove = grid.x < left + width && grid.x + grid.width + 1 > left;
        if (isAbove) top = Math.max(top, grid.y + grid.height - row * height);
      }
    }
  }
  return top;
}

function markAt({ marks }: Scene, { x, y }: Point): Mark | undefined {
  return marks?.findLast((mark) => mark.x === x && mark.y === y);
}

/**
 * The cut goes through the focus and through most of what is marked, or else through the most empty
 * cells. Turning leads to the others, until something changes.
 */
function chosenCut({ memory, viewpoint: { turn } }: PaintContext, scene: Scene): Cut | undefined {
  const { focus, board } = scene, all = structureOf(scene.pile!).cuts;
  const focused = all.filter((cut) =>
    cut.some(({ cell }) => cell.x === focus?.x && cell.y === focus.y)
  );
  const cuts = focused.length > 0 ? focused : all;
  const scores = cuts.map((cut) =>
    cut.reduce(
      (sum, { cell }) =>
        sum + (markAt(scene, cell) ? 1e6 : board[cell.y]?.[cell.x]?.role === "slot" ? 1e3 : 1),
      0,
    )
  );
  const subject = `${focus?.x} ${focus?.y} ${scores}`;
  if (memory.cut?.subject !== subject) memory.cut = { subject, turn };
  return cuts.at((scores.indexOf(Math.max(...scores)) + turn - memory.cut.turn) % cuts.length);
}

/** A grid without names for its rows shares those of the first grid. */
function nameOf({ grids = [], labels }: Scene, { x, y }: Point): string {
  const part =
    grids.find((part) =>
      x >= part.x && x < part.x + part.width && y >= part.y && y < part.y + part.height
    ) ?? { x: 0, y: 0, labels };
  const row = part.labels?.rows[y - part.y] ?? grids[0]?.labels?.rows[y - part.y];
  return (part.labels?.columns[x - part.x] ?? "") + (row ?? "");
}

export function paintCut(
  context: PaintContext,
  scene: Scene,
  looks: Looks,
  size: TileSize,
  area: Area,
): void {
  const cut = chosenCut(context, scene);
  if (!cut) return;
  const { canvas } = context, half = size.width / 2, ground = { bg: context.pen("page").bg };
  const left = area.x + ((area.width - columnsOf(cut) * half) >> 1);
  const isHeld = ({ cell }: Brick): boolean => {
    const mark = markAt(scene, cell);
    return mark?.cell !== undefined || mark?.kind === "collision";
  };
  const cellOf = ({ cell }: Brick): Cell =>
    markAt(scene, cell)?.cell ?? scene.board[cell.y][cell.x];
  const hasHeld = cut.some(isHeld);
  const penOf = (brick: Brick): Pen => {
    const mark = markAt(scene, brick.cell), cell = cellOf(brick);
    if (mark && (!mark.cell || mark.kind === "collision")) {
      return { ...context.pen(mark.kind), solid: true };
    }
    // The piece in hand is the one bright thing in the cut.
    if (!hasHeld || mark || !isBead(cell)) return bodyPen(context, looks, cell);
    return { ...bodyPen(context, looks, cell, context.depth >= 8), solid: false };
  };
  for (const brick of cut) {
    const x = left + brick.column * half, y = area.y + brick.row * size.height, pen = penOf(brick);
    const body = { x, y, width: size.width - 1, height: Math.max(1, size.height - 1) };
    canvas.fill(body, pen);
    canvas.target({ x, y, ...size }, () => ({ key: "shift+right" }));
    // Under a brick, the gap is closed where it rests on a bead of its own piece.
    for (let across = 0; across < body.width && size.height > 1; across++) {
      const column = brick.column + Math.sign(across - half + 1);
      const below = cut.find((other) => other.row === brick.row + 1 && other.column === column);
      const isJoined = below && isHeld(below) === isHeld(brick) &&
        (isHeld(brick) || looks.joins(cellOf(brick), cellOf(below)));
      canvas.put(
        x + across,
        y + body.height,
        ...halves(context, pen, isJoined ? pen : ground, ground),
      );
    }
    const label = labelOf(context, scene, brick.cell, cellOf(brick), body.width);
    canvas.write(
      x + ((body.width - textWidth(label)) >> 1),
      y + ((size.height - 1) >> 1),
      label,
      pen,
    );
  }

  const foot = cut.filter(({ row }) => row === Math.max(...cut.map(({ row }) => row)))
    .sort((a, b) => a.column - b.column);
  const [from, to] = [foot[0], foot.at(-1)!].map(({ cell }) => nameOf(scene, cell));
  const caption = context.line(from && message("screen.cut", { from, to }), area.width);
  const indent = Math.max(0, (area.width - 1 - textWidth(caption)) >> 1);
  canvas.write(area.x + indent, area.y + area.height - 1, caption, context.ink("muted"));
}

/** A bead that is in place shows its piece's letter, and any other the name of its cell. */
function labelOf(context: PaintContext, scene: Scene, at: Point, cell: Cell, room: number): string {
  const mark = markAt(scene, at), isPlaced = cell.role !== "slot" && !mark?.cell;
  const name = isPlaced ? cell.text ?? cell.glyph : nameOf(scene, at);
  const isGhost = mark?.cell && mark.kind === "hint";
  const sign = mark?.text || mark && !isGhost && signOf(mark, context.theme.ascii)[1] || "";
  return (context.say(name) + sign).slice(0, room);
}

/**
 * Puts a dot between the four beads that another rests on, if that one is in hand or is part of a
 * piece that stands upright. The smallest tiles have no room for it.
 */
export function paintSeats(
  context: PaintContext,
  scene: Scene,
  looks: Looks,
  { size, grids }: BoardLayout,
  area: Area,
): void {
  if (size.height === 1 || grids.length === 1) return;
  const { canvas } = context;
  for (const { cell: at, under } of structureOf(scene.pile!).supports) {
    const ghost = markAt(scene, at)?.cell, cell = ghost ?? scene.board[at.y]?.[at.x];
    const isUpright = cell && under.some(({ x, y }) => looks.joins(cell, scene.board[y]?.[x]));
    if (under.length !== 4 || !(ghost || isUpright)) continue;
    const x = Math.min(...under.map(({ x }) => x)), y = Math.min(...under.map(({ y }) => y));
    const grid = grids.find(({ part }) =>
      x >= part.x && x + 1 < part.x + part.width && y >= part.y && y + 1 < part.y + part.height
    );
    if (!grid) continue;
    const { left, top } = marginsOf(grid.part), color = looks.penOf(context, cell).bg;
    const column = area.x + grid.area.x + left + (x - grid.part.x + 1) * size.width - 1;
    const row = area.y + grid.area.y + top + (y - grid.part.y + 1) * size.height - 1;
    const { bg, solid } = canvas.pens[row * canvas.width + column];
    const dot = context.theme.ascii ? (ghost ? "O" : "o") : ghost ? "●" : "•";
    canvas.put(column, row, dot, {
      fg: color && bg && legibleOn(color, bg),
      bg,
      solid,
      bold: true,
    });
  }
}
