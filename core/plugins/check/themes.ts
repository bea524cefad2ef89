import { contrast, type Surface, type Theme } from "../../api/mod.ts";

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
