import type { Catalog } from "../../../../core/mod.ts";

export default {
  "sokoban.editor.about":
    "A jelek: # fal, $ láda, . cél, @ játékos, * célban álló láda, + célon álló játékos, a szóköz a padló. Az Enter új sort kezd. Egérrel is festhetsz: válassz ecsetet, és húzd; a jobb gomb radíroz.",
  "sokoban.editor.atMost": "legfeljebb {count} tolás",
  "sokoban.editor.rating": "{rating} pont, nehézség: {grade}/5",
  "sokoban.editor.open": "A fal nincs körbezárva, huzat van. A szerszámok közt van rá megoldás.",
  "sokoban.editor.unused": "A legrövidebb megoldás {count} megjelölt mezőt nem használ.",
  "sokoban.editor.noInside":
    "Előbb tegyél le egy játékost, ládát vagy célt, hogy tudjam, hol van bent.",
  "sokoban.editor.notSolvable": "Nincs megoldása, úgyhogy az egész padló fölösleges.",
  "sokoban.editor.trimmed":
    "{count, plural, =0 {Minden mezőre szükség van.} other {# mezőt befalaztam.}}",
  "sokoban.editor.noGoals": "Előbb rajzolj egy helyiséget, benne célokkal.",
  "sokoban.editor.tooRoomy":
    "Ebben a raktárban túl sok az állás ahhoz, hogy mindet végignézzem. Legyen kisebb, vagy kevesebb a cél.",
  "sokoban.editor.hardest":
    "Ebben a helyiségben nem találtam nehezebb kezdést. Le a kalappal, te szadista.",
  "sokoban.editor.start": "{rating} pont, {pushes} tolás",
  "sokoban.tool.close": "Falak körbezárása",
  "sokoban.tool.trim": "Fölös padló befalazása",
  "sokoban.tool.turn": "Forgatás",
  "sokoban.tool.mirror": "Tükrözés",
  "sokoban.tool.harder": "Legyen nehezebb",
  "word.close": "körbezár",
  "word.trim": "befalaz",
  "word.turn": "forgat",
  "word.mirror": "tükröz",
  "word.harder": "nehezít",
} satisfies Catalog;
