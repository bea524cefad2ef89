import type { Catalog } from "../../../core/api/mod.ts";

export default {
  "flag.board": "erre a táblára készüljön: {choices}",
  "flag.pieces": "ehhez a készlethez készüljön: {choices}",
  "cli.generate.difficulty": "1-től 5-ig (3); 1-5 esetén a pályák egyre nehezebbek",
  "generate.repeats":
    "Ebből a nehézségből ({difficulty}) elfogytak az új pályák, ezért némelyik ismétlődik, esetleg elforgatva vagy tükrözve.",
  "error.unknownOption": "A --{flag} értéke nem lehet „{name}”.",
  "error.unknownOption.remedy": "Ezek közül válassz: {choices}",
  "error.noSuchOption": "Ennél a játéknál ({game}) a --{flag} kapcsolóval nincs mit választani.",
  "error.noSuchOption.remedy": "Hagyd el ezt a kapcsolót.",
  "error.seedAndOptions": "Ez a kód másik táblához vagy másik készlethez tartozik: „{seed}”.",
  "error.seedAndOptions.remedy":
    "Hagyd el a --board és a --pieces kapcsolót, vagy a kód elejéről ezt: {prefix}",

  "cli.print": "nyomtatható füzet a pályákból, HTML-oldalként",
  "error.cannotPrint": "Ehhez a játékhoz ({game}) nem készíthető füzet.",
  "error.cannotPrint.remedy": "A pályáit szövegként kiírhatod a kirako convert paranccsal.",
  "print.redirect":
    "Ez egy weboldal volt. Írd a parancs végére, hogy > fuzet.html, és nyisd meg a fájlt böngészőben.",
  "print.leftOut": "{level}: kimarad. {cause}",
  "print.noAnswerFor":
    "{level}: megoldás nélkül kerül a füzetbe. Nagyobb --time-limit értékkel talán meglesz.",
  "print.title": "Feladványfüzet",
  "print.series": "{game} · {count} feladvány",
  "print.author": "Készítette: {author}",
  "print.puzzle": "{number}. feladvány",
  "print.answer": "{number}. feladvány: a megoldás",
  "print.answers": "Megoldások",
  "print.oneOfSeveral": "Több megoldás közül az egyik",
  "print.noAnswer": "A gép nem talált rá időben megoldást. Rajtad a sor.",

  "toy.stuck": "Elakadtam a saját kirakómmal",
  "toy.stuckAbout": "Másold be az asztalodon lévő kirakót, és épp csak annyit súgok, amennyi kell.",
  "toy.title": "Saját kirakó",
  "toy.which": "Melyik játék van előtted? Ha a tiédnek más a neve, az alakzatokat nézd.",
  "toy.whichBoard": "Melyik tábláján játszol? Megjegyzem, legközelebb nem kérdezem.",
  "toy.board": "{make}: {board}",
  "toy.new": "Új feladvány",
  "toy.change": "Másik játék vagy tábla",
  "toy.chosen": "Most: {toy}",
  "toy.number": "{number}. feladvány",
  "toy.noNumber": "Szám nélkül",
  "toy.remove.no": "Maradjon",
  "toy.remove.yes": "Töröld a listáról",
  "toy.layBooklet":
    "1. lépés: rakd fel, amit a FÜZET képe mutat. Ha megvagy: [[toy.done]].\nJelöld ki egy-egy alakzat helyét egérrel, vagy a nyilakkal és a szóközzel.",
  "toy.layBooklet.typed":
    "1. lépés: rakd fel, amit a füzet képe mutat. Sorold fel egy-egy alakzat mezőit, például: a1 a2 b2. Ha megvagy, írd be: [[toy.done]].",
  "toy.layOwn":
    "2. lépés: rakd fel azokat az alakzatokat is, amelyeket már TE tettél le.\n[[toy.done]]: a legkisebb tipp. Ahányszor megnyomod, annyival többet árulok el.",
  "toy.layOwn.typed":
    "2. lépés: rakd fel azokat az alakzatokat is, amelyeket már te tettél le. A legkisebb tippért írd be: [[hint]]. Újra beírva egyre nagyobbat kapsz.",
  "toy.keys": "Másolás közben",
  "toy.about":
    "Előbb a füzet képét másold be, a saját alakzataid a következő lépésben jönnek. Jelöld ki, mely mezőket fedi egy alakzat: a formájáról felismerem. A tálcáról is felveheted, és úgy forgathatod, mint játék közben. A lerakott alakzatot kattintással veheted fel újra. Mindent azonnal mentek.",
  "toy.confirmEmpty": "A tábla még üres. Ha a feladványod így indul, nyomd meg újra: {key}.",
  "toy.full":
    "Így tele van a tábla. Csak azokat az alakzatokat rakd fel, amelyekkel a feladvány indul.",
  "toy.askNumber": "Hányas a füzetben?",
  "toy.kept": "Eltettem: {number}. feladvány. Itt találod: „Elakadtam a saját kirakómmal”.",
  "toy.keptTwice": "Eltettem: {number}. feladvány. Ehhez a táblához már van egy ugyanilyen számú.",
  "toy.changedElsewhere":
    "Ez a feladvány egy másik ablakban is változott. A listán mindkét változat megmarad.",
  "toy.unknown":
    "Az egyik feladvány ({file}) olyan játékhoz való, amelyet ez a verzió nem ismer: „{toy}”.",
  "toy.carried": "A saját alakzataid visszakerültek a helyükre.",
  "toy.someCarried": "A saját alakzataid közül visszakerült, amelyik még elfér.",
  "coach.canBeFinished": "Ez még befejezhető.",
  "coach.next.where": "hol keressem?",
  "coach.next.rescue": "vedd le itt is",
  "coach.rescued": "Így már befejezhető. Tedd ugyanezt az asztalon is.",
  "store.holds.toy": "a játékodról bemásolt feladvány",
  "action.toy.done": "tovább a következő lépésre",
  "action.toy.keep": "a feladvány eltevése a füzetbeli számával",
  "toy.key.done": "kész",
  "toy.key.keep": "sorszám",
  "toy.key.booklet": "1. lépés",
  "word.done": "kész",
  "word.keep": "eltesz",
  "word.toy": "saját",
  "word.new": "új",
} satisfies Catalog;
