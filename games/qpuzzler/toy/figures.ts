// Shapes are drawn in a unit of one bead, and scaled to millimetres at the end.
import { contrast, type Figure, type Point } from "../../../core/api/mod.ts";
import { type Board, EMPTY, holds, unplacedLetters, VOID } from "../board.ts";
import { BOARDS, GAP, isPyramid, LAYERS, pilePlaceOf } from "../geometry.ts";
import { beadsOf, cellsWhere, type Pieces, posesOf } from "../pieces.ts";
import { toyColor } from "./colors.ts";

/** So many millimetres wide are the figures of which a line holds four, three, two or one. */
const WIDTHS = [41, 57, 89, 186];

const TALLEST = 170;
const INK = "#23252b";

/** These are the widths of a bead in millimetres. Below the least, its letter is hard to read. */
const PUZZLE_BEAD = { least: 5.2, most: 7.4 };
const ANSWER_BEAD = { least: 4.2, most: 5.2 };
const TRAY_BEAD = 2.2;

/** The board's rim reaches so far from the middle of a hole. */
const RIM = 0.7;

/** Shows a board with the pieces that are still to be placed beneath it. */
export function puzzleFigure(board: Board, pieces: Pieces): Figure {
  const top = boardFigure(board, pieces, PUZZLE_BEAD);
  const tray = trayFigure(unplacedLetters(board, pieces), pieces, top.width, TRAY_BEAD);
  const y = top.height + 1.6;
  return {
    svg: top.svg + placed(tray.svg, { x: 0, y }),
    width: top.width,
    height: y + tray.height,
  };
}

/** The pieces that were given are pale, so that the others stand out. */
export function answerFigure(full: Board, given: Board, pieces: Pieces): Figure {
  return boardFigure(full, pieces, ANSWER_BEAD, given);
}

export function piecesFigure(pieces: Pieces): Figure {
  return trayFigure(Object.keys(pieces), pieces, WIDTHS.at(-1)!, 4);
}

function boardFigure(board: Board, pieces: Pieces, bead: typeof PUZZLE_BEAD, pale?: Board): Figure {
  const spot = spotsOn(board),
    holes = cellsWhere(board, (glyph) => glyph !== VOID && glyph !== GAP);
  const xs = holes.map((cell) => spot(cell).x), ys = holes.map((cell) => spot(cell).y);
  const corner = { x: Math.min(...xs) - RIM, y: Math.min(...ys) - RIM };
  const across = Math.max(...xs) + RIM - corner.x, down = Math.max(...ys) + RIM - corner.y;
  // Five layers side by side would otherwise have a line to themselves.
  const { least } = isPyramid(board) ? ANSWER_BEAD : bead;
  const width = WIDTHS.find((width) => width >= across * least) ?? WIDTHS.at(-1)!;
  const scale = Math.min(bead.most, width / across, TALLEST / down);
  const holding = (glyph: string): Point[] => cellsWhere(board, (other) => other === glyph);
  // Thick lines between neighbouring holes make a board of any outline.
  const plate = dots(holes.map(spot)) + links(holes, spot);

  const shapes = [
    stroke(plate, "#b9bcc4", 2 * RIM),
    stroke(plate, "#eeeff2", 2 * RIM - 0.08),
    stroke(dots(holding(EMPTY).map(spot)), "#8f939d", 0.66),
    stroke(dots(holding(EMPTY).map(spot)), "#ffffff", 0.59),
    ...Object.keys(pieces).filter((letter) => holds(board, letter)).map((letter) => {
      const cells = holding(letter), isPale = pale !== undefined && holds(pale, letter);
      const ink = isPale ? paled(toyColor(letter, pieces).ink) : toyColor(letter, pieces).ink;
      const writing = isPale ? "#6d717b" : contrast(ink, "#000000") > 5.5 ? "#000000" : "#ffffff";
      return piece(cells, spot, ink, isPale ? "#a3a7b0" : INK) +
        labels(cells.map((cell) => [letter, spot(cell)]), writing, 0.52);
    }),
    isPyramid(board) ? layerNumbers(spot) : "",
  ];
  const origin = { x: (width - across * scale) / 2 - corner.x * scale, y: -corner.y * scale };
  return { svg: placed(shapes.join(""), origin, scale), width, height: down * scale };
}

/** Tells where each cell is drawn. The diagonal board is turned, as it is on the toy. */
function spotsOn(board: Board): (cell: Point) => Point {
  if (isPyramid(board)) {
    return (cell) => {
      const { z } = pilePlaceOf(cell);
      return { x: cell.x - 0.35 * z, y: cell.y + z };
    };
  }
  const outline = board.map((row) => row.replace(/[^#]/g, EMPTY));
  if (outline.join() !== BOARDS.diagonal.join()) return (cell) => cell;
  return ({ x, y }) => ({ x: (x + y) * Math.SQRT1_2, y: (y - x) * Math.SQRT1_2 });
}

/** The bottom layer is plainly the first, and leaves no room above it. */
function layerNumbers(spot: (cell: Point) => Point): string {
  return labels(
    LAYERS.slice(1).map(({ left, side }, index) => {
      const { x, y } = spot({ x: left + (side - 1) / 2, y: 0 });
      return [String(index + 2), { x, y: y - 1.2 }];
    }),
    "#6d717b",
    0.58,
  );
}

/** Lays the pieces out in lines, each lying flat with its letter beneath it. */
function trayFigure(
  letters: readonly string[],
  pieces: Pieces,
  width: number,
  largest: number,
): Figure {
  const all = letters.map((letter) => {
    const [{ shape }] = posesOf(pieces[letter]).toSorted((a, b) => a.shape.length - b.shape.length);
    return { letter, shape };
  });
  const space = 0.7, lines: (typeof all)[] = [];
  const lengthOf = (line: typeof all): number =>
    line.reduce((sum, { shape }) => sum + shape[0].length + space, -space);
  // The beads shrink a little, if that saves a second line.
  const snug = Math.floor(width / lengthOf(all) * 100) / 100;
  const bead = snug > 0.8 * largest ? Math.min(snug, largest) : largest;
  for (const item of all) {
    const line = lines.at(-1);
    if (line && lengthOf([...line, item]) * bead <= width) line.push(item);
    else lines.push([item]);
  }
  let svg = "", top = 0;
  for (const line of lines) {
    const bottom = top + Math.max(3, ...line.map(({ shape }) => shape.length));
    const type = Math.max(2.4 / bead, 0.7);
    let left = (width / bead - lengthOf(line)) / 2;
    for (const { letter, shape } of line) {
      const spot = ({ x, y }: Point): Point => ({
        x: left + x + 0.5,
        y: bottom - shape.length + y + 0.5,
      });
      svg += piece(beadsOf(shape), spot, toyColor(letter, pieces).ink, INK) +
        labels([[letter, { x: left + shape[0].length / 2, y: bottom + type * 0.65 }]], INK, type);
      left += shape[0].length + space;
    }
    top = bottom + type * 1.3;
  }
  return { svg: placed(svg, { x: 0, y: 0 }, bead), width, height: top * bead };
}

/** Beads and the necks between them are drawn twice, and the wider one is left as the outline. */
function piece(
  cells: readonly Point[],
  spot: (cell: Point) => Point,
  ink: string,
  rim: string,
): string {
  const beads = dots(cells.map(spot)), necks = links(cells, spot);
  return stroke(beads, rim, 0.94) + stroke(necks, rim, 0.53) + stroke(beads, ink, 0.82) +
    stroke(necks, ink, 0.4);
}

function links(cells: readonly Point[], spot: (cell: Point) => Point): string {
  const known = new Set(cells.map(({ x, y }) => `${x} ${y}`));
  return cells.flatMap((cell) =>
    [{ x: cell.x + 1, y: cell.y }, { x: cell.x, y: cell.y + 1 }]
      .filter(({ x, y }) => known.has(`${x} ${y}`))
      .map((next) => `M${pair(spot(cell))}L${pair(spot(next))}`)
  ).join("");
}

/** Some PDF viewers draw no round end on a line without length. */
function dots(spots: readonly Point[]): string {
  return spots.map((spot) => `M${pair(spot)}h.001`).join("");
}

function stroke(path: string, color: string, width: number): string {
  return path && `<path d="${path}" stroke="${color}" stroke-width="${short(width)}"/>`;
}

/** The type is set large and scaled down, since browsers have a least font size. */
function labels(texts: readonly [string, Point][], color: string, size: number): string {
  const unit = size / 20;
  const spans = texts.map(([text, { x, y }]) =>
    `<text x="${Math.round(x / unit * 10) / 10}" y="${
      Math.round(y / unit * 10) / 10 + 7
    }">${text}</text>`
  );
  return `<g transform="scale(${
    unit.toFixed(6)
  })" fill="${color}" font-size="20" font-weight="bold" ` +
    `text-anchor="middle">${spans.join("")}</g>`;
}

function placed(svg: string, origin: Point, scale = 1): string {
  return `<g transform="translate(${pair(origin)}) scale(${short(scale)})" fill="none" ` +
    `stroke-linecap="round">${svg}</g>`;
}

function paled(color: string): string {
  return color.replace(/\w\w/g, (hex) => Math.round(204 + parseInt(hex, 16) / 5).toString(16));
}

function pair({ x, y }: Point): string {
  return `${short(x)} ${short(y)}`;
}

function short(value: number): number {
  return Math.round(value * 100) / 100;
}
