import {
  type Collection,
  type Credits,
  type Level,
  type Message,
  message,
  type Recording,
  type Written,
} from "../../../core/api/mod.ts";
import { isBoard, lineKind } from "./boards.ts";
import { withFormulaGuard } from "./dat.ts";
import { isMovesLabel, looksLikeMoves } from "./recordings.ts";
import { oneLine, plainText } from "./text.ts";

/** Moves wrap after about 70 characters, but not inside a count: not every program joins first. */
const WRAP = /(.{69}\d*\D)(?=.)/g;

type Paragraph = readonly string[];

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
};
const CONTACT = /^(e-?mail|home ?page|web ?site|url)\s*:(.*)$/i;

const LEVEL_FIELDS = {
  author: "sokoban.loss.authors",
  description: "sokoban.loss.descriptions",
  notes: "sokoban.loss.notes",
  translations: "sokoban.loss.translations",
  password: "sokoban.loss.passwords",
  par: "sokoban.loss.pars",
  solutions: "sokoban.loss.solutions",
} as const;

type LevelField = keyof typeof LEVEL_FIELDS;

/** SOK has title lines, properties and solutions, and so holds all of a collection. */
export function writeSok(collection: Collection): Written {
  const { levels, losses } = writableLevels(collection, []);
  return { text: sokFile(collection, levels, rowsOf), losses };
}

/** Writes SOK with each board on one line. */
export function writeRle(collection: Collection): Written {
  const { levels, losses } = writableLevels(collection, []);
  return { text: sokFile(collection, levels, ({ board }) => [encodedRows(board)]), losses };
}

/** XSB has `; title` above each board, and no moves. */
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

function fileOf(collection: Collection, levels: readonly Paragraph[][]): string {
  const header = [
    ...property("Collection", collection.title),
    ...credits(collection),
    ...comment(collection.notes),
  ];
  return [header, ...levels.flat()].filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join("\n")}\n`).join("\n");
}

/**
 * Other readers give a lone line of text to the next board as its title. So wherever a board has
 * text above it, a title line stands between them, even for a level that has no title.
 */
function sokFile(
  collection: Collection,
  levels: readonly Level[],
  rows: (level: Level) => string[],
): string {
  const titles = levels.map(({ title = "" }) => oneLine(title));
  const properties = levels.map((level, at) => levelProperties(level, titles[at]));
  const hasText = fileOf(collection, []) !== "" ||
    properties.slice(0, -1).some((lines, at) => lines.length > 0 || levels[at].solutions?.length);
  return fileOf(
    collection,
    levels.map((level, at) => [
      titles[at] || hasText ? [titleLine(titles[at], at + 1)] : [],
      [...rows(level), ...hasText && !titles[at] ? ["Title:"] : [], ...properties[at]],
      ...(level.solutions ?? []).map(solution),
    ]),
  );
}

/** A title that cannot stand alone is simplified here, and follows exactly after `Title:`. */
function titleLine(title: string, number: number): string {
  const words = title.replace(/[^\p{L}\d]+/gu, " ").trim();
  return [title, isMovesLabel(words) ? "" : words, `Level ${number}`]
    .find(isPlainTitle)!;
}

/** A plain title can stand on a line of its own. Any other is safe only after `Title:`. */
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

/**
 * Writes a board on one line, with counts, `-` for floor and `|` between rows.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(encodedRows(["######", "#@ $.#", "######"]), "6#|#@-$.#|6#");
 * ```
 */
export function encodedRows(board: readonly string[]): string {
  const line = board.map((row) => (row || " ").replaceAll(" ", "-")).join("|")
    .replace(/([^|])\1{2,}/g, (run, cell) => `${run.length}${cell}`);
  // Without any `|`, a lone row that no wall closes would read as a title.
  return board.length === 1 ? `${line}|` : line;
}

/** Writes a level a line: `name;description;password;map`. */
export function writeDat(collection: Collection): Written {
  const { levels, losses } = writableLevels(collection, [
    "author",
    "notes",
    "translations",
    "par",
    "solutions",
  ]);
  const { title, author, description, notes, translations } = collection;
  if (title || author || description || notes || translations) {
    losses.push(message("sokoban.loss.header"));
  }
  const joined = levels.filter((level) => level.description?.includes("\n")).length;
  if (joined > 0) losses.push(message("sokoban.loss.lineBreaks", { count: joined }));

  let quoted = 0;
  const lines = levels.map(({ title, description, password, board }) => {
    const fields = [title, description, password].map((text) => oneLine(text ?? ""));
    if (fields.map(withFormulaGuard).some(needsQuotes)) quoted++;
    return `${fields.map(datField).join(";")};${mapField(board)}\n`;
  });
  if (quoted > 0) losses.push(message("sokoban.loss.quoted", { count: quoted }));
  return { text: lines.join(""), losses };
}

/** A count of one keeps a spreadsheet from taking the map for a formula, and any program reads it. */
function mapField(board: readonly string[]): string {
  return encodedRows(board).replace(/^(?=[-+@])/, "1");
}

/** An opening `<` could make the file pass for XML. */
function needsQuotes(text: string): boolean {
  return /;|^"|^<[?!a-z]/i.test(text);
}

export function datField(plain: string): string {
  const text = withFormulaGuard(plain);
  return needsQuotes(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The XML format holds boards, titles and authors, and a few words on the collection. */
export function writeSlc(collection: Collection): Written {
  const { levels, losses } = writableLevels(collection, [
    "description",
    "notes",
    "translations",
    "password",
    "par",
    "solutions",
  ]);
  if (collection.translations) losses.push(message("sokoban.loss.headerTranslations"));
  const most = (measure: (level: Level) => number): number =>
    levels.reduce((largest, level) => Math.max(largest, measure(level)), 0);
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    "<SokobanLevels>",
    ...slcHeader(collection).map((line) => `  ${line}`),
    `  <LevelCollection Copyright="${xmlValue(collection.author)}" MaxWidth="${most(widthOf)}"` +
    ` MaxHeight="${most(({ board }) => board.length)}">`,
    ...levels.flatMap(levelLines),
    "  </LevelCollection>",
    "</SokobanLevels>",
  ];
  return { text: `${lines.join("\n")}\n`, losses };
}

/** Addresses among the notes have elements of their own, and the rest joins the description. */
function slcHeader({ title, description, notes = "" }: Collection): string[] {
  const contacts: { Email?: string; Url?: string } = {};
  const rest = notes.split("\n").filter((line) => {
    const [, label, address] = CONTACT.exec(line) ?? [];
    const name = /mail/i.test(label) ? "Email" : "Url";
    if (label === undefined || name in contacts) return true;
    contacts[name] = address;
    return false;
  });
  const prose = [description, rest.join("\n").trim()].filter(Boolean).join("\n\n");
  return [
    `<Title>${xmlValue(title)}</Title>`,
    `<Description>${escaped(plainText(prose))}</Description>`,
    ...(["Email", "Url"] as const).filter((name) => contacts[name])
      .map((name) => `<${name}>${xmlValue(contacts[name])}</${name}>`),
  ];
}

function levelLines(level: Level, index: number): string[] {
  const { title, author, board } = level;
  const copyright = author ? ` Copyright="${xmlValue(author)}"` : "";
  return [
    `    <Level Id="${xmlValue(title) || index + 1}" Width="${
      widthOf(level)
    }" Height="${board.length}"${copyright}>`,
    ...board.map((row) => `      <L>${row}</L>`),
    "    </Level>",
  ];
}

function widthOf({ board }: Level): number {
  return Math.max(...board.map((row) => row.length));
}

export function xmlValue(text = ""): string {
  return escaped(oneLine(text));
}

/** XML has no way at all to write U+FFFE and U+FFFF. */
function escaped(text: string): string {
  return text.replace(/[&<>"\ufffe\uffff]/g, (character) => ENTITIES[character] ?? "\ufffd");
}

/** Picks the levels that can be written, and says what a format that lacks some fields loses. */
function writableLevels(
  collection: Collection,
  lacking: readonly LevelField[],
): { levels: Level[]; losses: Message[] } {
  const levels = collection.levels.filter(hasWritableBoard);
  const dropped = collection.levels.length - levels.length;
  const losses = dropped > 0 ? [message("sokoban.loss.levels", { count: dropped })] : [];
  for (const field of lacking) {
    const count = levels.filter((level) => isFilled(level[field])).length;
    if (count > 0) losses.push(message(LEVEL_FIELDS[field], { count }));
  }
  return { levels, losses };
}

/** A board with, say, two players is written all the same, so that later levels keep their numbers. */
function hasWritableBoard({ board, problem }: Level): boolean {
  if (!problem) return true;
  return board.every((row) => /^[#@+$*. ]*$/.test(row)) && /[#$*]/.test(board.join("")) &&
    isBoard(board.map((text) => ({ text, number: 0 })));
}

function isFilled(value: string | object | undefined): boolean {
  return typeof value === "object" ? Object.keys(value).length > 0 : Boolean(value);
}
