type Rgb = [red: number, green: number, blue: number];

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** A `#rrggbb` colour as the parameters of a foreground (base 30) or background (40) code. */
export function colorCode(color: string, depth: number, base: 30 | 40): string {
  const rgb = channels(color);
  if (depth >= 8) {
    const { index, error } = nearestIn256(rgb);
    // The numbered form is half as long, so it serves wherever it is exact.
    return depth === 8 || error === 0 ? `${base + 8};5;${index}` : `${base + 8};2;${rgb.join(";")}`;
  }
  const index = indexIn16(rgb);
  return String(index < 8 ? base + index : base + 52 + index);
}

/** Black or white, whichever reads better on a colour. */
export function inkOn(color: string): string {
  const [red, green, blue] = channels(color);
  return 0.299 * red + 0.587 * green + 0.114 * blue > 125 ? "#000000" : "#ffffff";
}

/** Among sixteen colours, ink and paper may come out alike. The ink then gives way. */
export function legibleIn16(ink: string, paper: string): string {
  const [inkIndex, paperIndex] = [ink, paper].map((color) => indexIn16(channels(color)));
  const isAlike = inkIndex === paperIndex ||
    (inkIndex % 8 === paperIndex % 8 && inkIndex % 8 !== 0);
  if (!isAlike) return ink;
  return [0, 4].includes(paperIndex) ? "#ffffff" : "#000000";
}

/** With this share of its light. */
export function darkened(color: string, share: number): string {
  return `#${
    channels(color).map((channel) => Math.round(channel * share).toString(16).padStart(2, "0"))
      .join("")
  }`;
}

function channels(color: string): Rgb {
  const value = parseInt(color.slice(1, 7), 16) || 0;
  return [value >> 16 & 255, value >> 8 & 255, value & 255];
}

function nearestIn256(rgb: Rgb): { index: number; error: number } {
  const error = (other: number[]): number =>
    rgb.reduce((sum, channel, i) => sum + (channel - other[i]) ** 2, 0);
  const steps = rgb.map((channel) =>
    channel < 48 ? 0 : Math.max(1, Math.round((channel - 55) / 40))
  );
  const mean = (rgb[0] + rgb[1] + rgb[2]) / 3;
  const grey = Math.max(0, Math.min(23, Math.round((mean - 8) / 10)));
  const inRamp = { index: 232 + grey, error: error(new Array(3).fill(8 + 10 * grey)) };
  const inCube = {
    index: 16 + 36 * steps[0] + 6 * steps[1] + steps[2],
    error: error(steps.map((step) => CUBE_LEVELS[step])),
  };
  return inRamp.error < inCube.error ? inRamp : inCube;
}

/** Goes by hue: by plain distance, every soft colour would end up grey. */
function indexIn16(rgb: Rgb): number {
  const high = Math.max(...rgb), low = Math.min(...rgb);
  if (high - low < 48) return [0, 8, 7, 15][[80, 160, 225].filter((step) => high >= step).length];
  const hue = rgb.reduce(
    (bits, channel, i) => channel > low + 0.45 * (high - low) ? bits | 1 << i : bits,
    0,
  );
  return high > 235 ? hue + 8 : hue;
}
