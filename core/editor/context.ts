import { basename } from "node:path";
import { message, type Scene, type Sketch, type Text } from "../api/mod.ts";
import { previewOf } from "../library/course.ts";
import { gameName } from "../library/names.ts";
import type { Session } from "../session/session.ts";
import { padded, trimmed } from "./canvas.ts";
import type { Workbook } from "./document.ts";
import { editable, redrawn, type Sheet } from "./edited_level.ts";

/** All that the editor does differently on a full screen and in typed lines. */
const SETUPS = {
  keys: {
    /** With the brushes beside it, this fills a terminal of 80 by 24. */
    canvas: { width: 14, height: 9 },
    verdictMs: 20_000,
    welcome: ({ source, editor }: Workbook, isCopy: boolean) =>
      source || isCopy
        ? undefined
        : editor.arranging
        ? "editor.welcomeArranging"
        : "editor.welcome",
  },
  lines: {
    canvas: { width: 1, height: 1 },
    /** A typed line waits for the verdict, so that gets less. */
    verdictMs: 3_000,
    welcome: () => "editor.welcomeLines",
  },
};

/** The workbook as the editor's screens see it. */
export class Desk {
  /** What a script was refused. Its next line may insist. */
  insist?: () => void | Promise<void>;

  constructor(readonly session: Session, readonly book: Workbook) {}

  get setup(): typeof SETUPS[keyof typeof SETUPS] {
    return SETUPS[this.session.mode.input];
  }

  title(): Text[] {
    const { translator } = this.session.runtime,
      { game, path, levels, index, level, isSaved } = this.book;
    const file = message(isSaved ? "editor.file" : "editor.unsaved", {
      name: path ? basename(path) : message("editor.new"),
    });
    const title = translator.wording(level).title ?? "";
    return [
      gameName(translator, game),
      file,
      message("level.numbered", { number: index + 1, count: levels.length, title }),
    ];
  }

  /** The level in hand, with room to draw on.  */
  get canvas(): Sketch {
    const { editor, level: { board, variant } } = this.book;
    return padded(
      editor,
      { board, variant },
      this.setup.canvas,
    );
  }

  get drawing(): Sketch {
    return trimmed(this.book.editor, this.book.level).sketch;
  }

  draw({ board, variant }: Sketch, amends = false): void {
    const { editor, level } = this.book;
    if (variant === level.variant && String(board) === String(this.canvas.board)) return;
    this.book.replace(redrawn(editor, level, { board, variant }), amends);
  }

  /** Puts a level after the one in hand, and takes it up. */
  add(level: Sheet): void {
    const { levels, index } = this.book, place = Math.min(index + 1, levels.length);
    this.book.change(levels.toSpliced(place, 0, editable(level)), place);
  }

  sceneOf(sketch: Sketch): Scene {
    const { editor } = this.book, brushes = editor.brushes(sketch);
    const cellOf = (glyph: string) =>
      brushes.find((brush) => brush.glyph === glyph) ??
        { role: "floor" as const, glyph, text: glyph };
    return editor.view?.(sketch) ??
      { board: sketch.board.map((row) => [...row].map(cellOf)), status: [] };
  }

  preview(sketch: Sketch): Scene {
    return previewOf(this.sceneOf(trimmed(this.book.editor, sketch).sketch));
  }
}
