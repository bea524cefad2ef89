import { type Mark, message, type Point, type Sketch } from "../api/mod.ts";
import { type Action, bind, EDITOR, SELECTION } from "../keys/actions.ts";
import { STEPS } from "../play/play_input.ts";
import {
  cellNamed,
  cornersNamed,
  painted,
  plus,
  reaching,
  rectangle,
  sizeOf,
  trimmed,
} from "./canvas.ts";
import type { EditorContext } from "./context.ts";
import { type EditedLevel, turned } from "./edited_level.ts";

type Block = readonly string[];

/** A selection floats over the canvas, so that it destroys nothing that it is moved across. */
interface Floating {
  readonly block: Block;
  /** This is the block's top-left corner. */
  readonly at: Point;
  readonly under: Sketch;
  /** Any other change to the level, such as an undo, ends the selection. */
  readonly level: EditedLevel;
  /** While the rectangle can still be stretched, these are its fixed and its moving corner. */
  readonly corners?: readonly [Point, Point];
  /** A further move joins the undo step of the last one. */
  readonly isMoving?: boolean;
}

const RESHAPINGS = {
  turn: (block: Block): Block =>
    [...block[0]].map((_, x) => block.map((row) => row[x]).reverse().join("")),
  mirror: (block: Block): Block => block.map((row) => [...row].reverse().join("")),
};

/** A rectangle of the canvas is selected, and then moved, copied, cut, turned or mirrored. */
export class Selection {
  readonly #context: EditorContext;
  #floating?: Floating;
  /** What was copied stays for the other levels of the collection too. */
  #copied?: Block;
  /** The mouse holds the block by this cell of it. */
  #grip?: Point;

  constructor(context: EditorContext) {
    this.#context = context;
  }

  /** This is the cell to keep in sight, while something is selected. */
  get focus(): Point | undefined {
    return this.#current?.corners?.[1] ?? this.#current?.at;
  }

  get #current(): Floating | undefined {
    if (this.#floating?.level !== this.#context.document.level) this.#floating = undefined;
    return this.#floating;
  }

  marks(): Mark[] {
    return this.#cells().map((cell) => ({ ...cell, kind: "selected" }));
  }

  actions(cursor: Point): Action[] {
    const current = this.#current;
    const select = bind(EDITOR.select, (words) => this.#selectNamed(words, cursor));
    const paste = (words: string): void => this.#paste(words, current?.at ?? cursor);
    const all = bind(EDITOR.selectAll, () => this.#selectAll());
    if (!current) return [select, all, bind(EDITOR.paste, paste)];
    const move = (way: string): void => this.#moveTo(plus(current.at, STEPS[way]));
    const { corners } = current, isStretched = corners !== undefined;
    return [
      isStretched
        ? bind(EDITOR.move, (way) => this.#select(corners[0], plus(corners[1], STEPS[way])), {
          label: "key.stretch",
        })
        : bind(EDITOR.move, move, { label: "key.moveBlock" }),
      // The key bar has no room for both this and pasting.
      bind(EDITOR.shift, move, {
        label: isStretched && !this.#copied ? "key.moveBlock" : undefined,
      }),
      bind(SELECTION.move, (words) => this.#moveToNamed(words)),
      bind(SELECTION.copy, () => this.#copy()),
      bind(SELECTION.cut, () => {
        this.#copy();
        this.#erase();
      }),
      bind(SELECTION.paste, paste, { label: this.#copied && "key.paste" }),
      bind(SELECTION.turn, () => this.#reshape("turn")),
      bind(SELECTION.mirror, () => this.#reshape("mirror")),
      bind(SELECTION.erase, () => this.#erase()),
      bind(SELECTION.drop, () => this.drop()),
      select,
      all,
      bind(EDITOR.paste, paste),
    ];
  }

  drop(): void {
    this.#floating = undefined;
  }

  /** A click inside the selection takes hold of it, and one outside starts another. */
  press(cell: Point): void {
    const current = this.#current;
    this.#grip = this.holds(cell)
      ? plus(cell, { x: -current!.at.x, y: -current!.at.y })
      : undefined;
    if (this.#grip) this.#floating = { ...current!, isMoving: false };
    else this.#select(cell, cell);
  }

  dragTo(cell: Point): void {
    const current = this.#current, grip = this.#grip;
    if (!current) return;
    // Growing to the left or upwards would shift the canvas under the pointer.
    if (grip) this.#moveTo({ x: Math.max(0, cell.x - grip.x), y: Math.max(0, cell.y - grip.y) });
    else if (current.corners) this.#select(current.corners[0], cell);
  }

  holds({ x, y }: Point): boolean {
    const current = this.#current;
    return current?.block[y - current.at.y]?.[x - current.at.x] !== undefined;
  }

  #cells(): Point[] {
    const current = this.#current;
    return current ? rectangle(current.at, farCorner(current.at, current.block)) : [];
  }

  #select(from: Point, to: Point): void {
    const { canvas, document: { level } } = this.#context, blank = this.#blank();
    if ([from, to].some(({ x, y }) => canvas.board[y]?.[x] === undefined)) {
      return this.#context.session.say(message("editor.offBoard"), "bad");
    }
    const at = { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y) };
    const block = canvas.board.slice(at.y, Math.max(from.y, to.y) + 1)
      .map((row) => row.slice(at.x, Math.max(from.x, to.x) + 1));
    const under = this.#stamped(canvas, block.map((row) => blank.repeat(row.length)), at);
    this.#floating = { block, at, under, level, corners: [from, to] };
  }

  #selectAll(): void {
    const { sketch, corner } = trimmed(this.#context.document.editor, this.#context.canvas);
    if (sketch.board.length > 0) this.#select(corner, farCorner(corner, sketch.board));
  }

  /** `select b2 d4` names two corners. Alone, it starts at the cursor or ends the selection. */
  #selectNamed(words: string, cursor: Point): void {
    if (!words) return this.#current ? this.drop() : this.#select(cursor, cursor);
    const corners = cornersNamed(words.split(/\s+/));
    if (!corners) return this.#sayHow();
    this.#select(...corners);
    if (!this.#current) return;
    const { width, height } = sizeOf({ board: this.#current.block });
    this.#context.session.say(message("editor.selected", { width, height }));
  }

  #moveToNamed(words: string): void {
    const at = cellNamed(words);
    if (!at) return this.#sayHow();
    this.#floating = { ...this.#current!, isMoving: false };
    this.#moveTo(at);
  }

  #moveTo(at: Point): void {
    const { block, under, isMoving, level } = this.#current!;
    if (!this.#lay(block, at, under, isMoving)) return;
    const hasMoved = isMoving || this.#floating!.level !== level;
    this.#floating = { ...this.#floating!, isMoving: hasMoved };
  }

  #copy(): void {
    this.#copied = this.#current!.block;
    this.#context.session.say(message("editor.blockCopied"));
  }

  #erase(): void {
    this.#context.draw(this.#current!.under);
    this.drop();
  }

  #paste(words: string, usual: Point): void {
    const { session, canvas } = this.#context, at = words ? cellNamed(words) : usual;
    if (!this.#copied) return session.say(message("editor.nothingCopied"), "bad");
    if (at) this.#lay(this.#copied, at, canvas);
    else this.#sayHow();
  }

  #reshape(name: keyof typeof RESHAPINGS): void {
    const { document } = this.#context, { editor } = document;
    const { block, at, under, level } = this.#current!;
    if (!this.#lay(RESHAPINGS[name](block), at, under)) return;
    // If all of the drawing was selected, the game's tool of that name turns the solutions too.
    const tool = editor.tools?.find(({ id, carry }) => id === name && carry);
    if (!tool || document.level === level || trimmed(editor, under).sketch.board.length > 0) return;
    const { solutions, basis } = turned(editor, level, tool);
    document.replace({ ...document.level, solutions, basis }, true);
    this.#floating = { ...this.#floating!, level: document.level };
  }

  /** Draws the block on a canvas that grows where it has to, and says whether there was room. */
  #lay(block: Block, wanted: Point, canvas: Sketch, amends = false): boolean {
    const context = this.#context, { editor } = context.document;
    const near = reaching(editor, canvas, wanted);
    const far = near && reaching(editor, near.sketch, farCorner(near.at, block));
    if (!far) {
      context.session.say(message("editor.offBoard"), "bad");
      return false;
    }
    context.draw(this.#stamped(far.sketch, block, near.at), amends);
    this.#floating = { block, at: near.at, under: far.sketch, level: context.document.level };
    return true;
  }

  /** The game draws each cell, since it may allow only one of a thing, or none in some places. */
  #stamped(canvas: Sketch, block: Block, at: Point): Sketch {
    const { editor } = this.#context.document;
    const glyphs = new Set(editor.brushes(canvas).map(({ glyph }) => glyph));
    return rectangle(at, farCorner(at, block)).reduce((sketch, cell) => {
      const glyph = block[cell.y - at.y][cell.x - at.x];
      const isDrawn = glyphs.has(glyph) && sketch.board[cell.y][cell.x] !== glyph;
      return isDrawn ? painted(editor, sketch, cell, glyph) : sketch;
    }, canvas);
  }

  #blank(): string {
    return this.#context.document.editor.brushes(this.#context.canvas)[0].glyph;
  }

  #sayHow(): void {
    this.#context.session.say(message("editor.selectHow"), "bad");
  }
}

function farCorner(at: Point, block: Block): Point {
  return plus(at, { x: block[0].length - 1, y: block.length - 1 });
}
