import type { Random } from "../api/mod.ts";

/** The outside world. It is passed in, so that tests can stand in for it. */
export interface System {
  readonly terminal: Terminal;
  /** Milliseconds since 1970. */
  now(): number;
  readonly random: Random;
  env(name: string): string | undefined;
  /** Starts a worker that serves search jobs. */
  startWorker(): Worker;
}

/** Whether the input comes from a pipe or a file, not from a person. */
export function isScripted({ terminal }: System): boolean {
  return !terminal.isTerminal.input;
}

/** The standard streams and the process around them. */
export interface Terminal {
  /** Which of the streams are a terminal rather than a pipe or a file. */
  readonly isTerminal: {
    readonly input: boolean;
    readonly output: boolean;
    readonly error: boolean;
  };
  write(text: string): void;
  writeError(text: string): void;
  /** The next piece of input, or nothing at its end. */
  read(): Promise<string | undefined>;
  size(): { readonly columns: number; readonly rows: number };
  setRaw(raw: boolean): void;
  /** Calls back when the screen has to be set up again: after a resize, or a stop and continue. */
  onDisturbed(listener: () => void): void;
  /** Calls back before a signal stops the process, where the system has such a thing. */
  onStop?(listener: () => void): void;
  /** Calls back before the process ends, for whatever reason can be caught. */
  onExit(listener: () => void): void;
}

/** These terminals have 256 colours. Over ssh, the name is all that is known of a terminal. */
const KNOWN_FOR_256 =
  /256|alacritty|kitty|iterm|mintty|ghostty|wezterm|^(foot|contour|rio|nsterm|ms-terminal|vscode)/i;

/** The bits of colour that the terminal says it has. */
export function detectColorDepth(env: System["env"]): number {
  const term = env("TERM") ?? "";
  if (env("NO_COLOR") || term === "dumb" || /^vt\d+$/.test(term)) return 0;
  if (/^(truecolor|24bit)$/.test(env("COLORTERM") ?? "") || env("WT_SESSION")) return 24;
  if (term.endsWith("-direct")) return 24;
  return KNOWN_FOR_256.test(term) ? 8 : 4;
}

/** Multiplexers lose or garble pictures, and the other two print the queries that they do not know. */
export function takesOnlyText(env: System["env"]): boolean {
  return Boolean(env("TMUX") || env("STY") || env("ZELLIJ")) ||
    /^(tmux|screen|linux)/.test(env("TERM") ?? "") || env("TERM_PROGRAM") === "Apple_Terminal";
}

/** Whether the locale names a charset other than UTF-8. `C` names none, and is mostly an oversight. */
export function lacksUnicode(env: System["env"]): boolean {
  const charset = (env("LC_ALL") || env("LC_CTYPE") || env("LANG"))?.match(/\.([^@]+)/)?.[1];
  return charset !== undefined && !/^utf-?8$/i.test(charset);
}
