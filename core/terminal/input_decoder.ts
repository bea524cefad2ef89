// deno-lint-ignore-file no-control-regex
import { LIMITS, type Point, type Pointer } from "../api/mod.ts";

/** What the mouse did. `drag` is a move with the left button down, and `release` ends it. */
export interface MouseReport {
  readonly type: "mouse";
  readonly action: Pointer["action"] | "drag" | "release";
  readonly position: Point;
}

/** One thing that the player did at the terminal, or the terminal's own reply to a query. */
export type TerminalEvent =
  | { readonly type: "key"; readonly key: string }
  | { readonly type: "paste"; readonly text: string }
  | { readonly type: "reply"; readonly text: string }
  | MouseReport;

const ESCAPE = "\x1b";
const INTERRUPT = "\x03";
const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";
const UNFINISHED_SEQUENCE =
  /^\x1b(\[M[^\x01-\x1f]{0,2}|\[\[?[0-?]*|\[<[\d;-]*|\[(\?|\d+;)[\d;]*\$|O[\d;]*)?$/;

/** Replies that carry text begin like Alt with `_`, `P` or `]`, and the next character tells. */
const STRING_OPENER = /^\x1b[_P\]]$/;
const STRING_BODY = /^\x1b(_G|P[\d>!=+$]|\][\dlL])[^\x00-\x1f]*/;
/** Any other control character cuts such a reply short, so that Ctrl+C always works. */
const STRING_REPLY = new RegExp(`${STRING_BODY.source}(\\x07|\\x1b\\\\)?`);
const UNFINISHED_STRING = new RegExp(`${STRING_BODY.source}\\x1b?$`);
/** No key has a private prefix. F3 with a modifier looks like a cursor report from the first row. */
const CONTROL_REPLY = /^\x1b\[([?>=][0-?]*[ -/]*[@-~]|[IO]|[\d;]+[tn]|\d+;\d+\$y|(?!1;)\d+;\d+R)/;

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
  [CONTROL_REPLY, ([text]) => ({ type: "reply", text })],
  [/^\x1b\[M([^\x01-\x1f]{3})/, ([, bytes]) => byteReport(bytes)],
  [/^\x1b\[(<?\d+;-?\d+;-?\d+)([Mm])/, ([, parameters, final]) => numericReport(parameters, final)],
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
    const mayBeKey = this.#pending === ESCAPE || STRING_OPENER.test(this.#pending);
    return mayBeKey ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
  }

  feed(text: string): TerminalEvent[] {
    // Alt sends both of its characters at once, and a paste comes in larger pieces than one key.
    const followsEsc = this.#pasted === undefined && this.#pending === ESCAPE &&
      /^[^[O]/.test(text) && !this.#mayBeString(ESCAPE + text);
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
    if (this.#pasted === undefined && STRING_OPENER.test(rest)) {
      return [{ type: "key", key: escapedKey(rest[1]) }];
    }
    if (this.#pasted === undefined) return rest === ESCAPE ? [{ type: "key", key: "escape" }] : [];
    const paste = this.#endPaste(rest);
    return [paste.text.includes(INTERRUPT) ? { type: "key", key: "ctrl+c" } : paste];
  }

  /** Returns false when more input is needed. */
  #decodeOne(events: TerminalEvent[]): boolean {
    if (this.#pasted !== undefined) return this.#continuePaste(events);
    if (UNFINISHED_SEQUENCE.test(this.#pending)) return false;
    const isOpen = STRING_OPENER.test(this.#pending) || UNFINISHED_STRING.test(this.#pending);
    if (isOpen && this.#hasAlt) return false;
    const [taken, event] = this.#next();
    this.#pending = this.#pending.slice(taken.length);
    if (taken === PASTE_START) this.#pasted = "";
    if (event) events.push(event);
    return true;
  }

  /** A script gets no replies, so its Esc before such characters stays a key. */
  #mayBeString(text: string): boolean {
    return this.#hasAlt && (STRING_OPENER.test(text) || STRING_BODY.test(text));
  }

  /** The first thing in the input, and what it means. */
  #next(): [string, TerminalEvent | undefined] {
    const [text] = this.#hasAlt && STRING_REPLY.exec(this.#pending) || [];
    if (text) return [text, { type: "reply", text }];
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
  // A report in pixels counts on past the window's edge.
  const event = mouseReport(
    parameters.startsWith("<") ? button : button - REPORT_OFFSET,
    Math.max(1, column),
    Math.max(1, row),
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

// deno-fmt-ignore
const CHARACTER_KEYS: Readonly<Record<string, string>> = {
  "\r": "enter", "\n": "enter", "\t": "tab", " ": "space",
  "\x7f": "backspace", "\b": "backspace", "\x1b": "escape",
};
// deno-fmt-ignore
const LETTER_KEYS: Readonly<Record<string, string>> = {
  A: "up", B: "down", C: "right", D: "left", H: "home", F: "end", Z: "shift+tab",
  P: "f1", Q: "f2", R: "f3", S: "f4",
  a: "shift+up", b: "shift+down", c: "shift+right", d: "shift+left",
};
// deno-fmt-ignore
const NUMBER_KEYS: Readonly<Record<string, string>> = {
  1: "home", 3: "delete", 4: "end", 5: "pageup", 6: "pagedown", 7: "home", 8: "end",
  11: "f1", 12: "f2", 13: "f3", 14: "f4", 15: "f5", 17: "f6", 18: "f7", 19: "f8", 20: "f9",
  21: "f10", 23: "f11", 24: "f12",
};
/** The number pad, if another program left it in application mode. */
// deno-fmt-ignore
const PAD_KEYS: Readonly<Record<string, string>> = {
  p: "0", q: "1", r: "2", s: "3", t: "4", u: "5", v: "6", w: "7", x: "8", y: "9",
  j: "*", k: "+", l: ",", m: "-", n: ".", o: "/", X: "=", M: "enter",
};
/** A sequence gives its modifiers as 1 plus these bits. Super and Hyper count as Meta. */
// deno-fmt-ignore
const MODIFIER_BITS = [
  ["meta+", 8 | 16 | 32], ["alt+", 2], ["ctrl+", 4], ["shift+", 1],
] as const;
/** rxvt tells the modifier by the character that ends a numbered key. */
// deno-fmt-ignore
const NUMBER_ENDS: Readonly<Record<string, string>> = {
  "~": "", $: "shift+", "^": "ctrl+", "@": "ctrl+shift+",
};

/** The key that sends one character. */
function characterKey(character: string): string {
  const code = character.charCodeAt(0);
  return CHARACTER_KEYS[character] ??
    (code < 0x20 ? `ctrl+${String.fromCharCode(code + 0x60)}` : character);
}

/** The key that sends `ESC [`, the parameters and the final character. */
function bracketKey(parameters: string, final: string): string | undefined {
  const [number, modifier] = parameters.split(";");
  if (final in NUMBER_ENDS) return modified(NUMBER_KEYS[number], modifier, NUMBER_ENDS[final]);
  // Some terminals leave out the 1 before the modifier.
  return modified(LETTER_KEYS[final], modifier ?? number);
}

/** The key that sends `ESC O`, the parameters and the final character. */
function applicationKey(parameters: string, final: string): string | undefined {
  const isRxvtArrow = /[a-d]/.test(final);
  const key = isRxvtArrow ? `ctrl+${LETTER_KEYS[final.toUpperCase()]}` : PAD_KEYS[final];
  return modified(key ?? LETTER_KEYS[final], parameters.split(";").at(-1));
}

/** The key that sends another key's code after an escape character. */
function escapedKey(key: string): string {
  // The Linux console sends Shift+Tab this way, and Ctrl+C has to work whatever came before it.
  if (key === "tab") return "shift+tab";
  return key === "ctrl+c" ? key : `alt+${key}`;
}

function modified(key: string | undefined, modifier = "", more = ""): string | undefined {
  const bits = (parseInt(modifier) || 1) - 1;
  const held = MODIFIER_BITS.map(([name, bit]) => bits & bit ? name : "").join("");
  // Shift+Tab may name its Shift twice.
  return key && (held + more + key).replace("shift+shift+", "shift+");
}
