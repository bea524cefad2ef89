import {
  type Frame,
  type KeyHint,
  keyName,
  type Point,
  type Text,
  textWidth,
} from "../../../core/api/mod.ts";
import type { PaintContext } from "./paint_context.ts";

const STATUS_GAP = "   ";
const MIN_PROMPT_WIDTH = 24;

/** When the key bar is short of room, the last entries stay: they lead to help and to the exit. */
const KEYS_KEPT_AT_END = 2;
/** So do these, which get a player out of trouble. The runtime's other keys go before the game's. */
const KEYS_KEPT = ["key.undo", "key.hint"];

/** Where the player is. Short of room, it leaves out the middle and then the start. */
export function paintTitle(context: PaintContext, title: readonly Text[]): void {
  const { canvas } = context;
  const crumb = context.sign("crumb");
  const parts = title.map((part) => context.line(part, canvas.width - 2).trim());
  while (parts.length > 1 && textWidth(parts.join(crumb)) > canvas.width - 2) {
    parts.splice(parts.length - 2, 1);
  }
  canvas.fill({ x: 0, y: 0, width: canvas.width, height: 1 }, {
    ...context.pen("bar"),
    solid: true,
  });
  parts.reduce((x, part, index) => {
    const isLast = index === parts.length - 1;
    return canvas.write(x, 0, isLast ? part : part + crumb, context.ink(isLast ? "accent" : "bar"));
  }, 1);
}

export function paintKeys(context: PaintContext, keys: readonly KeyHint[]): void {
  const { canvas } = context;
  const y = canvas.height - 1;
  const entries = keys.map(({ key, label }) => {
    const id = typeof label === "string" ? "" : label.key;
    return { id, key, name: shortName(context, key), label: ` ${context.say(label)}` };
  });
  let gap = 2;
  const isTooLong = (): boolean =>
    textWidth(entries.map(({ name, label }) => name + label).join(" ".repeat(gap))) >
      canvas.width - 2;
  const dropLast = (among: (id: string) => boolean): boolean => {
    const index = entries.slice(0, -KEYS_KEPT_AT_END).findLastIndex(({ id }) => among(id));
    return index >= 0 && entries.splice(index, 1).length > 0;
  };
  while (isTooLong() && dropLast((id) => id.startsWith("key.") && !KEYS_KEPT.includes(id)));
  if (isTooLong()) gap = 1;
  while (isTooLong() && (dropLast((id) => !KEYS_KEPT.includes(id)) || dropLast(() => true)));
  while (isTooLong()) entries.shift();
  canvas.fill({ x: 0, y, width: canvas.width, height: 1 }, { ...context.pen("bar"), solid: true });
  entries.reduce((x, { key, name, label }) => {
    const end = canvas.write(
      canvas.write(x, y, name, context.ink("accent")),
      y,
      label,
      context.ink("bar"),
    );
    canvas.target({ x, y, width: end - x, height: 1 }, () => ({ key }));
    return end + gap;
  }, 1);
}

function shortName(context: PaintContext, key: string): string {
  if (key === "arrows" && !context.theme.ascii) return context.sign("arrows");
  const arrow = ["left", "up", "right", "down"].indexOf(key);
  if (arrow >= 0 && !context.theme.ascii) return context.sign("arrows")[arrow];
  return /^ctrl\+.$/.test(key) ? `^${key.at(-1)!.toUpperCase()}` : context.say(keyName(key));
}

/** The input line on the left and the counters on the right. Gives the place of the text cursor. */
export function paintStatusLine(
  context: PaintContext,
  { scene, prompt }: Frame,
  y: number,
): Point | undefined {
  const { canvas } = context;
  const room = canvas.width - 2 - (prompt ? MIN_PROMPT_WIDTH : 0);
  const counters = (scene?.status ?? []).map((text) => context.say(text));
  while (counters.length > 1 && textWidth(counters.join(STATUS_GAP)) > room) counters.pop();
  const status = context.line(counters.join(STATUS_GAP), room);
  // Counters that were centred would all shift whenever one of them gains a digit.
  const x = prompt ? canvas.width - 1 - textWidth(status) : 1;
  canvas.write(x, y, status, { ...context.ink("page"), bold: true });
  if (!prompt) return undefined;

  const start = canvas.write(1, y, `${context.say(prompt.label)} `, context.ink("accent"));
  const width = Math.max(1, x - start - 2);
  const before = [...context.say(prompt.text.slice(0, prompt.cursor))].slice(-width);
  while (textWidth(before.join("")) > width) before.shift();
  const cursor = canvas.write(start, y, before.join(""), context.ink("page"));
  const after = prompt.text.slice(prompt.cursor);
  if (after) canvas.write(cursor, y, context.line(after, x - 1 - cursor), context.ink("page"));
  return { x: cursor, y };
}
