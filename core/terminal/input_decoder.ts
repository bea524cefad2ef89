// deno-lint-ignore-file no-control-regex
import { LIMITS, type Point, type Pointer } from "../api/mod.ts";
import { applicationKey, bracketKey, characterKey, escapedKey } from "./key_codes.ts";

/** What the mouse did. `drag` is a move with the left button down, and `release` ends it. */
export interface MouseReport {
  readonly type: "mouse";
  readonly action: Pointer["action"] | "drag" | "release";
  readonly position: Point;
}

/** One thing that the player did at the terminal. */
export type TerminalEvent =
  | { readonly type: "key"; readonly key: string }
  | { readonly type: "paste"; readonly text: string }
  | MouseReport;

const ESCAPE = "\x1b";
const INTERRUPT = "\x03";
const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";
const UNFINISHED_SEQUENCE = /^\x1b(\[M[^\x01-\x1f]{0,2}|\[\[?[0-?]*|O[\d;]*)?$/;

/** This is long enough for the rest of a sequence to arrive, and Esc still feels immediate. */
const ESCAPE_WAIT_MS = 50;
const SEQUENCE_WAIT_MS = 1000;

// deno-fmt-ignore
const MOUSE_ACTIONS: Readonly<Record<number, MouseReport["action"]>> = {
  0: "click", 2: "rightClick", 3: "release", 32: "drag", 35: "move", 64: "wheelUp", 65: "wheelDown",
};
const MOUSE_MODIFIER_BITS = 4 | 8 | 16;
/** Older mouse reports add this to their numbers, to make them printable. */
const REPORT_OFFSET = 32;

type SequenceReader = (parts: RegExpExecArray) => TerminalEvent | undefined;

/** The first pattern that matches says what the input starts with. */
const SEQUENCES: readonly (readonly [RegExp, SequenceReader])[] = [
  [/^\x1b\[M([^\x01-\x1f]{3})/, ([, bytes]) => byteReport(bytes)],
  [/^\x1b\[(<?\d+;\d+;\d+)([Mm])/, ([, parameters, final]) => numericReport(parameters, final)],
  // The Linux console has its own codes for F1 to F5.
  [/^\x1b\[\[([A-E])/, ([, letter]) => keyEvent(`f${"ABCDE".indexOf(letter) + 1}`)],
  [/^\x1b\[([0-?]*)([$@-Z\\-~])/, ([, numbers, final]) => keyEvent(bracketKey(numbers, final))],
  [/^\x1bO([\d;]*)([@-~])/, ([, numbers, final]) => keyEvent(applicationKey(numbers, final))],
];
const CHARACTER = /^(?:\r\n|.)/su;
/** What Alt sends: an escape before a character or, in rxvt, before the sequence of a key. */
const WITH_ALT = /^\x1b(?:([^\x1b])|\x1b(\[(?!20[01]~)|O)([\d;]*)([A-DFHP-SZa-d~$^@]))/u;

/** Turns raw input into events. A sequence may be split across any number of reads. */
export class InputDecoder {
  readonly #hasAlt: boolean;
  #pending = "";
  /** What has arrived of a paste, while one is under way. */
  #pasted?: string;

  /** A script has no Alt key, so there an escape before a letter is Esc and then the letter. */
  constructor({ hasAlt = true } = {}) {
    this.#hasAlt = hasAlt;
  }

  /** How long to wait for the rest of a sequence or a paste before calling `flush`. */
  get patience(): number | undefined {
    if (this.#pasted !== undefined) return SEQUENCE_WAIT_MS;
    if (this.#pending === "") return undefined;
    return this.#pending === ESCAPE ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
  }

  feed(text: string): TerminalEvent[] {
    // Alt sends both of its characters at once, and a paste comes in larger pieces than one key.
    const followsEsc = this.#pasted === undefined && this.#pending === ESCAPE &&
      /^[^[O]/.test(text);
    const events = followsEsc ? this.flush() : [];
    this.#pending += text;
    if (this.#pasted !== undefined && text === INTERRUPT) return this.flush();
    while (this.#pending !== "" && this.#decodeOne(events));
    return events;
  }

  /** Gives up waiting: a lone escape character was the Esc key, and a paste has lost its end. */
  flush(): TerminalEvent[] {
    const rest = this.#pending;
    this.#pending = "";
    if (this.#pasted === undefined) return rest === ESCAPE ? [{ type: "key", key: "escape" }] : [];
    const paste = this.#endPaste(rest);
    return [paste.text.includes(INTERRUPT) ? { type: "key", key: "ctrl+c" } : paste];
  }

  /** Returns false when more input is needed. */
  #decodeOne(events: TerminalEvent[]): boolean {
    if (this.#pasted !== undefined) return this.#continuePaste(events);
    if (UNFINISHED_SEQUENCE.test(this.#pending)) return false;
    const [taken, event] = this.#next();
    this.#pending = this.#pending.slice(taken.length);
    if (taken === PASTE_START) this.#pasted = "";
    if (event) events.push(event);
    return true;
  }

  /** The first thing in the input, and what it means. */
  #next(): [string, TerminalEvent | undefined] {
    for (const [pattern, read] of SEQUENCES) {
      const parts = pattern.exec(this.#pending);
      if (parts) return [parts[0], read(parts)];
    }
    const [withAlt, character, opener, numbers, final] =
      this.#hasAlt && WITH_ALT.exec(this.#pending) || [];
    const sequenceKey = opener === "O" ? applicationKey : bracketKey;
    const key = withAlt && (character ? characterKey(character) : sequenceKey(numbers, final));
    if (key) return [withAlt, keyEvent(escapedKey(key))];
    const [taken] = CHARACTER.exec(this.#pending)!;
    return [taken, keyEvent(characterKey(taken === "\r\n" ? "\r" : taken))];
  }

  #continuePaste(events: TerminalEvent[]): boolean {
    const end = this.#pending.indexOf(PASTE_END);
    const complete = end >= 0 ? end : Math.max(0, this.#pending.length - PASTE_END.length);
    const text = this.#pending.slice(0, complete);
    this.#pending = this.#pending.slice(end >= 0 ? end + PASTE_END.length : complete);
    if (end >= 0) events.push(this.#endPaste(text));
    else if (this.#pasted!.length <= LIMITS.fileBytes) this.#pasted += text;
    return end >= 0;
  }

  #endPaste(rest: string): { type: "paste"; text: string } {
    const text = (this.#pasted + rest).replace(/\r\n?/g, "\n");
    this.#pasted = undefined;
    return { type: "paste", text };
  }
}

function keyEvent(key: string | undefined): TerminalEvent | undefined {
  return key ? { type: "key", key } : undefined;
}

/** Reads `ESC [ < button ; column ; row M`, or the same from rxvt, which has no `<`. */
function numericReport(parameters: string, final: string): MouseReport | undefined {
  const [button, column, row] = parameters.replace("<", "").split(";").map(Number);
  const event = mouseReport(
    parameters.startsWith("<") ? button : button - REPORT_OFFSET,
    column,
    row,
  );
  if (final === "M") return event;
  return event?.action === "click" ? { ...event, action: "release" } : undefined;
}

/** Reads the three bytes after `ESC [ M`, from a terminal that knows no newer form. */
function byteReport(bytes: string): MouseReport | undefined {
  // Past column 95 the bytes are not UTF-8, so the place was lost in decoding.
  if (bytes.includes("\ufffd")) return undefined;
  const [button, column, row] = [...bytes].map((byte) => byte.charCodeAt(0) - REPORT_OFFSET);
  return mouseReport(button, column, row);
}

function mouseReport(button: number, column: number, row: number): MouseReport | undefined {
  const action = MOUSE_ACTIONS[button & ~MOUSE_MODIFIER_BITS];
  if (!action || !(column > 0 && row > 0)) return undefined;
  return { type: "mouse", action, position: { x: column - 1, y: row - 1 } };
}
