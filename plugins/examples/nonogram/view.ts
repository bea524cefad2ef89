import { type Cell, type Clue, message, type Scene } from "@kirako/kirako/kit";
import { BLANK, COLUMNS, columnsOf, CROSSED, FILLED, runsOf, type State } from "./rules.ts";
import { fillingsOf } from "./solver.ts";

const CELLS: Record<string, Cell> = {
  [FILLED]: { role: "on", glyph: FILLED, look: "nonogram.filled" },
  [CROSSED]: { role: "slot", glyph: CROSSED, look: "nonogram.crossed" },
  [BLANK]: { role: "slot", glyph: BLANK },
};

const LOOKS: Scene["looks"] = {
  "nonogram.filled": { art: ["██"], ascii: { art: ["##"] } },
  "nonogram.crossed": { art: ["× "], colors: "muted", ascii: { art: ["x "] } },
};

export function view({ puzzle, cells }: State): Scene {
  const everyFifth = (count: number): number[] => [5, 10, 15].filter((line) => line < count);
  const left = puzzle.rows.flat().reduce((sum, run) => sum + run, 0) -
    cells.join("").split(FILLED).length + 1;
  return {
    board: cells.map((row) => [...row].map((glyph) => CELLS[glyph])),
    looks: LOOKS,
    labels: {
      columns: [...COLUMNS.slice(0, cells[0].length)],
      rows: cells.map((_, y) => String(y + 1)),
    },
    clues: {
      rows: cells.map((row, y) => cluesOf(row, puzzle.rows[y])),
      columns: columnsOf(cells).map((column, x) => cluesOf(column, puzzle.columns[x])),
    },
    dividers: { columns: everyFifth(cells[0].length), rows: everyFifth(cells.length) },
    status: [message("nonogram.status", { left })],
  };
}

function cluesOf(line: string, runs: readonly number[]): Clue[] {
  const state = String(runsOf(line)) === String(runs)
    ? "met"
    : fillingsOf(line, runs).length === 0
    ? "broken"
    : undefined;
  return (runs.length > 0 ? runs : [0]).map((run) => ({ text: String(run), state }));
}
