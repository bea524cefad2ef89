import {
  type BoardPart,
  cellName,
  type Grid,
  type Mark,
  message,
  type Scene,
  type Text,
  textWidth,
} from "../../../core/mod.ts";
import { gridLines } from "./grid.ts";

type Say = (text: Text) => string;

const LINE_WIDTH = 78;
const GAP = "   ";

export function sceneLines(scene: Scene, say: Say): string[] {
  const { marks = [], panel, status, note } = scene;
  const name = (mark: Mark): string => say(cellName(scene, mark));
  const tags = marks.flatMap((mark) => mark.text ? `${say(mark.text)} = ${name(mark)}` : []);
  const arrows = marks.flatMap((mark) =>
    mark.direction ? `${name(mark)} ${say(message(`scene.${mark.direction}`))}` : []
  );
  return [
    ...boardLines(scene, say),
    ...tags.length ? [tags.join("; ")] : [],
    ...arrows.length ? [say(message("scene.arrows", { arrows: arrows.join("; ") }))] : [],
    ...panel
      ? [say(panel.title), ...sideBySide(panel.items.map(({ grid }) => gridLines(grid)))]
      : [],
    ...status.length ? [status.map(say).join("  ")] : [],
    ...note ? [say(note)] : [],
  ];
}

function boardLines(scene: Scene, say: Say): string[] {
  const { board, grids, labels } = scene;
  if (!grids?.length) return gridLines(board, scene).map((row) => labels ? row : row.trimEnd());
  const hasTitles = grids.some(({ title }) => title);
  const blocks = grids.map((part) => gridLines(cut(board, part), part));
  return sideBySide(
    blocks.map((lines, index) => hasTitles ? [say(grids[index].title ?? ""), ...lines] : lines),
  ).map((row) => row.trimEnd());
}

function cut(board: Grid, { x, y, width, height }: BoardPart): Grid {
  return board.slice(y, y + height).map((row) => row.slice(x, x + width));
}

/** Blocks of lines next to each other, going on below when a line is full. */
function sideBySide(blocks: readonly string[][]): string[] {
  const widthOf = (lines: readonly string[]): number => Math.max(0, ...lines.map(textWidth));
  const bands: string[][] = [];
  for (const lines of blocks) {
    const band = bands.at(-1);
    const left = (band ? widthOf(band) : LINE_WIDTH) + GAP.length;
    if (!band || left + widthOf(lines) > LINE_WIDTH) bands.push([...lines]);
    else {
      lines.forEach((line, y) => {
        const before = band[y] ?? "";
        band[y] = before + " ".repeat(left - textWidth(before)) + line;
      });
    }
  }
  return bands.flatMap((band, index) => index === 0 ? band : ["", ...band]);
}
