// A board, a title or a password is changed where it stands in a file, in that file's own spelling.

import type { Level } from "../../../core/api/mod.ts";
import { lineKind, LONGEST_TEXT, standardCells } from "../formats/boards.ts";
import { expand, expandedLength } from "../formats/notation.ts";
import { datField, xmlValue } from "../formats/write.ts";

interface Piece {
  readonly text: string;
  readonly start: number;
}

/** Rows can stand on a line, after a quote mark, between tags, or last in a `dat` record. */
const IN_LINES = /(?<=^|[>\]])[^\n;<>[\]]*[^\s;<>[\]][^\n;<>[\]]*|(?<=<L>) *(?=<\/L>)/gim;
const IN_RECORDS = /(?<=[;,\t]"?)[-#@+$*._ pPbB\d()|^v<>]+(?="?[;,\t ]*$)/gm;
const LEVEL_TAG = /<Level\b(?:"[^"]*"|'[^']*'|[^>"'])*>/gi;

export function* rewrite(text: string, before: Level, after: Level): Generator<string> {
  if (String(before.board) !== String(after.board)) {
    for (const holder of [IN_LINES, IN_RECORDS]) {
      yield* withBoard(text, rowsIn(text, holder), before.board, after.board);
    }
  }
  for (const [key, name] of [["title", "Id"], ["author", "Copyright"]] as const) {
    if (before[key] === after[key]) continue;
    for (const { 0: tag, index } of text.matchAll(LEVEL_TAG)) {
      yield put(text, { text: tag, start: index }, withAttribute(tag, name, after[key] ?? ""));
    }
  }
  for (const key of ["title", "description", "password"] as const) {
    if (before[key] !== after[key]) yield* withColumn(text, key === "title", after[key]);
  }
}

function rowsIn(text: string, holder: RegExp): Piece[] {
  return [...text.matchAll(holder)].flatMap(({ 0: rows, index }) => {
    let start = index;
    return rows.replace(/\|\s*$/, "").split("|").map((text) => {
      start += text.length + 1;
      return { text, start: start - text.length - 1 };
    });
  });
}

function* withBoard(
  text: string,
  rows: readonly Piece[],
  before: readonly string[],
  after: readonly string[],
): Generator<string> {
  const cells = rows.map(({ text }) => cellsOf(text).trimEnd());
  const old = before.map((row) => cellsOf(row).trimEnd());
  for (let top = 0; old.length > 0 && top + old.length <= rows.length; top++) {
    const indent = " ".repeat(Math.max(0, cells[top].length - old[0].length));
    if (!old.every((row, y) => cells[top + y] === (row && indent + row))) continue;
    const own = rows.slice(top, top + old.length), { start } = own[0];
    const endOf = ({ text, start }: Piece): number => start + text.length;
    const joints = own.slice(1).map((row, y) => text.slice(endOf(own[y]), row.start));
    const plain = joints.toSorted((one, other) => one.length - other.length)[0] ??
      jointFor(text.slice(0, start), text[endOf(own[0])]);
    const spell = spellingOf(own.map(({ text }) => text), indent.length, plain);
    // Rows come and go at the first that differs, so that those below it are left alone.
    let at = 0;
    while (at < Math.min(old.length, after.length) && old[at] === after[at]) at++;
    const more = after.length - old.length,
      spelled: (string | undefined)[] = own.map(({ text }) => text);
    spelled.splice(at, Math.max(0, -more), ...Array(Math.max(0, more)).fill(undefined));
    joints.splice(at, 0, ...Array(Math.max(0, more)).fill(plain));
    while (joints.length >= after.length) joints.splice(joints.lastIndexOf(plain), 1);
    const board = after.map((row, y) => spell(indent + row, spelled[y]) + (joints[y] ?? ""));
    const above = text.slice(0, start);
    yield (plain.includes("<") ? withSize(above, before, after) : above) + board.join("") +
      text.slice(endOf(own.at(-1)!));
  }
}

/** Chooses what is to stand between the rows of a board that has had only one. */
function jointFor(above: string, next: string): string {
  const line = above.slice(above.lastIndexOf("\n") + 1);
  if (/<L>$/i.test(line)) return `</L>\n${/^\s*/.exec(line)![0]}<L>`;
  return next === "|" || /[;,\t]/.test(line) ? "|" : `\n${line}`;
}

/** Makes a function that spells a row like these. A cell that stays keeps its very character. */
function spellingOf(
  rows: readonly string[],
  indent: number,
  joint: string,
): (row: string, old?: string) => string {
  const all = rows.join("\n"), hasCounts = /\d/.test(all);
  const floor = /[-_\u00a0]/.exec(all)?.[0] ?? (joint === "|" && !all.includes(" ") ? "-" : " ");
  const outside = rows.map((row) => row[indent]).find((first) => /[-_ ]/.test(first)) ?? floor;
  const inside = /#.* .*#/.test(all) && !/#.*[-_\u00a0].*#/.test(all) ? " " : floor;
  const characters: Record<string, string> = {
    " ": inside,
    ...all.match(/[pPbB]/) && { "@": "p", "+": "P", "$": "b", "*": "B" },
    ...all.match(/[\^v<>]/) && { "@": /[\^v<>]/.exec(all)![0] },
  };
  const run = /(?<!\d)2\D/.test(all) ? /(.)\1+/g : /(.)\1{2,}/g;
  return (wanted, old = "") => {
    const cells = cellsOf(old), row = wanted.trimEnd();
    if (old && cells.trimEnd() === row) return old;
    const own = old.includes("\t") ? "" : expanded(old), first = row.search(/\S/);
    const isPadded = cells.endsWith(" ") && row !== "";
    const text = row.padEnd(isPadded ? cells.length : 0).replace(/./g, (cell, x) => {
      if (cells[x] === cell && own[x]) return own[x];
      return x < indent ? expanded(rows[0])[x] : x < first ? outside : characters[cell] ?? cell;
    });
    if (hasCounts) return text.replace(run, (same, cell) => `${same.length}${cell}`) || "-";
    // On a line of its own, a blank row or one of dots would end the board.
    const isRow = text !== "" && (/[|<]/.test(joint) || lineKind(text.trimEnd()) === "row");
    return isRow || joint.includes("<") ? text : `${text}-`;
  };
}

function cellsOf(row: string): string {
  return standardCells(expanded(row)).replace(/[\^v<>]/g, "@");
}

function expanded(row: string): string {
  const length = expandedLength(row);
  return typeof length === "number" && length <= LONGEST_TEXT ? expand(row) : row;
}

/** Writes the new size into the last `Level` tag, where that names one that has changed. */
function withSize(text: string, before: readonly string[], after: readonly string[]): string {
  const found = [...text.matchAll(LEVEL_TAG)].at(-1);
  if (!found) return text;
  const sizeOf = (rows: readonly string[]) => ({
    Width: Math.max(...rows.map(({ length }) => length)),
    Height: rows.length,
  });
  let [tag] = found;
  for (const name of ["Width", "Height"] as const) {
    const size = sizeOf(after)[name];
    if (size !== sizeOf(before)[name] && attribute(name).test(tag)) {
      tag = withAttribute(tag, name, String(size));
    }
  }
  return put(text, { text: found[0], start: found.index }, tag);
}

function attribute(name: string): RegExp {
  return new RegExp(`(\\s${name}\\s*=\\s*)(?:"[^"]*"|(')[^']*'|[^\\s>]+)`, "i");
}

function withAttribute(tag: string, name: string, value: string): string {
  const text = xmlValue(value);
  if (!attribute(name).test(tag)) return tag.replace(/\s*>$/, (end) => ` ${name}="${text}"${end}`);
  return tag.replace(
    attribute(name),
    (_, key, single) => single ? `${key}'${text.replaceAll("'", "&apos;")}'` : `${key}"${text}"`,
  );
}

/** Changes a field of a `dat` record. The description and the password come in either order. */
function* withColumn(text: string, isFirst: boolean, value = ""): Generator<string> {
  const written = datField(value);
  for (const separator of [";", "\t", ","]) {
    const cell = `(?:"(?:[^"]|"")*"|[^${separator}\\n]*)`;
    const record = new RegExp(
      `^(${cell})${separator}((?:${cell}${separator})*?${cell})${separator}(${cell})` +
        `${separator}"?[^${separator}\\n]*#[^${separator}\\n]*[${separator} ]*$`,
      "dgm",
    );
    for (const found of text.matchAll(record)) {
      for (const column of isFirst ? [1] : [2, 3]) {
        const old = found[column];
        const needsQuotes = !written.startsWith('"') &&
          (old.startsWith('"') || written.includes(separator));
        const quoted = needsQuotes ? `"${written.replaceAll('"', '""')}"` : written;
        const lead = quoted.startsWith('"') ? "" : /^ */.exec(old)![0];
        yield put(text, { text: old, start: found.indices![column]![0] }, lead + quoted);
      }
    }
  }
}

function put(text: string, old: Piece, other: string): string {
  return text.slice(0, old.start) + other + text.slice(old.start + old.text.length);
}
