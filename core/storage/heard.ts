import * as v from "valibot";
import { COUNT, type Store } from "./store.ts";

const FILE = "heard.json";
const HOUR_MS = 3_600_000;

const SCHEMA = v.object({
  /** For each message: how often it was heard, and when it was within the hour before the last. */
  messages: v.record(v.string(), v.object({ count: COUNT, times: v.array(v.number()) })),
});

type Messages = v.InferOutput<typeof SCHEMA>["messages"];

/** This remembers what the player has been told, so that a later run need not say it again. */
export class Heard {
  readonly #store: Store;
  readonly #now: () => number;

  constructor(store: Store, now: () => number) {
    this.#store = store;
    this.#now = now;
  }

  has(key: string): boolean {
    return key in this.#messages();
  }

  /** Notes a hearing, and gives how many there now are: in all, and within the last hour. */
  add(key: string): { count: number; recent: number } {
    const messages = this.#messages(), now = this.#now();
    const { count: before = 0, times: earlier = [] } = messages[key] ?? {};
    const count = before + 1, times = [...earlier.filter((time) => now - time < HOUR_MS), now];
    this.#store.write(FILE, { messages: { ...messages, [key]: { count, times } } });
    return { count, recent: times.length };
  }

  #messages(): Messages {
    return this.#store.read(FILE, (record) => v.parse(SCHEMA, record))?.messages ?? {};
  }
}
