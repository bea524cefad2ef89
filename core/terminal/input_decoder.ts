// deno-lint-ignore-file no-control-regex
import type { Pointer } from "../command.ts";
import { LIMITS } from "../levels/limits.ts";
import type { Point } from "../scene.ts";

/** One thing that the player did at the terminal. */
export type TerminalEvent =
  | { readonly type: "key"; readonly key: string }
  | { readonly type: "paste"; readonly text: string }
  | { readonly type: "mouse"; readonly action: Pointer["action"]; readonly position: Point };

const ESCAPE = "\x1b";
const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";
const SEQUENCE = /^\x1b(?:\[\[([A-E])|\[([0-?]*)([@-Z\\-~])|O([0-9]?)([@-~]))/;
const UNFINISHED_SEQUENCE = /^\x1b(\[\[?[0-?]*|O[0-9]?)?$/;

/** Long enough for the rest of a sequence to arrive, short enough that Esc feels immediate. */
const ESCAPE_WAIT_MS = 50;
const SEQUENCE_WAIT_MS = 1000;

// deno-fmt-ignore
const CHARACTER_KEYS: Readonly<Record<string, string>> = {
  "\r": "enter", "\n": "enter", "\t": "tab", " ": "space",
  "\x7f": "backspace", "\b": "backspace", "\x1b": "escape",
};
// deno-fmt-ignore
const LETTER_KEYS: Readonly<Record<string, string>> = {
  A: "up", B: "down", C: "right", D: "left", H: "home", F: "end", M: "enter", Z: "shift+tab",
  P: "f1", Q: "f2", R: "f3", S: "f4",
  a: "shift+up", b: "shift+down", c: "shift+right", d: "shift+left",
};
// deno-fmt-ignore
const NUMBER_KEYS: Readonly<Record<string, string>> = {
  1: "home", 3: "delete", 4: "end", 5: "pageup", 6: "pagedown", 7: "home", 8: "end",
  11: "f1", 12: "f2", 13: "f3", 14: "f4", 15: "f5", 17: "f6", 18: "f7", 19: "f8", 20: "f9",
  21: "f10", 23: "f11", 24: "f12",
};
const MODIFIERS: Readonly<Record<string, string>> = { 2: "shift+", 5: "ctrl+" };
// deno-fmt-ignore
const MOUSE_ACTIONS: Readonly<Record<number, Pointer["action"]>> = {
  0: "click", 2: "rightClick", 32: "move", 35: "move", 64: "wheelUp", 65: "wheelDown",
};
const MOUSE_MODIFIER_BITS = 4 | 8 | 16;

/** Turns raw input into events. A sequence may be split across any number of reads. */
export class InputDecoder {
  #pending = "";
  /** What has arrived of a paste, while one is under way. */
  #pasted?: string;

  /** How long to wait for the rest of a sequence before calling `flush`, if one is open. */
  get patience(): number | undefined {
    if (this.#pending === "" || this.#pasted !== undefined) return undefined;
    return this.#pending === ESCAPE ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
  }

  feed(text: string): TerminalEvent[] {
    const events: TerminalEvent[] = [];
    this.#pending += text;
    while (this.#pending !== "" && this.#decodeOne(events));
    return events;
  }

  /** Gives up waiting: a lone escape character was the Esc key. */
  flush(): TerminalEvent[] {
    const wasEscape = this.#pending === ESCAPE;
    this.#pending = "";
    return wasEscape ? [{ type: "key", key: "escape" }] : [];
  }

  /** False when more input is needed. */
  #decodeOne(events: TerminalEvent[]): boolean {
    if (this.#pasted !== undefined) return this.#continuePaste(events);
    if (UNFINISHED_SEQUENCE.test(this.#pending)) return false;
    const sequence = SEQUENCE.exec(this.#pending);
    const taken = sequence?.[0] ?? String.fromCodePoint(this.#pending.codePointAt(0)!);
    this.#pending = this.#pending.slice(this.#pending.startsWith("\r\n") ? 2 : taken.length);
    if (taken === PASTE_START) this.#pasted = "";
    const event = sequence ? sequenceEvent(sequence) : characterEvent(taken);
    if (event) events.push(event);
    return true;
  }

  #continuePaste(events: TerminalEvent[]): boolean {
    const end = this.#pending.indexOf(PASTE_END);
    const complete = end >= 0 ? end : Math.max(0, this.#pending.length - PASTE_END.length);
    if (this.#pasted!.length <= LIMITS.fileBytes) this.#pasted += this.#pending.slice(0, complete);
    this.#pending = this.#pending.slice(end >= 0 ? end + PASTE_END.length : complete);
    if (end < 0) return false;
    events.push({ type: "paste", text: this.#pasted!.replace(/\r\n?/g, "\n") });
    this.#pasted = undefined;
    return true;
  }
}

function characterEvent(character: string): TerminalEvent {
  const code = character.charCodeAt(0);
  const key = CHARACTER_KEYS[character] ??
    (code < 0x20 ? `ctrl+${String.fromCharCode(code + 0x60)}` : character);
  return { type: "key", key };
}

function sequenceEvent(sequence: RegExpExecArray): TerminalEvent | undefined {
  const [, consoleKey, parameters = `1;${sequence[4]}`, final = sequence[5]] = sequence;
  // The Linux console has its own codes for F1 to F5.
  if (consoleKey) return { type: "key", key: `f${"ABCDE".indexOf(consoleKey) + 1}` };
  if (parameters.startsWith("<")) {
    const [button, column, row] = parameters.slice(1).split(";").map(Number);
    const action = MOUSE_ACTIONS[button & ~MOUSE_MODIFIER_BITS];
    if (final !== "M" || !action) return undefined;
    return { type: "mouse", action, position: { x: column - 1, y: row - 1 } };
  }
  const [number, modifier] = parameters.split(";");
  const key = final === "~" ? NUMBER_KEYS[number] : LETTER_KEYS[final];
  return key ? { type: "key", key: (MODIFIERS[modifier] ?? "") + key } : undefined;
}
