import { InputError, LIMITS, message } from "../api/mod.ts";
import type { System } from "../terminal/system.ts";

// The file operations here throw what the system throws, and `accessError` puts that into words.

/** A file system may keep its times to the millisecond, or only to two seconds as FAT does. */
const CLOCK_TICKS_MS = [1, 2000];

/**
 * Makes or replaces a file whole or not at all, and keeps the mode of the one that it replaces.
 * The folder has to exist, and a link is replaced and not followed. A `durable` write waits for the
 * disk, so that it outlasts a power failure.
 */
export function writeAtomically(path: string, bytes: Uint8Array, { durable = false } = {}): void {
  const draft = `${path}.${Deno.pid}.tmp`, old = statOf(path), mode = old?.mode ?? undefined;
  try {
    const file = Deno.openSync(draft, { write: true, create: true, truncate: true, mode });
    try {
      // The umask may have taken bits from the mode that the file was opened with.
      if (mode && file.statSync().mode !== mode) Deno.chmodSync(draft, mode);
      writeVersion(file, bytes, old);
      if (durable) file.syncSync();
    } finally {
      file.close();
    }
    Deno.renameSync(draft, path);
  } catch (error) {
    removeFile(draft);
    // The player knows nothing of the draft.
    if (error instanceof Error) error.message = error.message.replaceAll(draft, path);
    throw error;
  }
}

/** Puts a one-line file in the place of another in one step. */
export function replaceFile(path: string, record: object, { durable = false } = {}): void {
  makeFolderOf(path);
  writeAtomically(path, lineOf(record), { durable });
}

/** Makes a one-line file, unless there is one by that name. */
export function createFile(path: string, record: object): void {
  try {
    writeLineAndClose(openNew(path, { createNew: true }), record);
  } catch (error) {
    if (!(error instanceof Deno.errors.AlreadyExists)) throw error;
  }
}

export function appendLine(path: string, record: object): void {
  writeLineAndClose(Deno.openSync(path, { append: true }), record);
}

/**
 * Waits until no other process holds the lock, and holds it until the file is closed or this
 * process ends. Gives nothing where locks cannot be had, since saving without one beats not saving.
 */
export function lock(path: string): Deno.FsFile | undefined {
  let file: Deno.FsFile | undefined;
  try {
    file = openNew(path, { create: true });
    file.lockSync(true);
    return file;
  } catch {
    file?.close();
  }
}

/** Says whether the file is gone. */
export function removeFile(path: string): boolean {
  try {
    Deno.removeSync(path);
    return true;
  } catch (error) {
    return isAbsence(error);
  }
}

/** The text changes whenever the file does, and is empty if there is no file. */
export function fingerprint(path: string): string {
  const info = statOf(path);
  return info ? `${info.ino} ${info.size} ${info.mtime?.getTime()}` : "";
}

/** Gives nothing if there is no such file, or if it cannot be looked at. */
export function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}

/** Picks a file name in any letter case. An exact match comes first. */
export function nameAmong(names: readonly string[], wanted: string): string | undefined {
  if (names.includes(wanted)) return wanted;
  return names.toSorted().find((name) => name.toLowerCase() === wanted.toLowerCase());
}

export function isAbsence(error: unknown): boolean {
  return error instanceof Deno.errors.NotFound || (error as { code?: string }).code === "ENOTDIR";
}

export function isDiskFull(error: unknown): boolean {
  return /ENOSPC|EDQUOT|os error (28|112|122)\b/.test(
    `${(error as { code?: string }).code} ${error}`,
  );
}

function makeFolderOf(path: string): void {
  Deno.mkdirSync(path.slice(0, path.lastIndexOf("/")), { recursive: true });
}

function openNew(path: string, options: Deno.OpenOptions): Deno.FsFile {
  makeFolderOf(path);
  return Deno.openSync(path, { write: true, ...options });
}

function writeLineAndClose(file: Deno.FsFile, record: object): void {
  try {
    writeVersion(file, lineOf(record), file.statSync());
  } finally {
    file.close();
  }
}

/**
 * Writes, and leaves the file strictly younger than its previous version. Within one tick of the
 * clock, a file of the same size that reuses an inode would have an earlier one's fingerprint.
 */
function writeVersion(file: Deno.FsFile, bytes: Uint8Array, previous?: Deno.FileInfo): void {
  for (let done = 0; done < bytes.length;) done += file.writeSync(bytes.subarray(done));
  const before = previous?.mtime?.getTime();
  if (before === undefined) return;
  for (const tick of CLOCK_TICKS_MS) {
    if (Number(file.statSync().mtime) > before) return;
    try {
      file.utimeSync(new Date(), new Date(before + tick));
    } catch {
      // Some network drives let nobody set a time, and the content matters more.
    }
  }
}

function lineOf(record: object): Uint8Array {
  return new TextEncoder().encode(`${jsonOf(record)}\n`);
}

/** A letter that could not be decoded is stored only in a path, which has to stay exact. */
function jsonOf(record: object): string {
  const json = JSON.stringify(record);
  if (!json.includes("\uFFFD")) return json;
  return JSON.stringify(
    record,
    (key, value) =>
      key !== "path" && typeof value === "string" ? value.replaceAll("\uFFFD", "?") : value,
  );
}

/** Gives the per-user folder for stored data, by the custom of each platform. */
export function homeFolder(env: System["env"], os: string = Deno.build.os): string {
  const chosen = env("KIRAKO_HOME");
  if (chosen) return chosen;
  if (os === "windows") return `${env("APPDATA") || "."}/kirako`;
  const user = env("HOME") || ".";
  if (os === "darwin") return `${user}/Library/Application Support/kirako`;
  // XDG says to ignore a relative path, which would scatter progress over many folders.
  const data = env("XDG_DATA_HOME");
  return `${data?.startsWith("/") ? data : `${user}/.local/share`}/kirako`;
}

export function tooBig(file: string, most = LIMITS.fileBytes): InputError {
  const megabytes = most / 2 ** 20;
  return new InputError(message("error.fileTooBig", { megabytes }), { file });
}

export function accessError(error: unknown, file: string): InputError {
  const { name, message: reason } = error as Error;
  const cause = name === "NotFound" || name === "NotADirectory"
    ? message("error.fileNotFound")
    : name === "PermissionDenied" || name === "NotCapable"
    ? message("error.fileForbidden")
    : message("error.fileUnreadable", { reason });
  return new InputError(cause, { file });
}
