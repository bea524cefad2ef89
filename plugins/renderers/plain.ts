import {
  API_VERSION,
  type BoardPart,
  cellName,
  type Clue,
  type Display,
  type Frame,
  type Grid,
  type Guides,
  type List,
  type Mark,
  type Message,
  message,
  type Output,
  type Plugin,
  type Point,
  printable,
  type Scene,
  type Text,
  textWidth,
  withLabels,
} from "../../core/api/mod.ts";

export type Say = (text: Text) => string;

const LINE_WIDTH = 78;
const GAP = "   ";

/** A message that speaks of keys or of the mouse, or is cut short for a screen, may have a twin. */
function sayTyped({ translate }: Output, text: Text): string {
  const twinOf = (said: Message): Message => {
    const entries = Object.entries(said.params ?? {}), key = `${said.key}.typed`;
    const mapped = (change: (inner: Message) => Text): Message["params"] =>
      Object.fromEntries(
        entries.map(([name, value]) => [name, typeof value === "object" ? change(value) : value]),
      );
    const params = mapped(twinOf);
    if (translate({ key, params: mapped(() => "") }) !== key) return { key, params };
    // A copy of a message would lose the variant that was drawn for it.
    return entries.every(([name, value]) => params![name] === value) ? said : { ...said, params };
  };
  return translate(typeof text === "string" ? text : twinOf(text));
}

function sceneLines(scene: Scene, say: Say): string[] {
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

function markLines(scene: Scene, say: Say): string[] {
  const { marks = [] } = scene;
  const name = (mark: Mark): string => say(cellName(scene, mark));
  const tags = marks.flatMap((mark) => mark.text ? `${say(mark.text)} = ${name(mark)}` : []);
  // A mark with a cell is a picture of where something goes, which its message says in words.
  // The arrow that is needed first lies on top, and so is the last mark.
  const arrows = marks.toReversed().flatMap((mark) =>
    mark.direction && !mark.cell ? `${name(mark)} ${say(message(`scene.${mark.direction}`))}` : []
  );
  return [
    ...tags.length ? [tags.join("; ")] : [],
    ...arrows.length ? [say(message("scene.arrows", { arrows: arrows.join("; ") }))] : [],
  ];
}

/** Grids stand side by side as far as `width` allows. */
function boardLines(scene: Scene, say: Say, width: number): string[] {
  const { board, grids, labels } = scene;
  if (!grids?.length) return gridLines(board, scene).map((row) => labels ? row : row.trimEnd());
  const hasTitles = grids.some(({ title }) => title);
  // Grids that cannot stand side by side each need the row numbers that they would have shared.
  const numbered = (part: BoardPart): Guides =>
    width === 0 && part.labels?.rows.length === 0
      ? { ...part, labels: { ...part.labels, rows: grids[0].labels?.rows ?? [] } }
      : part;
  const blocks = grids.map((part) => gridLines(cut(board, part), numbered(part)));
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
function gridLines(grid: Grid, guides: Guides = {}): string[] {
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

function listLines(list: List, say: Say): string[] {
  return Array.from({ length: list.length }, (_, index) => {
    const { label, detail, badge, heading } = list.row(index);
    if (heading) return `\n${say(label)}`;
    const number = list.selected === undefined ? "" : `${index + 1}. `;
    const mark = badge ? ` [${say(message(`badge.${badge}`))}]` : "";
    return `${number}${say(label)}${detail ? ` - ${say(detail)}` : ""}${mark}`;
  });
}

const WAYS = { left: [-1, 0], up: [0, -1], right: [1, 0], down: [0, 1] };

/** More empty cells than this are only counted, until the board is asked for. */
const MOST_CELLS_NAMED = 20;

/**
 * A screen reader gets the answer first, then a few words on the position, and the board on
 * request.
 */
class SpeechDisplay implements Display {
  readonly #output: Output;
  #heading = "";
  /** What was last said of the position need not be heard again while it holds. */
  #position = "";
  #note = "";

  constructor(output: Output) {
    this.#output = output;
  }

  draw(
    { screen, title, description, scene, viewpoint, list, dialog, notices, prompt }: Frame,
  ): void {
    const say = this.#say, wantsBoard = viewpoint?.wantsBoard ?? false;
    const heading = [title.map(say).join(", "), say(description ?? "")].filter(Boolean).join("\n");
    const isNew = heading !== this.#heading;
    // A screen that takes no word for the board has to give it unasked.
    const isWhole = wantsBoard || !["play", "won", "reverse"].includes(screen);
    const told = (whole: boolean): string =>
      scene && !dialog ? this.#positionLines(scene, whole).join("\n") : "";
    const position = told(false), note = scene && !dialog ? say(scene.note ?? "") : "";
    const lines = [
      ...notices.map(({ text }) => say(text)),
      ...dialog?.lines.map(say) ?? [],
      isNew ? heading : "",
      ...list ? listLines(list, say) : [],
      isWhole ? told(true) : isNew || position !== this.#position ? position : "",
      isWhole || isNew || note !== this.#note ? note : "",
      screen === "play" && !this.#position ? say(message("speech.askForBoard")) : "",
    ];
    const text = lines.filter(Boolean).map((line) => `${line}\n`).join("");
    this.#output.write(text + (prompt ? `${say(prompt.label)} ` : ""));
    this.#heading = heading;
    this.#position = position || this.#position;
    this.#note = note;
  }

  readonly #say = (text: Text): string => sayTyped(this.#output, text);

  #positionLines(scene: Scene, isWhole: boolean): string[] {
    const say = this.#say, { panel, status } = scene;
    const pieces = isWhole
      ? panel?.items.flatMap(({ id, grid }) => [`${say(id)}:`, ...gridLines(grid)])
      : [];
    return [
      ...isWhole ? boardLines(scene, say, 0) : [],
      ...markLines(scene, say),
      ...this.#surroundings(scene),
      ...this.#emptyCells(scene, isWhole),
      ...panel?.items.length
        ? [`${say(panel.title)}; ${panel.items.map(({ id }) => say(id)).join(", ")}`]
        : [],
      ...pieces ?? [],
      status.map(say).join(", "),
    ].filter(Boolean);
  }

  #surroundings(scene: Scene): string[] {
    return cellsWhere(scene, (role) => role.startsWith("player")).map(({ x, y }) => {
      const around = Object.entries(WAYS).map(([way, [dx, dy]]) => {
        const role = scene.board[y + dy]?.[x + dx]?.role ?? "wall";
        return [way, message("speech.role", { role })];
      });
      const params = { cell: cellName(scene, { x, y }), role: scene.board[y][x].role };
      return this.#say(message("speech.player", { ...params, ...Object.fromEntries(around) }));
    });
  }

  #emptyCells(scene: Scene, isWhole: boolean): string[] {
    const empty = cellsWhere(scene, (role) => role === "slot");
    if (empty.length === 0) return [];
    if (empty.length > MOST_CELLS_NAMED && !isWhole) {
      return [this.#say(message("speech.emptyCount", { count: empty.length }))];
    }
    const named = (points: readonly Point[], on = scene): string =>
      points.map((at) => this.#say(cellName(on, at))).join(", ");
    // A grid's title is said once, before all its cells.
    const untitled = { ...scene, grids: scene.grids?.map(({ title: _, ...part }) => part) };
    const cells = scene.grids?.flatMap(({ x, y, width, height, title }) => {
      const inside = empty.filter((at) =>
        at.x >= x && at.x < x + width && at.y >= y && at.y < y + height
      );
      const own = named(inside, untitled);
      return own && title ? `${this.#say(title)}: ${own}` : own || [];
    }).join("; ") || named(empty);
    return [this.#say(message("speech.empty", { cells }))];
  }
}

function cellsWhere({ board }: Scene, isWanted: (role: string) => boolean): Point[] {
  return board.flatMap((row, y) => row.flatMap(({ role }, x) => isWanted(role) ? [{ x, y }] : []));
}

/** Prints each frame below the last, with no escape codes: for pipes and scripts. */
class PlainDisplay implements Display {
  readonly #output: Output;
  #heading = "";
  #isFirst = true;

  constructor(output: Output) {
    this.#output = output;
  }

  draw({ title, description, scene, list, dialog, notices, prompt }: Frame): void {
    const heading = [title.map(this.#say).join(" - "), this.#say(description ?? "")]
      .filter(Boolean).join("\n");
    const lines = [
      // A heading is said only once, which matters most to someone who has it read out.
      ...heading && heading !== this.#heading ? [heading] : [],
      ...scene ? sceneLines(scene, this.#say) : [],
      ...list ? listLines(list, this.#say) : [],
      ...notices.map(({ text }) => this.#say(text)),
      ...dialog ? [dialog.title, ...dialog.lines].map(this.#say).filter(Boolean) : [],
    ];
    const gap = this.#isFirst ? "" : "\n";
    this.#output.write(`${gap}${lines.join("\n")}\n${prompt ? `${this.#say(prompt.label)} ` : ""}`);
    this.#heading = heading;
    this.#isFirst = false;
  }

  readonly #say = (text: Text): string => sayTyped(this.#output, text);
}

const plugin: Plugin = {
  id: "plain",
  api: API_VERSION,
  renderers: [{ id: "plain", input: "lines", open: (output) => new PlainDisplay(output) }, {
    id: "speech",
    input: "lines",
    isBrief: true,
    open: (output) => new SpeechDisplay(output),
  }],
};

export default plugin;
