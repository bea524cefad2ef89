import { type Message, message, type Text } from "../messages.ts";
import { InputError } from "../problem.ts";
import { crashText, problemText } from "../text/problem_text.ts";
import type { Display, Frame, Notice, Renderer } from "../renderer.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { type Input, keyHint, type Screen, type View } from "../screens/screen.ts";
import { openDisplay } from "./open_display.ts";
import { Task } from "./task.ts";

/** The stack of screens, what has been said, and the search under way, if there is one. */
export class Session {
  readonly runtime: Runtime;
  readonly display: Display;
  /** Input comes a line at a time, and nothing is drawn in between. */
  readonly byLines: boolean;
  /** Input comes from a script, which must give the same result every time. */
  readonly isScripted: boolean;
  /** What was thrown, if the session ended because a frame could not be drawn. */
  failure?: unknown;
  /** Wakes whoever is waiting for input, since a timer or a search can end the session too. */
  onEnd?: () => void;
  readonly #screens: Screen[] = [];
  #notices: Notice[] = [];
  #task?: Task;
  #timer?: ReturnType<typeof setTimeout>;
  #isOver = false;

  constructor(runtime: Runtime, renderer: Renderer) {
    this.runtime = runtime;
    this.byLines = renderer.input === "lines";
    this.isScripted = !runtime.system.terminal.isTerminal.input;
    this.display = openDisplay(runtime, renderer);
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  get top(): Screen | undefined {
    return this.#screens.at(-1);
  }

  push(screen: Screen): void {
    this.#screens.push(screen);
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

  /** Runs a search behind the screen. Any key cancels it. */
  start(work: (task: Task) => Promise<void>): void {
    const task = this.#task = new Task(this.runtime);
    task.finished = work(task).catch((error) => this.#report(error)).then(() => {
      if (this.#task !== task) return;
      this.#task = undefined;
      if (!this.byLines) this.draw();
    });
  }

  /** Resolves when no search is under way. */
  async settled(): Promise<void> {
    while (this.#task) await this.#task.finished;
  }

  async dispatch(input: Input): Promise<void> {
    if (this.#isOver) return;
    const isDeliberate = input.type !== "mouse" || input.action !== "move";
    if (isDeliberate) this.#notices = [];
    if (this.#task) {
      if (isDeliberate) this.#cancelTask();
      return;
    }
    try {
      await this.top?.handle(input);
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
      if (this.byLines) this.#notices = [];
      else this.#scheduleTick(this.top);
    } catch (error) {
      this.failure = error;
      this.abort();
    }
  }

  /** Leaves with a last word, and perhaps with a view that stays readable after exit. */
  quit(view: Partial<View> = {}, lastWord: Message | null = message("session.goodbye")): void {
    if (lastWord) this.say(lastWord);
    this.#end(() => this.#frame({ screen: "farewell", title: [], keys: [], ...view }));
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
    if (frame && this.byLines) this.display.draw(frame);
    this.display.close?.(frame);
  }

  #frame(view: View): Frame {
    for (const warning of this.runtime.warnings.splice(0)) this.say(warning, "bad");
    const status = this.#task?.status();
    if (status) {
      const keys = [keyHint("escape", "key.cancel")];
      return { ...view, notices: [...this.#notices, { text: status, tone: "info" }], keys };
    }
    const prompt = this.isScripted || !this.byLines || view.screen === "farewell"
      ? view.prompt
      : { label: message("session.prompt"), text: "", cursor: 0 };
    return { ...view, notices: this.#notices, prompt };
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
