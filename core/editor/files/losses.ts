// This names what a save would lose, beside what the game's writer reports itself.

import {
  type Game,
  type Level,
  type LevelFile,
  type Message,
  message,
  type Recording,
} from "../../api/mod.ts";
import { listText } from "../../language/phrases.ts";
import { readLevels } from "../../library/collection.ts";
import { levelFileOf } from "../../library/level_file.ts";
import { readBack } from "../../library/level_text.ts";
import type { EditedLevel } from "../edited_level.ts";
import { differingFields, haveSameSolutions, valueOf } from "./comparing.ts";
import type { OpenedFile } from "./opened_file.ts";
import { parse, type ParsedFile, withoutNotice } from "./parsed_file.ts";
import { type FileLine, isFilled } from "./text_file.ts";

const MOST_NAMES = 3, LONGEST_QUOTE = 60;
const WORD = /[\p{L}\d]{2,}/gu;
const ATTRIBUTE = /[\w:-]{1,40}="[^"]*"/g;
/** These say how a file is encoded and checked, or repeat the sizes of its boards. */
const XML_FORMALITIES =
  /<(?:\?xml|!DOCTYPE)\s[^>]*>|\b(?:xmlns|xsi|(?:Max)?(?:Width|Height)(?==))\b[^=>]*=\s*(?:"[^"]*"|'[^']*')/g;
/** Testing a word takes one reading of the whole file. */
const MOST_TESTED_WORDS = 20;

export function droppedSolutions(number: number, dropped: readonly Recording[]): Message {
  const count = dropped.length;
  return message("editor.loss.solutions", { number, count, names: namesOf(dropped) });
}

/** A format may fill in what a level never had, such as a number for a title. That is no loss. */
export function unheldFields(
  wanted: readonly EditedLevel[],
  read: readonly Level[],
  originals: readonly Level[],
): Message[] {
  return wanted.flatMap((level, place) => {
    const found = read[place], old = originals[level.origin ?? -1];
    const names: string[] = differingFields(level, found)
      .filter((field) =>
        valueOf(level, field) || old && valueOf(old, field) === valueOf(found, field)
      )
      .map(({ name }) => name).filter((name) => name !== "par" || !found.par);
    if (!haveSameSolutions(level, found)) names.push("solutions");
    const labels = [...new Set(names)].map((name) => message(`editor.field.${name}`));
    if (labels.length === 0) return [];
    return message("editor.loss.unheld", { number: place + 1, names: listText(labels) });
  });
}

/**
 * A writer never learns of comments and the like, which the game skips. Their words are those that
 * no writer would write, and that can be replaced without any change in what the game reads.
 */
export async function unreadText(
  game: Game,
  { name, text }: Pick<LevelFile, "name" | "text">,
  output: string,
): Promise<Message[]> {
  const collection = await readBack(game, text, name);

  const formats = await Promise.all(Object.values(game.writers!).map((write) => write(collection)));
  const known = new Set([output, ...formats.map(({ text }) => text)].flatMap(wordsIn));
  // Prose has more different letters than moves and rows have, so it is tested first.
  const suspects = [...new Set(wordsIn(text.replace(XML_FORMALITIES, "")))]
    .filter((word) => !known.has(word)).sort((one, other) =>
      new Set(other).size - new Set(one).size
    );
  for (const word of suspects.slice(0, MOST_TESTED_WORDS)) {
    const garbled = text.replace(WORD, (found) => found === word ? "xq" : found);
    if (JSON.stringify(await readBack(game, garbled, name)) !== JSON.stringify(collection)) {
      continue;
    }
    const line = text.split("\n").find((line) => wordsIn(line).includes(word))!;
    const attribute = line.match(ATTRIBUTE)?.find((pair) => wordsIn(pair).includes(word));
    return [message("editor.loss.unread", { quote: quoteOf(attribute ?? line, word) })];
  }
  return [];
}

/** Prose that stands apart below a deleted level may speak of the next one, so it is asked about. */
export async function deletedProse(
  file: ParsedFile,
  wanted: readonly EditedLevel[],
  output: readonly FileLine[],
): Promise<Message[]> {
  const { lines, starts = [] } = file, staying = new Set(wanted.map(({ origin }) => origin));
  const kept = new Set(output.map(({ text }) => text)), losses: Message[] = [];
  for (let at = 0; at < starts.length - 2; at++) {
    if (staying.has(at)) continue;
    const own = [...lines.slice(0, starts[0]), ...lines.slice(starts[at], starts[at + 1])];
    const prose = own.slice((await withoutNotice(await parse(file, own))).lines.length);
    const lost = prose.find((line) => isFilled(line) && !kept.has(line.text));
    if (lost) losses.push(message("editor.loss.prose", { quote: quoteOf(lost.text) }));
  }
  return losses;
}

/** A game may take solutions from a file beside the edited one, which a save does not write. */
export async function solutionsLeftBeside(
  { body, asPlayed }: OpenedFile,
  wanted: readonly EditedLevel[],
  bytes: Uint8Array,
  path?: string,
): Promise<Message[]> {
  const lackedBy = (level: Level | undefined, recordings: readonly Recording[] = []): Recording[] =>
    recordings.filter(({ title }) => !level?.solutions?.some((own) => own.title === title));
  const beside = wanted.map(({ origin = -1 }) =>
    lackedBy(body.collection.levels[origin], asPlayed.levels[origin]?.solutions)
  );
  if (beside.flat().length === 0) return [];
  const read = path ? (await readLevels(body.game, await levelFileOf(bytes, path))).levels : [];
  const lost = new Set(beside.flatMap((recordings, place) => lackedBy(read[place], recordings)));
  return lost.size > 0 ? [message("editor.loss.beside", { names: namesOf([...lost]) })] : [];
}

function namesOf(recordings: readonly Recording[]): string {
  const names = recordings.slice(0, MOST_NAMES).map(({ title, author, moves }) =>
    `${title || moves.slice(0, 12)}${author ? ` (${author})` : ""}`
  );
  return names.concat(recordings.length > MOST_NAMES ? ["…"] : []).join(", ");
}

function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** Cuts a long line down to a part that has the word in it. */
function quoteOf(text: string, word = ""): string {
  const line = text.replace(/\s+/g, " ").trim(), at = line.indexOf(word);
  const start = at + word.length > LONGEST_QUOTE ? at : 0, end = start + LONGEST_QUOTE;
  return `${start > 0 ? "…" : ""}${line.slice(start, end)}${end < line.length ? "…" : ""}`
    .replace(/[\p{Surrogate}\p{Cc}\ufffd]/gu, "?");
}
