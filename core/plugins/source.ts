import { InputError, LIMITS, message } from "../api/mod.ts";

export const MANIFEST = "plugin.json";

/** What all the files of one plugin may add up to. Each is also bound by `LIMITS.fileBytes`. */
export const PLUGIN_LIMITS = { files: 1000, bytes: 64 * 2 ** 20 } as const;

/** Where a plugin's files lie. */
export interface Source {
  readonly folder: string;
  /** Goes before a file's name in messages, since the folder may be a temporary one. */
  readonly prefix: string;
}

const UTF8 = new TextDecoder("utf-8", { fatal: true });

/** The path of one of a plugin's files, which no link may lead out of the folder. */
export function pathInside({ folder, prefix }: Source, name: string): string {
  const place = { file: prefix + name };
  let path = spelling(folder, name), root = folder, info: Deno.FileInfo;
  try {
    info = Deno.lstatSync(path);
    // Every start reads every manifest, so links are resolved only where there can be one.
    if (info.isSymlink || name.includes("/")) {
      root = Deno.realPathSync(folder);
      path = Deno.realPathSync(path);
      info = Deno.statSync(path);
    }
  } catch (error) {
    throw unreadable(error, place.file);
  }
  if (!path.startsWith(root) || !/^[\\/]/.test(path.slice(root.length))) {
    throw new InputError(message("error.pluginLink"), place);
  }
  if (!info.isFile) throw new InputError(message("error.pluginNotFile"), place);
  if (info.size > LIMITS.fileBytes) throw fileTooBig(place.file);
  return path;
}

/** macOS stores an accent apart from its letter, so a file and its manifest can differ in that. */
function spelling(folder: string, name: string): string {
  const forms = new Set([name, name.normalize("NFC"), name.normalize("NFD")]);
  const paths = Array.from(forms, (form) => `${folder}/${form}`);
  return paths.length > 1 && paths.find(exists) || paths[0];
}

function exists(path: string): boolean {
  try {
    return Boolean(Deno.lstatSync(path));
  } catch {
    return false;
  }
}

export function readText(source: Source, name: string): string {
  const path = pathInside(source, name);
  const file = source.prefix + name;
  try {
    return UTF8.decode(Deno.readFileSync(path));
  } catch (error) {
    if (error instanceof TypeError) throw new InputError(message("error.notUtf8"), { file });
    throw unreadable(error, file);
  }
}

export function unreadable(error: unknown, file: string): InputError {
  const cause = error instanceof Deno.errors.NotFound
    ? message("error.fileNotFound")
    : message("error.fileUnreadable", { reason: (error as Error).message });
  return new InputError(cause, { file });
}

/** Counts a plugin's files as they are met, and throws at the first that passes a limit. */
export function sizeGuard(prefix: string): (name: string, size: number) => void {
  let files = 0, bytes = 0;
  return (name, size) => {
    const file = prefix + name;
    if (size > LIMITS.fileBytes) throw fileTooBig(file);
    if (++files <= PLUGIN_LIMITS.files && (bytes += size) <= PLUGIN_LIMITS.bytes) return;
    const limits = { files: PLUGIN_LIMITS.files, megabytes: PLUGIN_LIMITS.bytes / 2 ** 20 };
    throw new InputError(message("error.pluginTooBig", limits), { file: prefix });
  };
}

export function fileTooBig(file: string): InputError {
  const megabytes = LIMITS.fileBytes / 2 ** 20;
  return new InputError(message("error.fileTooBig", { megabytes }), { file });
}

/** Writes a file and the folders above it. */
export function writeInto(folder: string, name: string, content: Uint8Array | string): void {
  const path = `${folder}/${name}`;
  Deno.mkdirSync(path.slice(0, path.lastIndexOf("/")), { recursive: true });
  if (typeof content === "string") Deno.writeTextFileSync(path, content);
  else Deno.writeFileSync(path, content);
}

/** Turns a failure to change a folder into an error that names it. */
export function writing<T>(folder: string, change: () => T): T {
  try {
    return change();
  } catch (error) {
    const reason = (error as Error).message;
    throw new InputError(message("error.cannotWrite", { reason }), { file: folder });
  }
}

/** The path of each file, by name. Hidden files are no part of a plugin. */
export function filesOf(source: Source): Map<string, string> {
  const files = new Map<string, string>();
  const admit = sizeGuard(source.prefix);
  const folders = [""];
  for (const folder of folders) {
    for (const entry of Deno.readDirSync(`${source.folder}/${folder}`)) {
      const name = folder + entry.name;
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
      if (entry.isDirectory) {
        admit(name, 0);
        folders.push(`${name}/`);
      } else {
        files.set(name, pathInside(source, name));
        admit(name, Deno.statSync(files.get(name)!).size);
      }
    }
  }
  return files;
}
