import { type Area, centered } from "./canvas.ts";
import type { PaintContext } from "./paint_context.ts";

// Each letter is a piece, and each digit a colour of the palette.
const ART = [
  "                    9",
  "                   9 ",
  "1 1 0 888 aaa 6 6 999",
  "1 1 0 8 8 a a 6 6 9 9",
  "11  0 88  aaa 66  9 9",
  "1 1 0 8 8 a a 6 6 9 9",
  "1 1 0 8 8 a a 6 6 999",
];

/** Spells KIRAKÓ above a menu of some height, if there is room. Gives the area that is left. */
export function paintLogo(context: PaintContext, area: Area, menuHeight: number): Area {
  const { canvas, theme: { palette = [] } } = context;
  const whole = centered(area, area.width, ART.length + 2 + menuHeight);
  if (whole.height < ART.length + 2 + menuHeight || area.width < 2 * ART[0].length) return area;
  const left = centered(whole, 2 * ART[0].length, 1).x;
  ART.forEach((row, y) =>
    [...row].forEach((digit, x) => {
      if (digit === " ") return;
      const pen = { bg: palette[parseInt(digit, 16) % palette.length], solid: true };
      canvas.fill({ x: left + 2 * x, y: whole.y + y, width: 2, height: 1 }, pen);
    })
  );
  return { ...area, y: whole.y + ART.length + 2, height: menuHeight };
}
