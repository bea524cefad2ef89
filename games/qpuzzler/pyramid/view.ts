import type { Ball, BoardPart, Cell, Look, Point, Scene } from "../../../core/api/mod.ts";
import { type Board, glyphAt } from "../board.ts";
import { isSamePoint } from "../geometry/geometry.ts";
import { columnName } from "../geometry/mod.ts";
import { cellsUnder, centreOf, columnNumber, LAYERS, PYRAMID } from "../geometry/pyramid.ts";

const PILE: readonly Ball[] = PYRAMID.cells.map((cell) => ({ cell, centre: centreOf(cell) }));

/** The rows are numbered once, since all layers start in the same one. */
const GRIDS: readonly BoardPart[] = LAYERS.map(({ left, side }, z) => ({
  x: left,
  y: 0,
  width: side,
  height: side,
  labels: {
    columns: Array.from({ length: side }, (_, x) => columnName(columnNumber(left + x))),
    rows: z === 0 ? Array.from({ length: side }, (_, y) => String(y + 1)) : [],
  },
}));

/** An upright piece's beads point to the layers in which it goes on. */
const SIGNS = { up: "↑^", down: "↓v", both: "↕|" };

const LOOKS: Readonly<Record<string, Look>> = Object.fromEntries(
  Object.entries(SIGNS).flatMap(([way, [sign, ascii]]): [string, Look][] => [
    [`qpuzzler.bead.${way}`, {
      art: [`§${sign}`, `▟§${sign}▙\n▜██▛`, `▄███▄ \n██§${sign}█ \n ▀▀▀  `],
      ghostArt: [`§${sign}`, `(§${sign})\n    `, `╭───╮ \n│ §${sign}│ \n╰───╯ `],
      ascii: {
        art: [`§${ascii}`, `(§${ascii})\n    `],
        ghostArt: [`§${ascii}`, `:§${ascii}:\n    `],
      },
    }],
    [`qpuzzler.fixedBead.${way}`, {
      art: [`§${sign}`, `█§${sign} \n▀▀▀ `, `█████ \n██§${sign}█ \n▀▀▀▀▀ `],
      ascii: { art: [`§${ascii}`, `[§${ascii}]\n    `] },
    }],
  ]),
);

/** A scene of the pyramid's rows, as its layers and its pile. */
export function inLayers(scene: Scene, board: Board): Scene {
  const isOwn = (cell: Cell) => (other: Point): boolean => glyphAt(board, other) === cell.glyph;
  const ghosts = scene.marks?.filter(({ cell }) => cell) ?? [];
  const isGhost = (other: Point): boolean => ghosts.some((ghost) => isSamePoint(ghost, other));
  return {
    ...scene,
    board: scene.board.map((row, y) =>
      row.map((cell, x) => cell.color === undefined ? cell : signed(cell, { x, y }, isOwn(cell)))
    ),
    marks: scene.marks?.map((mark) =>
      mark.cell ? { ...mark, cell: signed(mark.cell, mark, isGhost) } : mark
    ),
    labels: undefined,
    grids: GRIDS,
    pile: PILE,
    looks: LOOKS,
  };
}

function signed(cell: Cell, at: Point, isOwn: (other: Point) => boolean): Cell {
  const goesDown = cellsUnder(at).some(isOwn);
  const goesUp = PYRAMID.cells.some((other) =>
    isOwn(other) && cellsUnder(other).some((under) => isSamePoint(under, at))
  );
  if (!goesUp && !goesDown) return cell;
  return {
    ...cell,
    look: `qpuzzler.${cell.role}.${goesUp && goesDown ? "both" : goesUp ? "up" : "down"}`,
  };
}
