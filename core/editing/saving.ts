import type { Written } from "../game.ts";
import { absolutePath } from "../levels/level_file.ts";
import { type Message, message } from "../messages.ts";
import { InputError } from "../problem.ts";
import { fingerprint, removeFile } from "../storage/files.ts";
import { asRead, finished, readBack, usualFormat } from "./level_text.ts";
import { spliced } from "./splice.ts";
import type { Workbook } from "./workbook.ts";

/** Why a file is not written without asking. */
export type Obstacle = "changed" | "foreign" | "exists";

/** Saves, and gives what the format could not hold. With `force` nothing is an obstacle. */
export async function save(
  book: Workbook,
  path: string,
  force = false,
): Promise<Obstacle | readonly Message[]> {
  const { game, editor, base } = book, isOwn = await absolutePath(path) === base?.path;
  const entries = book.entries.map((entry) =>
    typeof entry === "number" ? entry : finished(editor, entry)
  );
  if (!force && fingerprint(path) !== (isOwn ? base.fingerprint : "")) {
    return isOwn ? "changed" : "exists";
  }
  if (isOwn && !force && base.bytes.length > 0) {
    const bytes = await spliced(game, base, entries);
    if (bytes) {
      await writeAtomically(path, bytes);
      await book.savedTo(path, base.encoding);
      return [];
    }
    const again = await usualFormat(game).write(base.collection);
    if (again.text !== new TextDecoder().decode(base.bytes)) return "foreign";
  }
  const { text, losses } = await wholeText(book, path);
  await writeAtomically(path, new TextEncoder().encode(text));
  await book.savedTo(path);
  return losses;
}

/** In the format that the path's extension names, or else the usual one. No level may drop out. */
export async function wholeText(
  { game, editor, levels, base }: Workbook,
  path: string,
): Promise<Written> {
  const extension = path.split(".").at(-1)!.toLowerCase();
  const write = Object.hasOwn(game.writers!, extension)
    ? game.writers![extension]
    : usualFormat(game).write;
  const ready = levels.map((level) => finished(editor, level));
  const written = await write({ ...base?.collection, levels: ready });
  if ((await readBack(game, written.text)).levels.length === levels.length) return written;
  const readings = await Promise.all(ready.map((level) => asRead(game, level)));
  throw new InputError(
    message("error.editNoBoard", { number: Math.max(0, readings.indexOf(undefined)) + 1 }),
  );
}

/** The file is replaced whole or not at all. A link stays a link, and the permissions stay. */
export async function writeAtomically(given: string, bytes: Uint8Array): Promise<void> {
  const path = await absolutePath(given), temporary = `${path}.${Deno.pid}.tmp`;
  try {
    const mode = (await Deno.stat(path).catch(() => undefined))?.mode ?? undefined;
    await Deno.writeFile(temporary, bytes, { mode });
    using file = await Deno.open(temporary, { write: true });
    await file.sync();
    await Deno.rename(temporary, path);
  } catch (error) {
    removeFile(temporary);
    throw new InputError(
      message("error.editUnwritable", { reason: (error as Error).message.split(":")[0] }),
      { file: given },
    );
  }
}
