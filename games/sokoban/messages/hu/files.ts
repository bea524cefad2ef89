import type { Catalog } from "../../../../core/mod.ts";

export default {
  "sokoban.error.noPlayer":
    "A pályán nincs játékos, a láda pedig nem megy magától, mint a mesében.",
  "sokoban.error.noPlayer.remedy": "Tegyél a pályára egy @ jelet, vagy + jelet, ha célmezőn áll.",
  "sokoban.error.manyPlayers": "A pályán {players} játékos van, de csak egy van bejelentve.",
  "sokoban.error.manyPlayers.remedy":
    "Egyetlen @ vagy + maradjon. Ha ez két pálya, válaszd el őket üres sorral.",
  "sokoban.error.boxesAndGoals":
    "A pályán {boxes} láda és {goals} célmező van: nem stimmel a leltár.",
  "sokoban.error.boxesAndGoals.remedy":
    "Legyen ugyanannyi láda ($ és *), mint célmező (. és * és +).",
  "sokoban.error.noBoxes": "A pályán nincs láda, így ez nem raktár, csak albérlet.",
  "sokoban.error.noBoxes.remedy": "Tegyél bele legalább egy ládát ($) és egy célmezőt (.).",
  "sokoban.error.unknownCell":
    "A pályán ismeretlen jel van: „{character}”. Nálunk # a fal, @ a játékos, $ a láda, . a cél, * a célban álló láda, + a célon álló játékos.",
  "sokoban.error.unknownCell.remedy": "Cseréld ezekre a többi jelet, a padló pedig legyen szóköz.",
  "sokoban.error.splitBoard": "Egy üres sor kettévágja ezt a pályát, és csak úgy dől be a huzat.",
  "sokoban.error.splitBoard.remedy": "Töröld az üres sort. A pálya üres sorát egy - jellel írd.",
  "sokoban.error.boardTooLarge": "A pálya túl nagy: a határ {limit}x{limit} mező.",
  "sokoban.error.boardTooLarge.remedy":
    "Vedd kisebbre, vagy keresd meg a túl hosszúra sikerült ismétlésszámot.",
  "sokoban.error.zeroCount": "Nullaszor nem lehet semmit megismételni.",
  "sokoban.error.zeroCount.remedy": "Töröld a nullát, vagy írj helyette legalább 1-et.",
  "sokoban.error.danglingCount": "Egy szám után nem áll semmi, amit ismételni lehetne.",
  "sokoban.error.danglingCount.remedy": "A szám kerüljön előre, például: 3r vagy 5#.",
  "sokoban.error.brackets": "Egy zárójelnek nincs párja.",
  "sokoban.error.brackets.remedy": "Minden nyitó zárójelhez kell egy csukó, például: 2(dr).",
  "sokoban.error.groupsTooDeep": "Túl mély a zárójelezés: a határ {limit} szint.",
  "sokoban.error.groupsTooDeep.remedy": "Írj ki néhány csoportot zárójel nélkül.",
  "sokoban.error.notMoves": "„{character}”: ilyen lépés nincs, csak l, u, r és d.",
  "sokoban.error.notMoves.remedy": "Balra l, fel u, jobbra r, le d. Ismételni is lehet: 3r2(ul).",
  "sokoban.error.variantMoves":
    "Ugrás vagy játékoscsere van a lépések között, az pedig másfajta Sokoban.",
  "sokoban.error.variantMoves.remedy":
    "Olyan megoldást adj meg, amelyet egy játékos játszott, előrefelé.",
  "sokoban.error.manyMarks": "A lépések között többször szerepel a pillanatnyi állás jele (*).",
  "sokoban.error.manyMarks.remedy": "Legfeljebb egy * maradjon.",
  "sokoban.error.tooManyMoves": "Túl sok a lépés: a határ {limit, number}, ez már Kéktúra.",
  "sokoban.error.tooManyMoves.remedy": "Keresd meg a túl hosszúra sikerült ismétlésszámot.",
  "sokoban.error.datFields": "A sorban négy helyett {found} mező van.",
  "sokoban.error.datFields.remedy":
    "A sor alakja név;leírás;jelszó;térkép. Az üres mező pontosvesszője is kell.",
  "sokoban.error.strayMap": "Ebben a sorban van egy térkép, de nem a negyedik, utolsó mezőben.",
  "sokoban.error.strayMap.remedy":
    "A sor alakja név;leírás;jelszó;térkép. Vagy írd a térképet külön sorba.",
  "sokoban.error.xmlEntities":
    "Az XML saját entitásokat vezet be, ezeket pedig soha nem fejtjük ki.",
  "sokoban.error.xmlEntities.remedy":
    "Töröld a DOCTYPE részt, és írd ki az entitások helyére a szövegüket.",
  "sokoban.error.xmlTooDeep":
    "Túl mélyen ágyazódnak egymásba az XML-elemek: a határ {limit} szint.",
  "sokoban.error.xmlTooDeep.remedy": "Zárj le minden elemet, mielőtt a következő kezdődik.",
  "sokoban.error.xmlCutOff": "Az XML a gyűjtemény közepén véget ér.",
  "sokoban.error.xmlCutOff.remedy": "Töltsd le újra a fájlt.",
  "sokoban.loss.levels": "{count} pálya olvashatatlan, ezért kimaradt.",
  "sokoban.loss.authors": "Ebben a formátumban nincs helye a szerzőnek: {count} pályánál kimaradt.",
  "sokoban.loss.descriptions":
    "Ebben a formátumban nincs helye a leírásnak: {count} pályánál kimaradt.",
  "sokoban.loss.notes":
    "Ebben a formátumban nincs helye a megjegyzéseknek: {count} pályánál kimaradt.",
  "sokoban.loss.translations":
    "Ebben a formátumban nincs helye a fordításoknak: {count} pályánál kimaradt.",
  "sokoban.loss.passwords":
    "Ebben a formátumban nincs helye a jelszónak: {count} pályánál kimaradt.",
  "sokoban.loss.pars": "Ebben a formátumban nincs helye a normának: {count} pályánál kimaradt.",
  "sokoban.loss.solutions":
    "Ebben a formátumban nincs helye a megoldásoknak: {count} pályánál kimaradt.",
  "sokoban.loss.header": "A gyűjtemény címe, szerzője és leírása kimaradt: itt nincs helyük.",
  "sokoban.loss.headerTranslations":
    "A gyűjtemény lefordított címe és leírása kimaradt: itt nincs helyük.",
  "sokoban.loss.lineBreaks":
    "Ebben a formátumban a leírás egysoros: {count} pályánál összevontuk a sorait.",
  "sokoban.loss.quoted":
    "Itt a mezőben nem lehet pontosvessző, az elején pedig idézőjel vagy < jel.\n{count} pályánál idézőjelbe tettük, de ezt nem minden program érti.",
} satisfies Catalog;
