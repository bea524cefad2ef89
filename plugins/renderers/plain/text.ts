import {
  type BoardPart,
  cellName,
  type Clue,
  type Grid,
  type Guides,
  type List,
  type Mark,
  message,
  printable,
  type Scene,
  type Text,
  textWidth,
  withLabels,
} from "../../../core/api/mod.ts";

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

/** The blocks go on below when a line is full. */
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

/** A grid has the characters of its file, unless text, clues or dividers make it a table. */
export function gridLines(grid: Grid, guides: Guides = {}): string[] {
  const hasText = grid.some((row) => row.some(({ text }) => text));
  if (hasText || guides.clues || guides.dividers) return table(grid, guides);
  const rows = grid.map((row) => printable(row.map(({ glyph }) => glyph).join("")));
  return guides.labels ? withLabels(rows, guides.labels) : rows;
}

type TableRow = readonly [before: string, cells: readonly string[], after?: string];

/** Labels are above and to the left, as ever, so clues go below and to the right. */
function table(grid: Grid, { labels, clues, dividers }: Guides): string[] {
  const columns = (grid[0] ?? []).map((_, x) => x);
  const depth = Math.max(0, ...(clues?.columns ?? []).map((list) => list.length));
  const head: TableRow[] = labels?.columns.length
    ? [["", columns.map((x) => labels.columns[x] ?? "")]]
    : [];
  const body = grid.map((row, y): TableRow => [
    labels?.rows[y] ?? "",
    row.map(({ text, glyph }) => text || glyph),
    clues?.rows?.[y]?.map(clueText).join(" "),
  ]);
  const foot = Array.from(
    { length: depth },
    (_, line): TableRow => ["", columns.map((x) => clueText(clues!.columns![x]?.[line]))],
  );

  const all = [...head, ...body, ...foot];
  const margin = Math.max(...all.map(([before]) => textWidth(before)));
  const width = Math.max(1, ...all.flatMap(([, cells]) => cells.map(textWidth)));
  const line = ([before, cells, after]: TableRow, divider: string, space = " "): string => {
    const parts = [...columns, columns.length].flatMap((x) => [
      ...dividers?.columns?.includes(x) ? [divider] : [],
      ...x < columns.length ? [alignedRight(cells[x], width)] : [],
    ]);
    const start = margin ? `${alignedRight(before, margin)} ` : "";
    return printable(`${start}${parts.join(space)}${after ? `  ${after}` : ""}`).trimEnd();
  };
  const rule = (y: number): string[] =>
    dividers?.rows?.includes(y) ? [line(["", columns.map(() => "-".repeat(width))], "+", "-")] : [];
  return [
    ...head.map((row) => line(row, " ")),
    ...body.flatMap((row, y) => [...rule(y), line(row, "|")]),
    ...rule(grid.length),
    ...depth > 0 && !dividers?.rows?.includes(grid.length) ? [""] : [],
    ...foot.map((row) => line(row, " ")),
  ];
}

/** A clue that is met has a star before it, and a broken one an exclamation mark. */
function clueText(clue: Clue | undefined): string {
  if (!clue) return "";
  return `${clue.state ? { met: "*", broken: "!" }[clue.state] : ""}${clue.text}`;
}

function alignedRight(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - textWidth(text))) + text;
}

export function listLines(list: List, say: Say): string[] {
  return Array.from({ length: list.length }, (_, index) => {
    const { label, detail, badge, heading } = list.row(index);
    if (heading) return `\n${say(label)}`;
    const number = list.selected === undefined ? "" : `${index + 1}. `;
    const mark = badge ? ` [${say(message(`badge.${badge}`))}]` : "";
    return `${number}${say(label)}${detail ? ` - ${say(detail)}` : ""}${mark}`;
  });
}
