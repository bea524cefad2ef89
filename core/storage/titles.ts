import * as v from "valibot";
import type { Credits } from "../level.ts";

/** A title in every language that its file has, to be shown in whichever is current then. */
export const TITLES = v.object({
  title: v.optional(v.string()),
  translations: v.optional(v.record(v.string(), v.object({ title: v.optional(v.string()) }))),
});

export type Titles = v.InferOutput<typeof TITLES>;

export function titlesOf({ title, translations }: Credits): Titles {
  const titles = Object.entries(translations ?? {}).map((
    [language, { title }],
  ) => [language, { title }]);
  return { title, ...titles.length > 0 && { translations: Object.fromEntries(titles) } };
}
