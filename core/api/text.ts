import { unicodeWidth } from "@std/cli/unicode-width";

/** The columns that text takes up in a terminal. */
export function textWidth(text: string): number {
  // Latin letters, punctuation, arrows and box lines are one column wide, and most text is nothing else.
  const isPlain = /^[ -\u00ac\u00ae-\u02ff\u2010-\u2027\u2030-\u205e\u2190-\u21ff\u2500-\u259f]*$/
    .test(text);
  return isPlain ? text.length : unicodeWidth(text);
}

/** Fills text up with spaces to a number of columns. */
export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - textWidth(text)));
}

/** Breaks text into lines of at most `width` columns, between words where it can. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const paragraph of text.split("\n")) {
    let line = "", used = 0;
    for (const word of wordsOf(paragraph, width)) {
      const fits = used + textWidth(word) <= width;
      const breaks = !fits && line !== "" && textWidth(word.trimStart()) <= width;
      if (breaks) lines.push(line);
      if (breaks) [line, used] = ["", 0];
      for (const character of breaks ? word.trimStart() : word) {
        const columns = textWidth(character);
        if (used + columns > width && line !== "") {
          lines.push(line);
          [line, used] = ["", 0];
        }
        line += character;
        used += columns;
      }
    }
    lines.push(line);
  }
  return lines;
}

/** A closing offer such as "(i: which move?)" is one word, if a line has room for it. */
function wordsOf(paragraph: string, width: number): string[] {
  const at = paragraph.lastIndexOf(" ("), tail = paragraph.slice(at);
  const isOffer = at > 0 && /^ \(\S+: .*\)$/.test(tail) && textWidth(tail.trimStart()) <= width;
  const words = (isOffer ? paragraph.slice(0, at) : paragraph).match(/ *[^ ]+/g) ?? [];
  return isOffer ? [...words, tail] : words;
}

// Control characters could drive the terminal, and direction overrides could reorder a line.
// U+FFFD stands for a byte that could not be decoded, and must not spread to other files.
// deno-lint-ignore no-control-regex
const UNSAFE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufffd]/g;

/** Text that can only ever show as text. Line ends stay. */
export function printable(text: string): string {
  return text.replaceAll("\t", " ").replace(UNSAFE, "?");
}

/** One line of JSON, with the unsafe characters that JSON would let through escaped too. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replaceAll("\ufffd", "?").replace(
    UNSAFE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
