// The contracts beside this file are types alone, so a start loads none of them.

import type { Sketch } from "./editor.ts";
import type { Rules } from "./game.ts";
import { message, type Text } from "./messages.ts";
import type { Guides, Point, Scene } from "./scene.ts";
import { printable } from "./text.ts";

/** The state after some moves, for tests. It throws at one that is refused. */
export function replay<State>(
  game: Pick<Rules<unknown, State>, "apply">,
  state: State,
  moves: Iterable<string>,
): State {
  for (const move of moves) {
    const outcome = game.apply(state, move);
    if ("refusal" in outcome) {
      throw new Error(`The move ${move} is refused: ${outcome.refusal.key}`);
    }
    state = outcome.state;
  }
  return state;
}

/** The sketch with one cell changed, and nothing else. */
export function withGlyph(sketch: Sketch, { x, y }: Point, glyph: string): Sketch {
  const row = sketch.board[y];
  return { ...sketch, board: sketch.board.with(y, row.slice(0, x) + glyph + row.slice(x + 1)) };
}

/** Rows of text under their column names. A name of two characters is written downwards. */
export function withLabels(
  rows: readonly string[],
  labels: NonNullable<Guides["labels"]>,
): string[] {
  const margin = Math.max(0, ...labels.rows.map((label) => label.length));
  const depth = Math.max(0, ...labels.columns.map((label) => label.length));
  const header = Array.from(
    { length: depth },
    (_, line) => labels.columns.map((label) => label.padStart(depth)[line]).join(""),
  );
  return [...header, ...rows].map((row, index) =>
    printable(margin ? `${(labels.rows[index - depth] ?? "").padStart(margin)} ${row}` : row)
  );
}

/** What the player calls a cell: its labels if it has any, and else its row and column. */
export function cellName(scene: Scene, { x, y }: Point): Text {
  const part = scene.grids?.find((part) =>
    x >= part.x && x < part.x + part.width && y >= part.y && y < part.y + part.height
  );
  const { labels } = part ?? scene;
  const column = x - (part?.x ?? 0), row = y - (part?.y ?? 0);
  // Grids that stand side by side may leave the numbering of their rows to the first.
  const rowName = labels?.rows[row] ??
    scene.grids?.find(({ y }) => y === part?.y)?.labels?.rows[row];
  const name = labels?.columns[column] && rowName
    ? labels.columns[column] + rowName
    : message("scene.cell", { row: row + 1, column: column + 1 });
  return part?.title ? message("text.words", { first: part.title, second: name }) : name;
}

/** The contrast ratio of two `#rrggbb` colours as WCAG defines it, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const [light, dark] = [one, other].map(luminance).sort((a, b) => b - a);
  return (light + 0.05) / (dark + 0.05);
}

function luminance(color: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const share = parseInt(color.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
  }, 0);
}
