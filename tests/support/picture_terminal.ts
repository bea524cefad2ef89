// deno-lint-ignore-file no-control-regex
import { Buffer } from "node:buffer";
import { inflateSync } from "node:zlib";
import { assert, assertEquals } from "@std/assert";
import { decode as decodePng } from "fast-png";
import { type Bitmap, blank, overlay } from "../../plugins/renderers/pictures/art/bitmap.ts";
import { decodeSixel } from "./libraries.ts";
import { Screen } from "./screen.ts";

export interface Model {
  name?: string;
  kitty?: boolean;
  sixel?: boolean;
  pixelMouse?: boolean;
  colors?: number;
  /** Debian's xterm tells only its largest Sixel, and Konsole only its window. */
  tells: "cell" | "window" | "largest" | "nothing";
}

export const MODELS = {
  kitty: { name: "kitty(0.26.5)", kitty: true, pixelMouse: true, tells: "cell" },
  xterm: { name: "XTerm(379)", sixel: true, pixelMouse: true, colors: 1024, tells: "largest" },
  konsole: { kitty: true, sixel: true, tells: "window" },
  windows: { sixel: true, tells: "cell" },
  wezterm: { name: "WezTerm 20240203", kitty: true, sixel: true, pixelMouse: true, tells: "cell" },
} satisfies Record<string, Model>;

const QUERY = /\x1b(?:\[(>q|16t|14t|\?[12];1;0S|\?1016\$p|6n|c)|_G(i=31),[^\x1b]*\x1b\\)/g;
const GRAPHIC =
  /(\x1b_G[^\x1b]*\x1b\\|\x1bP[\d;]*q[^\x1b]*\x1b\\|\x1b\]1337;[^\x07]*\x07|\x1b\[2J|\x1b\[\?1016[hl])/;
/** A painted picture leaves this in its characters, so that text written there later wipes it. */
const PAINTED = "\ue000";

/** A terminal with pictures: it answers queries, and decodes what it is sent. */
export class PictureTerminal {
  readonly screen;
  readonly size;
  cell = { width: 10, height: 20 };
  isMouseInPixels = false;
  readonly images = new Map<string, Bitmap>();
  /** The protocols in which pictures have come. */
  readonly used = new Set<string>();
  readonly #placements = new Map<string, { bitmap: Bitmap; x: number; y: number; z: number }>();
  #painted?: Bitmap;
  #transfer?: { keys: Record<string, string>; payload: string };
  #unread = "";

  constructor(readonly model: Model, size = { columns: 80, rows: 24 }) {
    this.size = { ...size };
    this.screen = new Screen(size.columns, size.rows);
  }

  /** Takes what the program writes, and gives the replies. */
  readonly reply = (written: string) => {
    this.#unread += written;
    return repliesOf(this, written);
  };

  async resize(columns: number, rows: number, cell = this.cell) {
    await this.settle();
    Object.assign(this.size, { columns, rows });
    this.cell = cell;
    this.screen.terminal.resize(columns, rows);
  }

  /** Works through all that has been written. */
  async settle() {
    const parts = this.#unread.split(GRAPHIC);
    this.#unread = "";
    for (const [index, part] of parts.entries()) {
      if (index % 2 === 1) await this.#graphic(part);
      // Waiting for the emulator takes a millisecond, so a bare move of the cursor is made here.
      else if (parts[index + 1]?.startsWith("\x1b_G") && /^\x1b\[\d+;\d+H$/.test(part)) {
        const [y, x] = part.match(/\d+/g)!.map((number) => Number(number) - 1);
        this.#cursor = { x, y };
      } else if (part) {
        await this.screen.feed(part);
        const { cursorX: x, cursorY: y } = this.screen.terminal.buffer.active;
        this.#cursor = { x, y };
      }
    }
  }

  #cursor = { x: 0, y: 0 };

  /** The character at a place, which is nothing where a picture should be. */
  textAt(x: number, y: number) {
    const text = this.#glyphAt(x, y);
    return text === PAINTED || text === "\u00a0" ? undefined : text;
  }

  /** All pictures on the screen, which is clear elsewhere. */
  pixels() {
    const { cell: { width, height }, size: { columns, rows } } = this;
    const all = blank({ width: columns * width, height: rows * height });
    for (let y = 0; this.#painted && y < rows; y++) {
      for (let x = 0; x < columns; x++) {
        if (this.#glyphAt(x, y) !== PAINTED) continue;
        const at = { x: x * width, y: y * height };
        overlay(all, cropped(this.#painted, { ...at, width, height }), at);
      }
    }
    for (const placed of [...this.#placements.values()].sort((a, b) => a.z - b.z)) {
      overlay(all, placed.bitmap, placed);
    }
    return all;
  }

  #glyphAt(x: number, y: number) {
    const { active } = this.screen.terminal.buffer;
    return active.getLine(active.baseY + y)!.getCell(x)!.getChars();
  }

  async #graphic(sequence: string) {
    if (sequence.startsWith("\x1b_G")) return this.#kitty(sequence.slice(3, -2));
    if (sequence.includes("?1016h")) return void (this.isMouseInPixels = true);
    if (sequence.includes("?1016l")) return void (this.isMouseInPixels = false);
    if (sequence === "\x1b[2J") return await this.screen.feed(sequence);
    const isSixel = sequence.startsWith("\x1bP");
    // A clear picture only measures the cells.
    if (isSixel && !sequence.includes("#")) return;
    this.used.add(isSixel ? "sixel" : "iterm");
    const bitmap = isSixel ? sixelBitmap(sequence) : this.#inlineBitmap(sequence);
    const isOpaque = bitmap.data.every((byte, at) => at % 4 < 3 || byte === 255);
    assert(isOpaque || this.model === MODELS.xterm, "only xterm is known to keep what lies under");
    const { cell, size } = this, { x, y } = this.#cursor;
    const [columns, rows] = [bitmap.width / cell.width, bitmap.height / cell.height];
    assert(Number.isInteger(columns) && Number.isInteger(rows), "a picture fills whole cells");
    assert(
      x + columns <= size.columns && y + rows < size.rows,
      "a picture would scroll the screen",
    );
    const whole = { width: size.columns * cell.width, height: size.rows * cell.height };
    if (this.#painted?.width !== whole.width || this.#painted.height !== whole.height) {
      this.#painted = blank(whole);
    }
    overlay(this.#painted, bitmap, { x: x * cell.width, y: y * cell.height });
    const line = (row: number) => `\x1b[${y + row + 1};${x + 1}H${PAINTED.repeat(columns)}`;
    await this.screen.feed(Array.from({ length: rows }, (_, row) => line(row)).join(""));
  }

  #inlineBitmap(sequence: string): Bitmap {
    const [header, payload] = sequence.slice(0, -1).split(":");
    const file = Buffer.from(payload, "base64"), { width, height, data } = decodePng(file);
    assertEquals(
      header.match(/\b(size|width|height)=\d+/g),
      [`size=${file.length}`, `width=${width / this.cell.width}`]
        .concat(`height=${height / this.cell.height}`),
    );
    return { width, height, data: Uint8ClampedArray.from(data) };
  }

  #kitty(body: string) {
    const [header, payload = ""] = body.split(";");
    const keys = Object.fromEntries(header.split(",").map((pair) => pair.split("=")));
    if (keys.a === "q") return;
    assertEquals(keys.q, "2");
    assert(payload.length <= 4096);
    this.used.add("kitty");
    if (keys.a === "p") return this.#place(keys);
    if (keys.a === "d") {
      for (const name of this.#placements.keys()) {
        const [image, number] = name.split(" ");
        if (image === keys.i && (keys.p ?? number) === number) this.#placements.delete(name);
      }
      if (keys.d === "I") this.images.delete(keys.i);
      return;
    }
    const transfer = this.#transfer ??= { keys, payload: "" };
    transfer.payload += payload;
    if (keys.m === "1") return;
    this.#transfer = undefined;
    const data = Uint8ClampedArray.from(inflateSync(Buffer.from(transfer.payload, "base64")));
    const [width, height] = [Number(transfer.keys.s), Number(transfer.keys.v)];
    assertEquals(data.length, 4 * width * height);
    this.images.set(transfer.keys.i, { width, height, data });
  }

  #place(keys: Record<string, string>) {
    const image = this.images.get(keys.i), { cell } = this;
    assert(image, `image ${keys.i} was not sent`);
    const number = (name: string, usual = 0) => Number(keys[name] ?? usual);
    assert(number("X") < cell.width && number("Y") < cell.height && keys.C === "1");
    const [width, height] = [number("w", image.width), number("h", image.height)];
    this.#placements.set(`${keys.i} ${keys.p}`, {
      bitmap: cropped(image, { x: number("x"), y: number("y"), width, height }),
      x: this.#cursor.x * cell.width + number("X"),
      y: this.#cursor.y * cell.height + number("Y"),
      z: number("z"),
    });
  }
}

/** Answers the queries in some output, without looking at the rest. */
export function repliesOf(
  { model, cell, size }: Pick<PictureTerminal, "model" | "cell" | "size">,
  written: string,
) {
  if (!written.endsWith("\x1b[c")) return "";
  const [width, height] = [size.columns * cell.width, size.rows * cell.height];
  const [across, down] = written.match(/"1;1;(\d+);(\d+)/)?.slice(1).map(Number) ?? [];
  const replies: Record<string, string | false | undefined> = {
    ">q": model.name && `P>|${model.name}\x1b\\`,
    "16t": model.tells === "cell" && `[6;${cell.height};${cell.width}t`,
    "14t": model.tells === "window" && `[4;${height};${width}t`,
    "?1;1;0S": model.sixel && `[?1;0;${model.colors ?? 256}S`,
    "?2;1;0S": model.tells === "largest" &&
      `[?2;0;${Math.min(1000, width)};${Math.min(1000, height)}S`,
    "?1016$p": `[?1016;${model.pixelMouse ? 2 : 0}$y`,
    "6n": `[${1 + Math.ceil(down / cell.height)};${1 + Math.ceil(across / cell.width)}R`,
    "i=31": model.kitty && "_Gi=31;OK\x1b\\",
    "c": `[?62;${model.sixel ? "4;" : ""}22c`,
  };
  return [...written.matchAll(QUERY)].map(([, control, kitty]) => replies[control ?? kitty])
    .map((reply) => reply ? `\x1b${reply}` : "").join("");
}

export function sixelBitmap(sequence: string): Bitmap {
  const { width, height, data8 } = decodeSixel(sequence.slice(sequence.indexOf("q") + 1, -2), {
    fillColor: 0,
  });
  return { width, height, data: Uint8ClampedArray.from(data8) };
}

export function cropped(
  bitmap: Bitmap,
  { x, y, width, height }: { x: number; y: number; width: number; height: number },
) {
  return overlay(blank({ width, height }), bitmap, { x: -x, y: -y });
}

/** The mean and the greatest difference of a channel. */
export function differenceOf(a: Bitmap, b: Bitmap) {
  assertEquals([a.width, a.height], [b.width, b.height]);
  let sum = 0, most = 0;
  for (let at = 0; at < a.data.length; at++) {
    const difference = Math.abs(a.data[at] - b.data[at]);
    sum += difference;
    most = Math.max(most, difference);
  }
  return { mean: sum / a.data.length, most };
}
