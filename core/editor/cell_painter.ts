import { type Brush, message, type Point, type Scene } from "../api/mod.ts";
import { type Action, type ActionInfo, bind, EDITOR, SELECTION } from "../keys/actions.ts";
import { STEPS } from "../play/play_input.ts";
import type { Input } from "../session/screen.ts";
import { characterOf } from "../terminal/line_editor.ts";
import {
  brushFor,
  cornersNamed,
  painted,
  plus,
  reaching,
  rectangle,
  shifted,
  sizeOf,
  trimmed,
} from "./canvas.ts";
import type { EditorContext } from "./context.ts";
import { Selection } from "./selection.ts";

/** The last item among the brushes draws nothing: with it, the mouse selects. */
const SELECTOR: Brush = { role: "void", glyph: " ", text: "[]", caption: "" };

/**
 * The player draws cell by cell: by typing as in a text editor, by the mouse, or by typed words.
 */
export class CellPainter {
  readonly #context: EditorContext;
  readonly #selection: Selection;
  #cursor: Point;
  /** Enter goes back to this column, in which the typing began. */
  #margin?: number;
  #brush = 1;
  /** The mouse is in the middle of this stroke. */
  #stroke?: { glyph: string; hasDrawn: boolean };

  constructor(context: EditorContext) {
    this.#context = context;
    this.#selection = new Selection(context);
    const { corner, sketch } = trimmed(context.document.editor, context.canvas);
    this.#cursor = sketch.board.length > 0 ? corner : { x: 3, y: 2 };
  }

  get hasSelection(): boolean {
    return this.#selection.focus !== undefined;
  }

  withCursorAndBrushes(scene: Scene): Scene {
    const items = [...this.#brushes(), SELECTOR].map((brush, index) => {
      const text = (index === this.#brush ? ">" : " ") +
        (brush.caption ?? (brush.glyph.trim() || "_"));
      return { id: String(index), grid: [[{ role: "void" as const, glyph: " ", text }, brush]] };
    });
    const focus = this.#selection.focus ?? this.#here();
    return {
      ...scene,
      marks: this.hasSelection ? this.#selection.marks() : [{ ...focus, kind: "cursor" }],
      focus,
      panel: { title: message("editor.brushes"), items },
    };
  }

  actions(): Action[] {
    const context = this.#context,
      { editor } = context.document,
      count = this.#brushes().length + 1;
    const selecting = this.#selection.actions(this.#here());
    if (this.hasSelection) return [...selecting, ...this.#typedDrawing()];
    return [
      bind(EDITOR.move, (way) => this.#go(plus(this.#here(), STEPS[way]))),
      ...editor.grows
        ? [bind(EDITOR.shift, (way) => context.draw(shifted(editor, context.canvas, STEPS[way])))]
        : [],
      bind(
        EDITOR.brush,
        (way) => void (this.#brush = (this.#brush + (way === "next" ? 1 : count - 1)) % count),
      ),
      bind(
        EDITOR.newLine,
        () => this.#go({ x: this.#margin ?? this.#here().x, y: this.#here().y + 1 }),
      ),
      bind(EDITOR.erase, (which) => {
        if (which === "before") {
          this.#cursor = { ...this.#here(), x: Math.max(0, this.#here().x - 1) };
        }
        this.#paint([this.#here()], this.#brushes()[0].glyph);
      }),
      ...this.#typedDrawing(),
      ...selecting,
    ];
  }

  /** The help lists what can be done to a selection even while there is none. */
  actionsForHelp(): ActionInfo[] {
    const all = [...this.actions(), ...Object.values(SELECTION)];
    return [...new Map(all.map((action) => [action.id, action])).values()];
  }

  #typedDrawing(): Action[] {
    return [
      bind(EDITOR.put, (words) => this.#put(words)),
      bind(EDITOR.row, (words) => this.#row(words)),
    ];
  }

  type(key: string): void {
    const character = characterOf(key), brush = character && this.#brushFor(character);
    if (!brush) return;
    this.#selection.drop();
    const margin = this.#margin ?? this.#here().x;
    this.#paint([this.#here()], brush.glyph);
    this.#brush = this.#brushes().findIndex(({ glyph }) => glyph === brush.glyph);
    this.#go(plus(this.#here(), STEPS.right), true);
    this.#margin = margin;
  }

  /** A click paints with the brush, and a right click erases. A drag carries that on. */
  handle(input: Input): void {
    const brushes = this.#brushes(), [{ glyph: blank }] = brushes, selection = this.#selection;
    const glyph = brushes.at(this.#brush)?.glyph;
    if (input.type === "drag") {
      const to = input.drag.to.cell, stroke = this.#stroke;
      if (!to) return;
      if (!stroke) return selection.dragTo(to);
      stroke.hasDrawn = this.#paint([to], stroke.glyph, stroke.hasDrawn) ||
        stroke.hasDrawn;
      this.#cursor = to;
    }
    if (input.type !== "mouse" || input.action !== "click" && input.action !== "rightClick") return;
    const { cell, item } = input.target;
    this.#stroke = undefined;
    if (item !== undefined) this.#brush = Number(item);
    if (!cell) return;
    const chosen = input.action === "rightClick" ? blank : glyph;
    this.#go(cell);
    if (chosen === undefined || input.action === "click" && selection.holds(cell)) {
      return selection.press(cell);
    }
    // The click that ends a selection must not also draw.
    if (this.hasSelection) return selection.drop();
    this.#stroke = { glyph: chosen, hasDrawn: this.#paint([cell], chosen) };
  }

  /** `put # a1` draws a cell, and `put # a1 e1` a rectangle. */
  #put(words: string): void {
    const [character = "", ...names] = words.split(/\s+/), corners = cornersNamed(names);
    if (!corners) return this.#context.session.say(message("editor.putHow"), "bad");
    const brush = this.#brushFor(character);
    if (brush) this.#paint(rectangle(...corners), brush.glyph);
  }

  #row(words: string): void {
    const [, number, text] = /^(\d{1,3}) (.+)$/.exec(words) ?? [], y = Number(number) - 1;
    if (!(y >= 0)) return this.#context.session.say(message("editor.rowHow"), "bad");
    const glyphs = [...text].map((character) => this.#brushFor(character)?.glyph);
    if (glyphs.includes(undefined)) return;
    const { width } = sizeOf(this.#context.canvas), [{ glyph: blank }] = this.#brushes();
    const cells = rectangle({ x: 0, y }, { x: Math.max(width, glyphs.length) - 1, y });
    this.#paint(cells, ({ x }) => glyphs[x] ?? blank);
  }

  /** Says whether anything changed. */
  #paint(
    cells: readonly Point[],
    glyph: string | ((at: Point) => string),
    amends = false,
  ): boolean {
    const context = this.#context, { editor, level } = context.document;
    let sketch = context.canvas;
    for (const at of cells) {
      const room = reaching(editor, sketch, at);
      if (!room) {
        context.session.say(message("editor.offBoard"), "bad");
        return false;
      }
      sketch = painted(editor, room.sketch, at, typeof glyph === "string" ? glyph : glyph(at));
    }
    context.draw(sketch, amends);
    return context.document.level !== level;
  }

  /** Past the edge the canvas grows, if it can. */
  #go(at: Point, amends = false): void {
    const context = this.#context,
      { canvas } = context,
      room = reaching(context.document.editor, canvas, at);
    this.#margin = undefined;
    if (!room) return;
    if (room.sketch !== canvas) context.draw(room.sketch, amends);
    this.#cursor = room.at;
  }

  #here(): Point {
    const { width, height } = sizeOf(this.#context.canvas), { x, y } = this.#cursor;
    return { x: Math.min(x, width - 1), y: Math.min(y, height - 1) };
  }

  #brushes(): readonly Brush[] {
    return this.#context.document.editor.brushes(this.#context.document.level);
  }

  #brushFor(character: string): Brush | undefined {
    const { document, session } = this.#context,
      brush = brushFor(document.editor, document.level, character);
    const choices = this.#brushes().map(({ glyph, keys = [] }) => glyph.trim() || keys[0]).join(
      " ",
    );
    if (!brush) session.say(message("editor.noBrush", { character, choices }), "bad");
    return brush;
  }
}
