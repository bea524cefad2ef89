import type { Catalog } from "../../../core/mod.ts";

export default {
  "gameMenu.series": "Tábla",
  "error.badSeries": "Ez a kód nem ehhez a játékhoz való: „{seed}”.",
  "error.badSeries.remedy": "Az aláhúzásjeles kódok így kezdődhetnek: {choices}",
} satisfies Catalog;
