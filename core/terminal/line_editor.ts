import { printable } from "../api/mod.ts";

const MAX_LENGTH = 10_000;

/** The character that a key types, if it types one. */
export function characterOf(key: string): string | undefined {
  if (key === "space") return " ";
  return [...key].length === 1 ? printable(key) : undefined;
}

/** One line of input, with the usual editing keys and a history. */
export class LineEditor {
  #text = "";
  #cursor = 0;
  readonly #history: string[] = [];
  /** Which line of the history is showing, until it is changed. */
  #recalled?: number;
  #draft = "";

  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    this.#replace(0, this.#text.length, text);
  }

  get cursor(): number {
    return this.#cursor;
  }

  /** Whether the player is leafing through the history or has moved back into the line. */
  get isEditing(): boolean {
    return this.#recalled !== undefined || this.#cursor < this.#text.length;
  }

  /** Empties the line into the history. */
  submit(): string {
    const line = this.#text;
    if (line.trim() && line !== this.#history.at(-1)) this.#history.push(line);
    this.text = "";
    return line;
  }

  insert(text: string): void {
    this.#replace(this.#cursor, this.#cursor, printable(text).replaceAll("\n", " "));
  }

  press(key: string): void {
    const cursor = this.#cursor;
    const before = this.#text.slice(0, cursor);
    const previous = cursor - (before.match(/.$/u)?.[0].length ?? 0);
    const next = cursor + (this.#text.slice(cursor).match(/^./u)?.[0].length ?? 0);
    switch (key) {
      case "left":
      case "ctrl+b":
        return this.#moveTo(previous);
      case "right":
      case "ctrl+f":
        return this.#moveTo(next);
      case "home":
      case "ctrl+a":
        return this.#moveTo(0);
      case "end":
      case "ctrl+e":
        return this.#moveTo(this.#text.length);
      case "backspace":
        return this.#replace(previous, cursor, "");
      case "delete":
      case "ctrl+d":
        return this.#replace(cursor, next, "");
      case "ctrl+u":
        return this.#replace(0, cursor, "");
      case "ctrl+k":
        return this.#replace(cursor, this.#text.length, "");
      case "ctrl+w":
        return this.#replace(before.trimEnd().lastIndexOf(" ") + 1, cursor, "");
      case "up":
      case "ctrl+p":
        return this.#recall(-1);
      case "down":
      case "ctrl+n":
        return this.#recall(1);
    }
    const character = characterOf(key);
    if (character) this.insert(character);
  }

  #moveTo(cursor: number): void {
    this.#cursor = cursor;
    this.#recalled = undefined;
  }

  #replace(from: number, to: number, text: string): void {
    this.#text = (this.#text.slice(0, from) + text + this.#text.slice(to)).slice(0, MAX_LENGTH);
    this.#moveTo(Math.min(from + text.length, this.#text.length));
  }

  #recall(step: number): void {
    const index = (this.#recalled ?? this.#history.length) + step;
    if (index < 0 || index > this.#history.length) return;
    if (this.#recalled === undefined) this.#draft = this.#text;
    this.text = this.#history[index] ?? this.#draft;
    if (index < this.#history.length) this.#recalled = index;
  }
}
