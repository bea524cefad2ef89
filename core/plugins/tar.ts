import { gunzipSync } from "node:zlib";
import { unpackTar } from "modern-tar";
import { InputError, message } from "../api/mod.ts";
import type { ZipEntry } from "../library/zip.ts";
import { PLUGIN_LIMITS, pluginTooBig } from "./copying.ts";

/** Headers, and files that are not installed, may take as much room again as the plugin itself. */
const MOST_BYTES = 2 * PLUGIN_LIMITS.bytes;

/** Gives the entries of a tar archive, which may be gzipped, in the form of a zip's. */
export async function tarEntries(bytes: Uint8Array, file: string): Promise<ZipEntry[]> {
  let entries;
  try {
    entries = await unpackTar(unzipped(bytes, file), { strict: true });
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(message("error.badTar"), { file });
  }
  return entries.filter(({ header }) => header.type !== "directory").map(({ header, data }) => ({
    name: header.name.replaceAll("\\", "/"),
    size: data?.length ?? 0,
    read() {
      if (header.type === "file") return Promise.resolve(data ?? new Uint8Array());
      throw new InputError(message("error.pluginNotFile"), { file: `${file}/${header.name}` });
    },
  }));
}

/** Tells a tar archive, gzipped or not, by the mark in its first header. */
export function isTar(bytes: Uint8Array, file: string): boolean {
  const plain = unzipped(bytes, file);
  return String.fromCharCode(...plain.subarray(257, 262)) === "ustar";
}

function unzipped(bytes: Uint8Array, file: string): Uint8Array {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: MOST_BYTES });
  } catch (error) {
    if (error instanceof RangeError) throw pluginTooBig(file);
    throw new InputError(message("error.badTar"), { file });
  }
}
