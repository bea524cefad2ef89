import type { Catalog } from "../../../core/api/mod.ts";

export default {
  "flag.board": "erre a táblára készüljön: {choices}",
  "flag.pieces": "ehhez a készlethez készüljön: {choices}",
  "cli.generate.difficulty": "1-től 5-ig (3); 1-5 esetén a pályák egyre nehezebbek",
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
} satisfies Catalog;
