import { basename, dirname, join, resolve } from "node:path";
import { InputError, type LevelFile, LIMITS, message } from "../api/mod.ts";
import { accessError, nameAmong, tooBig } from "../storage/files.ts";
import { decode, type Decoding } from "./encoding.ts";

/** This stands for standard input where a path is expected. */
export const STANDARD_INPUT = "-";

export interface DecodedFile extends LevelFile {
  readonly decoding: Decoding;
  readonly isGzip: boolean;
}

/** Reads, unpacks and decodes a file. Whatever goes wrong is an `InputError` that names it. */
export async function openLevelFile(path: string, encoding?: string): Promise<DecodedFile> {
  return levelFileOf(await readBytes(path), path, encoding);
}

/** Unpacks and decodes bytes that have been read from `path` already. */
export async function levelFileOf(
  bytes: Uint8Array,
  path: string,
  encoding?: string,
): Promise<DecodedFile> {
  const file = shownPath(path);
  const plain = await gunzipped(bytes, file), isGzip = plain !== bytes;
  const { text, decoding } = decode(plain, encoding);
  const name = basename(file), folder = dirname(path);
  return {
    name,
    text: checked(text, file),
    decoding,
    isGzip,
    async sibling(wanted) {
      const found = path === STANDARD_INPUT ? undefined : await findFile(folder, wanted);
      return found === undefined ? undefined : openLevelFile(found, encoding);
    },
  };
}

export function shownPath(path: string): string {
  return path === STANDARD_INPUT ? "stdin" : path;
}

/** Finds a file in any letter case. An exact match comes first. */
export async function findFile(folder: string, name: string): Promise<string | undefined> {
  const names = await fileNames(folder).catch((): string[] => []);
  const found = nameAmong(names, name);
  return found === undefined ? undefined : pathIn(folder, found);
}

export async function fileNames(folder: string): Promise<string[]> {
  const names: string[] = [];
  try {
    for await (const entry of Deno.readDir(folder)) {
      if (entry.isFile || entry.isSymlink) names.push(entry.name);
    }
  } catch (error) {
    throw accessError(error, folder);
  }
  return names;
}

/** A file that is called `-` keeps its folder, so that it is not taken for standard input. */
export function pathIn(folder: string, name: string): string {
  const path = join(folder, name);
  return path === STANDARD_INPUT ? `./${path}` : path;
}

export function absolutePath(path: string): string {
  try {
    return Deno.realPathSync(path);
  } catch {
    return resolve(path);
  }
}

export async function readBytes(path: string, most = LIMITS.fileBytes): Promise<Uint8Array> {
  try {
    const info = path === STANDARD_INPUT ? undefined : Deno.statSync(path);
    // Streams are slow to start, and a game opens the file of every installed level pack.
    if (info?.isFile && info.size > 0) {
      if (info.size > most) throw tooBig(path, most);
      return Deno.readFileSync(path);
    }
    const source = path === STANDARD_INPUT ? Deno.stdin : await Deno.open(path);
    return await collect(source.readable, shownPath(path), most);
  } catch (error) {
    throw error instanceof InputError ? error : accessError(error, shownPath(path));
  }
}

/** The offline binary's Deno unpacks all that it is given at once, so it is given this much at a time. */
const GZIP_PIECE = 16 * 1024;

/** Unpacks bytes that are gzipped, and gives any others as they are. */
export async function gunzipped(
  bytes: Uint8Array,
  file: string,
  most: number = LIMITS.fileBytes,
): Promise<Uint8Array> {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const { Readable } = await import("node:stream"), { createGunzip } = await import("node:zlib");
  const pieces = Array.from(
    { length: Math.ceil(bytes.length / GZIP_PIECE) },
    (_, index) => bytes.subarray(index * GZIP_PIECE, (index + 1) * GZIP_PIECE),
  );
  try {
    return await collect(Readable.from(pieces).pipe(createGunzip()), file, most);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(message("error.badGzip"), { file });
  }
}

/** Counts while reading, because pipes do not tell their size beforehand. */
async function collect(
  stream: AsyncIterable<Uint8Array>,
  file: string,
  most: number,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    if ((size += chunk.length) > most) throw tooBig(file, most);
    chunks.push(chunk);
  }
  const bytes = new Uint8Array(size);
  for (const chunk of chunks.reverse()) bytes.set(chunk, size -= chunk.length);
  return bytes;
}

function checked(text: string, file: string): string {
  if (text.includes("\0")) throw new InputError(message("error.binaryFile"), { file });
  if (!/\S/.test(text)) throw new InputError(message("error.emptyFile"), { file });
  // Replacing millions of line ends at once takes hundreds of megabytes, so this goes in pieces.
  return text.includes("\r") ? text.replace(/[^]{1,1024}\r*\n?/g, withPlainLineEnds) : text;
}

/** CR CR LF is what a second conversion for Windows leaves. */
function withPlainLineEnds(text: string): string {
  return text.split(/\r\r\n|\r\n?/).join("\n");
}
