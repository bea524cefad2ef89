import type { Catalog } from "../../../../core/mod.ts";

export default {
  "sokoban.warning.tooFewGoals": [
    "{boxes} ládára csak {goals} elérhető cél jut. Sok az eszkimó, kevés a fóka. Vond vissza!",
    "{boxes} láda csak {goals} célt érhet el, és társbérlet nincs. Vond vissza!",
    "Itt {boxes} láda csak {goals} célhoz fér oda. Pótágy nincs. Vond vissza!",
  ],
  "sokoban.warning.blockedGoal": [
    "Ez a láda beragadt a célba, és elállja a többi útját. Vond vissza!",
    "Ez a láda célba ért, de tőle a többi nem fog. Dugó a palackban. Vond vissza!",
    "Ez a láda már nem mozdul, pedig egy másiknak erre vinne az útja. Vond vissza!",
  ],
  "sokoban.warning.corral": [
    "Ezek mögé nem jutsz be úgy, hogy egy be ne szoruljon. Vond vissza!",
    "Kizártad magad: bárhol bontod meg a sort, beszorul egy láda. Vond vissza!",
    "Kívül tágasabb, de be kéne jutnod, és bármelyiket tolod, beragad. Vond vissza!",
  ],
} satisfies Catalog;
