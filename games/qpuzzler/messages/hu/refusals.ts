import type { Catalog } from "../../../../core/mod.ts";
import { withArticle } from "./article.ts";

const Piece = withArticle("piece", "A");
const departs = `Ebben az állásban nincs segítség: a megoldas.txt máshová teszi ${
  withArticle("stray")
} elemet.`;

export default {
  "qpuzzler.refusal.sticksOut": [
    `${Piece} kilóg a tábláról, mint a lóláb.`,
    `${Piece} kilóg. Addig nyújtózkodjon, ameddig a tábla ér!`,
    `${Piece} kilóg. Kihajolni veszélyes!`,
  ],
  "qpuzzler.refusal.overlaps": [
    `${Piece} ütközik ({others}). Két dudás nem fér meg egy csárdában.`,
    `${Piece} ütközik ({others}). Ez kirakó, nem rakott palacsinta.`,
    `${Piece} ütközik ({others}). Van nálad betétlap?`,
  ],
  "qpuzzler.refusal.sticksOutAndOverlaps": [
    `${Piece} kilóg, és ütközik is ({others}). Két legyet egy csapásra!`,
    `${Piece} kilóg, és ütközik is ({others}). A baj nem jár egyedül.`,
    `${Piece} kilóg, és ütközik is ({others}). A forgalmi vizsgát megismételjük.`,
  ],
  "qpuzzler.refusal.alreadyPlaced": [
    `${Piece} már a táblán van. Egy fenékkel két lovat ő sem ül meg.`,
    `${Piece} már a táblán van. Repeta nincs, ez nem a nagyi ebédje.`,
    `${Piece} már a táblán van, másodállást pedig nem vállal.`,
  ],
  "qpuzzler.refusal.fixed": [
    `${Piece} a feladvány része. Műemlékvédelem alatt áll.`,
    `${Piece} a feladvány része. Holtig tartó haszonélvezete van.`,
    `${Piece} a feladvány része, és köti az ebet a karóhoz.`,
  ],
  "qpuzzler.refusal.notPlaced": [
    `${Piece} nincs a táblán. Ahol nincs, ott ne keress!`,
    `${Piece} nincs a táblán. A tálcán lógatja a lábát.`,
    `${Piece} nincs a táblán. Ennél jobban levenni én sem tudom.`,
  ],
  "qpuzzler.refusal.helpAlreadyPlaced": [
    `${Piece} már a táblán van. Lovon ülsz, és a lovat keresed.`,
    `${Piece} már a táblán van. A kiszállási díjat azért felszámolom.`,
    `${Piece} már a táblán van. Eső után köpönyeg.`,
  ],
  "qpuzzler.refusal.noRoom": [
    `${Piece} sehová sem rakható le, még cipőkanállal sem.\n{advice}`,
    `${Piece} sehová sem rakható le, a flexet meg otthon hagytam.\n{advice}`,
    `${Piece} sehová sem rakható le, pedig behúzta a hasát.\n{advice}`,
  ],
  "qpuzzler.refusal.departs": [
    `${departs}\nÉn csak a puskából tudok súgni.`,
    `${departs}\nMagad uram, ha szolgád nincs.`,
    `${departs}\nEzt ki csinálta magának, kérem?`,
  ],
  "qpuzzler.refusal.deadEnd": [
    "Ez így nem fejezhető be. Ebből a kutyából nem lesz szalonna.\n{advice}",
    "Ez így nem fejezhető be, hiába készül, mint a Luca széke.\n{advice}",
    "Ez így nem fejezhető be. Több is veszett Mohácsnál!\n{advice}",
  ],
  "qpuzzler.refusal.tooHard": "Ezt kapásból nem tudom. Írd be, hogy hint, és nekiülök rendesen.",

  "qpuzzler.refusal.unknownCommand": [
    "„{word}”: se nem elem, se nem parancs. Nekem ez kínai. Minta: I RR j1, help.",
    "„{word}”: se nem elem, se nem parancs. Se füle, se farka. A help segít.",
    "„{word}”: se nem elem, se nem parancs. Ez nekem magas. A help segít.",
  ],
  "qpuzzler.refusal.unknownPiece": [
    "{word} elem nincs, és nem is lesz, aranyoskám. Ez van: {letters}.",
    "{word} elem nincs, elvitte a cica. Ez maradt: {letters}.",
    "{word} elem nincs. Abból főzünk, ami van: {letters}.",
  ],
  "qpuzzler.refusal.noSpaces": [
    "A részek közé szóköz kell: {example}. A táblát tömd, ne a parancsot!",
    "A részek közé szóköz kell: {example}. Ez nem a megszentségteleníthetetlen.",
    "A részek közé szóköz kell: {example}. Ne spórolj vele, áfamentes.",
  ],
  "qpuzzler.refusal.noOrientation": [
    "Hiányzik az orientáció. Nálunk a semmittevést is le kell papírozni: {piece} O {position}.",
    "Hiányzik az orientáció. Ha úgy jó, ahogy az anyja szülte: {piece} O {position}.",
    "Hiányzik az orientáció. Hiánypótlásra szólítalak fel: {piece} O {position}.",
  ],
  "qpuzzler.refusal.badOrientation": [
    "„{word}”: ilyen orientáció nincs. O betű, vagy legfeljebb öt R és M. Nem jógaóra.",
    "„{word}”: ilyen orientáció nincs. O betű, vagy legfeljebb öt R és M. Ez fájna.",
    "„{word}”: ilyen orientáció protekcióval sincs. O betű, vagy legfeljebb öt R és M.",
  ],
  "qpuzzler.refusal.longOrientation": [
    "Az orientáció legfeljebb öt betű, nem {count}. Ez nem ringlispíl.",
    "Az orientáció legfeljebb öt betű, nem {count}. A csárdásban is csak kettőt lépünk.",
    "Az orientáció legfeljebb öt betű, nem {count}. Szegény elem már egészen zöld.",
  ],
  "qpuzzler.refusal.noPosition": [
    "Hiányzik a mező. Hová lesz a fuvar, főnök? Például: {piece} {orientation} a1.",
    "Hiányzik a mező. Meddig tartsam még? Például: {piece} {orientation} a1.",
    "Hiányzik a mező, így ég és föld között lebeg. Például: {piece} {orientation} a1.",
  ],
  "qpuzzler.refusal.badPosition": [
    "„{word}”: ez nem mező. Oszlop, aztán sor (a1–{last}), mint a torpedóban.",
    "„{word}”: ez nem mező. Oszlop, aztán sor (a1–{last}). A címzett ismeretlen.",
    "„{word}”: ez nem mező. Oszlop, aztán sor (a1–{last}). Újratervezés.",
  ],
  "qpuzzler.refusal.offBoard": [
    "{word} nincs a táblán (a1–{last}). Az már az Óperenciás-tengeren is túl van.",
    "{word} nincs a táblán (a1–{last}). Ott a kurta farkú malac túr.",
    "{word} nincs a táblán (a1–{last}). Oda a bérlet sem érvényes.",
  ],
  "qpuzzler.refusal.surplus": [
    "„{word}”: ez a szó már fölösleges. Sok beszédnek sok az alja.",
    "„{word}”: ez a szó már fölösleges. Ha hallgattál volna, bölcs maradtál volna.",
    "„{word}”: ez a szó már fölösleges. Tíz dekával több lett, de nem maradhat.",
  ],
} satisfies Catalog;
