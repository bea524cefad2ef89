import { Buffer } from "node:buffer";
import { encode } from "fast-png";
import type { PatchEncoder } from "./patches.ts";

/** The picture is fitted to its cells, so it lands rightly whatever the screen's own pixels are. */
export const inlineImageOf: PatchEncoder = (bitmap, cells) => {
  const png = encode(bitmap);
  const keys = `inline=1;size=${png.length};width=${cells.width};height=${cells.height};` +
    "preserveAspectRatio=0;doNotMoveCursor=1";
  return `\x1b]1337;File=${keys}:${Buffer.from(png).toString("base64")}\x07`;
};
