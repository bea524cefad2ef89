import type { Catalog } from "../../../../core/mod.ts";
import { withArticle } from "./article.ts";

const Piece = withArticle("piece", "A");
const LAYERS = "A szintek: a1-e5, f1-i4, j1-l3, m1-n2 és o1.";

export default {
  "qpuzzler.refusal.noSuchCell": [
    `Nincs „{word}” mező. ${LAYERS} A többi sivatag.`,
    `Nincs „{word}” mező. ${LAYERS} Tetőteret nem építünk be.`,
    `Nincs „{word}” mező. ${LAYERS} A földhivatal is így tudja.`,
  ],
  "qpuzzler.refusal.cellTwice": [
    "Kétszer szerepel: {word}. Egy mező, egy golyó. Ez nem társbérlet.",
    "Kétszer szerepel: {word}. Visszhang Tihanyban van, nem Gízában.",
    "Kétszer szerepel: {word}. Elsőre is hallottam, nem vagyok múmia.",
  ],
  "qpuzzler.refusal.notItsShape": [
    `${Piece} se fekve, se állva nem fedi le ezeket: {cells}. Nem gumiból van.`,
    `${Piece} se fekve, se állva nem fedi le ezeket: {cells}. Ki volt az a kontár tervező?`,
    `${Piece} se fekve, se állva nem fedi le ezeket: {cells}. Még Kőmíves Kelemennel sem.`,
  ],
  "qpuzzler.refusal.severalWays": [
    `${Piece} {count} módon is odafér ({cells}). Mondj még egy mezőt, nem vagyok jósda.`,
    `${Piece} {count} módon is odafér ({cells}). Mondj még egy mezőt, a talány a szfinx dolga.`,
    `${Piece} {count} módon is odafér ({cells}). Mondj még egy mezőt, hieroglifául nem tudok.`,
  ],
  "qpuzzler.note.way":
    "{piece} itt: {cell}. {count, plural, one {Csak így fér el.} other {{number}/#, a következő: [[qpuzzler.turn]].}} [[line.run]]: leteszi.",
  "qpuzzler.note.noWay": "{piece} ezt a mezőt ütközés nélkül nem fedheti le: {cell}.",
  "qpuzzler.note.heldInPile":
    "Sorold fel a lefedendő mezőket, például: {example}. Vagy használd a nyilakat!",
  "qpuzzler.series.flat": "5 x 11",
  "qpuzzler.series.pyramid": "Piramis",
  "qpuzzler.series.iq-pyramid": "Piramis, IQ-készlet",
  "qpuzzler.series.triangle": "Háromszög",
  "qpuzzler.series.diagonal": "Átlós",
  "qpuzzler.blank.pyramid": "Q-Puzzler, piramis",
  "qpuzzler.blank.iq-pyramid": "IQ Puzzler Pro, piramis",
  "qpuzzler.blank.triangle": "Q-Puzzler, háromszög",
  "qpuzzler.blank.diagonal": "IQ Puzzler Pro, átlós",
  "qpuzzler.editor.floating": "Az igazi piramisban ez a levegőben lógna: {pieces}.",
} satisfies Catalog;
