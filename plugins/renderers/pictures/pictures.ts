import type { Frame, Output, Point } from "../../../core/api/mod.ts";
import type { Canvas } from "../ansi/canvas.ts";
import type { Overlay } from "../ansi/mod.ts";
import { Art } from "./art/mod.ts";
import type { Protocol } from "./layers.ts";
import { Motion } from "./motion.ts";
import { Patches } from "./patches.ts";
import { PictureScenes, UNDER_PICTURE } from "./scene.ts";
import { type Abilities, measureCell } from "./terminal.ts";

/** The terminal shows all that lies between these at once. */
const BEGIN_FRAME = "\x1b[?2026h", END_FRAME = "\x1b[?2026l";
const PIXEL_MOUSE = "\x1b[?1016", FOCUS_REPORTS = "\x1b[?1004";

export async function open(output: Output, abilities: Abilities): Promise<Pictures> {
  return new Pictures(output, abilities, await protocolFor(abilities));
}

async function protocolFor({ protocol, colors, hasClearPixels }: Abilities): Promise<Protocol> {
  if (protocol === "kitty") return new (await import("./kitty.ts")).Kitty();
  if (protocol === "iterm") return new Patches((await import("./iterm.ts")).inlineImageOf);
  const { sixelOf } = await import("./sixel.ts");
  return new Patches((bitmap, _, draft) => {
    const whole = { x: 0, y: 0, width: bitmap.width, height: bitmap.height };
    return sixelOf(bitmap, colors, draft && (hasClearPixels ? draft : whole));
  });
}

/** Keeps the pictures on one terminal in step with the frames, and runs their animations. */
export class Pictures {
  readonly #output: Output;
  readonly #protocol: Protocol;
  readonly #motion: Motion;
  #abilities: Abilities;
  /** Pictures have been drawn for a screen of this size, and nothing has disturbed them. */
  #drawnFor?: string;
  #isOnScreen = false;
  /** Frames are held back until what this stands for is over. */
  #wait?: object;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(output: Output, abilities: Abilities, protocol: Protocol) {
    this.#output = output;
    this.#abilities = abilities;
    this.#protocol = protocol;
    this.#motion = new Motion(protocol.glideFrames);
  }

  get isWaiting(): boolean {
    return this.#wait !== undefined;
  }

  overlayFor(frame: Frame): Overlay {
    const before = this.#motion.current;
    this.#motion.follow(frame);
    const still = this.#motion.current;
    if (still !== before) this.#stopTimer();
    const scenes = new PictureScenes(
      Art.of(this.#output.theme()),
      this.#abilities,
      still?.pose ?? {},
    );
    return Object.assign(scenes, {
      finish: (canvas: Canvas, text: string): string => {
        if (still) this.#timer ??= setTimeout(() => this.#advance(), still.ms);
        return this.#finish(scenes, canvas, text);
      },
    });
  }

  /** A report in characters stands for the middle of its character. */
  positionOf({ x, y }: Point): Point {
    const { cell, hasPixelMouse } = this.#abilities;
    const unit = hasPixelMouse ? cell : { width: 1, height: 1 };
    return { x: (x + 0.5) / unit.width, y: (y + 0.5) / unit.height };
  }

  interrupt(): void {
    this.#stopTimer();
    this.#motion.skip();
  }

  /** The font may have been zoomed, and a picture of the old size could scroll the screen. */
  reset(): void {
    const wait = this.#wait = {}, isWanted = (): boolean => this.#wait === wait;
    this.#drawnFor = undefined;
    measureCell(this.#output, this.#abilities, isWanted).then((cell = this.#abilities.cell) => {
      if (!isWanted()) return;
      this.#abilities = { ...this.#abilities, cell };
      this.#wait = undefined;
      this.#output.redraw?.();
    });
  }

  /** Takes the pictures off the terminal. None is drawn again before a `reset`. */
  remove(): void {
    this.interrupt();
    this.#wait = {};
    if (!this.#isOnScreen) return;
    this.#isOnScreen = false;
    this.#output.write(this.#protocol.clear() + this.#modes("l"));
  }

  /** `h` turns them on, and `l` off. */
  #modes(end: "h" | "l"): string {
    const { hasPixelMouse, isForgetful } = this.#abilities;
    return (hasPixelMouse ? PIXEL_MOUSE + end : "") + (isForgetful ? FOCUS_REPORTS + end : "");
  }

  #finish({ layers, spares }: PictureScenes, canvas: Canvas, text: string): string {
    const { width: columns, height: rows, glyphs } = canvas;
    const { cell } = this.#abilities;
    // After a reset and after a change of size, the text is sent whole too.
    const isAnew = this.#drawnFor !== `${columns} ${rows}`;
    this.#drawnFor = `${columns} ${rows}`;
    this.#isOnScreen = true;
    const start = isAnew ? this.#protocol.clear() + this.#modes("h") : "";
    const shown = new Uint8Array(glyphs.length);
    for (let index = 0; index < shown.length; index++) {
      if (glyphs[index] === UNDER_PICTURE) shown[index] = 1;
    }
    const page = this.#output.theme().styles?.page?.bg ?? "#000000";
    const isGliding = this.#motion.current?.pose.glide !== undefined;
    const images = this.#protocol.update({ layers, spares, cell, columns, shown, page, isGliding });
    return start || images ? BEGIN_FRAME + start + text + images + END_FRAME : text;
  }

  #advance(): void {
    this.#timer = undefined;
    this.#motion.advance();
    this.#output.redraw?.();
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
