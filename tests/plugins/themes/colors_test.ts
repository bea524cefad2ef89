import { assert, assertEquals } from "@std/assert";
import { contrast } from "../../../core/api/mod.ts";
import { SIXTEEN } from "../../../plugins/renderers/ansi/color.ts";
import { colorblind } from "../../../plugins/themes/mod.ts";
import { App } from "../../support/app.ts";

/** How linear red, green and blue are seen, after Machado, Oliveira and Fernandes (2009). */
const SIGHTS = {
  typical: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  deuteranopia: [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
};
const TO_XYZ = [[0.434, 0.376, 0.19], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];

const times = (matrix: number[][], vector: number[]) =>
  matrix.map((row) => Math.max(0, row.reduce((sum, weight, i) => sum + weight * vector[i], 0)));

function lab(color: string, sight: number[][]) {
  const linear = [1, 3, 5].map((at) => (parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2);
  const [x, y, z] = times(TO_XYZ, times(sight, linear)).map(Math.cbrt);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

Deno.test("in the colour-blind theme any two pieces lie 20 apart in CIELAB, for each kind of sight", () => {
  for (const [name, sight] of Object.entries(SIGHTS)) {
    const colors = colorblind.palette!.map((color) => lab(color, sight));
    const near = colors.flatMap((one, i) =>
      colors.slice(0, i).flatMap((other, j) =>
        Math.hypot(...one.map((value, axis) => value - other[axis])) < 20 ? [`${j} ${i}`] : []
      )
    );
    assertEquals(near, [], name);
  }
});

for (const theme of ["dark", "light", "colorblind"]) {
  Deno.test(`in 16 colours each piece has its own, and a letter that reads: ${theme}`, async () => {
    const args = ["qpuzzler", "handbag", "--theme", theme];
    await using app = await App.start(args, { env: { TERM: "xterm" } });
    const papers = new Map<string, number>();
    app.screen.lines().slice(3, 20).forEach((line, y) => {
      for (const { 0: letter, index } of line.matchAll(/(?<!\p{L})[A-L](?!\p{L})/gu)) {
        const cell = app.screen.terminal.buffer.active.getLine(y + 3)!.getCell(index)!;
        // Bold type may come in the bright twin of its colour.
        const ink = cell.getFgColor() | (cell.isBold() ? 8 : 0);
        assert(contrast(SIXTEEN[ink], SIXTEEN[cell.getBgColor()]) >= 3, letter);
        papers.set(letter, cell.getBgColor());
      }
    });
    assertEquals([papers.size, new Set(papers.values()).size], [12, 12]);
  });
}
