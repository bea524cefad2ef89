import type { Catalog } from "../../../../core/mod.ts";
import { withArticle } from "./article.ts";

const Piece = withArticle("piece", "A");

export default {
  "qpuzzler.error.noBoard": "Ebben a fájlban nincs Q-Puzzler-tábla.",
  "qpuzzler.error.noBoard.remedy":
    "Írj 5 sorba 11-11 karaktert: betűket A-tól L-ig, az üres mezőkre pontot.",
  "qpuzzler.error.width": "Ebben a sorban {wanted} helyett {found} mező van.",
  "qpuzzler.error.width.remedy":
    "Legyen minden sor egyforma hosszú, az üres mezőkön ponttal.\nCsak Pieces: sor alatt lehet a szélesség más, mint 11.",
  "qpuzzler.error.height": "A táblának {wanted} helyett {found} sora van.",
  "qpuzzler.error.height.remedy":
    "Pótold vagy töröld a sorokat, a táblák közé pedig tegyél üres sort.\nCsak Pieces: sor alatt lehet a magasság más, mint 5.",
  "qpuzzler.error.layer": "Itt hiányos vagy hiányzik a piramis egyik szintje ({side}×{side} mező).",
  "qpuzzler.error.layer.remedy":
    "Rajzolj öt négyzetes szintet az 5×5-östől a csúcsig, az üres mezőket ponttal jelölve.",
  "qpuzzler.error.unknownLetter": "„{glyph}” jelű elem nincs, mégis ez áll itt: {position}.",
  "qpuzzler.error.unknownLetter.remedy":
    "Az elemek betűit használd (alapból A-tól L-ig), az üres mezőkön pontot.",
  "qpuzzler.error.beadCount": `${Piece} elem {wanted} helyett {found} golyóból áll.`,
  "qpuzzler.error.beadCount.remedy":
    "Minden elemet egészben és csak egyszer rajzolj le, vagy hagyd ki.",
  "qpuzzler.error.misshapen":
    `${Piece} elem alakja hibás: se forgatva, se tükrözve nem lesz belőle {shape}.`,
  "qpuzzler.error.misshapen.remedy":
    "Rajzold újra az elemet. Forgatni és tükrözni szabad, hajlítani nem.",
  "qpuzzler.error.full": "A tábla már tele van, neked csak a taps maradt.",
  "qpuzzler.error.full.remedy":
    "A megoldás helyett a feladványt nyisd meg, vagy cserélj pár elemet pontokra.",
  "qpuzzler.error.area": "A táblán {cells} mező van, az elemekben viszont {beads} golyó.",
  "qpuzzler.error.area.remedy":
    "Igazítsd egymáshoz a táblát és a Pieces: sort. A # nem része a táblának.",
  "qpuzzler.error.tooLarge":
    "A táblának több mint {limit} sora vagy oszlopa van, és elfogyott az ábécé.",
  "qpuzzler.error.tooLarge.remedy": "Rajzolj kisebb táblát, a táblák közé pedig tegyél üres sort.",
  "qpuzzler.error.tooManyPuzzles": "A fájlban több mint {limit, number} feladvány van.",
  "qpuzzler.error.tooManyPuzzles.remedy": "Bontsd kisebb fájlokra.",
  "qpuzzler.error.longLine": "Ez a sor több mint {limit, number} karakterből áll.",
  "qpuzzler.error.longLine.remedy":
    "Törd több sorba, vagy tegyél elé ; jelet, úgy megjegyzés lesz belőle.",
  "qpuzzler.error.longPuzzle":
    "Több mint {limit, number} sor telt el, és a feladványnak még nincs vége.",
  "qpuzzler.error.longPuzzle.remedy":
    "A táblák közé tegyél üres sort, a hosszú mesék sorai elé pedig ; jelet.",
  "qpuzzler.error.format": "A fájl formátumszáma nem {known}, ez a változat pedig csak azt ismeri.",
  "qpuzzler.error.format.remedy": "Frissítsd a Kirakót, vagy javítsd a Format: sort.",
  "qpuzzler.error.unknownPieces": "„{word}”: ez se nem készlet ({names}), se nem egy elem rajza.",
  "qpuzzler.error.unknownPieces.remedy":
    "Nevezz meg egy készletet, vagy rajzold le az elemeket: Pieces: AA/A. BBB",
  "qpuzzler.error.pieceTwice": "Két elem is ugyanarra a betűre hallgat: {piece}.",
  "qpuzzler.error.pieceTwice.remedy": "Adj minden elemnek saját betűt.",
  "qpuzzler.error.badPiece":
    `${Piece} elem nem egy összefüggő alakzat szoros, legfeljebb {limit}×{limit}-as keretben.`,
  "qpuzzler.error.badPiece.remedy":
    "Egészítsd ki a sorait pontokkal egyforma hosszúra, ne hagyj üres szegélyt,\nés a golyók oldalukkal érintkezzenek.",
  "qpuzzler.error.solutionGap":
    "A megoldásban üresen maradt egy mező ({position}), így pedig nem megoldás.",
  "qpuzzler.error.solutionGap.remedy":
    "Töltsd ki végig a megoldas.txt-t, vagy töröld: a gép nélküle is segít.",
  "qpuzzler.error.solutionDiffers":
    "A megoldásban {found} áll ott ({position}), ahol a feladványban {given}.",
  "qpuzzler.error.solutionDiffers.remedy":
    "Keresd elő az ideillő megoldas.txt-t, vagy töröld: a gép nélküle is segít.",
  "qpuzzler.loss.levels": "{count} feladvány hibás, ezért kimaradt.",
} satisfies Catalog;
