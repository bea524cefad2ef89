import type { Catalog } from "../../../core/mod.ts";

export default {
  "gameMenu.series": "Tábla",
  "error.badSeries": "Ez a kód nem ehhez a játékhoz való: „{seed}”.",
  "error.badSeries.remedy": "Az aláhúzásjeles kódok így kezdődhetnek: {choices}",
  "gameMenu.next": "Következő megoldatlan",
  "gameMenu.path": "Tanösvény",
  "gameMenu.pathAbout": "{count} pályacsomag, a lankától a sziklafalig. Bárhol rá lehet térni.",
  "daily.share":
    "Kirakó {game} {date} ({difficulty}/5):{time} {help, select, none {tipp nélkül} other {tippel}}",
  "daily.copied": "Vágólapon. A megoldást nem árulja el, csak a tehetségedet.",
  "key.share": "másolás",
  "action.won.share": "napi feladvány után a megosztható sor másolása",
  "word.unsolved": "megoldatlan",
  "word.packs": "csomagok",
} satisfies Catalog;
