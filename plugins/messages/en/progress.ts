import type { Catalog } from "../../../core/mod.ts";

export default {
  "score.either": "{first} or {second}",
  "won.parInPart": "Par for {made}, but not for the rest ({scores}).",

  "store.because": "{trouble} {cause}",
  "store.notJson": "It is not valid JSON.",
  "store.notOurs": "It is JSON, but nothing that Kirakó writes.",
  "store.badLine": "Line {line, number} is not valid JSON.",
  "store.badValue": 'The value of "{field}" is missing or impossible.',
  "store.badHistory": "It holds a move or a step that cannot be made.",
  "store.diskFull": "The disk is full; saving resumes when there is room.",

  "store.holds.solutions": "the new solutions of {count, plural, one {# level} other {# levels}}",
  "store.holds.saves": "{count, plural, one {a saved game} other {# saved games}}",
  "store.holds.daily": "{count, plural, one {a daily win} other {# daily wins}}",
  "store.holds.drafts": "{count, plural, one {a draft} other {# drafts}}",
  "store.holds.pasted": "the pasted levels",
  "store.holds.settings": "the change to your settings or keys",
  "store.holds.library": "the list of your collections",
  "store.holds.recent": "the place where you left off",
  "error.notStored": "Not stored: {what}. Nothing can be written in {path}.",
  "error.notStored.remedy": "Point KIRAKO_HOME at a folder that you can write to, and try again.",
  "error.notStoredFull": "Not stored: {what}. The disk that holds {path} is full.",
  "error.notStoredFull.remedy": "Free some space, and try again.",
  "error.notOverwritten":
    "Not stored: {what}. That would have replaced a file that this Kirakó cannot read.",
  "error.notOverwritten.remedy": "Update Kirakó, or check the file's permissions, and try again.",
} satisfies Catalog;
