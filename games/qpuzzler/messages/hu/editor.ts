import type { Catalog } from "../../../../core/mod.ts";

export default {
  "qpuzzler.editor.about":
    "Rakd le az alakzatokat, mint játék közben: ami a táblán van, az lesz a feladvány. A füzetből úgy a leggyorsabb átmásolni, ha mezőkre váltasz, és begépeled a sorait. Ott a # kivesz egy mezőt a táblából.",
  "qpuzzler.blank.standard": "Q-Puzzler, 5 x 11",
  "qpuzzler.blank.iq": "IQ Puzzler Pro, 5 x 11",
  "qpuzzler.blank.pentominoes": "Pentominók, 6 x 10",
  "qpuzzler.editor.solutions": "{count, number} megoldás",
  "qpuzzler.editor.depth": "mélység: {depth}",
  "qpuzzler.editor.guess": "találgatni kell",
  "qpuzzler.editor.notUnique":
    "A jó feladványnak egy megoldása van. Tegyél még fel, vagy bízd egy szerszámra.",
  "qpuzzler.editor.full": "Tele a tábla. Vegyél le pár alakzatot, és kész a feladvány.",
  "qpuzzler.editor.noTiling": "Ezekkel az alakzatokkal ezt a táblát sehogy sem lehet kirakni.",
  "qpuzzler.editor.noSolution": "Nincs megoldása, amit le lehetne írni.",
  "qpuzzler.editor.madeUnique": "Egy megoldása van. Levett alakzat: {removed}, feltett: {added}.",
  "qpuzzler.editor.askSize": "Oszlop x sor:",
  "qpuzzler.editor.badSize": "Adj meg két számot, legfeljebb {limit}-ig, például: 11x5.",
  "qpuzzler.editor.askPieces": "Készlet vagy rajzok (AA/A. BBB):",
  "qpuzzler.tool.unique": "Legyen egy megoldása",
  "qpuzzler.tool.pair": "feladvany.txt és megoldas.txt mentése",
  "qpuzzler.tool.clear": "Minden alakzat levétele",
  "qpuzzler.tool.size": "A tábla mérete…",
  "qpuzzler.tool.pieces": "Másik készlet…",
  "word.unique": "egyértelmű",
  "word.pair": "pár",
  "word.clear": "ürít",
  "word.size": "méret",
  "word.pieces": "készlet",
} satisfies Catalog;
