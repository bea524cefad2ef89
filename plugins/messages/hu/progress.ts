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

  "store.holds.solutions": "{count, number} pálya új megoldásai",
  "store.holds.saves": "{count, number} játékállás",
  "store.holds.daily": "{count, number} megnyert napi feladvány",
  "store.holds.drafts": "{count, number} piszkozat",
  "store.holds.pasted": "a beillesztett pályák",
  "store.holds.settings": "a beállítások vagy a billentyűk módosítása",
  "store.holds.library": "a gyűjteményeid listája",
  "store.holds.recent": "az, hogy hol tartottál",
  "error.notStored": "Nem sikerült menteni: {what}. Ide nem lehet írni: {path}.",
  "error.notStored.remedy": "Állítsd a KIRAKO_HOME változót írható mappára, és próbáld újra.",
  "error.notStoredFull": "Nem sikerült menteni: {what}. Megtelt a lemez itt: {path}.",
  "error.notStoredFull.remedy": "Szabadíts fel helyet, és próbáld újra.",
  "error.notOverwritten":
    "Nem sikerült menteni: {what}. Olyan fájlt kellett volna felülírni, amelyet ez a Kirakó nem tud elolvasni.",
  "error.notOverwritten.remedy":
    "Frissítsd a Kirakót, vagy ellenőrizd a fájl jogosultságait, és próbáld újra.",
} satisfies Catalog;
