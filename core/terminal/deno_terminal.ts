import { writeErrorOutput, writeOutput } from "./output.ts";
import type { Terminal } from "./terminal.ts";
import { textReader } from "./text_reader.ts";

const IS_WINDOWS = Deno.build.os === "windows";
const FALLBACK_SIZE = { columns: 80, rows: 24 };
const WINDOWS_RESIZE_POLL_MS = 250;
const STOP_DELAY_MS = 20;

/** By shell custom, 128 plus the signal's number. */
const EXIT_CODES: Partial<Record<Deno.Signal, number>> = IS_WINDOWS
  ? { SIGINT: 130, SIGBREAK: 149 }
  : { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };

/** The real terminal. */
export function denoTerminal(): Terminal {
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
    read: textReader(Deno.stdin, () => IS_WINDOWS && isRaw),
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
      if (IS_WINDOWS) return pollSize(listener);
      Deno.addSignalListener("SIGWINCH", listener);
      Deno.addSignalListener("SIGCONT", () => {
        clearTimeout(stopping);
        stopping = undefined;
        listener();
      });
    },
    onStop(listener) {
      if (IS_WINDOWS) return;
      Deno.addSignalListener("SIGTSTP", () => {
        if (!mayStop()) return;
        listener();
        // If a launcher stopped first, tidying up has stopped us too, and SIGCONT is on its way.
        stopping ??= setTimeout(() => Deno.kill(Deno.pid, "SIGSTOP"), STOP_DELAY_MS);
      });
    },
    onExit(listener) {
      addEventListener("unload", listener);
      for (const [signal, code] of Object.entries(EXIT_CODES)) {
        Deno.addSignalListener(signal as Deno.Signal, () => Deno.exit(code));
      }
    },
  };
}

/**
 * `deno task` never stops, so the shell would wait for it for ever. Deno 1 lets a process signal
 * itself only with the permission to run programs.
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

function pollSize(listener: () => void): void {
  let last = size();
  setInterval(() => {
    const previous = last;
    last = size();
    if (last.columns !== previous.columns || last.rows !== previous.rows) listener();
  }, WINDOWS_RESIZE_POLL_MS);
}
