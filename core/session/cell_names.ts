// Where nothing can be drawn, marks are put into words.
import { cellName, type Mark, type Message, message, type Scene } from "../api/mod.ts";
import { listText } from "../language/phrases.ts";

/** A longer list helps nobody. */
const MOST_NAMED = 12;

/** Columns get letters and rows get numbers, unless the game has names for them. */
export function labelled(scene: Scene): Scene {
  if (scene.labels || scene.grids) return scene;
  const letter = (index: number): string => String.fromCharCode(97 + index % 26);
  const columns = (scene.board[0] ?? []).map((_, x) =>
    (x < 26 ? "" : letter(Math.floor(x / 26) - 1)) + letter(x)
  );
  return { ...scene, labels: { columns, rows: scene.board.map((_, y) => String(y + 1)) } };
}

/** A mark with a letter, an arrow or a ghost is known by that, and is left out. */
export function markedCells(scene: Scene, marks: readonly Mark[]): Message | undefined {
  const bare = marks.filter(({ text, direction, cell }) => !text && !direction && !cell)
    .sort((a, b) => a.y - b.y || a.x - b.x);
  if (bare.length === 0) return undefined;
  const cells = listText(bare.slice(0, MOST_NAMED).map((mark) => cellName(scene, mark)));
  return message("coach.marked", { cells, more: Math.max(0, bare.length - MOST_NAMED) });
}

export function letteredCells(scene: Scene, marks: readonly Mark[]): Message | undefined {
  const cells = new Map(marks.flatMap((mark) => mark.text ? [[mark.text, mark] as const] : []));
  if (cells.size === 0) return undefined;
  const letters = [...cells].sort(([a], [b]) => a < b ? -1 : 1)
    .map(([letter, mark]) => message("coach.letter", { letter, cell: cellName(scene, mark) }));
  return message("coach.letters", { letters: listText(letters) });
}
