import { padded, type Size, trimmed } from "../../editing/canvas.ts";
import { editable, redrawn, type Sheet } from "../../editing/sheet.ts";
import type { Workbook } from "../../editing/workbook.ts";
import type { Sketch } from "../../editor.ts";
import { baseName } from "../../levels/level_file.ts";
import { message, type Text } from "../../messages.ts";
import { previewOf } from "../../play/course.ts";
import type { Scene } from "../../scene.ts";
import type { Session } from "../../session/session.ts";
import { gameName } from "../names.ts";

/** With the brushes beside it, this fills a terminal of 80 by 24. */
const CANVAS: Size = { width: 14, height: 9 };

/** The workbook as the editor's screens see it. */
export class Desk {
  /** What a script was refused. Its next line may insist. */
  insist?: () => void | Promise<void>;

  constructor(readonly session: Session, readonly book: Workbook) {}

  title(): Text[] {
    const { translator } = this.session.runtime,
      { game, path, levels, index, level, isSaved } = this.book;
    const file = message(isSaved ? "editor.file" : "editor.unsaved", {
      name: path ? baseName(path) : message("editor.new"),
    });
    const title = translator.wording(level).title ?? "";
    return [
      gameName(translator, game),
      file,
      message("level.numbered", { number: index + 1, count: levels.length, title }),
    ];
  }

  /** The level in hand, with room to draw on. Typed lines need none. */
  get canvas(): Sketch {
    const { editor, level: { board, variant } } = this.book;
    return padded(
      editor,
      { board, variant },
      this.session.mode.hasKeys ? CANVAS : { width: 1, height: 1 },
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
