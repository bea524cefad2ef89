// This Kirakó renderer can show every game. It gets a frame after each typed line.
import type { Plugin } from "@kirako/kirako/kit";

const plugin: Plugin = {
  id: "my-renderer",
  api: 1,
  renderers: [{
    id: "my-renderer",
    input: "lines",
    open: ({ write, translate }) => ({
      draw({ scene, list, dialog, notices }) {
        const board = (scene?.board ?? []).map((row) => row.map(({ glyph }) => glyph).join(" "));
        const menu = Array.from(
          { length: list?.length ?? 0 },
          (_, index) => `${index + 1}. ${translate(list?.row(index).label ?? "")}`,
        );
        const said = [...notices.map(({ text }) => text), ...dialog?.lines ?? []];
        // Text from files may hold anything, and `translate` makes it safe to print.
        write([...board, ...menu, ...said, ""].map((text) => translate(text)).join("\n"));
      },
    }),
  }],
};

export default plugin;
