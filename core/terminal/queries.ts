/** Every terminal answers this request for its attributes, so its reply ends those before it. */
const LAST_QUERY = "\x1b[c";
const LAST_REPLY = /^.\[\?[\d;]*c$/;

/** A terminal that has been silent for so long is taken to be mute. */
const MUTE_MS = 2000;
const MOST_REPLIES = 64;

/** Pairs what the terminal was asked with what it answers. Replies keep the order of the queries. */
export class Queries {
  readonly #write: (text: string) => void;
  readonly #waiting: ((replies: readonly string[]) => void)[] = [];
  #replies: string[] = [];
  #askedAt = 0;

  constructor(write: (text: string) => void) {
    this.#write = write;
  }

  /** Replies are on their way, and the shell would get them if the program ended now. */
  get isAwaiting(): boolean {
    return this.#waiting.length > 0 && performance.now() - this.#askedAt < MUTE_MS;
  }

  ask(queries: string): Promise<readonly string[]> {
    // Queries that were lost, as while the process was stopped, must not take these replies.
    if (!this.isAwaiting) this.#waiting.length = 0;
    this.#askedAt = performance.now();
    this.#write(queries + LAST_QUERY);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  hear(reply: string): void {
    this.#replies = [...this.#replies.slice(-MOST_REPLIES), reply];
    if (LAST_REPLY.test(reply)) this.#waiting.shift()?.(this.#replies.splice(0));
    if (this.#waiting.length === 0) this.#replies = [];
  }
}
