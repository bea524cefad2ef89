import { InputError, type Level, LIMITS, type Message, message } from "../../../core/api/mod.ts";
import { type Board, boardFault, boardFromRows } from "../board.ts";
import { expand, expandedLength } from "./run_length.ts";

/** A line of a board as the file spells it. With `|` it holds several rows. */
export interface RowLine {
  readonly text: string;
  readonly number: number;
}

/** The part of a level that comes from its board. */
export type BoardReading = Pick<Level<Board>, "board" | "puzzle" | "problem">;

const ALTERNATES: Readonly<Record<string, string>> = {
  "-": " ",
  "_": " ",
  "\u00a0": " ",
  p: "@",
  P: "+",
  b: "$",
  B: "*",
};
const UNKNOWN_CELL = /[^#@+$*._ \t\u00a0pPbB0-9()|-]/u;
const NOT_STANDARD = /[^#@+$*._\s-]/u;
const TAB_STOP = 8;
/** The largest board with some floor around it. More than this is never written out. */
export const LONGEST_TEXT = 2 * LIMITS.boardSide ** 2;

export const TOO_LARGE: Message = message("sokoban.error.boardTooLarge", {
  limit: LIMITS.boardSide,
});

/** Reads the boards of one file, and refuses the file as soon as they add up past a limit. */
export class BoardReader {
  #levels = 0;
  #characters = 0;

  /** `start` is the line to blame when there are no rows. */
  read(lines: readonly RowLine[], start = lines[0].number): BoardReading {
    this.#count(start);
    const rows: string[] = [];
    let size = 0;
    for (const { text, number } of lines) {
      const unknown = UNKNOWN_CELL.exec(text)?.[0];
      const length = unknown === undefined
        ? expandedLength(text)
        : message("sokoban.error.unknownCell", { character: unknown });
      if (typeof length !== "number") return invalid(asWritten(lines), length, number);
      if ((size += length) > LONGEST_TEXT) return invalid([], TOO_LARGE, number);
      this.spend(length, number);
      const standard = standardCells(expand(text));
      if (!standard.includes("|")) rows.push(standard);
      else for (const row of standard.trimEnd().replace(/\|$/, "").split("|")) rows.push(row);
    }
    const board = cropped(rows);
    if (board.length > LIMITS.boardSide || board.some((row) => row.length > LIMITS.boardSide)) {
      return invalid([], TOO_LARGE, start);
    }
    const puzzle = boardFromRows(board);
    // Filling up ragged rows takes memory too. Ordinary boards stay well within twice their text.
    this.spend(Math.max(0, puzzle.cells.length / 2 - size), start);
    const fault = boardFault(puzzle);
    return fault ? invalid(board, fault, start) : { board, puzzle };
  }

  /** For rows that have no counts in them, whatever digits they hold. */
  readPicture(lines: readonly RowLine[]): BoardReading {
    const odd = lines.find(({ text }) => NOT_STANDARD.test(text));
    if (!odd) return this.read(lines);
    return { ...this.reject(unknownCell(odd.text), odd.number), board: asWritten(lines) };
  }

  /** Keeps the place of a level whose board cannot be made out. */
  reject(cause: Message, line: number): BoardReading {
    this.#count(line);
    return invalid([], cause, line);
  }

  /** Counts written-out characters towards the size of the file. */
  spend(characters: number, line: number): void {
    if ((this.#characters += characters) <= LIMITS.fileBytes) return;
    const megabytes = LIMITS.fileBytes / 2 ** 20;
    throw new InputError(message("error.fileTooBig", { megabytes }), { line });
  }

  #count(line: number): void {
    if (++this.#levels <= LIMITS.levels) return;
    throw new InputError(message("error.tooManyLevels", { limit: LIMITS.levels }), { line });
  }
}

export function unknownCell(text: string): Message {
  return message("sokoban.error.unknownCell", {
    character: NOT_STANDARD.exec(text)?.[0] ?? text[0],
  });
}

function invalid(board: readonly string[], cause: Message, line: number): BoardReading {
  return { board, problem: { cause, line } };
}

/** As much of an unreadable board as helps to recognise it. */
function asWritten(lines: readonly RowLine[]): string[] {
  const shown = lines.slice(0, LIMITS.boardSide);
  return cropped(shown.map(({ text }) => text.slice(0, LIMITS.boardSide)));
}

export function standardCells(text: string): string {
  if (!/[-_\u00a0pPbB\t]/.test(text)) return text;
  let added = 0;
  return text.replace(/[-_]+|[\u00a0pPbB\t]/g, (found, offset: number) => {
    if (found !== "\t") return ALTERNATES[found[0]].repeat(found.length);
    const width = TAB_STOP - (offset + added) % TAB_STOP;
    added += width - 1;
    return " ".repeat(width);
  });
}

/** Takes off the floor around a board, so that equal boards have equal rows. */
function cropped(rows: readonly string[]): string[] {
  const trimmed = rows.map((row) => row.trimEnd());
  const inner = trimmed.slice(trimmed.findIndex(Boolean), trimmed.findLastIndex(Boolean) + 1);
  let indent = Infinity;
  for (const row of inner) if (row && indent > 0) indent = Math.min(indent, row.search(/\S/));
  return indent === 0 ? inner : inner.map((row) => row.slice(indent));
}
