import {
  type Frame,
  type KeyHint,
  keyName,
  message,
  type Point,
  type Scene,
  type Surface,
  type Text,
  textWidth,
} from "../../../core/api/mod.ts";
import { type Area, centered, type PaintContext } from "./canvas.ts";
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
  if (frame.dialog && context.memory.board) {
    // The board stays where the player has just won on it.
    paintStage(context, { ...frame, dialog: undefined }, stage);
    const foot = height - 1 - noticeLines(context, frame).length;
    paintDialogAround(context, frame.dialog, { ...stage, height: foot - top });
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
    const rows = linesOf(context, dialog, widthFor(context, dialog, stage)).length + 2;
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

type Dialog = NonNullable<Frame["dialog"]>;

const WIDE = 78;
const NARROW = 34;
const PADDING = 2;
const MAX_LINES = 5;

/** Puts a box below or beside the board, whichever leaves the board larger, or else on top of it. */
function paintDialog(
  context: PaintContext,
  dialog: Dialog,
  full: Scene | undefined,
  area: Area,
): void {
  const wide = widthFor(context, dialog, area);
  const height = (width: number): number => linesOf(context, dialog, width).length + 2;
  if (!full) return paintBox(context, dialog, centered(area, wide, height(wide)));
  const scene = { ...full, panel: undefined };
  const above = { ...area, height: area.height - height(wide) };
  const left = { ...area, width: area.width - NARROW - 1 };
  const [aboveScale = 0, leftScale = 0] = [above, left].map((room) =>
    context.scenes.fittingScale(scene, room)
  );

  if (leftScale > aboveScale && height(NARROW) <= area.height) {
    context.scenes.paintScene(context, scene, left);
    const right = { ...area, x: area.x + left.width, width: NARROW };
    return paintBox(context, dialog, centered(right, NARROW, height(NARROW)));
  }
  context.scenes.paintScene(context, scene, aboveScale ? above : area);
  const below = { ...area, y: area.y + above.height, height: height(wide) };
  paintBox(context, dialog, centered(aboveScale ? below : area, wide, height(wide)));
}

/** Puts a box where the board that is drawn leaves room, or else its bare lines at the foot. */
function paintDialogAround(context: PaintContext, dialog: Dialog, area: Area): void {
  const { canvas } = context, board = context.memory.board!;
  const bottom = area.y + area.height, right = board.x + board.width + 1;
  const rooms: Area[] = [
    { ...area, y: board.y + board.height, height: bottom - board.y - board.height },
    { ...area, x: right, width: area.width - right },
  ];
  for (const room of rooms) {
    const width = widthFor(context, dialog, room),
      height = linesOf(context, dialog, width).length + 2;
    if (width < NARROW - 6 || height > room.height) continue;
    canvas.fill(room, context.pen("page"));
    return paintBox(context, dialog, centered(room, width, height));
  }
  const star = context.sign("star");
  const [lead, ...rest] = dialog.lines.map((line) => context.say(line)).filter(Boolean);
  const title = `${star} ${context.say(dialog.title)} ${star}`, news = [title];
  // A line of the dialog shares a row with the one before it, if it fits there whole.
  for (const line of rest) {
    const joined = news.at(-1) + STATUS_GAP + line;
    if (textWidth(joined) <= area.width - 2) news[news.length - 1] = joined;
    else news.push(line);
  }
  const lines = [lead, ...news].flatMap((line) =>
    context.lines(line, area.width - 2, MAX_LINES).map((text) => ({ text, isLead: line === lead }))
  );
  const top = Math.min(rooms[0].y, bottom - lines.length);
  canvas.fill({ ...area, y: top, height: bottom - top }, context.pen("page"));
  lines.forEach(({ text, isLead }, index) => {
    const x = (canvas.width - textWidth(text)) >> 1, y = bottom - lines.length + index;
    canvas.write(x, y, text, context.ink(isLead ? "good" : "page"));
    if (text.startsWith(title)) canvas.write(x, y, title, context.ink("accent"));
  });
}

function widthFor(context: PaintContext, { lines }: Dialog, room: Area): number {
  const longest = Math.max(...lines.map((line) => textWidth(context.say(line))));
  return Math.max(1, Math.min(WIDE, room.width - 2, Math.max(NARROW, longest + 4 * PADDING)));
}

function linesOf(
  context: PaintContext,
  { lines }: Dialog,
  width: number,
): { text: string; isLead: boolean }[] {
  return lines.flatMap((line, index) =>
    context.lines(line, Math.max(1, width - 2 * PADDING), MAX_LINES).map((text) => ({
      text,
      isLead: index === 0,
    }))
  );
}

function paintBox(context: PaintContext, dialog: Dialog, area: Area): void {
  const { canvas } = context;
  const { x, y, width, height } = area;
  const [topLeft, topRight, bottomLeft, bottomRight, across, down] = context.sign("frame");
  const border = context.ink("accent");
  const inMiddle = (row: number, text: string, pen = border): number =>
    canvas.write(x + ((width - textWidth(text)) >> 1), row, text, pen);

  canvas.fill(area, context.pen("page"));
  canvas.write(x, y, topLeft + across.repeat(width - 2) + topRight, border);
  canvas.write(x, y + height - 1, bottomLeft + across.repeat(width - 2) + bottomRight, border);
  const star = context.sign("star");
  inMiddle(y, ` ${star} ${context.line(dialog.title, width - 10)} ${star} `);
  linesOf(context, dialog, width).slice(0, height - 2).forEach(({ text, isLead }, index) => {
    canvas.put(x, y + 1 + index, down, border);
    canvas.put(x + width - 1, y + 1 + index, down, border);
    inMiddle(y + 1 + index, text, context.ink(isLead ? "good" : "page"));
  });
}
