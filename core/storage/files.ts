import type { System } from "../terminal/system.ts";

/** The few file operations that stored data is made of. They throw what the system throws. */

/** Puts a one-line file in the place of another in one step. */
export function replaceFile(path: string, record: object, { durable = false } = {}): void {
  const draft = `${path}.${Deno.pid}.tmp`;
  try {
    writeLine(openNew(draft, { create: true, truncate: true }), record, durable);
    Deno.renameSync(draft, path);
  } catch (error) {
    removeFile(draft);
    throw error;
  }
}

/** Makes a one-line file, unless there is one by that name. */
export function createFile(path: string, record: object): void {
  try {
    writeLine(openNew(path, { createNew: true }), record);
  } catch (error) {
    if (!(error instanceof Deno.errors.AlreadyExists)) throw error;
  }
}

export function appendLine(path: string, record: object): void {
  writeLine(Deno.openSync(path, { append: true }), record);
}

/**
 * Waits until no other process holds the lock, and holds it until the file is closed or this process
 * ends. Gives nothing where locks cannot be had, since saving without one beats not saving.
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

/** Changes whenever the file does; empty if there is no file. */
export function fingerprint(path: string): string {
  const info = statOf(path);
  return info ? `${info.ino} ${info.size} ${info.mtime?.getTime()}` : "";
}

/** Nothing if there is no such file, or it cannot be looked at. */
export function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}

export function isAbsence(error: unknown): boolean {
  return error instanceof Deno.errors.NotFound || (error as { code?: string }).code === "ENOTDIR";
}

export function isDiskFull(error: unknown): boolean {
  return /ENOSPC|EDQUOT|os error (28|112|122)\b/.test(
    `${(error as { code?: string }).code} ${error}`,
  );
}

function openNew(path: string, options: Deno.OpenOptions): Deno.FsFile {
  Deno.mkdirSync(path.slice(0, path.lastIndexOf("/")), { recursive: true });
  return Deno.openSync(path, { write: true, ...options });
}

/** Closes the file too. */
function writeLine(file: Deno.FsFile, record: object, durable = false): void {
  try {
    const bytes = new TextEncoder().encode(`${jsonOf(record)}\n`);
    for (let done = 0; done < bytes.length;) done += file.writeSync(bytes.subarray(done));
    if (durable) file.syncSync();
  } finally {
    file.close();
  }
}

/** A letter that could not be decoded is never stored, except in a path, which has to stay exact. */
function jsonOf(record: object): string {
  const json = JSON.stringify(record);
  if (!json.includes("\uFFFD")) return json;
  return JSON.stringify(
    record,
    (key, value) =>
      key !== "path" && typeof value === "string" ? value.replaceAll("\uFFFD", "?") : value,
  );
}

/** The per-user folder for stored data, by the custom of each platform. */
export function homeFolder(env: System["env"], os: string = Deno.build.os): string {
  const chosen = env("KIRAKO_HOME");
  if (chosen) return chosen;
  if (os === "windows") return `${env("APPDATA") || "."}/kirako`;
  const user = env("HOME") || ".";
  if (os === "darwin") return `${user}/Library/Application Support/kirako`;
  // The XDG specification says to ignore a relative path, which would scatter progress over folders.
  const data = env("XDG_DATA_HOME");
  return `${data?.startsWith("/") ? data : `${user}/.local/share`}/kirako`;
}
