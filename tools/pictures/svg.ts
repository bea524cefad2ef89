import { type IBufferCell, type Terminal } from "../../tests/support/libraries.ts";
import { SIXTEEN } from "../../plugins/renderers/ansi/color.ts";

const CELL = { width: 10, height: 20 };
const DEFAULT = { fg: "#d0d0d0", bg: "#101010" };

/** Indexed by which quarters are filled. Fonts leave seams between these, so they become shapes. */
const QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/** A block that fills part of its cell, from the left and from the bottom. */
const PARTS: Readonly<Record<string, [number, number]>> = { "▇": [1, 7 / 8], "▊": [3 / 4, 1] };

/** Saves a picture of what the terminal shows, laid out as the project's formatter wants it. */
export async function saveScreen(path: string, terminal: Terminal): Promise<void> {
  await Deno.writeTextFile(path, screenSvg(terminal));
  const { success } = await new Deno.Command(Deno.execPath(), { args: ["fmt", "-q", path] }).spawn()
    .status;
  if (!success) throw new Error(`deno fmt refused ${path}`);
}

function screenSvg(terminal: Terminal): string {
  const [width, height] = [terminal.cols * CELL.width, terminal.rows * CELL.height];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-size="16.6" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">`,
    "<style>path{shape-rendering:crispEdges}</style>",
    ...Array.from(
      { length: terminal.rows },
      (_, y) => `<g transform="translate(0 ${y * CELL.height})">${rowSvg(terminal, y)}</g>`,
    ),
    "</svg>\n",
  ].join("\n");
}

function rowSvg({ buffer: { active }, cols }: Terminal, y: number): string {
  const layers = [new Map<string, string>(), new Map<string, string>()];
  const fill = (layer: number, color: string, ...[x, y, across, down]: number[]): void => {
    const [width, height] = [across * CELL.width, down * CELL.height];
    const shape = `M${x * CELL.width} ${y * CELL.height}h${width}v${height}h-${width}z`;
    layers[layer].set(color, (layers[layer].get(color) ?? "") + shape);
  };
  const line = active.getLine(active.baseY + y)!, texts = new Map<string, string>();
  for (let x = 0, start = 0; x < cols; x++) {
    const cell = line.getCell(x)!, { fg, bg } = colorsOf(cell), glyph = cell.getChars() || " ";
    if (x + 1 === cols || colorsOf(line.getCell(x + 1)!).bg !== bg) {
      fill(0, bg, start, 0, x + 1 - start, 1);
      start = x + 1;
    }
    const quarters = QUADRANTS.indexOf(glyph), part = PARTS[glyph];
    for (let quarter = 0; quarter < 4 && quarters > 0; quarter++) {
      if (quarters >> quarter & 1) fill(1, fg, x + quarter % 2 / 2, (quarter >> 1) / 2, 0.5, 0.5);
    }
    if (part) fill(1, fg, x, 1 - part[1], ...part);
    if (part || quarters >= 0) continue;
    const style = `fill="${fg}"${cell.isBold() ? ' font-weight="bold"' : ""}`;
    const safe = glyph.replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    texts.set(style, `${texts.get(style) ?? ""}<tspan x="${x * CELL.width}">${safe}</tspan>`);
  }
  return [
    ...layers.flatMap((layer) =>
      [...layer].map(([color, d]) => `<path fill="${color}" d="${d}"/>`)
    ),
    ...[...texts].map(([style, spans]) => `<text ${style} y="15">${spans}</text>`),
  ].join("");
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
