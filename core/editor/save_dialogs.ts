// All that the editor writes goes through here, with the questions that come before it.

import { basename, parse } from "node:path";
import { message } from "../api/mod.ts";
import { listText } from "../language/phrases.ts";
import { chooseEncoding } from "../library/encoding_menu.ts";
import { pathIn } from "../library/level_file.ts";
import { usualFormat } from "../library/level_text.ts";
import { solveJob } from "../search/jobs.ts";
import { ask, choose } from "../session/dialogs.ts";
import { statOf } from "../storage/files.ts";
import type { EditorContext } from "./context.ts";
import { writeThroughLinks } from "./files/opened_file.ts";
import { planSave, type SavePlan } from "./files/save_plan.ts";

type Continuation = () => void | Promise<void>;

/** A script agrees to a loss with this word. */
const OVERWRITE = "overwrite";
const CHECK_MS = 3000;
/** More would push the answers off a small screen. */
const MOST_LOSSES = 4;

export class SaveDialogs {
  readonly #context: EditorContext;
  #isWriteOwed = false;
  /** A script was refused this write, and its next line may agree to it. */
  #refused?: Continuation;

  constructor(context: EditorContext) {
    this.#context = context;
  }

  /** A write is owed from when a file is asked for until it is written. */
  get isWriteOwed(): boolean {
    return this.#isWriteOwed;
  }

  /** Takes the first word of every typed line, and says whether it agreed to a refused write. */
  async answerRefusal(word: string): Promise<boolean> {
    const write = word === OVERWRITE ? this.#refused : undefined;
    this.#refused = undefined;
    await write?.();
    return write !== undefined;
  }

  async save(path: string | undefined): Promise<void> {
    if (!path) return this.saveAs();
    const { session, document } = this.#context, name = basename(path);
    await this.#withAgreedPlan(path, async ({ bytes }) => {
      const write = async (): Promise<void> => {
        await document.save(path, bytes);
        this.#isWriteOwed = false;
        session.say(message("editor.saved", { name }), "good");
      };
      const obstacle = await document.obstacleAt(path);
      return obstacle ? this.#confirm(obstacle, name, write, () => this.saveAs()) : write();
    });
  }

  saveAs(): void {
    const { name } = usualFormat(this.#context.document.game);
    this.#askFile(
      `my-levels.${name}`,
      (path) => this.save(basename(path).includes(".") ? path : `${path}.${name}`),
    );
  }

  zip(given: string): void | Promise<void> {
    if (!given) {
      const { name } = parse(this.#context.document.path ?? "my-levels");
      return this.#askFile(`${name}.zip`, (path) => this.zip(path));
    }
    const path = /\.zip$/i.test(given) ? given : `${given}.zip`;
    const write = () => this.#withAgreedPlan(undefined, (plan) => this.#writeZip(path, plan));
    this.#isWriteOwed = true;
    return statOf(path)
      ? this.#confirm("exists", basename(path), write, () => this.zip(""))
      : write();
  }

  saveFiles(files: Readonly<Record<string, string>>): void {
    const { session } = this.#context, names = Object.keys(files);
    ask(session, message("editor.askFolder"), ".", (folder) => {
      if (!folder) return;
      const write = async (): Promise<void> => {
        await Deno.mkdir(folder, { recursive: true });
        for (const name of names) {
          await writeThroughLinks(pathIn(folder, name), new TextEncoder().encode(files[name]));
        }
        session.say(message("editor.saved", { name: names.join(", ") }), "good");
      };
      const taken = names.filter((name) => statOf(pathIn(folder, name))).join(", ");
      return taken ? this.#confirm("exists", taken, write, () => this.saveFiles(files)) : write();
    });
  }

  /** Asks what is to become of unsaved changes, if there are any. */
  leave(leave: () => void): void {
    const { session, document } = this.#context, draft = document.storeDraft();
    if (draft === "needless") return leave();
    const discard = (): void => {
      document.discardDraft();
      leave();
    };
    choose(session, {
      title: this.#context.title(),
      description: message(draft === "stored" ? "editor.leaving" : "editor.draftUnstored"),
      items: [
        ...draft === "stored"
          ? [
            { label: message("editor.keep"), choose: leave },
            { label: message("editor.saveFirst"), choose: () => this.save(document.path) },
          ]
          : [{ label: message("editor.saveAs"), choose: () => this.saveAs() }],
        { label: message("editor.discard"), choose: discard },
      ],
    });
  }

  /** Quitting keeps the draft, so it asks only if that could not be stored. */
  quit(): void {
    const { session, document } = this.#context;
    if (document.storeDraft() === "failed") this.leave(() => session.quit());
    else session.quit();
  }

  /** Goes on once the encoding is known, where it matters, and every loss has been agreed to. */
  async #withAgreedPlan(
    path: string | undefined,
    then: (plan: SavePlan) => void | Promise<void>,
  ): Promise<void> {
    this.#isWriteOwed = true;
    const { session, document } = this.#context, plan = await planSave(document, path);
    if ("decoding" in plan) {
      return chooseEncoding(session, plan, async (encoding) => {
        await document.decodeAs(encoding);
        await this.#withAgreedPlan(path, then);
      });
    }
    if (plan.losses.length === 0) return then(plan);
    if (!session.canAsk) {
      for (const loss of plan.losses) session.say(loss, "bad");
      this.#refused = () => then(plan);
      return session.say(message("editor.refused", { word: OVERWRITE }), "bad");
    }
    const count = plan.losses.length - MOST_LOSSES;
    const more = count > 0 ? [message("editor.loss.more", { count })] : [];
    choose(session, {
      title: this.#context.title(),
      description: listText([...plan.losses.slice(0, MOST_LOSSES), ...more], "text.sentences"),
      items: [
        { label: message("editor.goBack"), choose() {} },
        { label: message("editor.anyway"), word: OVERWRITE, choose: () => then(plan) },
      ],
    });
  }

  #writeZip(path: string, plan: SavePlan): void {
    const { session, document } = this.#context;
    session.start(async (task) => {
      const { pluginZip } = await import("./files/plugin_zip.ts");
      let isCancelled = false;
      const { zip, faults } = await pluginZip(
        session.runtime,
        document.game,
        plan,
        path,
        async (game, state) => {
          const verdict = await task.run(game, solveJob({ state, timeLimit: CHECK_MS }));
          isCancelled ||= !verdict;
          return verdict ?? { status: "timeout" };
        },
      );
      if (isCancelled) return;
      const [first] = faults, count = faults.length;
      if (first) return session.say(message("editor.zipFaults", { count, first }), "bad");
      await writeThroughLinks(path, zip);
      this.#isWriteOwed = false;
      session.say(message("editor.zipped", { name: basename(path) }), "good");
    });
  }

  #askFile(offered: string, then: (path: string) => void | Promise<void>): void {
    const question = message("editor.askFile");
    ask(this.#context.session, question, offered, (path) => path ? then(path) : undefined);
  }

  #confirm(
    obstacle: "changed" | "exists",
    name: string,
    overwrite: Continuation,
    elsewhere: Continuation,
  ): void {
    choose(this.#context.session, {
      title: this.#context.title(),
      description: message(`editor.obstacle.${obstacle}`, { name }),
      items: [
        { label: message("editor.elsewhere"), choose: elsewhere },
        { label: message("editor.overwrite"), word: OVERWRITE, choose: overwrite },
      ],
    });
  }
}
