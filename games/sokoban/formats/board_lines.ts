import { LIMITS } from "../../../core/api/mod.ts";
import type { RowLine } from "./rows.ts";
import { expandedLength, TOO_DEEP } from "./run_length.ts";

/**
 * How much a line looks like part of a board: a `row` does wherever it stands, a `filler` only
 * between two rows. A filler may hold a typo, which then costs one level and does not split it.
 */
export type LineKind = "row" | "filler" | "text";

const PLAIN_ROW = /^[-#@+$*._ \t\u00a0]*$/;
const ROW_CHARACTERS = /^[-#@+$*._ \t\u00a0pPbB\d()|]*$/;
const OPENS_WITH_WALL = /^[-_\s\d(|]*[#*B]/;

/** Takes a line that is not blank and has no trailing spaces. */
export function lineKind(line: string): LineKind {
  if (PLAIN_ROW.test(line)) {
    // Rules of dashes and rows of dots also decorate text.
    return /[#@+$*]/.test(line) || (line.includes(".") && !/^\.{3,}$/.test(line))
      ? "row"
      : "filler";
  }
  if (ROW_CHARACTERS.test(line)) return encodedLineKind(line);
  if (!line.includes("#") || /^\s*(?:;|\/\/|\p{L}{2})/u.test(line)) return "text";
  const sample = line.slice(0, 1000).replace(/[-_\s]/g, "");
  const others = sample.replace(/[#@+$*.]/g, "").length;
  if (!isWalled(line)) return sample.length > 2 * others ? "filler" : "text";
  return others === 1 && sample.length > 4 && !/\s\S\s/.test(line) ? "row" : "filler";
}

/** Digits, brackets and the letters for pieces also occur in titles, such as `#50 (3)` and `B`. */
function encodedLineKind(line: string): LineKind {
  if (line.includes("|")) return /[#*@+]/.test(line) ? "row" : "filler";
  if (!isWalled(line)) return /[-_]$|[#@+$*].*[-#@+$*._]/.test(line) ? "filler" : "text";
  if (!/[#*]/.test(line) || /\s\d+\s/.test(line)) return "filler";
  const length = expandedLength(line);
  const readable = typeof length === "number" || length === TOO_DEEP;
  return readable || line.indexOf("#") !== line.lastIndexOf("#") ? "row" : "filler";
}

function isWalled(line: string): boolean {
  let last = line.length - 1;
  while (last > 0 && "-_ \t\u00a0)0123456789".includes(line[last])) last--;
  return "#*B".includes(line[last]) && !/\d\)?$/.test(line.slice(-2)) && OPENS_WITH_WALL.test(line);
}

/** Whether a line holds several rows and a player. Two such lines in a row are two boards. */
export function isOneLineBoard(line: string): boolean {
  return /[^|]\|[^|]/.test(line) && /[@+pP]/.test(line) && ROW_CHARACTERS.test(line);
}

/** Where the `;` of a remark stands beside a row, or -1. */
export function remarkStart(line: string): number {
  const mark = line.indexOf(";");
  if (mark < 3) return -1;
  const row = line.slice(0, mark).trimEnd();
  return PLAIN_ROW.test(row) && /#.+#/.test(row.slice(0, 1000)) ? mark : -1;
}

/** Tells a board, even a faulty one, from a rule of `#####` or `* * *` and from a framed heading. */
export function isBoard(lines: readonly RowLine[]): boolean {
  const drawn = lines.filter(({ text }) => !/[a-z]{3}/i.test(text) || ROW_CHARACTERS.test(text));
  const has = (pattern: RegExp): boolean => drawn.some(({ text }) => pattern.test(text));
  if (has(/[@+p]/i) && has(/[$*b]/i)) return true;
  if (!has(/#/)) return lines.some(({ text }) => isOverlong(text));
  if (has(/[@+$.|]/)) return true;
  if (lines.length >= 3 && lines.every(({ text }) => lineKind(text) === "row")) return true;
  return lines.some(({ text }) => isOverlong(text));
}

function isOverlong(line: string): boolean {
  const length = expandedLength(line);
  return typeof length === "number" ? length > LIMITS.boardSide : length === TOO_DEEP;
}
