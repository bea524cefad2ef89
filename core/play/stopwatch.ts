/** A longer silence is a break rather than thought, and only this much of it counts. */
const PATIENCE_MS = 5 * 60_000;

/** The time spent on a level. It runs from the first touch, and stops by itself when left alone. */
export class Stopwatch {
  readonly #now: () => number;
  #counted: number;
  #lastTouch?: number;

  constructor(now: () => number, ms: number) {
    this.#now = now;
    this.#counted = ms;
  }

  get ms(): number {
    return this.#counted + Math.min(this.#silence(), PATIENCE_MS);
  }

  get isRunning(): boolean {
    return this.#lastTouch !== undefined && this.#silence() < PATIENCE_MS;
  }

  add(ms: number): void {
    this.#counted += ms;
  }

  touch(): void {
    this.#counted = this.ms;
    this.#lastTouch = this.#now();
  }

  pause(): void {
    this.#counted = this.ms;
    this.#lastTouch = undefined;
  }

  #silence(): number {
    return this.#lastTouch === undefined ? 0 : Math.max(0, this.#now() - this.#lastTouch);
  }
}

/** A duration as on a clock face: 4:07, or 1:04:07. */
export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (value: number): string => String(Math.floor(value) % 60).padStart(2, "0");
  return seconds < 3600
    ? `${Math.floor(seconds / 60)}:${two(seconds)}`
    : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}
