import { InputError, message } from "../../../core/api/mod.ts";

/** A line of a file, with its spaces tidied. */
export interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
  /** A blank line, or nothing at all, comes before it. */
  readonly opensParagraph?: boolean;
}

/** Twice what it takes to draw 26 pieces of the largest size. */
const LONGEST_LINE = 4000;

/**
 * For each line that is neither blank nor a comment: that line and up to `ahead` more. Reading on
 * demand lets a file be refused at its first excess. The list is reused, so it must not be kept.
 */
export function* linesWithLookahead(text: string, ahead: number): Generator<readonly Line[]> {
  const window: Line[] = [];
  let opensParagraph = true;
  for (let number = 1, from = 0; from < text.length; number++) {
    const found = text.indexOf("\n", from);
    const to = found < 0 ? text.length : found;
    const line = to > from ? text.slice(from, to).trim() : "";
    from = to + 1;
    if (line === "") opensParagraph = true;
    if (line === "" || line.startsWith(";")) continue;
    if (line.length > LONGEST_LINE) {
      const cause = message("qpuzzler.error.longLine", { limit: LONGEST_LINE });
      throw new InputError(cause, { line: number });
    }
    window.push({ number, text: line.replace(/\s{2,}|[^\S ]/g, " "), opensParagraph });
    opensParagraph = false;
    if (window.length <= ahead) continue;
    yield window;
    window.shift();
  }
  for (; window.length > 0; window.shift()) yield window;
}
