// Everything that the editor writes, with the questions that come before it.

import { basename } from "node:path";
import { message, type Text } from "../api/mod.ts";
import { listText } from "../language/phrases.ts";
import { chooseEncoding } from "../library/encoding_menu.ts";
import { pathIn } from "../library/level_file.ts";
import { usualFormat } from "../library/level_text.ts";
import { solveJob } from "../search/jobs.ts";
import { ask, choose } from "../session/dialogs.ts";
import { fingerprint } from "../storage/files.ts";
import type { Desk } from "./context.ts";
import { writeAtomically } from "./files/parsed_file.ts";
import { obstacleAt, type Plan, planFor, save } from "./files/save_plan.ts";

type Done = void | Promise<void>;

export const OVERWRITE = "overwrite";
const CHECK_MS = 3000;
/** More would push the answers off a small screen. */
const MOST_LOSSES = 4;

export async function saveTo(desk: Desk, path: string | undefined): Promise<void> {
  if (!path) return saveAsking(desk);
  const { session, book } = desk, name = basename(path);
  book.isWriteOwed = true;
  await withPlan(desk, path, async (plan) => {
    const write = async (): Promise<void> => {
      await save(book, path, plan);
      book.isWriteOwed = false;
      session.say(message("editor.saved", { name }), "good");
    };
    const obstacle = await obstacleAt(book, path);
    if (!obstacle) return write();
    confirm(desk, message(`editor.obstacle.${obstacle}`, { name }), write, () => saveAsking(desk));
  });
}

/** Goes on once the encoding is known, where it matters, and every loss has been agreed to. */
async function withPlan(
  desk: Desk,
  path: string | undefined,
  then: (plan: Plan) => Done,
): Promise<void> {
  const { session, book } = desk, plan = await planFor(book, path);
  if ("decoding" in plan) {
    return chooseEncoding(session, plan, async (encoding) => {
      await book.decodeAs(encoding);
      await withPlan(desk, path, then);
    });
  }
  if (plan.losses.length === 0) return then(plan);
  if (!session.canAsk) {
    for (const loss of plan.losses) session.say(loss, "bad");
    desk.insist = () => then(plan);
    return session.say(message("editor.refused", { word: OVERWRITE }), "bad");
  }
  const count = plan.losses.length - MOST_LOSSES;
  const more = count > 0 ? [message("editor.loss.more", { count })] : [];
  choose(session, {
    title: desk.title(),
    description: listText([...plan.losses.slice(0, MOST_LOSSES), ...more], "text.sentences"),
    items: [
      { label: message("editor.goBack"), choose() {} },
      { label: message("editor.anyway"), word: OVERWRITE, choose: () => then(plan) },
    ],
  });
}

export function saveAsking(desk: Desk): void {
  const { name } = usualFormat(desk.book.game);
  const withExtension = (path: string): string =>
    basename(path).includes(".") ? path : `${path}.${name}`;
  ask(
    desk.session,
    message("editor.askFile"),
    `my-levels.${name}`,
    (path) => path ? saveTo(desk, withExtension(path)) : undefined,
  );
}

/** A draft is stored anyway, so only one that is to be thrown away needs a word. */
export function leaveAsking(desk: Desk, leave: () => void): void {
  const { session, book } = desk, draft = book.storeDraft();
  if (draft === "needless") return leave();
  choose(session, {
    title: desk.title(),
    description: message(draft === "stored" ? "editor.leaving" : "editor.draftUnstored"),
    items: [
      ...draft === "stored"
        ? [
          { label: message("editor.keep"), choose: leave },
          { label: message("editor.saveFirst"), choose: () => saveTo(desk, book.path) },
        ]
        : [{ label: message("editor.saveAs"), choose: () => saveAsking(desk) }],
      { label: message("editor.discard"), choose: () => (book.discard(), leave()) },
    ],
  });
}

export function quitAsking(desk: Desk): void {
  const quit = (): void => desk.session.quit();
  if (desk.book.storeDraft() === "failed") leaveAsking(desk, quit);
  else quit();
}

export function makeZip(desk: Desk, path: string, force = false): Done {
  const { session, book } = desk;
  if (!path) {
    const offered = `${book.path ? basename(book.path).replace(/\.[^.]*$/, "") : "my-levels"}.zip`;
    return ask(
      session,
      message("editor.askFile"),
      offered,
      (path) => path ? makeZip(desk, path) : undefined,
    );
  }
  if (!/\.zip$/i.test(path)) path += ".zip";
  book.isWriteOwed = true;
  if (!force && fingerprint(path)) {
    const question = message("editor.obstacle.exists", { name: basename(path) });
    return confirm(desk, question, () => makeZip(desk, path, true), () => makeZip(desk, ""));
  }
  return withPlan(desk, undefined, (plan) => zipChecked(desk, path, plan));
}

function zipChecked({ session, book }: Desk, path: string, plan: Plan): void {
  session.start(async (task) => {
    let isCancelled = false;
    const { zip, faults } = await (await import("./files/plugin_zip.ts")).pack(
      session.runtime,
      book.game,
      plan,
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
    book.isWriteOwed = false;
    session.say(message("editor.zipped", { name: basename(path) }), "good");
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
      { label: message("editor.overwrite"), word: OVERWRITE, choose: overwrite },
    ],
  });
}
