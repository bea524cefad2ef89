const CLOSED = 0, VERSION = 1, LENGTH = 2, HEADER_BYTES = 12;

/** Makes the memory for the lines that may come of a solution. A longer one is not shared. */
export function memoryFor(solution: readonly string[]): SharedArrayBuffer {
  return new SharedArrayBuffer(HEADER_BYTES + 2 * bytesOf(solution).length);
}

/**
 * Workers that optimise together leave their best line here, since a busy one hears no messages.
 * The version is odd while one of them writes. Nobody waits: the next poll tries again.
 */
export class SharedBest {
  readonly #header: Int32Array;
  readonly #bytes: Uint8Array;
  #seen = 0;

  constructor(memory: SharedArrayBuffer) {
    this.#header = new Int32Array(memory, 0, HEADER_BYTES / 4);
    this.#bytes = new Uint8Array(memory, HEADER_BYTES);
  }

  get isClosed(): boolean {
    return Atomics.load(this.#header, CLOSED) !== 0;
  }

  /** Tells the other workers to stop. */
  close(): void {
    Atomics.store(this.#header, CLOSED, 1);
  }

  /** Gives the line that another worker has left since the last call, if there is one. */
  read(): string[] | undefined {
    const version = Atomics.load(this.#header, VERSION);
    if (version === this.#seen || version % 2 === 1) return undefined;
    const bytes = this.#bytes.slice(0, this.#header[LENGTH]);
    if (Atomics.load(this.#header, VERSION) !== version) return undefined;
    this.#seen = version;
    return JSON.parse(new TextDecoder().decode(bytes));
  }

  /** Says no if there is a line that this worker has not read, which may be the better one. */
  write(moves: readonly string[]): boolean {
    const bytes = bytesOf(moves), seen = this.#seen;
    if (bytes.length > this.#bytes.length) return true;
    if (Atomics.compareExchange(this.#header, VERSION, seen, seen + 1) !== seen) return false;
    this.#bytes.set(bytes);
    this.#header[LENGTH] = bytes.length;
    Atomics.store(this.#header, VERSION, this.#seen = seen + 2);
    return true;
  }
}

function bytesOf(moves: readonly string[]): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(moves));
}
