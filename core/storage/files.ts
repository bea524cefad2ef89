/** The few file operations that stored data is made of. They throw what the system throws. */

/** Puts a one-line file in the place of another in one step, and leaves it open for more lines. */
export function replaceFile(path: string, record: object, { durable = false } = {}): Deno.FsFile {
  const draft = `${path}.${Deno.pid}.tmp`;
  const file = openNew(draft, { create: true, truncate: true });
  try {
    writeLine(file, record);
    if (durable) file.syncSync();
    Deno.renameSync(draft, path);
    return file;
  } catch (error) {
    file.close();
    removeFile(draft);
    throw error;
  }
}

/** Makes a one-line file, unless there is one by that name. */
export function createFile(path: string, record: object): void {
  let file: Deno.FsFile | undefined;
  try {
    file = openNew(path, { createNew: true });
    writeLine(file, record);
  } catch (error) {
    if (!(error instanceof Deno.errors.AlreadyExists)) throw error;
  } finally {
    file?.close();
  }
}

export function writeLine(file: Deno.FsFile, record: object): void {
  const bytes = new TextEncoder().encode(`${JSON.stringify(record)}\n`);
  for (let written = 0; written < bytes.length;) written += file.writeSync(bytes.subarray(written));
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
  try {
    const { ino, size, mtime } = Deno.statSync(path);
    return `${ino} ${size} ${mtime?.getTime()}`;
  } catch {
    return "";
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
