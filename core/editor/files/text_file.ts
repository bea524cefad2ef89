// A file as lines that give its very bytes back, whatever its encoding and its line ends.

import type { DecodedFile } from "../../library/level_file.ts";

export interface Line {
  readonly text: string;
  /** Empty between XML elements that share a line. Each counts as one, so that it can move alone. */
  readonly end: string;
}

/**
 * A byte that could not be decoded is held as a lone surrogate, U+DC00 plus its value. So it goes
 * back into its file as it came, and can still be decoded once the encoding is known.
 */
export interface TextFile {
  readonly lines: readonly Line[];
  readonly encoding: string;
  readonly hasBom: boolean;
  /** Without it, the last line's end is left out. */
  readonly hasFinalEnd: boolean;
  readonly isGzip: boolean;
}

export const EMPTY_FILE: TextFile = {
  lines: [],
  encoding: "utf-8",
  hasBom: false,
  hasFinalEnd: true,
  isGzip: false,
};

const BOM = "\ufeff", HELD = 0xdc00;
const BETWEEN_TAGS = /(?<=>)(?=<\w)|(?<=<\/\w+>)(?=<\/)/;
const HELD_RUN = /[\udc80-\udcff][\p{ASCII}\udc80-\udcff]*/gu;

export function textFileOf(
  { decoding: { bytes, encoding, hasBom }, isGzip }: DecodedFile,
): TextFile {
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  const exactly = (part: Uint8Array): string | undefined => {
    const text = decoder.decode(part);
    return areEqual(encoded(text, encoding), part) ? text : undefined;
  };
  const text = exactly(bytes) ??
    (encoding.startsWith("utf-16")
      ? codeUnits(bytes, encoding)
      : (hasBom ? BOM : "") + held(bytes.subarray(hasBom ? 3 : 0))
        .replace(/[^\r\n]+/g, (line) => exactly(bytesHeldIn(line)) ?? line));
  const parts = text.slice(hasBom ? 1 : 0).split(/(\r\r\n|\r\n?|\n)/), lines: Line[] = [];
  const hasFinalEnd = parts.at(-1) === "", isXml = /^\s*<\?xml\s/.test(parts[0]);
  for (let at = 0; at < parts.length - Number(hasFinalEnd); at += 2) {
    const end = parts[at + 1] ?? parts[at - 1] ?? "\n";
    const pieces = isXml && parts[at].match(/<\/\w+>/g)?.[1]
      ? parts[at].split(BETWEEN_TAGS)
      : [parts[at]];
    pieces.forEach((text, count) =>
      lines.push({ text, end: count < pieces.length - 1 ? "" : end })
    );
  }
  return { lines, encoding, hasBom, hasFinalEnd, isGzip };
}

/** Before any packing. Nothing if the encoding lacks one of the characters. */
export function bytesOf(
  { lines, encoding, hasBom, hasFinalEnd }: TextFile,
): Uint8Array | undefined {
  const ended = lines.map(({ text, end }, at) =>
    hasFinalEnd || at < lines.length - 1 ? text + end : text
  );
  return encoded((hasBom ? BOM : "") + ended.join(""), encoding);
}

/** As a game reads it. */
export function textOf(lines: readonly Line[]): string {
  return lines.map(({ text }) => `${text}\n`).join("");
}

export function linesOf(text: string, end = "\n"): Line[] {
  return text ? text.replace(/\n$/, "").split("\n").map((text) => ({ text, end })) : [];
}

/** The same text in UTF-8. XML says so in its declaration. */
export function inUtf8(file: TextFile): TextFile {
  if (file.encoding === "utf-8") return file;
  const lines = file.lines.map((line, at) =>
    at > 0 ? line : {
      ...line,
      text: line.text.replace(/^(\s*<\?xml\s[^>]*?encoding\s*=\s*["'])[^"']+/, "$1UTF-8"),
    }
  );
  return { ...file, lines, encoding: "utf-8", hasBom: false };
}

/** The characters of a text that an encoding does not have. */
export function lackingIn(encoding: string, text: string): string[] {
  return [...new Set(text.match(/\P{ASCII}/gu))].filter((letter) => !encoded(letter, encoding));
}

/** Whether any text in plain data holds bytes that are still to be decoded. */
export function holdsBytes(value: unknown): boolean {
  if (typeof value === "string") return !value.isWellFormed();
  return typeof value === "object" && value !== null && Object.values(value).some(holdsBytes);
}

/** Plain data with the bytes that it holds decoded, where they mean something in the encoding. */
export function withBytesDecoded<T>(value: T, encoding: string): T {
  if (!holdsBytes(value)) return value;
  const decoded = (run: string): string => {
    const text = new TextDecoder(encoding).decode(bytesHeldIn(run));
    return text.includes("\ufffd") ? run : text;
  };
  return JSON.parse(
    JSON.stringify(value),
    (_, part) => typeof part === "string" ? part.replace(HELD_RUN, decoded) : part,
  );
}

export function areEqual(one: Uint8Array | undefined, other: Uint8Array): boolean {
  return one?.length === other.length && one.every((byte, at) => byte === other[at]);
}

function held(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte < 0x80 ? byte : HELD + byte)).join(
    "",
  );
}

function bytesHeldIn(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0) & 0xff);
}

function codeUnits(bytes: Uint8Array, encoding: string): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from(
    { length: bytes.length >> 1 },
    (_, at) => String.fromCharCode(view.getUint16(2 * at, encoding === "utf-16le")),
  ).join("");
}

function encoded(text: string, encoding: string): Uint8Array | undefined {
  const utf8 = new TextEncoder();
  if (encoding === "utf-8" && text.isWellFormed()) return utf8.encode(text);
  if (encoding.startsWith("utf-16")) {
    const view = new DataView(new ArrayBuffer(2 * text.length));
    for (let at = 0; at < text.length; at++) {
      view.setUint16(2 * at, text.charCodeAt(at), encoding === "utf-16le");
    }
    return new Uint8Array(view.buffer);
  }
  const bytes: number[] = [];
  for (const character of text) {
    const code = character.codePointAt(0)!;
    const own = code < 0x80 || code >> 8 === HELD >> 8
      ? [code & 0xff]
      : encoding === "utf-8"
      ? utf8.encode(character)
      : alphabetOf(encoding).get(character);
    if (!own) return undefined;
    bytes.push(...own);
  }
  return Uint8Array.from(bytes);
}

const alphabets = new Map<string, Map<string, number[]>>();

/** The platform encodes only UTF-8, so the others are learnt from their decoders. */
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
    if (!learn(first)) { for (let second = 0x40; second <= 0xff; second++) learn(first, second); }
  }
  alphabets.set(encoding, alphabet);
  return alphabet;
}
