import { message } from "../messages.ts";
import { InputError } from "../problem.ts";

/** No space and no quota left, as Unix and Windows word them. */
const DISK_FULL = /no space left|not enough space|quota exceeded/i;

const encoder = new TextEncoder();

/** Writes to standard output. A failure is an `InputError` that names its cause. */
export function writeOutput(text: string): void {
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

/** Writes to standard error. */
export function writeErrorOutput(text: string): void {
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
