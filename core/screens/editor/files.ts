// Everything that the editor writes, with the questions that come before it.

import { usualFormat } from "../../editing/level_text.ts";
import { save, writeAtomically } from "../../editing/saving.ts";
import { baseName, pathIn } from "../../levels/level_file.ts";
import { message, type Text } from "../../messages.ts";
import { isScripted } from "../../runtime/system.ts";
import solveJob from "../../solving/jobs/solve.ts";
import { fingerprint } from "../../storage/files.ts";
import { ask, choose } from "../prompt.ts";
import type { Desk } from "./desk.ts";

const CHECK_MS = 3000;

export async function saveTo(desk: Desk, path: string | undefined, force = false): Promise<void> {
  if (!path) return saveAsking(desk);
  const { session, book } = desk, result = await save(book, path, force);
  if (typeof result === "string") {
    const question = message(`editor.obstacle.${result}`, { name: baseName(path) });
    return confirm(desk, question, () => saveTo(desk, path, true), () => saveAsking(desk));
  }
  session.say(message("editor.saved", { name: baseName(path) }), "good");
  for (const loss of result) session.say(loss, "bad");
}

export function saveAsking(desk: Desk): void {
  const { name } = usualFormat(desk.book.game);
  const withExtension = (path: string): string =>
    baseName(path).includes(".") ? path : `${path}.${name}`;
  ask(
    desk.session,
    message("editor.askFile"),
    `my-levels.${name}`,
    (path) => path ? saveTo(desk, withExtension(path)) : undefined,
  );
}

/** A draft is stored anyway, so only one that is to be thrown away needs a word. */
export function leaveAsking(desk: Desk, leave: () => void): void {
  const { session, book } = desk;
  if (
    book.isSaved || isScripted(session.runtime.system) ||
    !session.runtime.progress.drafts.read(book.game, book.path)
  ) return leave();
  choose(session, {
    title: desk.title(),
    description: message("editor.leaving"),
    items: [
      { label: message("editor.keep"), choose: leave },
      { label: message("editor.saveFirst"), choose: () => saveTo(desk, book.path) },
      { label: message("editor.discard"), choose: () => (book.discard(), leave()) },
    ],
  });
}

export function makeZip(desk: Desk, path: string, force = false): void {
  const { session, book } = desk;
  if (!path) {
    const offered = `${book.path ? baseName(book.path).replace(/\.[^.]*$/, "") : "my-levels"}.zip`;
    return ask(
      session,
      message("editor.askFile"),
      offered,
      (path) => path ? makeZip(desk, path) : undefined,
    );
  }
  if (!/\.zip$/i.test(path)) path += ".zip";
  if (!force && fingerprint(path)) {
    const question = message("editor.obstacle.exists", { name: baseName(path) });
    return confirm(desk, question, () => makeZip(desk, path, true), () => makeZip(desk, ""));
  }
  session.start(async (task) => {
    let isCancelled = false;
    const { zip, faults } = await (await import("../../editing/packing.ts")).pack(
      session.runtime,
      book,
      path,
      async (game, state) => {
        const verdict = await task.run(game, solveJob({ state, timeLimit: CHECK_MS }));
        isCancelled ||= !verdict;
        return verdict ?? { status: "timeout" };
      },
    );
    if (isCancelled) return;
    if (faults.length > 0) {
      return session.say(
        message("editor.zipFaults", { count: faults.length, first: faults[0] }),
        "bad",
      );
    }
    await writeAtomically(path, zip);
    session.say(message("editor.zipped", { name: baseName(path) }), "good");
  });
}

export function saveFiles(desk: Desk, files: Readonly<Record<string, string>>): void {
  const { session } = desk, names = Object.keys(files);
  ask(session, message("editor.askFolder"), ".", (folder) => {
    const write = async (): Promise<void> => {
      await Deno.mkdir(folder, { recursive: true });
      for (const name of names) {
        await writeAtomically(pathIn(folder, name), new TextEncoder().encode(files[name]));
      }
      session.say(message("editor.saved", { name: names.join(", ") }), "good");
    };
    const name = names.find((name) => fingerprint(pathIn(folder, name)));
    if (!folder) return;
    return name
      ? confirm(
        desk,
        message("editor.obstacle.exists", { name }),
        write,
        () => saveFiles(desk, files),
      )
      : write();
  });
}

function confirm(
  desk: Desk,
  question: Text,
  overwrite: () => void | Promise<void>,
  elsewhere: () => void,
): void {
  choose(desk.session, {
    title: desk.title(),
    description: question,
    items: [
      { label: message("editor.elsewhere"), choose: elsewhere },
      { label: message("editor.overwrite"), word: "overwrite", choose: overwrite },
    ],
  });
}
