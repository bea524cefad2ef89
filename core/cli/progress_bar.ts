import { green } from "@std/fmt/colors";
import { message, type Text, wrap } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import type { Timed } from "../search/jobs.ts";
import type { Running } from "../search/worker_pool.ts";

const BAR_WIDTH = 20;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** Shows a bar on standard error, if that is a terminal, until some work is done. */
export async function withProgressBar<T>(
  { system: { terminal }, translator }: Runtime,
  work: Promise<T>,
  progress: () => { share: number; label: Text },
): Promise<T> {
  if (!terminal.isTerminal.error) return work;
  let isShown = false;
  const timer = setInterval(() => {
    const { share, label } = progress();
    const filled = Math.round(Math.min(1, share) * BAR_WIDTH);
    const bar = `[${green("#".repeat(filled))}${"-".repeat(BAR_WIDTH - filled)}]`;
    const [words] = wrap(translator.translate(label), terminal.size().columns - BAR_WIDTH - 4);
    terminal.writeError(`${CLEAR_LINE}${bar} ${words}`);
    isShown = true;
  }, REDRAW_MS);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    if (isShown) terminal.writeError(CLEAR_LINE);
  }
}

/** A program that is interrupted never comes back to its bar, and has to wipe it before it prints. */
export function clearProgressBar({ system: { terminal } }: Runtime): void {
  if (terminal.isTerminal.error) terminal.writeError(CLEAR_LINE);
}

/** Waits for a search on one of several levels, each of which may take `ms`, behind one bar. */
export function withLevelProgress<T>(
  runtime: Runtime,
  running: Running<T>,
  { index, first, last, ms }: { index: number; first: number; last: number; ms: number },
): Promise<Timed<T>> {
  const began = runtime.system.now();
  return withProgressBar(runtime, running.done, () => ({
    share: (index - first + (runtime.system.now() - began) / ms) / (last - first + 1),
    label: message("solve.progress", { index, last, positions: running.progress() }),
  }));
}
