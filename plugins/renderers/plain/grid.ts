import {
  type Clue,
  type Grid,
  type Guides,
  printable,
  textWidth,
  withLabels,
} from "../../../core/api/mod.ts";

/** A grid in the characters of its file or, if it has text, clues or dividers, as a table. */
export function gridLines(grid: Grid, guides: Guides = {}): string[] {
  const hasText = grid.some((row) => row.some(({ text }) => text));
  if (hasText || guides.clues || guides.dividers) return table(grid, guides);
  const rows = grid.map((row) => printable(row.map(({ glyph }) => glyph).join("")));
  return guides.labels ? withLabels(rows, guides.labels) : rows;
}

/** One line of a table: what stands before the cells, the cells, and what comes after them. */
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
      ...x < columns.length ? [padded(cells[x], width)] : [],
    ]);
    const start = margin ? `${padded(before, margin)} ` : "";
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

function padded(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - textWidth(text))) + text;
}
