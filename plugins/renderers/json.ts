import {
  API_VERSION,
  type Frame,
  type Grid,
  type Output,
  type Plugin,
  printableJson,
  type Text,
} from "../../core/api/mod.ts";

/** Each text has its words and, if it is a message, its key and parameters. */
function describe(frame: Frame, { translate }: Output): object {
  const text = (value: Text): object => ({
    ...typeof value === "string" ? {} : value,
    text: translate(value),
  });
  const rows = (grid: Grid): string[] => grid.map((row) => row.map(({ glyph }) => glyph).join(""));
  const { screen, title, description, scene, list, dialog, notices } = frame;
  return {
    screen,
    title: title.map(text),
    description: description && text(description),
    ...scene && {
      board: rows(scene.board),
      labels: scene.labels,
      cells: details(scene.board),
      clues: scene.clues,
      dividers: scene.dividers,
      grids: scene.grids?.map((grid) => ({ ...grid, title: grid.title && text(grid.title) })),
      marks:
        scene.marks?.map(({ x, y, kind, direction, text }) => ({ x, y, kind, direction, text })) ??
          [],
      panel: scene.panel?.items.map(({ id, grid }) => ({
        id,
        rows: rows(grid),
        cells: details(grid),
      })),
      status: scene.status.map(text),
    },
    list: list && Array.from({ length: list.length }, (_, index) => {
      const { label, detail, badge, heading } = list.row(index);
      return { label: text(label), detail: detail && text(detail), badge, heading };
    }),
    dialog: dialog && { title: text(dialog.title), lines: dialog.lines.filter(Boolean).map(text) },
    notices: notices.map((notice) => ({ ...text(notice.text), tone: notice.tone })),
  };
}

/** Only the cells that their glyphs do not say all about are listed. */
function details(grid: Grid): object[] | undefined {
  const cells = grid.flatMap((row, y) =>
    row.flatMap(({ text, look }, x) => text || look ? [{ x, y, text, look }] : [])
  );
  return cells.length > 0 ? cells : undefined;
}

/** Bots and tests get one frame a line. */
const plugin: Plugin = {
  id: "json",
  api: API_VERSION,
  renderers: [{
    id: "json",
    input: "lines",
    open: (output) => ({
      draw: (frame) => output.write(`${printableJson(describe(frame, output))}\n`),
    }),
  }],
};

export default plugin;
