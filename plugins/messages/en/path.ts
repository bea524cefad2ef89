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
  "daily.copied": "Copied. It gives nothing away but your talent.",
  "key.share": "copy",
  "action.won.share": "after a daily puzzle, copy the line to share",
  "word.unsolved": "unsolved",
  "word.packs": "packs",
} satisfies Catalog;
