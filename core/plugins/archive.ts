import { InputError, message } from "../api/mod.ts";
import { zipEntries, type ZipEntry } from "../library/zip.ts";
import { sizeGuard, writeInto, writing } from "./copying.ts";
import { MANIFEST, type PluginFolder } from "./source.ts";

/** This matches an absolute path, a drive letter, or a step up. */
const ESCAPING = /^\/|^[a-z]:\/|(^|\/)\.\.(\/|$)/i;

/** This matches folders, hidden files, and what the archiver of macOS adds. */
const CLUTTER = /\/$|(^|\/)(\.[^/]|(__MACOSX|node_modules)\/)/;

/** Windows cannot write such a name, and no manifest can refer to it. */
const UNWRITABLE = Deno.build.os === "windows" ? /[:<>"|?*\p{Cc}]/u : /[:\p{Cc}]/u;

/** Unpacks a zip or a tar archive into an empty folder. The manifest may lie at any one depth. */
export async function unpack(
  bytes: Uint8Array,
  path: string,
  folder: string,
): Promise<PluginFolder> {
  const entries = await entriesOf(bytes, path);
  const manifests = entries.filter(({ name }) => `/${name}`.endsWith(`/${MANIFEST}`));
  const [root] = manifests.map(({ name }) => name.slice(0, -MANIFEST.length))
    .sort((a, b) => a.length - b.length);
  if (root === undefined) throw new InputError(message("error.noManifest"), { file: path });
  if (manifests.some(({ name }) => !name.startsWith(root))) {
    throw new InputError(message("error.severalPlugins"), { file: path });
  }
  const wanted = entries.filter(({ name }) =>
    name.startsWith(root) && !UNWRITABLE.test(name.slice(root.length))
  );
  const admit = sizeGuard(`${path}/`);
  for (const { name, size } of wanted) admit(name, size);
  for (const { name, read } of wanted) {
    const bytes = await read();
    writing(`${path}/${name}`, () => writeInto(folder, name.slice(root.length), bytes));
  }
  return { folder, prefix: `${path}/${root}` };
}

/** Tells an archive by its first bytes, where it has no name to go by. */
export async function isArchive(bytes: Uint8Array, path: string): Promise<boolean> {
  return isZip(bytes) || (await import("./tar.ts")).isTar(bytes, path);
}

function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 0x20;
}

async function entriesOf(bytes: Uint8Array, path: string): Promise<ZipEntry[]> {
  const entries = isZip(bytes) || /\.zip$/i.test(path)
    ? await zipEntries(bytes, path)
    : await (await import("./tar.ts")).tarEntries(bytes, path);
  const { name } = entries.find(({ name }) => ESCAPING.test(name)) ?? {};
  if (name) throw new InputError(message("error.archiveEscapes", { name }), { file: path });
  return entries.filter(({ name }) => !CLUTTER.test(name));
}
