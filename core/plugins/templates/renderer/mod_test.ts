import { deepStrictEqual } from "node:assert";
import plugin from "./mod.ts";

Deno.test("the renderer spaces the cells out", () => {
  let shown = "";
  const display = plugin.renderers![0].open({
    write: (text) => shown += text,
    translate: (text) => typeof text === "string" ? text : text.key,
    size: () => ({ columns: 80, rows: 24 }),
    theme: () => ({ id: "any" }),
    colorDepth: () => 0,
  });
  const board = [[{ role: "wall", glyph: "#" }, { role: "player", glyph: "@" }]] as const;
  display.draw({ screen: "play", title: [], scene: { board, status: [] }, notices: [], keys: [] });
  deepStrictEqual(shown, "# @\n");
});
