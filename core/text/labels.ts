import { message, type Text } from "../messages.ts";
import type { Guides, Point, Scene } from "../scene.ts";
import { printable } from "./printable.ts";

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

/** A cell goes by its labels where it has them. */
export function cellName(scene: Scene, { x, y }: Point): Text {
  const part = scene.grids?.find((part) =>
    x >= part.x && x < part.x + part.width && y >= part.y && y < part.y + part.height
  );
  const { labels } = part ?? scene;
  const column = x - (part?.x ?? 0), row = y - (part?.y ?? 0);
  const name = labels?.columns[column] && labels.rows[row]
    ? labels.columns[column] + labels.rows[row]
    : message("scene.cell", { row: row + 1, column: column + 1 });
  return part?.title ? message("text.words", { first: part.title, second: name }) : name;
}
