import type { Game } from "../game.ts";
import { LINE } from "../keys/defaults/play.ts";
import type { Level } from "../level.ts";
import { type Message, message, type Text } from "../messages.ts";
import { InputError } from "../problem.ts";
import type { Display, Frame, Notice, Renderer } from "../renderer.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Input, Screen, View } from "../screens/screen.ts";
import { crashText, problemText } from "../text/problem_text.ts";
import { KeyRouter } from "./key_router.ts";
import { type Memory, memoryOf } from "./memory.ts";
import { type Mode, modeOf } from "./mode.ts";
import { openDisplay } from "./open_display.ts";
import { Task } from "./task.ts";

/** What reaches a session. Keys go no further: screens get actions. */
export type SessionInput = Input | { readonly type: "key"; readonly key: string };

/** The stack of screens, what has been said, and the search under way, if there is one. */
export class Session {
  readonly runtime: Runtime;
  readonly display: Display;
  readonly mode: Mode;
  readonly memory: Memory;
  /** What was thrown, if the session ended because a frame could not be drawn. */
  failure?: unknown;
  /** Wakes whoever is waiting for input, since a timer or a search can end the session too. */
  onEnd?: () => void;
  /** Opens the editor, which plays drafts and so cannot be imported by the play screen. */
  onEdit?: (game: Game, copy: Level) => Promise<void>;
  /** Opens pasted levels for a screen that wants that, and says whether there were any. */
  onPaste?: (text: string) => Promise<boolean>;
  readonly #screens: Screen[] = [];
  readonly #keys: KeyRouter;
  #notices: Notice[] = [];
  #task?: Task;
  #timer?: ReturnType<typeof setTimeout>;
  #isOver = false;

  constructor(runtime: Runtime, renderer: Renderer) {
    this.runtime = runtime;
    this.mode = modeOf(runtime, renderer);
    this.memory = memoryOf(runtime);
    this.#keys = new KeyRouter(runtime.keymap, (notice) => this.say(notice));
    runtime.translator.nameAction = (id) => this.mode.nameOf(id, this.top?.actions() ?? []);
    this.display = openDisplay(runtime, renderer);
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  get top(): Screen | undefined {
    return this.#screens.at(-1);
  }

  push(screen: Screen): void {
    if (screen.print && !this.mode.hasKeys) screen.print();
    else this.#screens.push(screen);
  }

  pop(): void {
    this.#screens.pop()?.close?.();
  }

  /** Pops this screen and all that lie on it. */
  remove(screen: Screen): void {
    while (this.#screens.includes(screen)) this.pop();
  }

  /** Shown until the player does the next thing. */
  say(text: Text, tone: Notice["tone"] = "info"): void {
    this.#notices.push({ text: this.runtime.translator.vary(text), tone });
  }

  /** Takes back what has been said and not yet shown. */
  unsay(): void {
    this.#notices = [];
  }

  /** Runs a search behind the screen. Any key cancels it. */
  start(work: (task: Task) => Promise<void>): void {
    const task = this.#task = new Task(this.runtime);
    task.finished = work(task).catch((error) => this.#report(error)).then(() => {
      if (this.#task !== task) return;
      this.#task = undefined;
      if (this.mode.hasKeys) this.draw();
    });
  }

  /**
   * Runs a search that the player need not wait for, and gives a way to cancel it. A typed line
   * does wait, since nothing is drawn between lines.
   */
  startInBackground(work: (task: Task) => Promise<void>, pauseMs = 0): () => void {
    if (!this.mode.hasKeys) {
      this.start(work);
      return () => {};
    }
    const task = new Task(this.runtime);
    const begin = (): void =>
      void work(task).catch((error) => this.#report(error)).then(() => this.draw());
    const timer = pauseMs > 0 ? setTimeout(begin, pauseMs) : void begin();
    return () => {
      clearTimeout(timer);
      task.cancel();
    };
  }

  /** Resolves when no search is under way. */
  async settled(): Promise<void> {
    do {
      await this.#task?.finished;
      if (!this.#task && !this.mode.hasKeys) this.top?.settle?.();
    } while (this.#task);
  }

  async dispatch(input: SessionInput): Promise<void> {
    if (this.#isOver) return;
    if (input.type === "key" && this.top && this.#keys.ignores(this.top, input.key)) {
      return this.top.interrupt?.();
    }
    // A drag only carries on what its click began.
    const isDeliberate = input.type === "mouse" ? input.action !== "move" : input.type !== "drag";
    if (isDeliberate) {
      this.#notices = [];
      this.top?.interrupt?.();
    }
    if (this.#task) {
      if (isDeliberate) this.#cancelTask();
      return;
    }
    try {
      if (input.type === "key") return this.top && await this.#keys.press(this.top, input.key);
      if (isDeliberate) this.#keys.forget();
      const isOpened = input.type === "paste" && this.top?.opensPaste?.(input.text) &&
        await this.onPaste?.(input.text);
      if (!isOpened) await this.top?.handle?.(input);
    } catch (error) {
      this.#report(error);
    }
  }

  /** In line mode, prints a frame ahead of the one that ends this turn. */
  interject(view: View): void {
    this.display.draw({ ...view, keys: [], notices: this.#notices.splice(0) });
  }

  draw(): void {
    if (this.#isOver) return;
    if (!this.top) return this.quit();
    try {
      this.display.draw(this.#frame(this.top.view()));
      if (!this.mode.hasKeys) this.#notices = [];
      else this.#scheduleTick(this.top);
    } catch (error) {
      this.failure = error;
      this.abort();
    }
  }

  /** Leaves with a last word, and perhaps with a view that stays readable after exit. */
  quit(view: Partial<View> = {}, lastWord: Message | null = message("session.goodbye")): void {
    if (lastWord) this.say(lastWord);
    this.#end(() => this.#frame({ screen: "farewell", title: [], ...view }));
  }

  /** Leaves at once and without a word. */
  abort(): void {
    this.#end();
  }

  #end(farewell?: () => Frame): void {
    if (this.#isOver) return;
    this.#isOver = true;
    clearTimeout(this.#timer);
    this.#task?.cancel();
    this.#task = undefined;
    while (this.top) this.pop();
    this.onEnd?.();
    const frame = farewell?.();
    if (frame && !this.mode.hasKeys) this.display.draw(frame);
    this.display.close?.(frame);
  }

  #frame(view: View): Frame {
    for (const warning of this.runtime.warnings.splice(0)) this.say(warning, "bad");
    const { keymap } = this.runtime;
    const status = this.#task?.status();
    const shown = this.mode.adapt(view);
    if (!status) {
      return { ...shown, notices: this.#notices, keys: keymap.hints(this.top?.actions() ?? []) };
    }
    const notices: Notice[] = [...this.#notices, { text: status, tone: "info" }];
    return { ...shown, notices, keys: keymap.hints([LINE.cancel]) };
  }

  /** Comes after the drawing, since Deno takes a while to load its timers on their first use. */
  #scheduleTick(screen: Screen): void {
    clearTimeout(this.#timer);
    const wait = this.#task ? Task.REDRAW_MS : screen.nextTick?.();
    if (wait === undefined) return;
    this.#timer = setTimeout(() => {
      screen.tick?.();
      this.draw();
    }, wait);
  }

  #cancelTask(): void {
    this.#task?.cancel();
    this.#task = undefined;
    this.say(message("search.cancelled"));
  }

  /** A bad file or a faulty plugin spoils one action, not the whole game. */
  #report(error: unknown): void {
    this.say(error instanceof InputError ? problemText(error.problem) : crashText(error), "bad");
  }
}
