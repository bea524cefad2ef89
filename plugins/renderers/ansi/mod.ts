import {
  API_VERSION,
  type Display,
  type Frame,
  type Output,
  type Plugin,
  type Point,
  type Target,
} from "../../../core/api/mod.ts";
import { type Canvas, PaintContext, type ScenePainter, type ViewMemory } from "./canvas.ts";
import { Encoder, RESET } from "./encoder.ts";
import { paintFrame, paintStage } from "./frame.ts";
import { TEXT_SCENES } from "./scene.ts";

/**
 * This turns on the alternate screen, bracketed paste and SGR mouse reports, and turns off line
 * wrap.
 */
const ENTER = "\x1b[?1049h\x1b[?7l\x1b[?2004h\x1b[?1006h";
const HIDE_CURSOR = "\x1b[?25l";
const SHOW_CURSOR = "\x1b[?25h";
const MOUSE_OFF = "\x1b[?1003l\x1b[?1002l\x1b[?1000l";
const LEAVE = `${RESET}${MOUSE_OFF}\x1b[?1006l\x1b[?2004l\x1b[?7h${SHOW_CURSOR}\x1b[?1049l`;
const FAREWELL_SIZE = { columns: 80, rows: 21 };

/** Another renderer draws the scenes of one frame with this, and leaves the rest to the text. */
export interface Overlay extends ScenePainter {
  /** Gives all that is to be sent for the finished canvas, with the `text` that changed among it. */
  finish(canvas: Canvas, text: string): string;
}

export class AnsiDisplay implements Display {
  readonly #output: Output;
  #isOpen = false;
  #encoder?: Encoder;
  #canvas?: Canvas;
  #memory: ViewMemory = {};
  /**
   * The last board and the last list have one each, so that a look at the help leaves the board as
   * it was.
   */
  readonly #memories = new Map<boolean, { subject: string; memory: ViewMemory }>();
  #mouse?: string;
  #cursor = "";

  constructor(output: Output) {
    this.#output = output;
  }

  draw(frame: Frame, overlay?: Overlay): void {
    const { columns, rows } = this.#output.size();
    const context = new PaintContext(
      this.#output,
      columns,
      rows,
      this.#memoryFor(frame),
      overlay ?? TEXT_SCENES,
    );
    const cursor = paintFrame(context, frame);
    this.#canvas = context.canvas;

    const depth = this.#output.colorDepth();
    let text = this.#encoder ? "" : ENTER;
    if (this.#encoder?.depth !== depth) this.#encoder = new Encoder(depth);
    const changed = this.#encoder.update(context.canvas);
    const changes = overlay?.finish(context.canvas, changed) ?? changed;
    text += this.#mouseMode(frame) + this.#around(changes, cursor, rows);
    this.#isOpen = true;
    if (text) this.#output.write(text);
  }

  locate(position: Point): Target | undefined {
    return this.#canvas?.locate(position);
  }

  scrollLimit(): number {
    return this.#memory.scrollLimit ?? 0;
  }

  reset(): void {
    this.#encoder = this.#mouse = undefined;
    this.#cursor = "";
  }

  copy(text: string): void {
    const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
    this.#output.write(`\x1b]52;c;${btoa(bytes.join(""))}\x07`);
  }

  suspend(): void {
    if (this.#isOpen) this.#output.write(LEAVE);
    this.#isOpen = false;
  }

  close(farewell?: Frame): void {
    this.suspend();
    if (!farewell) return;
    const words = farewell.notices.map(({ text }) => this.#output.translate(text));
    const lines = [...farewell.scene ? this.#farewellLines(farewell) : [], ...words];
    // The terminal is still raw, so a line end alone would not return the carriage everywhere.
    this.#output.write(lines.map((line) => `${line}\r\n`).join(""));
  }

  #farewellLines(frame: Frame): string[] {
    const width = Math.min(FAREWELL_SIZE.columns, this.#output.size().columns) - 1;
    const context = new PaintContext(this.#output, width, FAREWELL_SIZE.rows, {}, TEXT_SCENES);
    paintStage(context, frame, { x: 0, y: 0, width, height: FAREWELL_SIZE.rows });
    return new Encoder(this.#output.colorDepth()).lines(context.canvas);
  }

  #memoryFor({ screen, title, list, viewpoint }: Frame): ViewMemory {
    const subject = list ? screen : JSON.stringify(title), last = this.#memories.get(!list);
    this.#memory = last?.subject === subject ? last.memory : { viewpoint };
    if (!list) this.#memories.clear();
    this.#memories.set(!list, { subject, memory: this.#memory });
    return this.#memory;
  }

  #mouseMode({ hover, drag }: Frame): string {
    const wanted = `\x1b[?1000h${hover ? "\x1b[?1003h" : drag ? "\x1b[?1002h" : ""}`;
    if (wanted === this.#mouse) return "";
    this.#mouse = wanted;
    return MOUSE_OFF + wanted;
  }

  /** Hides the text cursor while cells change. Unseen, it rests where stray output does least harm. */
  #around(changes: string, cursor: Point | undefined, rows: number): string {
    const wanted = cursor ? `\x1b[${cursor.y + 1};${cursor.x + 1}H${SHOW_CURSOR}` : HIDE_CURSOR;
    const last = this.#cursor;
    this.#cursor = wanted;
    if (changes === "") return wanted === last ? "" : wanted;
    return (last === HIDE_CURSOR ? "" : HIDE_CURSOR) + changes +
      (cursor ? wanted : `\x1b[${rows}H`);
  }
}

const plugin: Plugin = {
  id: "ansi",
  api: API_VERSION,
  renderers: [{ id: "ansi", input: "keys", open: (output) => new AnsiDisplay(output) }],
};

export default plugin;
