import type { Random } from "./random.ts";
import type { Terminal } from "../terminal/terminal.ts";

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
