// A file is held as lines that give its very bytes back, whatever its encoding and line ends.

import { Buffer } from "node:buffer";
import type { DecodedFile } from "../../library/level_file.ts";

export interface FileLine {
  readonly text: string;
  /** XML elements that share a line count as lines with an empty end, so that each can move alone. */
  readonly end: string;
}

/**
 * A byte that could not be decoded is held as a lone surrogate, U+DC00 plus its value. So it goes
 * back into its file as it came, and can still be decoded once the encoding is known.
 */
export interface TextFile {
  readonly lines: readonly FileLine[];
  readonly encoding: string;
  readonly hasBom: boolean;
  readonly hasFinalEnd: boolean;
}

export const EMPTY_FILE: TextFile = {
  lines: [],
  encoding: "utf-8",
  hasBom: false,
  hasFinalEnd: true,
};

const BOM = "\ufeff", HELD = 0xdc00;
const BETWEEN_TAGS = /(?<=>)(?=<\w)|(?<=<\/\w+>)(?=<\/)/;
const HELD_RUN = /[\udc80-\udcff][\p{ASCII}\udc80-\udcff]*/gu;

export function textFileOf({ decoding: { bytes, encoding, hasBom } }: DecodedFile): TextFile {
  const text = losslessText(bytes.subarray(hasBom ? encoded(BOM, encoding)!.length : 0), encoding);
  const parts = text.split(/(\r\r\n|\r\n?|\n)/), lines: FileLine[] = [];
  const hasFinalEnd = parts.at(-1) === "", isXml = /^\s*<\?xml\s/.test(parts[0]);
  for (let at = 0; at < parts.length - Number(hasFinalEnd); at += 2) {
    const hasSeveralElements = isXml && parts[at].match(/<\/\w+>/g)?.[1];
    const pieces = hasSeveralElements ? parts[at].split(BETWEEN_TAGS) : [parts[at]];
    for (const text of pieces.slice(0, -1)) lines.push({ text, end: "" });
    lines.push({ text: pieces.at(-1)!, end: parts[at + 1] ?? parts[at - 1] ?? "\n" });
  }
  return { lines, encoding, hasBom, hasFinalEnd };
}

/** The encoding must have all of the file's characters. */
export function bytesOf({ lines, encoding, hasBom, hasFinalEnd }: TextFile): Uint8Array {
  const ended = lines.map(({ text, end }, at) =>
    hasFinalEnd || at < lines.length - 1 ? text + end : text
  );
  return encoded((hasBom ? BOM : "") + ended.join(""), encoding)!;
}

export function textOf(lines: readonly FileLine[]): string {
  return lines.map(({ text }) => `${text}\n`).join("");
}

export function linesOf(text: string, end = "\n"): FileLine[] {
  return text ? text.replace(/\n$/, "").split("\n").map((text) => ({ text, end })) : [];
}

export function isFilled({ text }: FileLine): boolean {
  return text.trim() !== "";
}

/** An XML declaration is changed to name UTF-8 too. */
export function inUtf8(file: TextFile): TextFile {
  if (file.encoding === "utf-8") return file;
  const [{ text, end }, ...rest] = file.lines;
  const declared = text.replace(/^(\s*<\?xml\s[^>]*?encoding\s*=\s*["'])[^"']+/, "$1UTF-8");
  return { ...file, lines: [{ text: declared, end }, ...rest], encoding: "utf-8", hasBom: false };
}

export function lackingIn(encoding: string, text: string): string[] {
  return [...new Set(text.match(/\P{ASCII}/gu))].filter((letter) => !encoded(letter, encoding));
}

/** Tells whether any text in plain data holds bytes that are still to be decoded. */
export function holdsBytes(value: unknown): boolean {
  if (typeof value === "string") return !value.isWellFormed();
  return typeof value === "object" && value !== null && Object.values(value).some(holdsBytes);
}

/** Decodes the bytes held in plain data, where they mean something in the encoding. */
export function withBytesDecoded<T>(value: T, encoding: string): T {
  if (!holdsBytes(value)) return value;
  const decoded = (run: string): string => {
    const text = new TextDecoder(encoding).decode(Buffer.from(run, "latin1"));
    return text.includes("\ufffd") ? run : text;
  };
  return JSON.parse(
    JSON.stringify(value),
    (_, part) => typeof part === "string" ? part.replace(HELD_RUN, decoded) : part,
  );
}

export function areSameBytes(one: Uint8Array | undefined, other: Uint8Array): boolean {
  return one !== undefined && Buffer.compare(one, other) === 0;
}

/** A line that would not be encoded to the same bytes again has its bytes held. */
function losslessText(bytes: Uint8Array, encoding: string): string {
  if (encoding.startsWith("utf-16")) {
    const units = Buffer.from(bytes.subarray(0, bytes.length & ~1));
    return (encoding === "utf-16be" ? units.swap16() : units).toString("utf16le");
  }
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  const exactly = (part: Uint8Array): string | undefined => {
    const text = decoder.decode(part);
    return areSameBytes(encoded(text, encoding), part) ? text : undefined;
  };
  const held = (line: string): string =>
    line.replace(/\P{ASCII}/gu, (byte) => String.fromCharCode(HELD + byte.charCodeAt(0)));
  return exactly(bytes) ?? Buffer.from(bytes).toString("latin1")
    .replace(/[^\r\n]+/g, (line) => exactly(Buffer.from(line, "latin1")) ?? held(line));
}

function encoded(text: string, encoding: string): Uint8Array | undefined {
  if (encoding === "utf-8" && text.isWellFormed()) return Buffer.from(text);
  if (encoding === "utf-16le") return Buffer.from(text, "utf16le");
  if (encoding === "utf-16be") return Buffer.from(text, "utf16le").swap16();
  const bytes: number[] = [];
  for (const character of text) {
    const code = character.codePointAt(0)!;
    const own = code < 0x80 || code >> 8 === HELD >> 8
      ? [code & 0xff]
      : encoding === "utf-8"
      ? Buffer.from(character)
      : alphabetOf(encoding).get(character);
    if (!own) return undefined;
    bytes.push(...own);
  }
  return Uint8Array.from(bytes);
}

const alphabets = new Map<string, Map<string, number[]>>();

/** The platform cannot encode the older encodings, so they are learnt from their decoders. */
function alphabetOf(encoding: string): ReadonlyMap<string, number[]> {
  if (alphabets.has(encoding)) return alphabets.get(encoding)!;
  const decoder = new TextDecoder(encoding), alphabet = new Map<string, number[]>();
  const learn = (...bytes: number[]): boolean => {
    const text = decoder.decode(Uint8Array.from(bytes));
    if (text.includes("\ufffd")) return false;
    if (!alphabet.has(text)) alphabet.set(text, bytes);
    return true;
  };
  for (let first = 0x80; first <= 0xff; first++) {
    if (learn(first)) continue;
    for (let second = 0x40; second <= 0xff; second++) learn(first, second);
  }
  alphabets.set(encoding, alphabet);
  return alphabet;
}
