import { decode, encode } from "fast-png";

/** Each tile of this skin is one grey, ten times its number. */
export function skinFile(
  { rows = 6, width = 32, channels = 3, depth = 8, plus = 0 } = {},
) {
  const side = 8, height = rows * side, full = 2 ** depth - 1;
  const samples = Array.from(
    { length: width * height * channels },
    (_, i) => {
      const pixel = Math.floor(i / channels), [x, y] = [pixel % width, Math.floor(pixel / width)];
      const tile = 4 * Math.floor(y / side) + Math.floor(x / side);
      // A tile of one colour counts as left empty, so each has a dot in its corner.
      const grey = x % side + y % side === 0 ? 255 : 10 * tile + plus;
      return channels % 2 === 0 && i % channels === channels - 1 ? full : grey * full / 255;
    },
  );
  const data = depth === 16 ? Uint16Array.from(samples) : Uint8Array.from(samples);
  return encode({ width, height, data, channels, depth: depth as 8 | 16 });
}

/** The number of the skin's tile that a level's PNG shows at a place, which counts in cells. */
export function tileAt(file: Uint8Array, x: number, y: number) {
  const { width, data } = decode(file),
    [column, row] = [x, y].map((at) => Math.floor(32 + 64 * at));
  return data[4 * (row * width + column)] / 10;
}
