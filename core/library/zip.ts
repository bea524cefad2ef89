import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from "@zip.js/zip.js";
import { InputError, message } from "../api/mod.ts";

export interface ZipEntry {
  /** The path has `/` between its parts. It is not checked, and may lead anywhere. */
  readonly name: string;
  /** `read` never unpacks more bytes than this. */
  readonly size: number;
  read(): Promise<Uint8Array>;
}

const OPTIONS = { checkCrc32: true, filenameValidation: "tolerant", useWebWorkers: false } as const;

/** Damage, here or in `read`, is an `InputError` that names `file`. */
export async function zipEntries(bytes: Uint8Array, file: string): Promise<ZipEntry[]> {
  const refuse = (): never => {
    throw new InputError(message("error.badZip"), { file });
  };
  const entries = await new ZipReader(new Uint8ArrayReader(bytes), OPTIONS).getEntries()
    .catch(refuse);
  return entries.flatMap((entry) =>
    // Finder keeps a folder's icon in a file whose name ends in a carriage return.
    entry.directory || entry.rawFilename.some((byte) => byte < 0x20) ? [] : [{
      // Some archivers on Windows write backslashes.
      name: entry.filename.replaceAll("\\", "/"),
      size: entry.uncompressedSize,
      read: () => entry.getData(new Uint8ArrayWriter()).catch(refuse),
    }]
  );
}

/** Text is stored as UTF-8. */
export async function zipOf(
  files: Readonly<Record<string, Uint8Array | string>>,
): Promise<Uint8Array> {
  // Each entry then states its size before its data, which is what the most readers understand.
  const writer = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    dataDescriptor: false,
  });
  for (const [name, content] of Object.entries(files)) {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    await writer.add(name, new Uint8ArrayReader(bytes));
  }
  return writer.close();
}
