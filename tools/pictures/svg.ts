import { type IBufferCell, type Terminal } from "../../tests/support/libraries.ts";

const CELL = { width: 10, height: 20 };
const DEFAULT = { fg: "#d0d0d0", bg: "#101010" };
// deno-fmt-ignore
const SIXTEEN = [
  "#000000", "#cd3131", "#0dbc79", "#c5a510", "#2472c8", "#bc3fbc", "#11a8cd", "#c5c5c5",
  "#666666", "#f14c4c", "#23d18b", "#f5f543", "#3b8eea", "#d670d6", "#29b8db", "#ffffff",
];

/** Indexed by which quarters are filled. Fonts leave seams between these, so they become shapes. */
const QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/** A picture of what a terminal shows. */
export function screenSvg({ buffer, cols, rows }: Terminal): string {
  const areas = [new Map<string, string>(), new Map<string, string>()];
  const fill = (layer: number, color: string, x: number, y: number, size: number): void => {
    const [width, height] = [size * CELL.width, size * CELL.height];
    const shape = `M${x * CELL.width} ${y * CELL.height}h${width}v${height}h-${width}z`;
    areas[layer].set(color, (areas[layer].get(color) ?? "") + shape);
  };
  const page = colorsOf(buffer.active.getLine(1)!.getCell(0)!).bg;
  const texts: string[] = [];
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) {
      const cell = buffer.active.getLine(buffer.active.baseY + y)!.getCell(x)!;
      const { fg, bg } = colorsOf(cell);
      const glyph = cell.getChars() || " ";
      const quarters = QUADRANTS.indexOf(glyph);
      if (bg !== page) fill(0, bg, x, y, 1);
      for (let quarter = 0; quarter < 4 && quarters > 0; quarter++) {
        if (quarters >> quarter & 1) fill(1, fg, x + quarter % 2 / 2, y + (quarter >> 1) / 2, 0.5);
      }
      if (quarters >= 0) continue;
      const place = `x="${x * CELL.width}" y="${y * CELL.height + 15}"`;
      const weight = cell.isBold() ? ' font-weight="bold"' : "";
      const safe = glyph.replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
      texts.push(`<text ${place} fill="${fg}"${weight}>${safe}</text>`);
    }
  }
  const size = `width="${cols * CELL.width}" height="${rows * CELL.height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-size="16.6" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">`,
    `<rect ${size} fill="${page}"/>`,
    ...areas.flatMap((layer) => [...layer].map(([color, d]) => `<path fill="${color}" d="${d}"/>`)),
    texts.join(""),
    "</svg>\n",
  ].join("\n");
}

function colorsOf(cell: IBufferCell): { fg: string; bg: string } {
  const fg = cell.isFgDefault() ? DEFAULT.fg : color(cell.getFgColor(), cell.isFgRGB());
  const bg = cell.isBgDefault() ? DEFAULT.bg : color(cell.getBgColor(), cell.isBgRGB());
  return cell.isInverse() ? { fg: bg, bg: fg } : { fg, bg };
}

function color(value: number, isRgb: boolean): string {
  if (isRgb) return `#${value.toString(16).padStart(6, "0")}`;
  if (value < 16) return SIXTEEN[value];
  if (value >= 232) return color(0x010101 * (8 + 10 * (value - 232)), true);
  const levels = [36, 6, 1].map((unit) => Math.floor((value - 16) / unit) % 6);
  return color(levels.reduce((rgb, level) => rgb << 8 | (level && 55 + 40 * level), 0), true);
}
