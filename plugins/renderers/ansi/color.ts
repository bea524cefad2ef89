import { contrast } from "../../../core/api/mod.ts";

type Rgb = [red: number, green: number, blue: number];

/** These are xterm's. Other terminals stay near enough to judge contrast by. */
// deno-fmt-ignore
export const SIXTEEN = [
  "#000000", "#cd0000", "#00cd00", "#cdcd00", "#0000ee", "#cd00cd", "#00cdcd", "#e5e5e5",
  "#7f7f7f", "#ff0000", "#00ff00", "#ffff00", "#5c5cff", "#ff00ff", "#00ffff", "#ffffff",
];

/** WCAG asks this of large type and of graphics. */
const LEAST_CONTRAST = 3;

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** The base is 30 for a foreground code, and 40 for a background code. */
export function colorCode(color: string, depth: number, base: 30 | 40): string {
  const rgb = channels(color);
  if (depth >= 8) {
    const { index, error } = nearestIn256(rgb);
    // The numbered form is half as long, so it serves wherever it is exact.
    return depth === 8 || error === 0 ? `${base + 8};5;${index}` : `${base + 8};2;${rgb.join(";")}`;
  }
  const index = indexIn16(color);
  return String(index < 8 ? base + index : base + 52 + index);
}

/** The ink is black or white, whichever reads better on the colour. */
export function inkOn(color: string): string {
  const [red, green, blue] = channels(color);
  return 0.299 * red + 0.587 * green + 0.114 * blue > 125 ? "#000000" : "#ffffff";
}

/** Among sixteen colours, ink and paper may come out alike. The ink then gives way. */
export function legibleIn16(ink: string, paper: string): string {
  const own = indexIn16(ink), against = SIXTEEN[indexIn16(paper)];
  const [black, white] = [SIXTEEN[0], SIXTEEN[15]];
  return [SIXTEEN[own], SIXTEEN[own ^ 8]].find((one) => contrast(one, against) >= LEAST_CONTRAST) ??
    (contrast(black, against) > contrast(white, against) ? black : white);
}

/** Each dozen of a palette is for one set of pieces. */
const DOZEN = 12;

/** No two colours of a dozen share one of the sixteen, and none has that of the ground. */
export function distinctIn16(palette: readonly string[], ground: string): string[] {
  if (palette.length >= 2 * DOZEN) {
    return [palette.slice(0, DOZEN), palette.slice(DOZEN)].flatMap((part) =>
      distinctIn16(part, ground)
    );
  }
  const taken = new Set([indexIn16(ground)]);
  const claim = (index: number): string | undefined =>
    taken.size < taken.add(index).size ? SIXTEEN[index] : undefined;
  const misfit = (at: number): number =>
    errorOf(channels(palette[at]), channels(SIXTEEN[indexIn16(palette[at])]));
  const firstChoices: (string | undefined)[] = [];
  for (const at of [...palette.keys()].sort((a, b) => misfit(a) - misfit(b))) {
    firstChoices[at] = claim(indexIn16(palette[at]));
  }
  return palette.map((color, at) => {
    const rgb = channels(color);
    const free = [...SIXTEEN.keys()].filter((index) => !taken.has(index))
      .sort((a, b) => errorOf(rgb, channels(SIXTEEN[a])) - errorOf(rgb, channels(SIXTEEN[b])));
    return firstChoices[at] ?? (free.length > 0 ? claim(free[0])! : color);
  });
}

function errorOf(rgb: Rgb, other: readonly number[]): number {
  return rgb.reduce((sum, channel, i) => sum + (channel - other[i]) ** 2, 0);
}

/** The result has `share` of the first colour, and the rest of the second. */
export function mixed(color: string, other: string, share: number): string {
  const rest = channels(other);
  const blend = channels(color).map((channel, i) => channel * share + rest[i] * (1 - share));
  return `#${blend.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;
}

/** A colour that is too near the paper's is taken towards black or white until it reads. */
export function legibleOn(color: string, paper: string): string {
  return [1, 0.85, 0.7, 0.55].map((share) => mixed(color, inkOn(paper), share))
    .find((ink) => contrast(ink, paper) >= LEAST_CONTRAST) ?? inkOn(paper);
}

function channels(color: string): Rgb {
  const value = parseInt(color.slice(1, 7), 16) || 0;
  return [value >> 16 & 255, value >> 8 & 255, value & 255];
}

function nearestIn256(rgb: Rgb): { index: number; error: number } {
  const error = (other: number[]): number => errorOf(rgb, other);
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

/** This goes by hue, since by plain distance every soft colour would end up grey. */
function indexIn16(color: string): number {
  if (SIXTEEN.includes(color)) return SIXTEEN.indexOf(color);
  const rgb = channels(color);
  const high = Math.max(...rgb), low = Math.min(...rgb);
  if (high - low < 48) return [0, 8, 7, 15][[80, 160, 225].filter((step) => high >= step).length];
  const hue = rgb.reduce(
    (bits, channel, i) => channel > low + 0.45 * (high - low) ? bits | 1 << i : bits,
    0,
  );
  return high > 235 ? hue + 8 : hue;
}
