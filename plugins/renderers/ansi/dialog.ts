import { type Frame, type Scene, textWidth } from "../../../core/api/mod.ts";
import { type Area, centered, type PaintContext } from "./canvas.ts";

type Dialog = NonNullable<Frame["dialog"]>;

const WIDE = 78;
const NARROW = 34;
const PADDING = 2;
const MAX_LINES = 5;
const GAP = "   ";
/** With fewer rows than this left for it, a board is better covered than squeezed. */
const LEAST_BOARD_ROWS = 5;

/** Puts a box below or beside the board, whichever leaves the board larger, or else on top of it. */
export function paintDialog(
  context: PaintContext,
  dialog: Dialog,
  full: Scene | undefined,
  area: Area,
): void {
  const { width, height } = boxIn(context, dialog, area);
  if (!full) return paintBox(context, dialog, centered(area, width, height));
  const scene = { ...full, panel: undefined };
  const above = { ...area, height: area.height - height };
  const aboveScale = context.scenes.fittingScale(scene, above) ?? 0;
  if (paintBeside(context, dialog, scene, area, aboveScale)) return;
  context.scenes.paintScene(context, scene, aboveScale ? above : area);
  const below = { ...area, y: area.y + above.height, height };
  paintBox(context, dialog, centered(aboveScale ? below : area, width, height));
}

/** Paints the board with a narrow box beside it, if that leaves it larger than `otherScale`. */
function paintBeside(
  context: PaintContext,
  dialog: Dialog,
  scene: Scene,
  area: Area,
  otherScale: number,
): boolean {
  const left = { ...area, width: area.width - NARROW - 1 };
  const height = linesOf(context, dialog, NARROW).length + 2;
  const scale = context.scenes.fittingScale(scene, left) ?? 0;
  if (scale <= otherScale || height > area.height) return false;
  context.scenes.paintScene(context, scene, left);
  const right = { ...area, x: area.x + left.width, width: NARROW };
  paintBox(context, dialog, centered(right, NARROW, height));
  return true;
}

/**
 * Paints the dialog of a win, which ends above the row `foot`. The board stays where it was on the
 * `stage` if that leaves room. Otherwise it makes way, and takes the description's rows too.
 */
export function paintWin(
  context: PaintContext,
  dialog: Dialog,
  full: Scene,
  stage: Area,
  foot: number,
): void {
  const { canvas, memory, scenes } = context, played = memory.board!;
  const lines = bareLines(context, dialog), scene = { ...full, panel: undefined };
  // The row for a notice is kept free, so that the board does not move again when one comes.
  const area = { ...stage, y: 1, height: Math.min(foot, canvas.height - 2) - 1 };
  const above = { ...area, height: area.height - lines.length };
  const isCovered = played.y + played.height > foot - lines.length &&
    !boxAround(context, dialog, { ...stage, height: foot - stage.y });
  if (isCovered && above.height >= LEAST_BOARD_ROWS) {
    canvas.fill(area, context.pen("page"));
    if (!paintBeside(context, dialog, scene, area, scenes.fittingScale(scene, above) ?? 0)) {
      scenes.paintScene(context, scene, above);
      paintBare(context, lines, above.y + above.height, area.y + area.height);
    }
    // The next frame has to come to the same decision.
    memory.board = played;
    return;
  }
  scenes.paintScene(context, full, stage);
  const around = boxAround(context, dialog, { ...stage, height: foot - stage.y });
  if (!around) return paintBare(context, lines, memory.board!.y + memory.board!.height, foot);
  canvas.fill(around.room, context.pen("page"));
  paintBox(context, dialog, around.box);
}

/** Finds room for a box below, beside or in the nook of the board as it was last drawn. */
function boxAround(
  context: PaintContext,
  dialog: Dialog,
  area: Area,
): { room: Area; box: Area } | undefined {
  const board = context.memory.board!;
  const below = board.y + board.height, right = board.x + board.width + 1;
  const foot = area.y + area.height, { nook } = board;
  for (
    const room of [
      ...nook ? [{ ...nook, height: foot - nook.y }] : [],
      { ...area, y: below, height: foot - below },
      { ...area, x: right, width: area.width - right },
    ]
  ) {
    const { width, height } = boxIn(context, dialog, room);
    if (width >= NARROW - 6 && height <= room.height) {
      return { room, box: centered(room, width, height) };
    }
  }
}

interface BareLine {
  readonly text: string;
  readonly isLead: boolean;
  /** The dialog's title, if the line starts with it. */
  readonly title?: string;
}

/** Without a box, a line of the dialog shares a row with the one before it, if it fits there whole. */
function bareLines(context: PaintContext, dialog: Dialog): BareLine[] {
  const star = context.sign("star"), width = context.canvas.width - 2;
  const [lead, ...rest] = dialog.lines.map((line) => context.say(line)).filter(Boolean);
  const title = `${star} ${context.say(dialog.title)} ${star}`, news = [title];
  for (const line of rest) {
    const joined = news.at(-1) + GAP + line;
    if (textWidth(joined) <= width) news[news.length - 1] = joined;
    else news.push(line);
  }
  return [lead, ...news].flatMap((line) =>
    context.lines(line, width, MAX_LINES).map((text) => ({
      text,
      isLead: line === lead,
      title: text.startsWith(title) ? title : undefined,
    }))
  );
}

/** The lines end above the row `foot`, and all between them and the row `clearFrom` is wiped. */
function paintBare(
  context: PaintContext,
  lines: readonly BareLine[],
  clearFrom: number,
  foot: number,
): void {
  const { canvas } = context, top = Math.min(clearFrom, foot - lines.length);
  canvas.fill({ x: 0, y: top, width: canvas.width, height: foot - top }, context.pen("page"));
  lines.forEach(({ text, isLead, title }, index) => {
    const x = (canvas.width - textWidth(text)) >> 1, y = foot - lines.length + index;
    canvas.write(x, y, text, context.ink(isLead ? "good" : "page"));
    if (title) canvas.write(x, y, title, context.ink("accent"));
  });
}

/** Gives the size of the dialog's box in a room of that width. */
export function boxIn(
  context: PaintContext,
  dialog: Dialog,
  room: Area,
): { width: number; height: number } {
  const longest = Math.max(...dialog.lines.map((line) => textWidth(context.say(line))));
  const width = Math.max(
    1,
    Math.min(WIDE, room.width - 2, Math.max(NARROW, longest + 4 * PADDING)),
  );
  return { width, height: linesOf(context, dialog, width).length + 2 };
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
