// An 8-bit file that declares no encoding is ambiguous, so the player is asked.
import { message, type Problem } from "../api/mod.ts";

/** This stands in text for bytes that could not be decoded. */
const UNDECODED = "\ufffd";

const BYTE_ORDER_MARKS = {
  "utf-8": [0xef, 0xbb, 0xbf],
  "utf-16le": [0xff, 0xfe],
  "utf-16be": [0xfe, 0xff],
};

const XML_DECLARATION = /^\s*<\?xml\s[^>]*?encoding\s*=\s*["']([^"']+)/;

/** Level files are mostly in one of these encodings. */
const LIKELY = [
  "windows-1250",
  "windows-1252",
  "iso-8859-2",
  "windows-1251",
  "shift_jis",
  "gbk",
  "big5",
  "euc-kr",
];

const SAMPLE = { lines: 200, length: 48 };

export interface Decoding {
  /** This is the name that `TextDecoder` has for it. */
  readonly encoding: string;
  readonly hasBom: boolean;
  /** The bytes are unpacked, and include any byte-order mark. */
  readonly bytes: Uint8Array;
  /** Some bytes mean nothing in this encoding, and the text has U+FFFD for them. */
  readonly isLossy: boolean;
}

/** This file's encoding has to be named before all of its text can be had. */
export interface Undecoded {
  readonly file: string;
  /** This is the first line that could not be decoded. */
  readonly line: number;
  readonly decoding: Decoding;
}

interface EncodingSample {
  readonly encoding: string;
  readonly sample: string;
}

export function decode(bytes: Uint8Array, given?: string): { text: string; decoding: Decoding } {
  const marked = Object.entries(BYTE_ORDER_MARKS)
    .find(([, mark]) => mark.every((byte, index) => bytes[index] === byte))?.[0];
  // A named encoding is for the files that need one: a folder has others, and files are saved anew.
  const named = given && !hasUtf8Letters(bytes) ? given : undefined;
  const encoding = marked ?? named ?? declaredByXml(bytes) ?? "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  const isLossy = text.includes(UNDECODED) && strictly(bytes, encoding) === undefined;
  return { text, decoding: { encoding, hasBom: marked !== undefined, bytes, isLossy } };
}

/** Gives the standard name of an encoding, or nothing if it cannot be read. */
export function encodingNamed(name: string): string | undefined {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    return undefined;
  }
}

export function undecodedProblem({ file, line, decoding }: Undecoded): Problem {
  const { encoding, hasBom } = decoding;
  const cause = hasBom
    ? message("error.damagedText", { encoding })
    : encoding === "utf-8"
    ? message("error.undecoded")
    : message("error.wrongEncoding", { encoding });
  return { cause, file, line };
}

/** Gives the line that tells the likely encodings apart best, in each that reads differently. */
export function samplesOf({ decoding: { bytes, hasBom } }: Undecoded): EncodingSample[] {
  const encodings = new Map<string, string>();
  for (const encoding of hasBom ? [] : LIKELY) {
    const text = strictly(bytes, encoding);
    const isText = text !== undefined && !/[\x80-\x9f\ue000-\uf8ff]/.test(text);
    if (isText && !encodings.has(text)) encodings.set(text, encoding);
  }
  const samples = [...encodings.keys()].map((text) =>
    text.split(/[\r\n]+/).values().filter((line) => /\P{ASCII}/u.test(line)).take(SAMPLE.lines)
      .map(sampleOf).toArray()
  );
  const worth = (samples[0] ?? []).map((line, index) =>
    new Set(samples.map((lines) => lines[index])).size * SAMPLE.length +
    new Set(line.match(/\P{ASCII}/gu)).size
  );
  const best = worth.indexOf(Math.max(...worth));
  return [...encodings.values()].map((encoding, index) => ({
    encoding,
    sample: samples[index][best] ?? "",
  }));
}

function sampleOf(line: string): string {
  const text = line.trim(), first = text.search(/\P{ASCII}/u);
  const start = Math.max(0, Math.min(first - SAMPLE.length / 4, text.length - SAMPLE.length));
  return text.slice(start, start + SAMPLE.length);
}

function declaredByXml(bytes: Uint8Array): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 200));
  if (head.startsWith("<\0?\0")) return "utf-16le";
  if (head.startsWith("\0<\0?")) return "utf-16be";
  const encoding = encodingNamed(XML_DECLARATION.exec(head)?.[1] ?? "utf-8");
  // A declaration that can be read a byte at a time is not in UTF-16, whatever it says.
  return encoding?.startsWith("utf-16") ? undefined : encoding;
}

function hasUtf8Letters(bytes: Uint8Array): boolean {
  return (strictly(bytes, "utf-8")?.length ?? bytes.length) < bytes.length;
}

function strictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
