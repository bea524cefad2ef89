import type { Message } from "./messages.ts";

/** What is wrong with some input, and where. */
export interface Problem {
  /** The cause. It names neither file nor line: the runtime puts those in front. */
  readonly cause: Message;
  /** The runtime fills in the file being read, so a game sets this only for another file. */
  readonly file?: string;
  /** Counted from 1. */
  readonly line?: number;
}

/** Input that cannot be used at all. The command line reports it and exits with 1. */
export class InputError extends Error {
  /** What is wrong, and where. */
  readonly problem: Problem;

  /** A plugin's bundle has a copy of this class, and what that throws counts too. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== InputError) {
      return Object.prototype.isPrototypeOf.call(this.prototype, value as object);
    }
    return value instanceof Error && value.name === "InputError" && "problem" in value;
  }

  /** Takes the cause and, where known, the place. */
  constructor(cause: Message, place: Omit<Problem, "cause"> = {}) {
    super(cause.key);
    this.name = "InputError";
    this.problem = { ...place, cause };
  }
}
