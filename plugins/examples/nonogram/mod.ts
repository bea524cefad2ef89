// A Nonogram, made with the kit alone. Build it with: deno bundle --output mod.js mod.ts
import type { Controls, Effect, Game, Plugin, Point } from "@kirako/kirako/kit";
import {
  apply,
  BLANK,
  CROSSED,
  FILLED,
  isWon,
  moveFor,
  type Puzzle,
  read,
  start,
  type State,
} from "./rules.ts";
import { solve } from "./solver.ts";
import { view } from "./view.ts";

/** Draws a cell, or clears it if it has that already. */
function toggle({ cells }: State, cell: Point, glyph: string): Effect<never> {
  return { moves: [moveFor(cells[cell.y][cell.x] === glyph ? BLANK : glyph, cell)] };
}

const controls: Controls<State, never> = {
  commands: [
    { id: "fill", syntax: "b2", help: "nonogram.help.fill" },
    {
      id: "cross",
      keys: ["x"],
      syntax: "xb2",
      help: "nonogram.help.cross",
      label: "nonogram.key.cross",
      run: ({ state, cursor }) => cursor && toggle(state, cursor, CROSSED),
    },
  ],
  point: ({ state }, { action, cell }) =>
    cell && (action === "click" || action === "rightClick")
      ? toggle(state, cell, action === "click" ? FILLED : CROSSED)
      : undefined,
  // A drag spreads what the click made of its first cell, in a straight line.
  drag({ state: { cells } }, { from: { cell: from }, to: { cell: to } }) {
    if (!from || !to) return undefined;
    const axis = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y) ? "x" : "y",
      glyph = cells[from.y][from.x];
    const length = Math.abs(to[axis] - from[axis]), way = Math.sign(to[axis] - from[axis]);
    const line = Array.from(
      { length },
      (_, step) => ({ ...from, [axis]: from[axis] + way * (step + 1) }),
    );
    return {
      moves: line.filter(({ x, y }) => cells[y][x] !== glyph).map((cell) => moveFor(glyph, cell)),
    };
  },
};

export const nonogram: Game<Puzzle, State, never> = {
  id: "nonogram",
  read,
  start,
  apply,
  isWon,
  view,
  controls,
  solve,
  parseMoves: (text) => text.split(/[\s,]+/).filter(Boolean),
  formatMoves: (moves) => moves.join(" "),
};

const plugin: Plugin = { id: "nonogram", api: 1, games: [nonogram] };

export default plugin;
