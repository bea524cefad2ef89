import type { Catalog } from "../../../core/mod.ts";

export default {
  "gameMenu.series": "Board",
  "error.badSeries": '"{seed}" is not a seed of this game.',
  "error.badSeries.remedy": "A seed with an underscore starts with one of these: {choices}",
  "gameMenu.next": "Next unsolved",
  "gameMenu.path": "The path",
  "gameMenu.pathAbout":
    "{count} packs, from the gentlest to the meanest. Step on wherever you like.",
  "daily.share":
    "Kirakó {game} {date} ({difficulty}/5):{time} {help, select, none {no hints} other {with hints}}",
  "key.share": "copy",
  "action.won.share": "after a daily puzzle, copy the line to share",
  "word.unsolved": "unsolved",
  "word.packs": "packs",
  "library.open": "Open…",
  "library.openAbout": "A file, a folder or a zip of levels. It stays on this menu.",
  "library.moved": "moved",
  "library.movedAbout":
    "Nothing is at {path} any more. Open it where it is now: your progress will follow.",
  "library.forgotten": "It is off the menu. The file and your solutions are still there.",
  "browse.up": "Up one folder",
  "browse.all": "Open this whole folder",
  "key.forget": "remove",
  "word.forget": "forget",
  "word.open": "open",
  "action.list.forget": "take a collection off the menu",
  "play.resumed": "You are back where you left off. [[restart]] starts again.",
  "play.savedGame":
    "The file has a saved game for this level. [[replay]] shows it, and lets you play on.",
  "stats.unnamed": "A level without a name",
} satisfies Catalog;
