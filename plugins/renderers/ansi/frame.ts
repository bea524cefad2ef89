import { type Frame, message, type Point, type Surface } from "../../../core/api/mod.ts";
import { paintKeys, paintStatusLine, paintTitle } from "./bars.ts";
import { type Area, centered } from "./canvas.ts";
import { paintDialog, paintDialogAround } from "./dialog.ts";
import { paintLogo } from "./logo.ts";
import { menuArea, paintMenu } from "./menu.ts";
import type { PaintContext } from "./paint_context.ts";
import { paintPreview, paintScene } from "./scene.ts";
import { paintTable } from "./table.ts";

const SMALLEST = { columns: 40, rows: 12 };
const DESCRIPTION_ROWS = 3;
const NOTICE_ROWS = 4;
const MENU_WIDTH = 38;

/**
 * From the top: title, description, the stage, notices, the status line and the key bar.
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
    paintDialogAround(context, frame.dialog, { ...stage, height: height - 1 - top });
    return void paintNotices(context, frame, height - 2);
  }
  paintStage(context, frame, stage);
  paintNotices(context, frame, noticeRow);
  return hasStatusLine ? paintStatusLine(context, frame, height - 2) : undefined;
}

export function paintStage(context: PaintContext, frame: Frame, stage: Area): void {
  const { scene, list, dialog } = frame;
  if (frame.viewpoint) context.viewpoint = frame.viewpoint;
  if (dialog) return paintDialog(context, dialog, scene, stage);
  if (!list) {
    if (scene) paintScene(context, scene, stage);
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
  if (scene && preview.width > 0) paintPreview(context, scene, preview);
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

function paintNotices(context: PaintContext, { notices, scene }: Frame, lastRow: number): void {
  const { canvas } = context;
  const said = notices.length === 0 && scene?.note
    ? [{ text: scene.note, tone: "muted" }]
    : notices;
  const lines = said.flatMap(({ text, tone }) =>
    context.lines(text, canvas.width - 2, NOTICE_ROWS)
      .map((line) => ({ line, ink: (tone === "info" ? "page" : tone) as Surface }))
  ).slice(0, canvas.height >> 1);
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
