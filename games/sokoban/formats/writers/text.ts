import type { Collection, Credits, Level, Recording, Written } from "../../../../core/api/mod.ts";
import { lineKind } from "../board_lines.ts";
import { oneLine, plainText } from "../plain_text.ts";
import { looksLikeMoves } from "../recordings.ts";
import { encodedRows } from "./encoded_rows.ts";
import { writableLevels } from "./losses.ts";

/** Breaks moves after about 70 characters, but never inside a count: not every program joins first. */
const WRAP = /(.{69}\d*\D)(?=.)/g;

/** Title lines, properties and solutions: all that a collection can hold. */
export function writeSok(collection: Collection): Written {
  const { levels, losses } = writableLevels(collection, []);
  return {
    text: fileOf(collection, levels.map((level) => sokLevel(level, rowsOf(level)))),
    losses,
  };
}

/** SOK with each board on one line. */
export function writeRle(collection: Collection): Written {
  const { levels, losses } = writableLevels(collection, []);
  const written = levels.map((level) => sokLevel(level, [encodedRows(level.board)]));
  return { text: fileOf(collection, written), losses };
}

/** `; title` above each board, and no moves. */
export function writeXsb(collection: Collection): Written {
  const { levels, losses } = writableLevels(collection, ["solutions"]);
  const written = levels.map((level) => {
    const title = oneLine(level.title ?? "");
    const plain = isPlainTitle(title);
    const lines = [...rowsOf(level), ...levelProperties(level, plain ? "" : title)];
    return plain ? [[`; ${title}`], lines] : [lines];
  });
  return { text: fileOf(collection, written), losses };
}

/** Lines that stand together, with a blank line after them. */
type Paragraph = readonly string[];

function fileOf(collection: Collection, levels: readonly Paragraph[][]): string {
  const header = [
    ...property("Collection", collection.title),
    ...credits(collection),
    ...comment(collection.notes),
  ];
  return [header, ...levels.flat()].filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join("\n")}\n`).join("\n");
}

function sokLevel(level: Level, rows: readonly string[]): Paragraph[] {
  const title = oneLine(level.title ?? "");
  return [
    isPlainTitle(title) ? [title] : [],
    [...rows, ...levelProperties(level, title)],
    ...(level.solutions ?? []).map(solution),
  ];
}

/** Whether a title can stand on a line of its own. Any other is safe only after `Title:`. */
function isPlainTitle(title: string): boolean {
  return /^[\p{L}\d][^:;|]*$/u.test(title) && !title.endsWith("//") && !/^comment/i.test(title) &&
    lineKind(title) === "text" && !looksLikeMoves(title);
}

/** A blank line would end the board, so a row that might pass for text gets a floor sign. */
function rowsOf({ board }: Level): string[] {
  return board.map((row) => row !== "" && lineKind(row) === "row" ? row : `${row}-`);
}

function levelProperties(level: Level, title: string): string[] {
  const par = Object.entries(level.par ?? {}).map(([metric, count]) => `${count} ${metric}`);
  return [
    ...property("Title", title),
    ...credits(level),
    ...property("Password", level.password),
    ...property("Par", par.join(", ")),
    ...comment(level.notes),
  ];
}

function credits({ author, description, translations = {} }: Credits): string[] {
  return [
    ...property("Author", author),
    ...prose("Description", description),
    ...Object.entries(translations).flatMap(([language, wording]) => [
      ...property(`Title-${language}`, wording.title),
      ...prose(`Description-${language}`, wording.description),
    ]),
  ];
}

function property(key: string, value = ""): string[] {
  return oneLine(value) ? [`${key}: ${oneLine(value)}`] : [];
}

function prose(key: string, text: string | undefined): string[] {
  return text ? text.split("\n").map((line) => `${key}: ${oneLine(line)}`.trimEnd()) : [];
}

function comment(notes: string | undefined): string[] {
  if (!notes) return [];
  // Indented, a line of the notes can neither end this block nor open another.
  const lines = plainText(notes).replace(/^(?=[> ]*comment)[> ]*/gim, " ");
  return ["Comment:", lines, "Comment-End:"];
}

/** JSoko knows moves by the first word of their heading, which is English in every language. */
function solution(recording: Recording): Paragraph {
  const { title, moves, isSavedGame, author, notes, marks = [], stamp } = recording;
  const name = oneLine(title), word = isSavedGame ? "SaveGame" : "Solution";
  const standsAlone = name.startsWith(word) && isPlainTitle(name) && !name.startsWith(`${word} "`);
  return [
    standsAlone ? name : name ? `${word} "${name.replaceAll(";", ",")}"` : word,
    moves.replace(/\s+/g, "").replace(WRAP, "$1\n"),
    ...property("Author", author),
    ...property("Marks", marks.join(", ")),
    ...property("Stamp", stamp),
    ...comment(notes),
  ];
}
