// A skin is a PNG of tiles for walls, boxes and the player, which a theme names. This reads it, and refuses what is none.
import { decode, type DecodedPng, hasPngSignature } from "fast-png";
import { type Bitmap, InputError, type Message, message } from "../api/mod.ts";
import { failureText } from "../language/phrases.ts";
import { type PluginFolder, readBytes } from "./source.ts";

const COLUMNS = 4, LEAST_ROWS = 4;
const MOST_WIDTH = 2048, MOST_HEIGHT = 4096;

/** Only these hold pixels. Profiles and remarks are often faulty, and could unpack to any size. */
const NEEDED_CHUNKS = ["IHDR", "PLTE", "tRNS", "IDAT", "IEND"];
const SIGNATURE_LENGTH = 8;
/** So many bytes are unpacked at a time, and may grow a thousandfold. */
const SLICE = 4096;

interface Chunk {
  readonly type: string;
  /** These are its length, its type, its data and its checksum. */
  readonly bytes: Uint8Array;
}

interface Skin {
  readonly width: number;
  readonly height: number;
  readonly signature: Uint8Array;
  readonly chunks: readonly Chunk[];
}

/** A skin is first read in the middle of a frame, where nothing may throw. */
export function lazySkin(
  source: PluginFolder,
  name: string,
  plugin: string,
  warnings: Message[],
): () => Bitmap | undefined {
  let result: { skin?: Bitmap } | undefined;
  return () => {
    try {
      result ??= { skin: readSkin(source, name) };
    } catch (error) {
      result = {};
      warnings.push(message("error.skinSkipped", { plugin, cause: failureText(error) }));
    }
    return result.skin;
  };
}

function readSkin(source: PluginFolder, name: string): Bitmap {
  const { signature, chunks } = opened(source, name), parts = chunks.map(({ bytes }) => bytes);
  const file = new Uint8Array(parts.reduce((sum, { length }) => sum + length, signature.length));
  [signature, ...parts].reduce((at, part) => (file.set(part, at), at + part.length), 0);
  try {
    return bitmapOf(decode(file, { checkCrc: true }));
  } catch {
    throw refusal(source, name, message("error.skinDamaged"));
  }
}

/** A small file may unpack to gigabytes, so a new skin is measured before it is decoded. */
export async function requireSkin(source: PluginFolder, name: string): Promise<void> {
  const { width, height, chunks } = opened(source, name);
  // A pixel takes at most eight bytes, and each row of each pass of interlacing one more.
  const fits = await unpacksWithin(chunks, (8 * width + 4) * height).catch(() => false);
  if (!fits) throw refusal(source, name, message("error.skinDamaged"));
  if (!canBePlayed(readSkin(source, name))) {
    throw refusal(source, name, message("error.skinBlank"));
  }
}

/** The first three tiles are the floor, the keeper and a box, which must show on it. */
function canBePlayed({ width, data }: Bitmap): boolean {
  const side = width / COLUMNS, pixels = new Uint32Array(data.buffer);
  const differs = (tile: number): boolean =>
    pixels.subarray(0, side * width).some((pixel, at) =>
      Math.floor(at % width / side) === tile && data[4 * at + 3] > 0 &&
      pixel !== pixels[at - tile * side]
    );
  return differs(1) && differs(2);
}

async function unpacksWithin(chunks: readonly Chunk[], most: number): Promise<boolean> {
  function* slices(): Iterable<Uint8Array<ArrayBuffer>> {
    for (const { bytes } of chunks.filter(({ type }) => type === "IDAT")) {
      const data = bytes.subarray(8, -4);
      for (let at = 0; at < data.length; at += SLICE) yield data.slice(at, at + SLICE);
    }
  }
  let length = 0;
  const unpacked = ReadableStream.from(slices()).pipeThrough(new DecompressionStream("deflate"));
  for await (const part of unpacked) if ((length += part.length) > most) return false;
  return true;
}

function refusal({ prefix }: PluginFolder, name: string, cause: Message): InputError {
  return new InputError(cause, { file: prefix + name });
}

function opened(source: PluginFolder, name: string): Skin {
  const bytes = readBytes(source, name), view = new DataView(bytes.buffer, bytes.byteOffset);
  if (!hasPngSignature(bytes)) throw refusal(source, name, message("error.skinNotPng"));
  const chunks: Chunk[] = [];
  for (let at = SIGNATURE_LENGTH; at + 12 <= bytes.length && chunks.at(-1)?.type !== "IEND";) {
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    const chunk = { type, bytes: bytes.subarray(at, at += 12 + view.getUint32(at)) };
    if (NEEDED_CHUNKS.includes(type)) chunks.push(chunk);
  }
  const isWhole = chunks.findLastIndex(({ type }) => type === "IHDR") === 0 &&
    view.getUint32(SIGNATURE_LENGTH) === 13 && chunks.at(-1)!.type === "IEND";
  if (!isWhole) throw refusal(source, name, message("error.skinDamaged"));
  const width = view.getUint32(16), height = view.getUint32(20), side = width / COLUMNS;
  const size = `${width}×${height}`;
  if (width > MOST_WIDTH || height > MOST_HEIGHT) {
    const most = `${MOST_WIDTH}×${MOST_HEIGHT}`;
    throw refusal(source, name, message("error.skinTooLarge", { size, most }));
  }
  if (!Number.isInteger(side) || height % side !== 0 || height < LEAST_ROWS * side) {
    throw refusal(source, name, message("error.skinSize", { size }));
  }
  // The decoder cannot unweave pixels that are smaller than a byte.
  const [depth, , , , isInterlaced] = bytes.subarray(24);
  if (depth < 8 && isInterlaced) throw refusal(source, name, message("error.skinInterlaced"));
  return { width, height, signature: bytes.subarray(0, SIGNATURE_LENGTH), chunks };
}

/** A PNG may have a palette, greys or colours, 1 to 16 bits of each, and one colour that is clear. */
function bitmapOf(png: DecodedPng): Bitmap {
  const { width, height, depth, channels, palette, transparency } = png;
  const data = new Uint8ClampedArray(4 * width * height), full = 2 ** depth - 1;
  const rowBytes = Math.ceil(width * depth / 8), hasColors = channels > 2;
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      const from = (y * width + x) * channels;
      const first = depth < 8
        ? png.data[y * rowBytes + (x * depth >> 3)] >> 8 - depth - x * depth % 8 & full
        : png.data[from];
      // A file of colours may carry a palette too, as a suggestion.
      if (palette && !hasColors) {
        data[to + 3] = 255;
        data.set(palette[first], to);
        continue;
      }
      let isClear = transparency !== undefined;
      for (let channel = 0; channel < 3; channel++) {
        const sample = hasColors ? png.data[from + channel] : first;
        data[to + channel] = 255 * sample / full;
        isClear &&= sample === transparency![hasColors ? channel : 0];
      }
      data[to + 3] = isClear ? 0 : channels % 2 ? 255 : 255 * png.data[from + channels - 1] / full;
    }
  }
  return { width, height, data };
}
