import { message, type Text } from "../messages.ts";

/** What the player calls a key, given its name in `Command.keys`. */
export function keyName(key: string): Text {
  const [, modifier, rest] = key.match(/^(shift|ctrl)\+(.+)$/) ?? [];
  if (modifier) {
    return message(`keyName.${modifier}`, {
      key: rest.length > 1 ? keyName(rest) : rest.toUpperCase(),
    });
  }
  if (/^f\d+$/.test(key)) return key.toUpperCase();
  return key.length > 2 || key === "up" ? message(`keyName.${key}`) : key;
}
