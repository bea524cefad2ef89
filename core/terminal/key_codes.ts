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
export function characterKey(character: string): string {
  const code = character.charCodeAt(0);
  return CHARACTER_KEYS[character] ??
    (code < 0x20 ? `ctrl+${String.fromCharCode(code + 0x60)}` : character);
}

/** The key that sends `ESC [`, the parameters and the final character. */
export function bracketKey(parameters: string, final: string): string | undefined {
  const [number, modifier] = parameters.split(";");
  if (final in NUMBER_ENDS) return modified(NUMBER_KEYS[number], modifier, NUMBER_ENDS[final]);
  // Some terminals leave out the 1 before the modifier.
  return modified(LETTER_KEYS[final], modifier ?? number);
}

/** The key that sends `ESC O`, the parameters and the final character. */
export function applicationKey(parameters: string, final: string): string | undefined {
  const isRxvtArrow = /[a-d]/.test(final);
  const key = isRxvtArrow ? `ctrl+${LETTER_KEYS[final.toUpperCase()]}` : PAD_KEYS[final];
  return modified(key ?? LETTER_KEYS[final], parameters.split(";").at(-1));
}

/** The key that sends another key's code after an escape character. */
export function escapedKey(key: string): string {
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
