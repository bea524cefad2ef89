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
} satisfies Catalog;
