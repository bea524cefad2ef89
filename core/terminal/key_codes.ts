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
// deno-fmt-ignore
const MODIFIERS: Readonly<Record<string, string>> = {
  2: "shift+", 3: "alt+", 4: "alt+shift+", 5: "ctrl+", 7: "alt+ctrl+", 8: "alt+ctrl+shift+",
};
/** rxvt tells the modifier by the character that ends a numbered key. */
const NUMBER_ENDS: Readonly<Record<string, string>> = { "~": "", $: "shift+", "^": "ctrl+" };

/** The key that sends one character. */
export function characterKey(character: string): string {
  const code = character.charCodeAt(0);
  return CHARACTER_KEYS[character] ??
    (code < 0x20 ? `ctrl+${String.fromCharCode(code + 0x60)}` : character);
}

/** The key that sends `ESC [`, the parameters and the final character. */
export function bracketKey(parameters: string, final: string): string | undefined {
  const [number, modifier] = parameters.split(";");
  const key = final in NUMBER_ENDS ? NUMBER_KEYS[number] : LETTER_KEYS[final];
  return key && (MODIFIERS[modifier] ?? NUMBER_ENDS[final] ?? "") + key;
}

/** The key that sends `ESC O`, perhaps a digit for the modifier, and the final character. */
export function applicationKey(modifier: string, final: string): string | undefined {
  return PAD_KEYS[final] ?? bracketKey(`1;${modifier}`, final);
}

/** The key that sends another key's code after an escape character. */
export function escapedKey(key: string): string {
  // The first is the Linux console's, and the second has to work whatever came before it.
  if (key === "tab") return "shift+tab";
  return key === "ctrl+c" ? key : `alt+${key}`;
}
