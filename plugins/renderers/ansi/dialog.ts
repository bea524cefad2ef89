import { type Frame, type Scene, textWidth } from "../../../core/api/mod.ts";
import { type Area, centered } from "./canvas.ts";
import type { PaintContext } from "./paint_context.ts";
import { fittingScale, paintScene } from "./scene.ts";

type Dialog = NonNullable<Frame["dialog"]>;

const WIDE = 78;
const NARROW = 34;
const PADDING = 2;
const MAX_LINES = 5;

/** Puts a box below or beside the board, whichever leaves the board larger, or else on top of it. */
export function paintDialog(
  context: PaintContext,
  dialog: Dialog,
  full: Scene | undefined,
  area: Area,
): void {
  const scene = { board: [], status: [], ...full, panel: undefined };
  const wide = widthFor(context, dialog, area);
  const height = (width: number): number => linesOf(context, dialog, width).length + 2;
  const above = { ...area, height: area.height - height(wide) };
  const left = { ...area, width: area.width - NARROW - 1 };
  const [aboveScale = 0, leftScale = 0] = [above, left].map((room) => fittingScale(scene, room));

  if (leftScale > aboveScale && height(NARROW) <= area.height) {
    paintScene(context, scene, left);
    const right = { ...area, x: area.x + left.width, width: NARROW };
    return paintBox(context, dialog, centered(right, NARROW, height(NARROW)));
  }
  paintScene(context, scene, aboveScale ? above : area);
  const below = { ...area, y: area.y + above.height, height: height(wide) };
  paintBox(context, dialog, centered(aboveScale ? below : area, wide, height(wide)));
}

/** Puts a box where the board that is drawn leaves room, or else its bare lines at the foot. */
export function paintDialogAround(context: PaintContext, dialog: Dialog, area: Area): void {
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
  const news = [`${star} ${context.say(dialog.title)} ${star}`, ...rest].join("  ");
  const lines = linesOf(
    context,
    { ...dialog, lines: [news, lead] },
    area.width + 2,
  );
  const top = Math.min(rooms[0].y, bottom - lines.length);
  canvas.fill({ ...area, y: top, height: bottom - top }, context.pen("page"));
  lines.forEach(({ text, isLead }, index) =>
    context.writeCentered(
      bottom - lines.length + index,
      text,
      context.ink(isLead ? "good" : "page"),
    )
  );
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
