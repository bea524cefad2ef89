import { type Editor, type Point, type Sketch, withGlyph } from "../../../core/api/mod.ts";
import type { Position } from "../rules.ts";
import { CELLS } from "../view.ts";
import { assess } from "./assess.ts";
import { rewrite } from "./rewrite.ts";
import { tools } from "./tools.ts";

const { floor, wall, box, goal, player, boxOnGoal, playerOnGoal } = CELLS;
const BRUSHES = [{ ...floor, keys: ["-", "_"] }, wall, box, goal, player, boxOnGoal, playerOnGoal];

export const editor: Editor<Position> = {
  blanks: [{ board: [] }],
  brushes: () => BRUSHES,
  grows: true,
  paint,
  rewrite,
  tools,
  assess,
};

/** There is one player, so drawing another moves the first. */
function paint({ board }: Sketch, { x, y }: Point, glyph: string): Sketch {
  const rows = "@+".includes(glyph)
    ? board.map((row) => row.replaceAll("@", " ").replaceAll("+", "."))
    : board;
  return withGlyph({ board: rows }, { x, y }, glyph);
}
