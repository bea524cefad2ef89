import type { Catalog } from "../../../core/mod.ts";

export default {
  "score.either": "{first} vagy {second}",
  "won.parInPart": "{made}: ez megüti a normát, a többi nem ({scores}).",

  "store.because": "{trouble} {cause}",
  "store.notJson": "Nem érvényes JSON.",
  "store.notOurs": "JSON ugyan, de a Kirakó nem ír ilyet.",
  "store.badLine": "Ez a sora nem érvényes JSON: {line, number}.",
  "store.badValue": "Ez az érték hiányzik vagy képtelenség: „{field}”.",
  "store.badHistory": "Olyan lépés van benne, amelyet nem lehet megtenni.",
  "store.diskFull": "Megtelt a lemez; ha lesz hely, folytatjuk a mentést.",
} satisfies Catalog;
