import type { Surface } from "../../look.ts";
import type { Theme } from "../../theme.ts";

/** Far below what reads well. Under this, text is as good as invisible. */
const LEAST_CONTRAST = 1.5;

/** Each kind of text, with the backgrounds that it is written on. */
const GROUNDS: Readonly<Record<Surface, readonly Surface[]>> = {
  page: ["page"],
  bar: ["bar"],
  accent: ["page", "bar"],
  muted: ["page"],
  good: ["page"],
  bad: ["page"],
  selection: ["selection"],
};

/** The kinds of text that cannot be read in a theme that has its gaps filled. */
export function invisibleTexts({ styles = {} }: Theme): Surface[] {
  return (Object.keys(GROUNDS) as Surface[]).filter((surface) =>
    GROUNDS[surface].some((ground) => {
      const ink = styles[surface]?.fg, paper = styles[ground]?.bg;
      return ink && paper && contrast(ink, paper) < LEAST_CONTRAST;
    })
  );
}

/** The ratio of WCAG, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const [light, dark] = [one, other].map(luminance).sort((a, b) => b - a);
  return (light + 0.05) / (dark + 0.05);
}

function luminance(color: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const share = parseInt(color.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
  }, 0);
}
