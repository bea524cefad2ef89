// This much is loaded at every start. The rest comes once the terminal has answered.

import {
  API_VERSION,
  type Display,
  type Frame,
  type Graphics,
  type Output,
  type Plugin,
  type Point,
  type Target,
} from "../../../core/api/mod.ts";
import { AnsiDisplay } from "../ansi/mod.ts";
import type { Pictures } from "./pictures.ts";

/** These ask for the name, the cell and the window. A terminal that does not know them is silent. */
const FIRST_QUERIES = "\x1b[>q\x1b[16t\x1b[14t";
/** A terminal with pictures tells one of the sizes, or has Sixel among its attributes. */
const PROMISING_REPLY = /^.\[([46];\d+;\d+t|\?[\d;]*;4[;c])/;

/** Draws text until the terminal turns out to have pictures, and then has the boards painted. */
class PictureDisplay implements Display {
  readonly #output: Output;
  readonly #text: AnsiDisplay;
  #pictures?: Pictures;
  #graphics: Graphics = "off";
  /** This stands for the detection under way, so that one which was overtaken can tell. */
  #detection?: object;
  #failure?: unknown;

  constructor(output: Output) {
    this.#output = output;
    // Every terminal with pictures has true colour, and the page around a picture has to match it.
    const colorDepth = (): number => this.#pictures ? 24 : output.colorDepth();
    this.#text = new AnsiDisplay({ ...output, colorDepth });
  }

  draw(frame: Frame): void {
    if (this.#failure) throw this.#failure;
    const output = this.#output;
    const graphics = output.ask && !output.theme().ascii && output.graphics?.() || "off";
    const isNewChoice = graphics !== this.#graphics;
    if (isNewChoice) this.#forget(graphics);
    if (this.#pictures?.isWaiting) return;
    this.#text.draw(frame, this.#pictures?.overlayFor(frame));
    if (isNewChoice && graphics !== "off") {
      this.#detect(graphics).catch((error) => {
        this.#failure = error;
        output.redraw?.();
      });
    }
  }

  isDetecting(): boolean {
    return this.#detection !== undefined;
  }

  positionOf(reported: Point): Point {
    return this.#pictures?.positionOf(reported) ?? reported;
  }

  /** Only a board's cells may have their edges inside a character. */
  locate(position: Point): Target | undefined {
    const target = this.#text.locate(floored(position));
    const cell = target?.cell && this.#text.locate(position)?.cell;
    return cell ? { cell: floored(cell) } : target;
  }

  scrollLimit(): number {
    return this.#text.scrollLimit();
  }

  copy(text: string): void {
    this.#text.copy(text);
  }

  interrupt(): void {
    this.#pictures?.interrupt();
  }

  reset(): void {
    // What the terminal has said of its size so far may no longer hold, so it is asked anew.
    if (this.#detection) this.#forget("off");
    this.#text.reset();
    this.#pictures?.reset();
  }

  suspend(): void {
    // The terminal cannot be asked while the shell has it, so a detection begins anew afterwards.
    if (this.#detection) this.#forget("off");
    this.#pictures?.remove();
    this.#text.suspend();
  }

  close(farewell?: Frame): void {
    this.#forget("off");
    this.#text.close(farewell);
  }

  #forget(graphics: Graphics): void {
    if (this.#pictures) this.#text.reset();
    this.#pictures?.remove();
    this.#pictures = this.#detection = undefined;
    this.#graphics = graphics;
  }

  async #detect(graphics: Graphics): Promise<void> {
    const output = this.#output, detection = this.#detection = {};
    const isWanted = (): boolean => this.#detection === detection;
    const asked = output.ask!(FIRST_QUERIES);
    const mayHave = graphics !== "auto" || (await asked).some((one) => PROMISING_REPLY.test(one));
    const abilities = mayHave &&
      await (await import("./terminal.ts")).abilitiesOf(output, graphics, asked, isWanted);
    const pictures = abilities && await (await import("./pictures.ts")).open(output, abilities);
    if (!isWanted()) return;
    this.#detection = undefined;
    this.#pictures = pictures || undefined;
    if (!mayHave) return;
    // A terminal may have printed a query that it did not know.
    this.#text.reset();
    output.redraw?.();
  }
}

function floored({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

const plugin: Plugin = {
  id: "pictures",
  api: API_VERSION,
  renderers: [{
    id: "pictures",
    input: "keys",
    open: (output) => new PictureDisplay(output),
    picture: async (request) => (await import("./art/files.ts")).pictureFile(request),
  }],
};

export default plugin;
