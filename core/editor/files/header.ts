// The collection's own title, author and description are changed as a level's are: one at a time,
// by an edit after which the file reads back with that one change and no other.

import type { Collection } from "../../api/mod.ts";
import { type Header, headerOf } from "../edited_level.ts";
import { areSame, differingFields, haveSameHeader, valueOf, withField } from "./comparing.ts";
import { boardOnly, parse, type ParsedFile, writersFor } from "./parsed_file.ts";
import { withText } from "./patch.ts";
import { imitations, removals, replacements } from "./text_edits.ts";
import { textOf } from "./text_file.ts";

/** Every attempt reads the whole file again. */
const MOST_ATTEMPTS = 40;

/** Gives nothing if the header cannot be written into the file's own lines. */
export async function withHeader(
  given: ParsedFile,
  wanted: Header,
): Promise<ParsedFile | undefined> {
  let file: ParsedFile | undefined = given;
  for (const field of differingFields(headerOf(given.collection), wanted)) {
    const before: Collection = file.collection, after = withField(before, field, wanted);
    file = await firstThatReads(file, after, valueOf(before, field), valueOf(after, field));
    if (!file) return undefined;
  }
  return file;
}

async function firstThatReads(
  file: ParsedFile,
  after: Collection,
  from: string,
  to: string,
): Promise<ParsedFile | undefined> {
  const { lines, starts, collection: { levels } } = file, end = starts?.[0] ?? lines.length;
  const tried = new Set<string>();
  for await (const text of suggestions(file, textOf(lines.slice(0, end)), after, from, to)) {
    if (tried.has(text)) continue;
    if (tried.add(text).size > MOST_ATTEMPTS) break;
    const result = await parse(file, withText(lines, 0, end, text)), read = result.collection;
    const keepsLevels = read.levels.length === levels.length &&
      read.levels.every((level, at) => areSame(level, levels[at]));
    if (keepsLevels && haveSameHeader(read, after)) return result;
  }
}

async function* suggestions(
  file: ParsedFile,
  text: string,
  after: Collection,
  from: string,
  to: string,
): AsyncGenerator<string> {
  const [write] = await writersFor(file);
  const levels = after.levels.filter(({ problem }) => !problem).slice(0, 1).map((level) => ({
    ...boardOnly(level),
    title: "1",
  }));
  const [old, wanted] = await Promise.all(
    [file.collection, after].map(async (header) => (await write({ ...header, levels })).text),
  );
  if (old === wanted) return;
  // A text that the format has to escape comes only from its writer.
  if (from && to && wanted.includes(to)) yield* replacements(text, from, to);
  const [lost, gained] = difference(old, wanted);
  if (lost && text.includes(lost)) yield text.replace(lost, () => gained);
  const oldLines = old.split("\n"), newLines = wanted.split("\n");
  const added = newLines.filter((line) => line && !oldLines.includes(line)).join("\n");
  if (!from) yield* withNewMarkup(text, newLines, added, gained);
  // A file without a header needs a blank line between the new one and its first level.
  if (!text.trim()) return yield `${added}\n\n`;
  if (!from) yield text.replace(/\n*$/, (gap) => `\n${added}${gap}`);
  yield* imitations(text, oldLines, newLines);
  const [narrowest] = to ? [] : removals(text, from);
  if (narrowest !== undefined) yield narrowest;
}

/** Puts a new attribute into its tag, or a new element before the one that the writer puts next. */
function* withNewMarkup(
  text: string,
  written: readonly string[],
  added: string,
  gained: string,
): Generator<string> {
  const at = written.indexOf(added), isAttribute = /^\w+="/.test(gained);
  if (at < 0 || !/^\s*</.test(added)) return;
  for (const line of isAttribute ? [added] : written.slice(at + 1)) {
    const [, name] = /^\s*<(\w+)/.exec(line) ?? [];
    const tag = new RegExp(`(^[ \\t]*)?<${name}\\b`, "im");
    if (!name || !tag.test(text)) continue;
    return yield text.replace(tag, (whole, indent?: string) => {
      if (isAttribute) return `${whole} ${gained}`;
      return indent === undefined ? added.trim() + whole : `${indent}${added.trim()}\n${whole}`;
    });
  }
}

/** Cuts off the words with which two texts begin and end alike. */
function difference(one: string, other: string): [string, string] {
  const [a, b] = [one, other].map((text) => text.split(/(\s+)/));
  while (a.length > 0 && a[0] === b[0]) [a, b].forEach((words) => words.shift());
  while (a.length > 0 && a.at(-1) === b.at(-1)) [a, b].forEach((words) => words.pop());
  return [a.join(""), b.join("")];
}
