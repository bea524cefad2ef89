import { type Plugin, seededRandom, type Text } from "../../core/api/mod.ts";
import { main } from "../../core/app/main.ts";
import { Translator } from "../../core/language/translator.ts";
import type { System } from "../../core/terminal/system.ts";
import { builtIns } from "../../plugins/built_ins.ts";
import { folderWith } from "./folder.ts";
import { Screen } from "./screen.ts";

interface Options {
  home?: string;
  env?: Record<string, string>;
  plugins?: Plugin[];
  size?: { columns: number; rows: number };
  now?: () => number;
  /** The terminal's replies to what is written. By default it says that it has only text. */
  reply?: (written: string) => string;
  /** The terminal gives its listeners here, for a test to call. */
  signals?: { disturbed?: () => void; stop?: () => void };
}

const NOON = Date.parse("2030-01-15T12:00:00Z");

/** Plugins that tests make up may lack their own texts, whose keys start with other words. */
const OWN_KEY =
  /^(sokoban|qpuzzler|error|action|key|word|cli|flag|coach|hint|editor|plugin|check)\./;
const rawKeys = new Set<string>();

/** A message about a translation may name its own key on purpose. */
function keysIn(text: Text | number): string[] {
  if (typeof text !== "object") return [];
  const values = Object.values(text.params ?? {});
  return [...values.includes(text.key) ? [] : [text.key], ...values.flatMap(keysIn)];
}

const { translate } = Translator.prototype;
Translator.prototype.translate = function (text, nameAction) {
  const words = translate.call(this, text, nameAction);
  // The line renderers ask for a twin of every message, which few have.
  if (typeof text === "object" && text.key.endsWith(".typed")) return words;
  for (const key of keysIn(text)) if (OWN_KEY.test(key) && words.includes(key)) rawKeys.add(key);
  return words;
};

/** A run fails if it showed the key of a message in place of its text. */
async function launch(args: string[], terminal: System["terminal"], options: Options) {
  const { home = folderWith(), plugins = [], now = () => NOON } = options;
  rawKeys.clear();
  const env: Record<string, string> = { KIRAKO_HOME: home, LANG: "C", ...options.env };
  const code = await main(args, {
    terminal,
    now,
    random: seededRandom("tests"),
    env: (name) => env[name],
    startWorker: () => new Worker(new URL("../../mod.ts", import.meta.url), { type: "module" }),
  }, { version: "0.0.0", builtIns: [...builtIns, ...plugins] });
  if (rawKeys.size > 0) throw new Error(`Raw keys were shown: ${[...rawKeys].join(", ")}`);
  return code;
}

const IDLE = {
  setRaw() {},
  onDisturbed() {},
  onExit() {},
  size: () => ({ columns: 80, rows: 24 }),
};

/** Runs the program in this process as if between two pipes. */
export async function piped(args: string[], input = "", options: Options = {}) {
  let out = "", err = "";
  const chunks = [input];
  const code = await launch(args, {
    ...IDLE,
    isTerminal: { input: false, output: false, error: false },
    write: (text) => out += text,
    writeError: (text) => err += text,
    read: () => Promise.resolve(chunks.shift()),
  }, options);
  return { code, out, err };
}

export function jsonLines(text: string) {
  return text.trimEnd().split("\n").map((line) => JSON.parse(line));
}

function plainReply(written: string) {
  return written.endsWith("\x1b[c") ? "\x1b[?1;2c" : "";
}

/** The program in this process, on a terminal that is only an emulator. */
export class App {
  readonly screen;
  readonly exited;
  /** What was written since the last `send` began. */
  output = "";
  #fed = Promise.resolve();
  #answer?: (text: string | undefined) => void;
  #onRead = () => {};
  readonly #unread: (string | undefined)[] = [];

  private constructor(args: string[], options: Options, emulate: boolean) {
    const { size = IDLE.size(), reply = plainReply, signals = {} } = options;
    this.screen = new Screen(size.columns, size.rows);
    const write = (text: string) => {
      this.output += text;
      if (emulate) this.#fed = this.screen.feed(text);
      const replies = reply(text);
      if (replies) this.#type(replies);
    };
    this.exited = launch(args, {
      ...IDLE,
      // Without an emulator, nothing would wipe a progress bar from the output.
      isTerminal: { input: true, output: true, error: emulate },
      size: () => size,
      write,
      writeError: write,
      onDisturbed: (listener) => signals.disturbed = listener,
      onStop: (listener) => signals.stop = listener,
      read: () =>
        new Promise((resolve) => {
          if (this.#unread.length > 0) return resolve(this.#unread.shift());
          this.#answer = resolve;
          this.#onRead();
        }),
    }, options).finally(() => this.#onRead());
  }

  /** Benchmarks turn the emulator off, since its time is not the game's. */
  static async start(args: string[], options: Options = {}, emulate = true) {
    const app = new App(args, options, emulate);
    await app.#nextRead();
    return app;
  }

  /** Each text arrives as one read, and is dealt with before the next. */
  async send(...texts: string[]) {
    this.output = "";
    for (const text of texts) {
      const done = this.#nextRead();
      this.#type(text);
      await done;
    }
  }

  /** For what comes by itself: the end of a search, or Esc being told from a sequence. */
  async until(text: string) {
    for (let tries = 0; tries < 2000 && !this.screen.text().includes(text); tries++) {
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    this.screen.find(text);
  }

  async [Symbol.asyncDispose]() {
    this.#type(undefined);
    await this.exited;
    await this.#fed;
  }

  /** Input that comes while the program is not reading waits for it, as on a terminal. */
  #type(text: string | undefined) {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer) answer(text);
    else this.#unread.push(text);
  }

  async #nextRead() {
    await new Promise<void>((resolve) => this.#onRead = resolve);
    await this.#fed;
  }
}
