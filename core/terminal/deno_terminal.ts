import { writeErrorOutput, writeOutput } from "./output.ts";
import type { Terminal } from "./terminal.ts";

const IS_WINDOWS = Deno.build.os === "windows";
const FALLBACK_SIZE = { columns: 80, rows: 24 };
const WINDOWS_RESIZE_POLL_MS = 250;

/** By shell custom, 128 plus the signal's number. */
const EXIT_CODES: Partial<Record<Deno.Signal, number>> = IS_WINDOWS
  ? { SIGINT: 130, SIGBREAK: 149 }
  : { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };

/** The real terminal. */
export function denoTerminal(): Terminal {
  const decoder = new TextDecoder();
  const buffer = new Uint8Array(1 << 16);
  return {
    isTerminal: {
      input: Deno.stdin.isTerminal(),
      output: Deno.stdout.isTerminal(),
      error: Deno.stderr.isTerminal(),
    },
    write: writeOutput,
    writeError: writeErrorOutput,
    async read() {
      // A terminal that hung up fails where a pipe would end.
      const length = await Deno.stdin.read(buffer).catch(() => null);
      if (length === null) return undefined;
      return decoder.decode(buffer.subarray(0, length), { stream: true });
    },
    size,
    setRaw(raw) {
      try {
        Deno.stdin.setRaw(raw);
      } catch {
        // The terminal is gone, and its mode with it.
      }
    },
    onDisturbed(listener) {
      if (IS_WINDOWS) return pollSize(listener);
      Deno.addSignalListener("SIGWINCH", listener);
      Deno.addSignalListener("SIGCONT", listener);
    },
    onExit(listener) {
      addEventListener("unload", listener);
      for (const [signal, code] of Object.entries(EXIT_CODES)) {
        Deno.addSignalListener(signal as Deno.Signal, () => Deno.exit(code));
      }
    },
  };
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
