import type { Search, Verdict } from "@kirako/kirako/kit";
import {
  BLANK,
  columnsOf,
  CROSSED,
  FILLED,
  moveFor,
  type Puzzle,
  start,
  type State,
} from "./rules.ts";

/** Every way to write a line that meets its clue and agrees with what is known of it. */
export function fillingsOf(line: string, [run, ...rest]: readonly number[]): string[] {
  if (run === undefined) return line.includes(FILLED) ? [] : [CROSSED.repeat(line.length)];
  const found: string[] = [];
  for (let gap = 0; gap + run <= line.length && line[gap - 1] !== FILLED; gap++) {
    if (line.slice(gap, gap + run).includes(CROSSED) || line[gap + run] === FILLED) continue;
    const head = (CROSSED.repeat(gap) + FILLED.repeat(run) + CROSSED).slice(0, line.length);
    for (const tail of fillingsOf(line.slice(head.length), rest)) found.push(head + tail);
  }
  return found;
}

/** Whatever the player has marked, it finds the picture, and then the moves that lead there. */
export function solve({ puzzle, cells }: State, search: Search): Verdict {
  const moves: string[] = [], picture = complete(puzzle, start(puzzle).cells, search);
  if (!picture) return { status: search.shouldStop() ? "timeout" : "unsolvable" };
  picture.forEach((row, y) =>
    [...row].forEach((glyph, x) => {
      if ((glyph === FILLED) !== (cells[y][x] === FILLED)) moves.push(moveFor(glyph, { x, y }));
    })
  );
  return { status: "solved", moves };
}

/** Keeps what all the fillings of each line share, and guesses only when that shows nothing new. */
function complete(
  puzzle: Puzzle,
  known: readonly string[],
  search: Search,
): readonly string[] | undefined {
  const rows = narrowed(known, puzzle.rows),
    columns = rows && narrowed(columnsOf(rows), puzzle.columns);
  if (!columns || search.shouldStop()) return undefined;
  const next = columnsOf(columns), y = next.findIndex((row) => row.includes(BLANK));
  if (String(next) !== String(known)) return complete(puzzle, next, search);
  if (y < 0) return next;
  const guess = (glyph: string) =>
    complete(puzzle, next.with(y, next[y].replace(BLANK, glyph)), search);
  return guess(FILLED) ?? guess(CROSSED);
}

function narrowed(lines: readonly string[], clues: Puzzle["rows"]): string[] | undefined {
  const all = lines.map((line, index) => fillingsOf(line, clues[index]));
  if (all.some(({ length }) => length === 0)) return undefined;
  return all.map(([first, ...others]) =>
    first.replace(/./g, (glyph, x) => others.every((other) => other[x] === glyph) ? glyph : BLANK)
  );
}
