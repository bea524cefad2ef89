import { type Collection, type Level, message, type Problem } from "../../../core/api/mod.ts";
import type { SokobanBoard } from "../rules.ts";
import { BoardReader, lineKind } from "./boards.ts";
import { LongText } from "./sections.ts";
import { readHeader } from "./sok.ts";
import { isProperty, Lines, oneLine, withoutBlanks } from "./text.ts";

const FIELDS = 4;
/** A spreadsheet has no more columns than this. The rest of a line is not split. */
const MOST_FIELDS = 16_384;
const MAP = /^[-#@+$*._ pPbB\d()|^v<>]+$/;
/** This matches the end of one row of a map and the start of the next. */
const MAP_SEAM = /#\|[-\d]{0,9}#/;
/** The quote that ends a field of several lines is looked for this far. */
const LONGEST_CELL = 2000;

/**
 * A spreadsheet would start a formula in a field, or after a comma if it splits at those. An
 * apostrophe stops that. Text that has one there already gets another, and so reads back the same.
 */
const FORMULA = /(?<=^|,)['"]*[-=+@＝＋－＠]/g;

/** So many lines of either kind are enough to tell the formats apart. */
const SAMPLE = 100;

/** Gives nothing unless the text is a `levels.dat`. Spreadsheets choose their own separators. */
export function datSeparator(text: string): string | undefined {
  return [";", "\t", ","].find((separator) => isDat(text, separator));
}

/** Records must outnumber board rows. A title may look like one, but has a board under it. */
function isDat(text: string, separator: string): boolean {
  if (!text.includes(separator) || separator !== ";" && !MAP_SEAM.test(text)) return false;
  let records = 0, values = 0, rows = 0;
  const lines = new Lines(text);
  while (records + rows < SAMPLE) {
    const line = lines.next()?.trim();
    if (line === undefined) break;
    if (!line.includes(separator)) rows += Number(/[@+$*]/.test(line) && lineKind(line) === "row");
    else if (!isRecord(fieldsOf(line, separator))) continue;
    else if (separator !== ";" && fieldsOf(line, separator).length < FIELDS) continue;
    else if (isProperty(line)) values++;
    else records++;
  }
  return rows === 0 ? records + values > 0 : records > rows;
}

/** Reads a level a line: `name;description;password;map`. */
export function readDat(text: string, separator: string): Collection<SokobanBoard> {
  let columns: string[] | undefined;
  const starts: number[] = [];
  const reader = new BoardReader();
  const levels: Level<SokobanBoard>[] = [];
  const header = new LongText();
  const lines = new Lines(text);
  for (let line = lines.next(); line !== undefined; line = lines.next()) {
    const { number } = lines;
    const fields = recordFrom(line, lines, separator);
    if (fields.length === 0 || /^sep=.?\s*$/.test(line)) continue;
    const namesColumns = levels.length === 0 && fields.length === FIELDS &&
      /^[\p{L} ]+$/u.test(fields[3]) && !isRemark(line, fields);
    if (namesColumns || fields.at(-1)!.trim().toLowerCase() === "map") {
      columns ??= fields;
      continue;
    }
    starts[levels.length] = number;
    if (!isRecord(fields) && isRemark(line, fields)) {
      const text = fields.join(";").replace(/^\s*(?:[;#]+|\/\/)/, "").trim();
      header.add({ text, number, kind: "plain", blanks: 0 });
    } else if (fields.length < FIELDS) {
      const cause = message("sokoban.error.datFields", { found: fields.length });
      const title = fields.length > 1 ? textOf(fields[0]) : "";
      levels.push({ ...withoutBlanks({ title }), ...reader.reject(cause, number) });
    } else {
      levels.push({
        ...withoutBlanks({
          title: textOf(fields[0]),
          // Of the four, prose is the likeliest to hold a semicolon of its own.
          description: textOf(fields.slice(1, -2).join(separator)),
          password: textOf(fields.at(-2)!),
        }),
        ...reader.read([{ text: mapOf(fields), number }]),
      });
    }
  }
  return {
    ...readHeader(header.lines),
    levels: hasPasswordSecond(levels, columns) ? levels.map(withFieldsSwapped) : levels,
    lines: [...starts.slice(0, levels.length), lines.number + 1],
  };
}

export function withFormulaGuard(text: string): string {
  return text.replace(FORMULA, "'$&");
}

function textOf(field: string): string {
  return oneLine(field).replace(FORMULA, (start) => start.replace(/^'/, ""));
}

/** The header says so, or else the second field is always one word and the third mostly a sentence. */
function hasPasswordSecond(levels: readonly Level[], columns: readonly string[] = []): boolean {
  const named = columns.findIndex((name) => /pass|jelsz|heslo|has[łl]o|kennw|code|kód/i.test(name));
  if (named > 0) return named === 1;
  const sentences = levels.filter(({ password = "" }) => /\S \S+ \S/.test(password));
  return levels.every(({ description = "" }) => !description.includes(" ")) &&
    2 * sentences.length > levels.length;
}

function withFieldsSwapped(
  { description, password, ...level }: Level<SokobanBoard>,
): Level<SokobanBoard> {
  return { ...level, ...withoutBlanks({ description: password, password: description }) };
}

/** Blames the first map of a file that gave no levels: its line has other separators or fields. */
export function strayMap(text: string): Problem | undefined {
  const offset = text.search(MAP_SEAM);
  if (offset < 0) return undefined;
  const lines = new Lines(text);
  while (lines.offset <= offset) lines.next();
  return { cause: message("sokoban.error.strayMap"), line: lines.number };
}

/** A spreadsheet keeps the line breaks of a cell, inside quotes. */
function recordFrom(line: string, lines: Lines, separator: string): string[] {
  const fields = fieldsOf(line.trimEnd(), separator);
  if (isRecord(fields) || !line.replaceAll('""', "").includes('"')) return fields;
  const { text, offset } = lines;
  const close = closingQuote(`"${text.slice(offset, offset + LONGEST_CELL)}`, 0, separator);
  if (close < 0) return fields;
  const end = text.indexOf("\n", offset + close);
  const joined = fieldsOf(
    `${line}\n${text.slice(offset, end < 0 ? undefined : end)}`.trimEnd(),
    separator,
  );
  if (joined.length !== FIELDS || !isRecord(joined)) return fields;
  while (lines.offset < offset + close) lines.next();
  return joined;
}

function isRecord(fields: readonly string[]): boolean {
  const map = fields.at(-1) ?? "";
  if (fields.length >= FIELDS && /#[^;]{0,300}\||\|[-\d]{0,9}#/.test(map.slice(0, 2000))) {
    return true;
  }
  if (map.length < 2 || !MAP.test(map) || !/[#$*]/.test(map)) return false;
  return fields.length >= FIELDS || (fields.length > 1 && fields[0] !== "" && map.includes("|"));
}

function isRemark(line: string, fields: readonly string[]): boolean {
  if (fields.length === 1) return !MAP_SEAM.test(line) && !(MAP.test(line) && line.includes("|"));
  return /^\s*(?:;|# |\/\/)/.test(line);
}

/** The player may face any way. */
function mapOf(fields: readonly string[]): string {
  const [password, map] = fields.slice(-2);
  // A space after the semicolon is floor, unless floor is `-` or the line spaces all its fields.
  const isSpaced = map.includes("-") || password.startsWith(" ");
  return (isSpaced ? map.replace(/^ /, "") : map).replace(/[\^v<>]/g, "@");
}

/** Splits at separators, but not inside the quotes that spreadsheets put around a field. */
function fieldsOf(line: string, separator: string): string[] {
  const fields: string[] = [];
  for (let start = 0; start <= line.length;) {
    const close = line[start] === '"' ? closingQuote(line, start, separator) : -1;
    const found = close >= 0 ? close + 1 : line.indexOf(separator, start);
    const end = found < 0 || fields.length === MOST_FIELDS ? line.length : found;
    fields.push(
      close >= 0 ? line.slice(start + 1, close).replaceAll('""', '"') : line.slice(start, end),
    );
    start = end + 1;
  }
  while (fields.at(-1)?.trim() === "") fields.pop();
  return fields;
}

/** Finds the end of the quoted field at `start`, or -1 when its quote is only a character. */
function closingQuote(line: string, start: number, separator: string): number {
  let quote = line.indexOf('"', start + 1);
  while (quote >= 0 && line[quote + 1] === '"') quote = line.indexOf('"', quote + 2);
  return quote >= 0 && (line[quote + 1] ?? separator) === separator ? quote : -1;
}
