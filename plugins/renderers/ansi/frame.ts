import {
  type Frame,
  type KeyHint,
  keyName,
  message,
  type Point,
  type Surface,
  type Text,
  textWidth,
} from "../../../core/api/mod.ts";
import { type Area, centered, type PaintContext } from "./canvas.ts";
import { boxIn, paintDialog, paintWin } from "./dialog.ts";
import { menuArea, paintLogo, paintMenu, paintTable } from "./lists.ts";

const SMALLEST = { columns: 40, rows: 12 };
const DESCRIPTION_ROWS = 3;
const NOTICE_ROWS = 4;
const MENU_WIDTH = 38;

/**
 * Paints, from the top: title, description, the stage, notices, the status line and the key bar.
 * Gives the place of the text cursor, if it shows.
 */
export function paintFrame(context: PaintContext, frame: Frame): Point | undefined {
  const { width, height } = context.canvas;
  if (width < SMALLEST.columns || height < SMALLEST.rows) return void askForRoom(context);
  paintTitle(context, frame.title);
  paintKeys(context, frame.keys);
  const hasStatusLine = frame.prompt || frame.scene?.status.length;
  const noticeRow = height - (hasStatusLine ? 3 : 2);
  const top = 1 + paintDescription(context, frame);
  // The stage keeps its size whatever is said, and a long notice lies over its foot.
  const stage = { x: 0, y: top, width, height: noticeRow - top };
  if (frame.dialog && frame.scene && context.memory.board) {
    if (frame.viewpoint) context.viewpoint = frame.viewpoint;
    const foot = height - 1 - noticeLines(context, frame).length;
    paintWin(context, frame.dialog, frame.scene, stage, foot);
    context.memory.viewpoint = context.viewpoint;
    return void paintNotices(context, frame, height - 2);
  }
  paintStage(context, frame, stage);
  paintNotices(context, frame, noticeRow);
  return hasStatusLine ? paintStatusLine(context, frame, height - 2) : undefined;
}

export function paintStage(context: PaintContext, frame: Frame, stage: Area): void {
  const { scene, list, dialog } = frame;
  if (frame.viewpoint) context.viewpoint = frame.viewpoint;
  if (dialog && frame.screen === "ending") {
    const rows = boxIn(context, dialog, stage).height;
    return paintDialog(context, dialog, undefined, paintLogo(context, stage, rows));
  }
  if (dialog) return paintDialog(context, dialog, scene, stage);
  if (!list) {
    if (scene) context.scenes.paintScene(context, scene, stage);
    context.memory.viewpoint = context.viewpoint;
    return;
  }
  if (list.selected === undefined) return paintTable(context, list, stage);
  if (!scene && !list.hasPreviews) {
    const area = frame.screen === "launcher" ? paintLogo(context, stage, list.length) : stage;
    return paintMenu(context, list, menuArea(context, list, area));
  }
  const width = Math.min(MENU_WIDTH, stage.width - 2);
  paintMenu(context, list, { ...stage, x: 1, width });
  const preview = { ...stage, x: width + 3, width: stage.width - width - 4 };
  if (scene && preview.width > 0) context.scenes.paintPreview(context, scene, preview);
}

/** Gives the rows taken. Above a menu they are always the same, so that its rows hold still. */
function paintDescription(context: PaintContext, { description, list, dialog }: Frame): number {
  const limit = context.canvas.height < 20 ? 1 : DESCRIPTION_ROWS;
  const lines = description && (!dialog || context.memory.board)
    ? context.lines(description, context.canvas.width - 2, limit)
    : [];
  lines.forEach((line, y) => context.canvas.write(1, 1 + y, line, context.ink("muted")));
  if (!list) return lines.length;
  return list.selected === undefined ? 1 : limit;
}

function noticeLines(
  context: PaintContext,
  { notices, scene }: Frame,
): { line: string; ink: Surface }[] {
  const { canvas } = context;
  const said = notices.length === 0 && scene?.note
    ? [{ text: scene.note, tone: "muted" }]
    : notices;
  return said.flatMap(({ text, tone }) =>
    context.lines(text, canvas.width - 2, NOTICE_ROWS)
      .map((line) => ({ line, ink: (tone === "info" ? "page" : tone) as Surface }))
  ).slice(0, canvas.height >> 1);
}

function paintNotices(context: PaintContext, frame: Frame, lastRow: number): void {
  const { canvas } = context, lines = noticeLines(context, frame);
  lines.forEach(({ line, ink }, index) => {
    const y = lastRow - lines.length + 1 + index;
    canvas.fill({ x: 0, y, width: canvas.width, height: 1 }, context.pen("page"));
    canvas.write(1, y, line, context.ink(ink));
  });
}

function askForRoom(context: PaintContext): void {
  const { width, height } = context.canvas;
  const lines = context.lines(message("screen.tooSmall", SMALLEST), width, height);
  const { y } = centered({ x: 0, y: 0, width, height }, width, lines.length);
  lines.forEach((line, index) => context.writeCentered(y + index, line, context.ink("accent")));
}

const STATUS_GAP = "   ";
const MIN_PROMPT_WIDTH = 24;

/** When the key bar is short of room, the last entries stay: they lead to help and to the exit. */
const KEYS_KEPT_AT_END = 2;
/**
 * These stay too, since they get a player out of trouble. The runtime's other keys go before the
 * game's.
 */
const KEYS_KEPT = ["key.undo", "key.hint"];

/** A title that is short of room loses its middle, and then its start. */
function paintTitle(context: PaintContext, title: readonly Text[]): void {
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

function paintKeys(context: PaintContext, keys: readonly KeyHint[]): void {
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

/**
 * The input line is on the left and the counters on the right. The result is the text cursor's
 * place.
 */
function paintStatusLine(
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
