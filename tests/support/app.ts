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
}

const NOON = Date.parse("2030-01-15T12:00:00Z");

/** Plugins that tests make up may lack their own texts, whose keys start with other words. */
const OWN_KEY =
  /^(sokoban|qpuzzler|error|action|key|word|cli|flag|coach|hint|editor|plugin|check)\./;
const rawKeys = new Set<string>();

function keysIn(text: Text | number): string[] {
  return typeof text === "object"
    ? [text.key, ...Object.values(text.params ?? {}).flatMap(keysIn)]
    : [];
}

const { translate } = Translator.prototype;
Translator.prototype.translate = function (text, nameAction) {
  const words = translate.call(this, text, nameAction);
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

/** The program in this process, on a terminal that is only an emulator. */
export class App {
  readonly screen;
  readonly exited;
  /** What was written since the last `send` began. */
  output = "";
  #fed = Promise.resolve();
  #answer?: (text: string | undefined) => void;
  #onRead = () => {};

  private constructor(args: string[], options: Options, emulate: boolean) {
    const { size = IDLE.size() } = options;
    this.screen = new Screen(size.columns, size.rows);
    const write = (text: string) => {
      this.output += text;
      if (emulate) this.#fed = this.screen.feed(text);
    };
    this.exited = launch(args, {
      ...IDLE,
      // Without an emulator, nothing would wipe a progress bar from the output.
      isTerminal: { input: true, output: true, error: emulate },
      size: () => size,
      write,
      writeError: write,
      read: () =>
        new Promise((resolve) => {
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
      this.#answer!(text);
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
    this.#answer?.(undefined);
    await this.exited;
    await this.#fed;
  }

  async #nextRead() {
    await new Promise<void>((resolve) => this.#onRead = resolve);
    await this.#fed;
  }
}
