import { message, type Text } from "./messages.ts";

// deno-fmt-ignore
const NAMED = [
  "up", "down", "left", "right", "enter", "space", "tab", "escape", "backspace", "delete", "home",
  "end", "pageup", "pagedown",
];

// deno-fmt-ignore
const OTHER_SPELLINGS: Readonly<Record<string, string>> = {
  esc: "escape", del: "delete", return: "enter", pgup: "pageup", pgdn: "pagedown",
};

const MODIFIED = /^(shift|ctrl|alt|meta)\+(.+)$/i;
const FUNCTION_KEY = /^f([1-9]|1[0-2])$/;

export function hasModifier(key: string): boolean {
  return MODIFIED.test(key);
}

/** What the player calls a key, given its name in `Command.keys`. */
export function keyName(key: string): Text {
  const [, modifier, rest] = key.match(MODIFIED) ?? [];
  if (modifier) {
    return message(`keyName.${modifier}`, {
      key: rest.length > 1 ? keyName(rest) : rest.toUpperCase(),
    });
  }
  if (FUNCTION_KEY.test(key)) return key.toUpperCase();
  return NAMED.includes(key) || key === "arrows" ? message(`keyName.${key}`) : key;
}

/** A key as people write it (`Ctrl+X`, `PgUp`) in the form of `Command.keys`, if it is one. */
export function parseKey(text: string): string | undefined {
  if (/^[^\s\p{C}]$/u.test(text)) return text;
  const lower = text.toLowerCase();
  const [, modifier, rest] = lower.match(MODIFIED) ?? [];
  if (!modifier) {
    const name = Object.hasOwn(OTHER_SPELLINGS, lower) ? OTHER_SPELLINGS[lower] : lower;
    return NAMED.includes(name) || FUNCTION_KEY.test(name) ? name : undefined;
  }
  const key = MODIFIED.test(rest) ? undefined : parseKey(rest);
  if (key?.length !== 1) return key && `${modifier}+${key}`;
  // A terminal reports a shifted letter as the capital, and Ctrl only with letters.
  if (modifier === "shift") return /\p{L}/u.test(key) ? key.toUpperCase() : undefined;
  return modifier === "alt" || modifier === "ctrl" && /[a-z]/.test(key)
    ? `${modifier}+${key}`
    : undefined;
}
