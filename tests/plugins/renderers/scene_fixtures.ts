import { type Cell, message, type Plugin, type Scene } from "../../../core/api/mod.ts";

const numbers = (count: number) => Array.from({ length: count }, (_, i) => String(i + 1));
const letters = (count: number) => [..."abcdefghijklmnopqrstuvwxyz".slice(0, count)];
const board = (rows: string, cellOf: (glyph: string, x: number) => Cell) =>
  rows.split("/").map((row) => [...row].map(cellOf));

export const SUDOKU: Scene = {
  status: [],
  board: board(
    "12..5..8./..6.8.1../7..1..4.6/.3...7.9./5..8.1..4/.9.2...6./3.5..8..2/..8.1.3../.1..4..78",
    (glyph, x) =>
      glyph === "."
        ? { role: "slot", glyph }
        : { role: "floor", glyph, text: glyph, look: x === 4 ? "demo.written" : undefined },
  ),
  looks: { "demo.written": { colors: "accent" } },
  labels: { columns: letters(9), rows: numbers(9) },
  dividers: { columns: [0, 3, 6, 9], rows: [0, 3, 6, 9] },
};

const clues = (lists: string) =>
  lists.split("/").map((list) =>
    list.split(" ").map((word) => ({
      text: word.replace(/\D/, ""),
      state: ({ "*": "met", "!": "broken" } as const)[word[0]],
    }))
  );

export const NONOGRAM: Scene = {
  status: [],
  board: board("##x.#./######/.#..x./.#....", (glyph) => ({
    glyph,
    role: glyph === "#" ? "on" : "slot",
    look: { "#": "demo.filled", x: "demo.crossed" }[glyph],
  })),
  looks: {
    "demo.filled": { art: ["██"], ascii: { art: ["##"] } },
    "demo.crossed": { art: ["╳ "], colors: "muted", ascii: { art: ["x "] } },
  },
  clues: { columns: clues("*2/*4/1/1 1/12/10"), rows: clues("*2 *1/*6/1 1/!10") },
  dividers: { columns: [5] },
  labels: { columns: letters(6), rows: numbers(4) },
};

export const TWO_GRIDS: Scene = {
  status: [],
  board: board(
    "....../.A..../.A....",
    (glyph) => ({ glyph, role: glyph === "A" ? "bead" : "slot" }),
  ),
  grids: [
    { x: 0, y: 0, width: 3, height: 3, title: message("demo.mine") },
    { x: 4, y: 0, width: 2, height: 2, title: message("demo.theirs") },
  ].map((part) => ({ ...part, labels: { columns: letters(part.width), rows: numbers(3) } })),
  marks: [{ x: 5, y: 1, kind: "hint", direction: "up" }],
};

/** A game called `demo` that shows one scene, and says which cell was clicked. */
export function showing(scene: Scene): Plugin {
  const game = {
    id: "demo",
    read: () => ({ levels: [{ board: ["."], puzzle: 0 }] }),
    start: () => 0,
    apply: () => ({ state: 0 }),
    isWon: () => false,
    view: () => scene,
    controls: {
      point: (_: unknown, { cell }: { cell?: { x: number; y: number } }) =>
        cell && { notice: message("demo.clicked", { ...cell }) },
    },
  };
  const messages = {
    "demo.title": "Demo",
    "demo.mine": "Mine",
    "demo.theirs": "Theirs",
    "demo.clicked": "Clicked {x},{y}",
  };
  const load = () => Promise.resolve({ name: "one", text: "." });
  return {
    id: "demo",
    api: 1,
    games: [game],
    messages: [{ id: "en", messages }],
    levels: [{ id: "one", game: "demo", load }],
  } as unknown as Plugin;
}
