import { fileURLToPath } from "node:url";
import { folderWith } from "./folder.ts";
import { Screen } from "./screen.ts";
import { spawn } from "./libraries.ts";

const importMap = Deno.env.get("KIRAKO_IMPORT_MAP");

/** What `deno` takes to be `kirako`, with the permissions that the game asks for and no more. */
export const KIRAKO = [
  "run",
  "-RWE",
  ...importMap ? ["--no-lock", `--import-map=${importMap}`] : [],
  fileURLToPath(new URL("../../mod.ts", import.meta.url)),
];

const PATIENCE_MS = 60_000;

/** Runs the game, and then says how it ended and whether the terminal is as it was. */
const WRAPPER = `before=$(stty -g); sh -c 'echo $$ > "$KIRAKO_HOME/pid"; exec "$@"' sh "$@"; code=$?
[ "$(stty -g)" = "$before" ] && mode=restored || mode=raw; echo "exit $code, $mode"; read done`;

interface Options {
  home?: string;
  cwd?: string;
  variables?: Record<string, string>;
  /** Answers the program's queries in place of the emulator. */
  reply?: (written: string) => string;
}

/** The real program on a real pseudo-terminal. */
export class Pty {
  readonly screen = new Screen();
  readonly home;
  readonly #child;
  readonly #exited;

  constructor(
    args: string[],
    { home = folderWith(), cwd = folderWith(), variables = {}, reply }: Options = {},
  ) {
    this.home = home;
    const env = { ...Deno.env.toObject(), KIRAKO_HOME: home, LC_ALL: "C", COLORTERM: "truecolor" };
    this.#child = spawn("sh", ["-c", WRAPPER, "sh", Deno.execPath(), ...KIRAKO, ...args], {
      name: "xterm-256color",
      cwd,
      env: { ...env, NO_COLOR: "", ...variables },
    });
    this.#child.onData((text: string) => this.screen.feed(text));
    if (reply) this.#child.onData((text: string) => this.type(reply(text)));
    else this.screen.terminal.onData((text) => this.type(text));
    this.#exited = new Promise((resolve) => this.#child.onExit(resolve));
  }

  type(text: string) {
    this.#child.write(text);
  }

  /** Answers a yes-or-no question. The real Cliffy waits for Enter, and its stand-in does not. */
  confirm(key: string) {
    this.type(importMap && key !== "\r" ? `${key}\r` : key);
  }

  /** Waits for text to show, and gives its place. */
  async see(text: string) {
    const deadline = Date.now() + PATIENCE_MS;
    while (!this.screen.text().includes(text) && Date.now() < deadline) {
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    return this.screen.find(text);
  }

  resize(columns: number, rows: number) {
    this.screen.terminal.resize(columns, rows);
    this.#child.resize(columns, rows);
  }

  get pid() {
    return Number(Deno.readTextFileSync(`${this.home}/pid`));
  }

  async [Symbol.asyncDispose]() {
    this.#child.kill("SIGHUP");
    await this.#exited;
  }
}

/** The pty library keeps its own timers and handles. */
export function ptyTest(name: string, fn: () => Promise<void>) {
  const ignore = Deno.build.os === "windows";
  Deno.test({ name, fn, ignore, sanitizeOps: false, sanitizeResources: false });
}
