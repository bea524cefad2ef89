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
