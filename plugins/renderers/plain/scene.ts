import {
  type BoardPart,
  cellName,
  type Grid,
  type Mark,
  message,
  type Scene,
  type Text,
  textWidth,
} from "../../../core/api/mod.ts";
import { gridLines } from "./grid.ts";

export type Say = (text: Text) => string;

const LINE_WIDTH = 78;
const GAP = "   ";

export function sceneLines(scene: Scene, say: Say): string[] {
  const { panel, status, note } = scene;
  const items = panel?.items.map(({ grid }) => gridLines(grid)) ?? [];
  return [
    ...boardLines(scene, say, LINE_WIDTH),
    ...markLines(scene, say),
    ...panel ? [say(panel.title), ...sideBySide(items, LINE_WIDTH)] : [],
    ...status.length ? [status.map(say).join("  ")] : [],
    ...note ? [say(note)] : [],
  ];
}

export function markLines(scene: Scene, say: Say): string[] {
  const { marks = [] } = scene;
  const name = (mark: Mark): string => say(cellName(scene, mark));
  const tags = marks.flatMap((mark) => mark.text ? `${say(mark.text)} = ${name(mark)}` : []);
  // A mark with a cell is a picture of where something goes, which its message says in words.
  const arrows = marks.flatMap((mark) =>
    mark.direction && !mark.cell ? `${name(mark)} ${say(message(`scene.${mark.direction}`))}` : []
  );
  return [
    ...tags.length ? [tags.join("; ")] : [],
    ...arrows.length ? [say(message("scene.arrows", { arrows: arrows.join("; ") }))] : [],
  ];
}

/** Grids stand side by side as far as `width` allows. */
export function boardLines(scene: Scene, say: Say, width: number): string[] {
  const { board, grids, labels } = scene;
  if (!grids?.length) return gridLines(board, scene).map((row) => labels ? row : row.trimEnd());
  const hasTitles = grids.some(({ title }) => title);
  const blocks = grids.map((part) => gridLines(cut(board, part), part));
  return sideBySide(
    blocks.map((lines, index) => hasTitles ? [say(grids[index].title ?? ""), ...lines] : lines),
    width,
  ).map((row) => row.trimEnd());
}

function cut(board: Grid, { x, y, width, height }: BoardPart): Grid {
  return board.slice(y, y + height).map((row) => row.slice(x, x + width));
}

/** Blocks of lines next to each other, going on below when a line is full. */
function sideBySide(blocks: readonly string[][], width: number): string[] {
  const widthOf = (lines: readonly string[]): number => Math.max(0, ...lines.map(textWidth));
  const bands: string[][] = [];
  for (const lines of blocks) {
    const band = bands.at(-1);
    const left = (band ? widthOf(band) : width) + GAP.length;
    if (!band || left + widthOf(lines) > width) bands.push([...lines]);
    else {
      lines.forEach((line, y) => {
        const before = band[y] ?? "";
        band[y] = before + " ".repeat(left - textWidth(before)) + line;
      });
    }
  }
  return bands.flatMap((band, index) => index === 0 ? band : ["", ...band]);
}
