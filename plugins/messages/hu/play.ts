import type { Catalog } from "../../../core/mod.ts";

export default {
  "play.time": "IDŐ {time}",
  "play.stopped": "{count} lépésből {made} sikerült. {cause}",
  "play.notOffered": "Itt nincs ilyen parancs: {name}. Súgó: [[help]].",
  "metric.moves": "{count, number} lépés",
  "score.best": "Saját csúcsod: {scores}.",
  "score.par": "Norma: {scores}.",

  "level.untitled": "{number}. pálya",
  "level.numbered": "{number}/{count} {title}",
  "level.invalid": "Ez a pálya hibás, nem játszható.",
  "level.locked": "Az a pálya zárva van. Oldd meg az előzőt, vagy add meg a jelszavát.",
  "level.noNext": "Ez az utolsó pálya. Végállomás, kérjük, hagyják el a járművet.",
  "level.noPrevious": "Ez az első pálya. Előtte csak a honfoglalás volt.",
  "level.pick": "Adj meg egy pályaszámot (1-{count}).",
  "password.ask": "Írd a jelszót a „jelszó” szó után. Nem lesünk.",
  "password.right": [
    "A jelszó jó. A portás bácsi felemeli a sorompót.",
    "A jelszó jó. Tessék beljebb fáradni!",
    "A jelszó jó. Látszik, hogy van itt ismerősöd.",
  ],
  "password.wrong": [
    "Nincs ilyen jelszó: „{password}”. A portás fel sem néz a rejtvényből.",
    "Nincs ilyen jelszó: „{password}”. Fáradjon a hármas ablakhoz!",
    "Nincs ilyen jelszó: „{password}”. A „Józsi küldött” sem jó.",
  ],

  "history.nothingToUndo": [
    "Nincs mit visszavonni. Tiszta az erkölcsid.",
    "Nincs mit visszavonni. Ami előtte történt, az elévült.",
    "Nincs mit visszavonni. Ádámnál és Évánál tartunk.",
  ],
  "history.nothingToRedo": [
    "Nincs több visszavont lépés. Ne igyunk előre a medve bőrére.",
    "Nincs több visszavont lépés. Innentől saját kútfőből megy.",
    "Nincs több visszavont lépés. Jósolni a kávézaccból tessék.",
  ],
  "history.restarted": [
    "Kezdjük elölről, tiszta lappal. Ez is visszavonható.",
    "Új év, új élet, régi pálya. Ha megbántad, vond vissza.",
    "Elölről! Három a magyar igazság. Ez is visszavonható.",
  ],
  "history.restartUndone": "Mégsem kezdjük újra. Vissza az egész, minden maradt a régiben.",
  "history.atStart": "Ez már az eleje. Ennél elejébb nincs.",
  "moves.none": "Még nem léptél. Aki nem dolgozik, nem is hibázik.",
  "moves.copied": "{count} lépés ment a vágólapra, ha a terminálod is úgy akarja.",

  "search.thinking":
    "Töröm a fejem: {seconds} mp, {positions, number} állás. Bármely gomb leállít.",
  "search.generating": "Sül a feladvány: {percent}%",
  "search.cancelled": [
    "Leálltam. Pedig már a nyelvemen volt.",
    "Leálltam. A kiszállási díjat azért felszámolom.",
    "Leálltam. A munka nem nyúl, nem szalad el.",
  ],
  "hint.move": "Próbáld ezt: {move}.",
  "hint.shown": "{hint} Kérd újra, és meglépem.",
  "hint.timeout": "Nem találtam időben megoldást. Attól még lehet, de nekem feladta a leckét.",
  "hint.memory": "Elfogyott a memóriám, mielőtt megoldást találtam. Attól még lehet.",
  "hint.hopeless": "Ez a pálya sehogy sem oldható meg. Nem a te készülékedben van a hiba.",
  "hint.lost": [
    "Innen már nem lehet nyerni. Ez a hajó elment, Tihanynál jár.",
    "Innen már nem lehet nyerni. Hát ezt meg ki csinálta magának?",
    "Innen már nem lehet nyerni. Matematikailag sincs esély a továbbjutásra.",
  ],
  "hint.offerBack": "Kérd újra, és visszamegyünk {steps} lépést, ahonnan még nyerhetsz.",
  "hint.offerStart": "Kérd újra, és visszamegyünk az elejére.",
  "hint.wentBack": [
    "Visszamentünk. Régen tényleg minden jobb volt.",
    "Visszamentünk. Borítsunk fátylat a többire.",
    "Visszamentünk. Innen szép nyerni.",
  ],
  "count.ways": "MEGOLDÁS {count, number}",
  "count.unknown": "MEGOLDÁS ?",

  "won.title": "MEGVAN",
  "won.praise": [
    "Megoldva! Leülhetsz, csillagos ötös.",
    "Megoldva! Ez igen, nem estél a fejed lágyára.",
    "Megoldva! Vág az eszed, mint a beretva.",
  ],
  "won.score": "{scores}, idő: {time}",
  "won.assisted": "Egy kis súgással. Beírtuk, de csak ceruzával.",
  "won.record": "Új csúcs! A régi: {scores}.",
  "won.par": "Megvan a norma ({scores})!",
  "won.password": "A következő pálya jelszava: {password}",
  "won.last": "Ez volt az utolsó pálya. Aki nem hiszi, járjon utána.",

  "copy.title": "Másolás",
  "copy.level": "A pályát",
  "copy.position": "A mostani állást",
  "copy.post": "Fórumbejegyzést",
  "copy.done": "Ment a vágólapra, ha a terminálod is úgy akarja.",
  "daily.copied": "Ment a vágólapra, ha a terminálod is úgy akarja. A megoldást nem árulja el.",
  "copy.inFile": "Itt is megtalálod: {path}",
  "copy.noFile": "Fájlba nem sikerült kiírni, úgyhogy íme:",
} satisfies Catalog;
