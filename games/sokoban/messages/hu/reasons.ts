import type { Catalog } from "../../../../core/mod.ts";

export default {
  "sokoban.where.box": "Nézd meg jól az A ládát!",
  "sokoban.where.boxOnGoal": "Az A láda célban van, de muszáj ott maradnia?",
  "sokoban.where.goal": "Nézd meg az X célt: az következik.",

  "sokoban.why.farGoal":
    "Előbb az X-et töltsd be, az A-val: ha a megjelölt {count, plural, one {célra} other {célokra}} láda kerül, befalazod.",
  "sokoban.why.wrongWay":
    "Az A nem mehet egyenesen az X-re. Előbb rossz irányba kell tolnod: az Y-nál mögé tudsz kerülni.",
  "sokoban.why.andWrongWay": "{why} Az A-t előbb rossz irányba kell tolnod.",
  "sokoban.why.lastBox": "Már csak az A láda van hátra, és csak az X cél szabad.",
  "sokoban.why.onlyBox": "Az X célba csakis az A láda juthat el.",
  "sokoban.why.onlyGoal": "Az A láda csakis az X célba juthat el.",
  "sokoban.why.harmless": "Az A mehet az X célba: ott sem neked, sem a többi ládának nincs útban.",
  "sokoban.why.door":
    "Az A elállja a megjelölt rész egyetlen bejáratát. Ha az X-re tolod, bejutsz.",
  "sokoban.why.otherSide":
    "Az A túloldalára, a megjelölt részre kell jutnod. Told el az Y-ig, kerüld meg, és told vissza!",
  "sokoban.why.getBehind":
    "A B-t az Y-ról kell megtolnod, de oda még nem jutsz el. Told az A-t az X-re, és megnyílik az út.",
  "sokoban.why.inTheWay":
    "Amíg az A ott áll, a B egy célba sem jut el. {place, select, goal {Az X célban az A már nincs útban.} other {Állítsd félre az A-t az X-re!}}",
  "sokoban.why.letPass":
    "A B az Y-ra menne, de az A útban van. {place, select, goal {Told az A-t az X célba} other {Állítsd félre az A-t az X-re}}, és lesz hely.",
  "sokoban.why.letPassHere":
    "A B oda menne, ahol most az A áll. {place, select, goal {Told az A-t az X célba} other {Állítsd félre az A-t az X-re}}, és lesz hely.",
  "sokoban.why.order": "Előbb menjen az A az X-re, csak aztán a B az Y-ra: ott elállná az A útját.",
  "sokoban.why.onlyPush":
    "{count, plural, =0 {Most csak az A-t tudod megtolni.} other {Bármelyik másik ládát tolod meg, vesztesz.}} Az A kezd tehát: irány az X!",

  "sokoban.what.to": "Told az A-t az X-re: {route}.",
  "sokoban.what.back": "Told el az A-t, majd vissza: {route}.",
  "sokoban.what.leg": "{count} {way, select, left {balra} right {jobbra} up {fel} other {le}}",
  "sokoban.what.legs": "{first}, {second}",
  "sokoban.what.more": "{route}, és tovább a nyilak mentén",

  "sokoban.lost.corner":
    "A megjelölt {count, plural, one {láda sarokba szorult} other {ládák sarokba szorultak}}, húzni pedig nem tudsz.",
  "sokoban.lost.deadSquare":
    "A megjelölt {count, plural, one {ládát} other {ládákat}} üres raktárban sem tudnád célba tolni.",
  "sokoban.lost.frozen":
    "A megjelölt {count, plural, one {láda beszorult} other {ládák beszorultak}}: nincs olyan tolás, amely célba vinne.",
  "sokoban.lost.noBox":
    "A megjelölt {count, plural, one {célba} other {célokba}} egyetlen láda sem juthat el.",
  "sokoban.lost.tooFewGoals": "A megjelölt {count} ládára összesen {goals} elérhető cél jut.",
  "sokoban.lost.blockedGoal":
    "A megjelölt {count, plural, one {láda beragadt} other {ládák beragadtak}} a célba, így egy másiknak nem marad elérhető cél.",
  "sokoban.lost.corral":
    "A megjelölt {count, plural, one {láda elzár} other {ládák elzárnak}} egy részt, és akárhogy mész be, beszorul egy láda.",
  "sokoban.lost.jam":
    "{count, plural, one {Nem tudsz úgy a megjelölt láda mögé kerülni, hogy célba told.} other {A megjelölt # láda egymás útjában van: egymagukban sem érnének mind célba.}}",
  "sokoban.lost.push":
    "a Z-ről {way, select, left {balra} right {jobbra} up {felfelé} other {lefelé}} tolt láda",
  "sokoban.aim.to": "Juttasd el az A-t az X-re!",
  "sokoban.aim.then": "Juttasd el az A-t az X-re, utána a B jön.",
  "sokoban.aim.back": "Told el az A-t az X-ig, aztán vissza a helyére!",
} satisfies Catalog;
