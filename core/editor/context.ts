import { basename } from "node:path";
import { message, type Scene, type Sketch, type Text } from "../api/mod.ts";
import { previewOf } from "../library/course.ts";
import { gameName } from "../library/names.ts";
import type { Scores } from "../play/moves.ts";
import type { Session } from "../session/session.ts";
import { padded, trimmed } from "./canvas.ts";
import type { EditorDocument } from "./document.ts";
import { editable, type EditedLevel, redrawn } from "./edited_level.ts";

/** This is all that differs between the editor on a full screen and in typed lines. */
const BY_INPUT = {
  keys: {
    /** With the brushes beside it, this fills a terminal of 80 by 24. */
    canvas: { width: 14, height: 9 },
    verdictMs: 20_000,
    welcome: ({ file, editor }: EditorDocument, isCopy: boolean) =>
      file || isCopy ? undefined : editor.arranging ? "editor.welcomeArranging" : "editor.welcome",
  },
  lines: {
    canvas: { width: 1, height: 1 },
    /** A typed line waits for the verdict, so the search gets less time. */
    verdictMs: 3_000,
    welcome: () => "editor.welcomeLines",
  },
};

export class EditorContext {
  /** This is the last win of a trial, with the drawing that it was won on. */
  trialWin?: { readonly sketch: Sketch; readonly moves: string; readonly scores: Scores };

  constructor(readonly session: Session, readonly document: EditorDocument) {}

  get byInput(): typeof BY_INPUT[keyof typeof BY_INPUT] {
    return BY_INPUT[this.session.mode.input];
  }

  title(): Text[] {
    const { translator } = this.session.runtime,
      { game, path, levels, index, level, isSaved } = this.document;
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

  /** The canvas is the level with room around it to draw on. */
  get canvas(): Sketch {
    const { editor, level: { board, variant } } = this.document;
    return padded(editor, { board, variant }, this.byInput.canvas);
  }

  /** The sketch is the level without that room. */
  get sketch(): Sketch {
    return trimmed(this.document.editor, this.document.level).sketch;
  }

  draw({ board, variant }: Sketch, amends = false): void {
    const { editor, level } = this.document;
    if (variant === level.variant && String(board) === String(this.canvas.board)) return;
    this.document.replace(redrawn(editor, level, { board, variant }), amends);
  }

  /** Puts a level after the one that is being edited, and selects it. */
  add(level: EditedLevel): void {
    const { levels, index } = this.document, place = Math.min(index + 1, levels.length);
    this.document.change(levels.toSpliced(place, 0, editable(level)), place);
  }

  sceneOf(sketch: Sketch): Scene {
    const { editor } = this.document, brushes = editor.brushes(sketch);
    const cellOf = (glyph: string) =>
      brushes.find((brush) => brush.glyph === glyph) ??
        { role: "floor" as const, glyph, text: glyph };
    return editor.view?.(sketch) ??
      { board: sketch.board.map((row) => [...row].map(cellOf)), status: [] };
  }

  preview(sketch: Sketch): Scene {
    return previewOf(this.sceneOf(trimmed(this.document.editor, sketch).sketch));
  }
}
