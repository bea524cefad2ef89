import { unpackTar } from "modern-tar";
import { InputError, message } from "../api/mod.ts";
import { gunzipped } from "../library/level_file.ts";
import type { ZipEntry } from "../library/zip.ts";
import { PLUGIN_LIMITS } from "./copying.ts";

/** Headers, and files that are not installed, may take as much room again as the plugin itself. */
const MOST_BYTES = 2 * PLUGIN_LIMITS.bytes;

/** Gives the entries of a tar archive, which may be gzipped, in the form of a zip's. */
export async function tarEntries(bytes: Uint8Array, file: string): Promise<ZipEntry[]> {
  const entries = await unpackTar(await gunzipped(bytes, file, MOST_BYTES), { strict: true })
    .catch(() => {
      throw new InputError(message("error.badTar"), { file });
    });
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
export async function isTar(bytes: Uint8Array, file: string): Promise<boolean> {
  const plain = await gunzipped(bytes, file, MOST_BYTES);
  return String.fromCharCode(...plain.subarray(257, 262)) === "ustar";
}
