import { apply, boardFromRows, type Position, start } from "../../../games/sokoban/rules.ts";
import { view } from "../../../games/sokoban/view.ts";

/** Rows are separated by `|`. */
export const positionOf = (rows: string) => start(boardFromRows(rows.split("|")));

export function after(position: Position, moves: Iterable<string>) {
  for (const move of moves) {
    const outcome = apply(position, move);
    if ("refusal" in outcome) throw new Error(outcome.refusal.key);
    position = outcome.state;
  }
  return position;
}

export function picture(position: Position) {
  return view(position, { line: "" }).board.map((row) => row.map(({ glyph }) => glyph).join(""))
    .join("|");
}

/** Every position that can be reached, by its picture, with the pictures that it leads to. */
export function explore(first: Position) {
  const found = new Map([[picture(first), { position: first, next: [] as string[] }]]);
  for (const { position, next } of found.values()) {
    for (const outcome of [..."lurd"].map((move) => apply(position, move))) {
      if ("refusal" in outcome) continue;
      const key = picture(outcome.state);
      next.push(key);
      if (!found.has(key)) found.set(key, { position: outcome.state, next: [] });
    }
  }
  return found;
}
