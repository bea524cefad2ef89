import {
  type Credits,
  type Display,
  type Frame,
  type Game,
  type Level,
  type Message,
  message,
  type Notice,
  type Output,
  type Renderer,
  type Text,
  type Theme,
} from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { LINE } from "../keys/actions.ts";
import { actionsInPlay } from "../keys/keymap.ts";
import { failureText } from "../language/phrases.ts";
import type { NameAction } from "../language/translator.ts";
import type { Job } from "../search/jobs.ts";
import type { Running } from "../search/worker_pool.ts";
import { Queries } from "../terminal/queries.ts";
import { detectColorDepth, isScripted, lacksUnicode, takesOnlyText } from "../terminal/system.ts";
import { KeyRouter } from "./key_router.ts";
import { type Mode, modeOf } from "./mode.ts";
import { type SavingPolicy, savingPolicyFor } from "./saving_policy.ts";
import type { Input, Screen, View } from "./screen.ts";

/** Keys go no further than the session: screens get actions. */
export type SessionInput = Input | { readonly type: "key"; readonly key: string };

/** Screens reach these features through the session, since importing them would close a circle. */
export interface Routes {
  /** Shows the first screen, whenever no other is left. */
  home(session: Session): Promise<void>;
  /** Opens the editor on the draft that has no file, perhaps with a copy of a level. */
  edit(session: Session, game: Game, copy?: Level): Promise<void>;
  /** Plays the levels in pasted text, and says whether there were any. */
  openPaste(session: Session, text: string): Promise<boolean>;
}

/** A session holds the stack of screens, what has been said, and the search under way. */
export class Session {
  readonly runtime: Runtime;
  readonly display: Display;
  readonly mode: Mode;
  readonly saving: SavingPolicy;
  readonly routes: Routes;
  readonly queries: Queries;
  /** A person is there to answer questions, and not a script. */
  readonly canAsk: boolean;
  /** This is set if the session ended because a frame could not be drawn. */
  failure?: unknown;
  readonly #hasKeys: boolean;
  readonly #nameAction: NameAction = (id) => this.mode.nameOf(id, this.top?.actions() ?? []);
  readonly #endListeners = new Set<() => void>();
  readonly #screens: Screen[] = [];
  readonly #keys: KeyRouter;
  #notices: Notice[] = [];
  #lastFrame?: Frame;
  #task?: Task;
  #lastKey?: string;
  #taskFinished?: Promise<void>;
  #timer?: ReturnType<typeof setTimeout>;
  #isOver = false;

  constructor(runtime: Runtime, renderer: Renderer, routes: Routes) {
    this.runtime = runtime;
    this.routes = routes;
    this.canAsk = !isScripted(runtime.system);
    this.#hasKeys = renderer.input === "keys";
    this.mode = modeOf(runtime, renderer);
    this.saving = savingPolicyFor(runtime);
    this.#keys = new KeyRouter(runtime.keymap, (notice) => this.say(notice));
    const { terminal } = runtime.system;
    this.queries = new Queries((text) => terminal.write(text));
    const canHear = this.#hasKeys && this.canAsk && terminal.isTerminal.output;
    this.display = renderer.open({
      ...outputOf(runtime, this.#nameAction),
      ...canHear && { ask: (queries) => this.queries.ask(queries) },
      redraw: () => this.#whileDrawing(() => this.#lastFrame && this.display.draw(this.#lastFrame)),
    });
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  get top(): Screen | undefined {
    return this.#screens.at(-1);
  }

  /** A timer or a search can end the session too. Calling the result stops the listening. */
  onEnd(listener: () => void): () => void {
    this.#endListeners.add(listener);
    return () => void this.#endListeners.delete(listener);
  }

  /** A description names the keys as they are in its game, on whatever screen it is read. */
  describe(credits: Credits, game: Game): string | undefined {
    const { translator, registry } = this.runtime;
    return translator.describe(
      credits,
      (id) =>
        this.mode.nameOf(id, [...actionsInPlay(registry, game), ...this.top?.actions() ?? []]),
    );
  }

  push(screen: Screen): void {
    if (screen.print && !this.#hasKeys) screen.print();
    else this.#screens.push(screen);
  }

  pop(): void {
    this.#screens.pop()?.close?.();
  }

  /** Pops this screen and all that lie on it. */
  remove(screen: Screen): void {
    while (this.#screens.includes(screen)) this.pop();
  }

  /** A notice stays until the player does the next thing. */
  say(text: Text, tone: Notice["tone"] = "info"): void {
    this.#notices.push({ text: this.runtime.translator.vary(text), tone });
  }

  clearNotices(): void {
    this.#notices = [];
  }

  /** Runs a search behind the screen. Any key cancels it, but for the one that asked for it. */
  start(work: (task: Task) => Promise<void>): void {
    const task = this.#task = new Task(this.runtime);
    this.#taskFinished = work(task).catch((error) => this.#report(error)).then(() => {
      if (this.#task !== task) return;
      this.#task = undefined;
      this.redraw();
    });
  }

  /**
   * Runs a search that the player need not wait for, and gives a way to cancel it. A typed line
   * does wait, since nothing is drawn between lines.
   */
  startInBackground(work: (task: Task) => Promise<void>, pauseMs = 0): () => void {
    if (!this.#hasKeys) {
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
      if (this.#task) await this.#taskFinished;
      if (!this.#task && !this.#hasKeys) this.top?.settle?.();
    } while (this.#task);
  }

  async dispatch(input: SessionInput): Promise<void> {
    if (this.#isOver) return;
    // A drag only carries on what its click began.
    const isDeliberate = input.type === "mouse" ? input.action !== "move" : input.type !== "drag";
    if (isDeliberate) this.display.interrupt?.();
    if (input.type === "key" && this.top && this.#keys.ignores(this.top, input.key)) {
      return this.top.interrupt?.();
    }
    if (isDeliberate) {
      this.#notices = [];
      this.top?.interrupt?.();
    }
    if (this.#task) {
      // A player who presses the same key again is impatient, and still wants the answer.
      const isRepeated = input.type === "key" && input.key === this.#lastKey;
      if (isDeliberate && !isRepeated) this.#cancelTask();
      return;
    }
    if (isDeliberate) this.#lastKey = input.type === "key" ? input.key : undefined;
    try {
      if (input.type !== "key" && isDeliberate) this.#keys.forget();
      await (input.type === "key"
        ? this.#keys.press(this.top!, input.key)
        : this.top!.handle?.(input));
    } catch (error) {
      this.#report(error);
    }
    if (!this.top && !this.#isOver) await this.routes.home(this);
  }

  /** In line mode, prints a frame ahead of the one that ends this turn. */
  interject(view: View): void {
    const { onScreen: _, inLines, ...shown } = view;
    this.display.draw({ ...shown, ...inLines?.(), keys: [], notices: this.#notices.splice(0) });
  }

  /** Shows a change that no input brought about. Line mode shows it with its next frame. */
  redraw(): void {
    if (this.#hasKeys) this.draw();
  }

  draw(): void {
    this.#whileDrawing((top) => {
      if (this.#hasKeys) top.settle?.();
      this.display.draw(this.#lastFrame = this.#frame(top.view()));
      if (!this.#hasKeys) this.#notices = [];
      else this.#scheduleTick(top);
    });
  }

  /** A frame that cannot be drawn ends the session. */
  #whileDrawing(draw: (top: Screen) => void): void {
    if (this.#isOver || !this.top) return;
    try {
      draw(this.top);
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
    for (const listener of this.#endListeners) listener();
    const frame = farewell?.();
    if (frame && !this.#hasKeys) this.display.draw(frame);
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

  /**
   * This comes after the drawing, since Deno takes a while to load its timers on their first use.
   */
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
    this.say(failureText(error), "bad");
  }
}

/** The renderer follows the player's settings as they change. */
function outputOf(runtime: Runtime, nameAction: NameAction): Output {
  const { system: { terminal, env }, registry, settings, translator } = runtime;
  const detected = detectColorDepth(env);
  const forced = lacksUnicode(env) ? { ascii: true } : {};
  const themes = new Map<string | undefined, Theme>();
  const onlyText = takesOnlyText(env);
  return {
    write: (text) => terminal.write(text),
    size: () => terminal.size(),
    translate: (text) => translator.translate(text, nameAction),
    theme() {
      const id = settings.current.theme;
      if (!themes.has(id)) themes.set(id, { ...registry.theme(id), ...forced });
      return themes.get(id)!;
    },
    colorDepth: () => settings.current.colorDepth ?? detected,
    graphics() {
      const { graphics = "auto", colorDepth = detected && 24 } = settings.current;
      return graphics === "auto" && (onlyText || colorDepth < 24) ? "off" : graphics;
    },
  };
}

/** A search that ends sooner than this shows no progress, so that quick hints do not flicker. */
const QUIET_MS = 150;

/** A task runs one job after another in workers, and can be cancelled as a whole. */
export class Task {
  static readonly REDRAW_MS = 200;

  readonly #runtime: Runtime;
  readonly #started: number;
  readonly #cancelled = Promise.withResolvers<undefined>();
  #current?: { job: Job<unknown>; running: Running<unknown> };
  #isCancelled = false;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.#started = runtime.system.now();
  }

  /** Gives nothing once the task has been cancelled, unless the job keeps its result. */
  async run<Result>(
    game: Game,
    job: Job<Result>,
    onOffer?: (result: Result) => void,
  ): Promise<Result | undefined> {
    if (this.#isCancelled) return undefined;
    const running = this.#runtime.workers.run(game, job, { onOffer });
    this.#current = { job, running };
    if (job.kind.keepsResult) return (await running.done).result;
    return (await Promise.race([this.#cancelled.promise, running.done]))?.result;
  }

  cancel(): void {
    this.#isCancelled = true;
    this.#cancelled.resolve(undefined);
    if (this.#current?.job.kind.keepsResult) this.#current.running.cancel();
    else this.#current?.running.discard();
  }

  status(): Message | undefined {
    const ms = this.#runtime.system.now() - this.#started;
    if (ms < QUIET_MS || !this.#current) return undefined;
    const progress = this.#current.running.progress();
    return this.#current.job.kind.status?.(progress) ??
      message("search.thinking", { seconds: Math.floor(ms / 1000), positions: progress });
  }
}
