import { InputError, message } from "../api/mod.ts";
import type { System, Terminal } from "./system.ts";

const FALLBACK_SIZE = { columns: 80, rows: 24 };
const STOP_DELAY_MS = 20;

/** By shell custom, the exit code is 128 plus the signal's number. */
const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };
const WINDOWS_EXIT_CODES = { ...EXIT_CODES, SIGBREAK: 149 };

/** These are the words of Unix and Windows for a full disk and a used-up quota. */
const DISK_FULL = /no space left|not enough space|quota exceeded/i;

const encoder = new TextEncoder();

/** The part of `Deno` that delivers signals, which differ between Windows and the others. */
export interface SignalHost {
  readonly build: { readonly os: string };
  addSignalListener(signal: Deno.Signal, listener: () => void): void;
  exit(code: number): void;
}

/** The real streams, clock and environment. `worker` is the module that serves search jobs. */
export function denoSystem(worker: URL): System {
  return {
    terminal: denoTerminal(),
    now: Date.now,
    random: (below) => Math.floor(Math.random() * below),
    env: (name) => Deno.env.get(name),
    startWorker: () => new Worker(worker, { type: "module" }),
  };
}

/** The real terminal. A test can stand in for the system and its signals. */
export function denoTerminal(host: SignalHost = Deno): Terminal {
  const isWindows = host.build.os === "windows";
  let isRaw = false;
  let stopping: ReturnType<typeof setTimeout> | undefined;
  return {
    isTerminal: {
      input: Deno.stdin.isTerminal(),
      output: Deno.stdout.isTerminal(),
      error: Deno.stderr.isTerminal(),
    },
    write(text) {
      // While stopping, the screen is the shell's again. It is drawn whole afterwards.
      if (stopping === undefined) writeOutput(text);
    },
    writeError: writeErrorOutput,
    read: textReader(Deno.stdin, () => isWindows && isRaw),
    size,
    setRaw(raw) {
      try {
        Deno.stdin.setRaw(raw);
        isRaw = raw;
      } catch {
        // The terminal is gone, and its mode with it.
      }
    },
    onDisturbed(listener) {
      host.addSignalListener("SIGWINCH", listener);
      if (isWindows) return;
      host.addSignalListener("SIGCONT", () => {
        clearTimeout(stopping);
        stopping = undefined;
        listener();
      });
    },
    onStop(listener) {
      if (isWindows) return;
      host.addSignalListener("SIGTSTP", () => {
        if (!mayStop()) return;
        listener();
        // If a launcher stopped first, tidying up has stopped us too, and SIGCONT is on its way.
        stopping ??= setTimeout(() => Deno.kill(Deno.pid, "SIGSTOP"), STOP_DELAY_MS);
      });
    },
    onExit(listener) {
      addEventListener("unload", listener);
      // On Windows, closing the window arrives as SIGHUP.
      for (const [signal, code] of Object.entries(isWindows ? WINDOWS_EXIT_CODES : EXIT_CODES)) {
        host.addSignalListener(signal as Deno.Signal, () => host.exit(code));
      }
    },
  };
}

/**
 * Under `deno task` the launcher would not stop with us, so the shell would wait for it for ever.
 * Deno 1 lets a process signal itself only with the permission to run programs.
 */
function mayStop(): boolean {
  const isTask = Deno.env.get("npm_config_user_agent")?.startsWith("deno/");
  return !isTask && !Deno.version.deno.startsWith("1.");
}

function size(): { columns: number; rows: number } {
  try {
    const size = Deno.consoleSize();
    return size.columns > 0 && size.rows > 0 ? size : FALLBACK_SIZE;
  } catch {
    return FALLBACK_SIZE;
  }
}

/** Gives the next piece of a stream as text, or nothing at its end. */
export function textReader(
  stream: { read(buffer: Uint8Array): Promise<number | null> },
  isRawWindowsConsole: () => boolean,
): () => Promise<string | undefined> {
  const decoder = new TextDecoder();
  const buffer = new Uint8Array(1 << 16);
  return async () => {
    // A terminal that hung up fails where a pipe would end.
    const length = await stream.read(buffer).catch(() => undefined);
    // The Windows console reports Ctrl+Z as the end of input, even in raw mode.
    if (length === null && isRawWindowsConsole()) return "\x1a";
    if (length === null || length === undefined) return undefined;
    return decoder.decode(buffer.subarray(0, length), { stream: true });
  };
}

/** A failure is thrown as an `InputError` that names its cause. */
function writeOutput(text: string): void {
  try {
    writeAll(Deno.stdout, text);
  } catch (error) {
    const { message: reason } = error as Error;
    // Nobody is reading any more, as after `| head`, so there is nothing left to do or say.
    if (error instanceof Deno.errors.BrokenPipe || /os error 5\b/.test(reason)) Deno.exit(0);
    throw new InputError(
      DISK_FULL.test(reason)
        ? message("error.outputFull")
        : message("error.outputFailed", { reason }),
    );
  }
}

function writeErrorOutput(text: string): void {
  try {
    writeAll(Deno.stderr, text);
  } catch {
    // There is nowhere left to report this, and the exit code still tells how the run went.
  }
}

function writeAll(stream: { writeSync(bytes: Uint8Array): number }, text: string): void {
  const bytes = encoder.encode(text);
  for (let written = 0; written < bytes.length;) {
    try {
      written += stream.writeSync(bytes.subarray(written));
    } catch (error) {
      // A launcher may have left the stream non-blocking: a full pipe then means "try again".
      if (!(error instanceof Deno.errors.WouldBlock)) throw error;
    }
  }
}
