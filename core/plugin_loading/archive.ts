import { type UnzipFileInfo, unzipSync } from "fflate";
import { message } from "../messages.ts";
import { InputError } from "../problem.ts";
import { LIMITS } from "../levels/limits.ts";
import { fileTooBig, MANIFEST, sizeGuard, type Source, unreadable, writeInto } from "./source.ts";

const ESCAPING = /^\/|:|(^|\/)\.\.(\/|$)|\p{Cc}/u;

/** Folders, hidden files, and what the archiver of macOS adds. */
const CLUTTER = /\/$|(^|\/)(\.[^/]|(__MACOSX|node_modules)\/)/;

/** Unpacks a zip archive into an empty folder. The manifest may lie at any one depth. */
export function unpack(path: string, folder: string): Source {
  const files = Object.entries(entriesOf(path)).map(([name, bytes]) => ({
    name: withSlashes(name),
    bytes,
  }));
  const manifests = files.filter(({ name }) => `/${name}`.endsWith(`/${MANIFEST}`));
  const [root] = manifests.map(({ name }) => name.slice(0, -MANIFEST.length))
    .sort((a, b) => a.length - b.length);
  if (root === undefined) throw new InputError(message("error.noManifest"), { file: path });
  if (manifests.some(({ name }) => !name.startsWith(root))) {
    throw new InputError(message("error.severalPlugins"), { file: path });
  }
  for (const { name, bytes } of files.filter(({ name }) => name.startsWith(root))) {
    try {
      writeInto(folder, name.slice(root.length), bytes);
    } catch (error) {
      throw unreadable(error, `${path}/${name}`);
    }
  }
  return { folder, prefix: `${path}/${root}` };
}

function entriesOf(path: string): Record<string, Uint8Array> {
  if (Deno.statSync(path).size > LIMITS.fileBytes) throw fileTooBig(path);
  const admit = sizeGuard(`${path}/`);
  // The stated size can be trusted, because no more than that is ever unpacked.
  const filter = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
    if (ESCAPING.test(withSlashes(name))) {
      throw new InputError(message("error.archiveEscapes", { name }), { file: path });
    }
    if (CLUTTER.test(withSlashes(name))) return false;
    admit(name, Math.max(size, originalSize));
    return true;
  };
  try {
    return unzipSync(Deno.readFileSync(path), { filter });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(message("error.badZip"), { file: path });
  }
}

/** Some archivers on Windows write backslashes. */
function withSlashes(name: string): string {
  return name.replaceAll("\\", "/");
}
