import { isProperty } from "./properties.ts";
import { isMovesLabel, looksLikeMoves } from "./recordings.ts";
import type { TextLine } from "./text_line.ts";

type Role = "moves" | "prose" | "other";

/** Lines at either end of a text, where titles stand, are never joined. */
const MARGIN = 100;
const BATCH = 2000;

/**
 * Gathers the lines of a text, and joins up those in the middle of a very long one. An object for
 * each of millions of short lines would take sixty times the size of the file.
 */
export class LongText {
  readonly lines: TextLine[] = [];
  /** How many lines will stay as they are. */
  #settled = MARGIN;

  add(line: TextLine): void {
    if (this.lines.push(line) < this.#settled + BATCH + MARGIN) return;
    const batch = condensed(this.lines.slice(this.#settled, -MARGIN));
    this.lines.splice(this.#settled, BATCH, ...batch);
    this.#settled += batch.length;
  }
}

function condensed(lines: readonly TextLine[]): TextLine[] {
  const groups: { role: Role; lines: TextLine[] }[] = [];
  lines.forEach((line, index) => {
    const last = groups.at(-1);
    const wraps = last?.role === "moves" && line.kind === "plain" && line.blanks === 0;
    const role = wraps && /^\d+$/.test(line.text) ? "moves" : roleOf(line, lines[index + 1]);
    if (last?.role === role && (role === "moves" ? wraps : role === "prose")) last.lines.push(line);
    else groups.push({ role, lines: [line] });
  });
  return groups.map(({ role, lines: [first, ...rest] }) => {
    if (role === "other") return first;
    const tail = rest.map(({ text, blanks }) =>
      role === "moves" ? text : `${blanks > 0 ? "\n\n" : "\n"}${text}`
    );
    return {
      ...first,
      text: first.text + tail.join(""),
      kind: role === "moves" ? "plain" : "note",
    };
  });
}

/** A line above moves may be their title, so it stays apart. So does the last: moves may follow. */
function roleOf({ text, kind }: TextLine, next: TextLine | undefined): Role {
  if (kind === "note") return "prose";
  if (kind === "plain" && looksLikeMoves(text)) return "moves";
  return !next || looksLikeMoves(next.text) || isProperty(text) || isMovesLabel(text)
    ? "other"
    : "prose";
}
