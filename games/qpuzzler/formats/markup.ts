// Takes off what mail, forums, Markdown and terminals put round a board. Lines keep their numbers.

import { fieldOf } from "./layout.ts";

const MAIL_QUOTE = /^ {0,8}>(?: ?>){0,32}/;
const FENCE = /^ {0,8}(?:`{3,9}[^`]{0,80}|~{3,9}[^~]{0,80})$/;
const BLOCK_TAG = /\[\/?(?:code|pre|tt|quote|spoiler)(?:[= ][^\]]{0,80})?\]|<\/?(?:pre|code)>/gi;
// deno-lint-ignore no-control-regex
const COLOUR = /\x1b\[[\d;:]{0,64}[mK]/g;
/** A row may start with `#` and a space too, but holds no capitalised word. */
const HEADING = /^#{1,6} +(?=[^#.]{0,80}\p{Lu}\p{Ll})/u;
const BOLD = /^\*\*([^*]+)\*\*\s*$/;
/** A quick look for the lines that may have any of these. */
const MARKED = /^(?: {0,8}(?:>|```|~~~|#{1,6} |\*\*)|.*?(?:\[\/?[a-z]{2}|<\/?(?:pre|code)>)).*/gim;

/** JSON with named fields, in which only the rows of a board mean anything to us. */
const JSON_OBJECT = /^[\s[]{0,999}\{\s{0,999}"[^"\n]{0,999}"\s?:/;

export function isJson(text: string): boolean {
  return JSON_OBJECT.test(text) || /^\s{0,999}\[[\s[]{0,999}(?:"|\d+\s?,)/.test(text);
}

export function withoutColours(text: string): string {
  return text.replace(COLOUR, "");
}

export function withoutMarkup(text: string): string {
  if (JSON_OBJECT.test(text)) return text.replace(/^.*(?:[{}]|"\s?:).*$|^[ \t]*\],?$/gm, "");
  let isFenced = false;
  const hasFences = /^[ >]{0,40}(?:```|~~~)/m.test(text);
  return text.replace(MARKED, (whole) => {
    const unquoted = whole.replace(MAIL_QUOTE, "");
    if (fieldOf({ number: 0, text: unquoted.trim() })) return unquoted;
    const line = unquoted.replace(BLOCK_TAG, "");
    if (FENCE.test(line)) {
      isFenced = !isFenced;
      return "";
    }
    return line.replace(hasFences && !isFenced ? /^ ?#{1,6} +/ : HEADING, "").replace(BOLD, "$1");
  });
}
