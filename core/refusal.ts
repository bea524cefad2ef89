import type { Message } from "./messages.ts";

/** A move, or the text of one, that was not accepted. Nothing has changed. */
export interface Refusal {
  /** Why. */
  readonly refusal: Message;
}
