import type { Message, Problem } from "../../api/mod.ts";

/** Where a check tells what it finds, as it goes. */
export interface Report {
  /** Something that the author has to mend. */
  fault(problem: Problem): void;
  /** Something that may be intended. */
  note(problem: Problem): void;
  /** A line of results. */
  say(text: Message): void;
}
