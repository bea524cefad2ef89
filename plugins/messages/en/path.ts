import type { Catalog } from "../../../core/mod.ts";

export default {
  "gameMenu.series": "Board",
  "error.badSeries": '"{seed}" is not a seed of this game.',
  "error.badSeries.remedy": "A seed with an underscore starts with one of these: {choices}",
} satisfies Catalog;
