import { unicodeWidth } from "@std/cli/unicode-width";
import { wrapBy } from "./wrap_by.ts";

/** The columns that text takes up in a terminal. */
export function textWidth(text: string): number {
  // Everything below the combining marks is one column wide, and most text is nothing else.
  return /[^ -\u00ac\u00ae-\u02ff]/.test(text) ? unicodeWidth(text) : text.length;
}

/** Breaks text into lines of at most `width` columns, between words where it can. */
export function wrap(text: string, width: number): string[] {
  return wrapBy(textWidth, text, width);
}

/** Fills text up with spaces to a number of columns. */
export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - textWidth(text)));
}
