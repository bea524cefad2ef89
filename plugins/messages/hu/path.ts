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
  "key.share": "másolás",
  "action.won.share": "napi feladvány után a megosztható sor másolása",
  "word.unsolved": "megoldatlan",
  "word.packs": "csomagok",
  "library.open": "Megnyitás…",
  "library.openAbout": "Pályafájl, mappa vagy zip. Ami egyszer nyitva volt, itt marad a menüben.",
  "library.moved": "elköltözött",
  "library.movedAbout":
    "Itt már nincs semmi: {path}. Nyisd meg az új helyén, az eredményeid követik.",
  "library.forgotten": "Levettem a menüről. A fájl és a megoldásaid megmaradtak.",
  "browse.up": "Egy mappával feljebb",
  "browse.all": "Az egész mappa megnyitása",
  "key.forget": "levesz",
  "word.forget": "felejt",
  "word.open": "megnyit",
  "action.list.forget": "gyűjtemény levétele a menüről",
  "play.resumed": "Ott folytatod, ahol abbahagytad. Elölről: [[restart]].",
  "play.savedGame":
    "A fájlban van egy mentett játék ehhez a pályához. Megnézheted és folytathatod: [[replay]].",
  "stats.unnamed": "Névtelen pálya",
} satisfies Catalog;
