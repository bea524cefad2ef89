import type { Catalog } from "../../../../core/mod.ts";
import { withArticle } from "./article.ts";

const piece = withArticle("piece");
const Piece = withArticle("piece", "A");
const theRest =
  "{others, plural, =0 {} one {Egy másik lerakás se jobb. } other {# másik se jobb. }}";

export default {
  "qpuzzler.where.corner": "Nézd meg ezt a sarkot: {cell}. Mi fedheti le?",
  "qpuzzler.where.deadEnd": "Nézd meg ezt a zsákutcát: {cell}. Mi nyúlhat be oda?",
  "qpuzzler.where.cell": "Nézd meg ezt a mezőt: {cell}. Mi fedheti le?",
  "qpuzzler.where.piece": `Vedd szemügyre ${piece} alakzatot. Hová fér még be?`,

  "qpuzzler.why.lastPiece":
    `Csak ${piece} maradt, és a lyuk ({cell}) pont olyan, mint ő. Forgasd be!`,
  "qpuzzler.why.exactFit": `Ez a lyuk ({cell}) pont olyan, mint ${piece}. Mintha ráöntötték volna.`,
  "qpuzzler.why.forcedCell": `Ide ({cell}) csak ${piece} ér el, és az is csak egyféleképpen.`,
  "qpuzzler.why.forcedPiece": `${Piece} egyetlen helyre fér be, és ott ezt is lefedi: {cell}.`,
  "qpuzzler.why.pocket.cell":
    `{move} után maradna {pocket}. ${theRest}Ide ({cell}) csak ${piece} jó.`,
  "qpuzzler.why.pocket.piece":
    `{move} után maradna {pocket}. ${theRest}${Piece} csak úgy jó, ha ezt fedi: {cell}.`,
  "qpuzzler.why.whatIf.cell":
    `Mi lenne, ha {move}? Akkor {then}. ${theRest}Ide ({cell}) tehát ${piece} kell.`,
  "qpuzzler.why.whatIf.piece":
    `Mi lenne, ha {move}? Akkor {then}. ${theRest}${Piece} tehát ide kell: {cell}.`,
  "qpuzzler.why.guess.cell":
    "Itt nincs rövid levezetés, próbálkozni kell. Ide ({cell}) ez jöhet: {moves} vagy {last}.",
  "qpuzzler.why.guess.piece":
    `Itt nincs rövid levezetés, próbálkozni kell. ${Piece} helye: {moves} vagy {last}.`,
  "qpuzzler.why.wideGuess.cell":
    "Ez tiszta totó: ide ({cell}) sok minden befér. Legalább egy jó ezek közül: {moves} vagy {last}.",
  "qpuzzler.why.wideGuess.piece":
    `Ez tiszta totó: ${piece} sok helyre befér. Legalább egy jó ezek közül: {moves} vagy {last}.`,

  "qpuzzler.pocket.size":
    "{size, plural, one {egy magányos lyuk ({cell})} other {egy # mezős zug ({cell}), ennyi golyó sehogy sem jön ki}}",
  "qpuzzler.pocket.shape": "egy {size} mezős zug ({cell}), amilyen alakzat nincs a tálcán",
  "qpuzzler.failure.forced": "{move} kötelező, és {then}",
  "qpuzzler.failure.noFit.cell": "{cell} lefedhetetlen",
  "qpuzzler.failure.noFit.piece": `${piece} sehová sem fér be`,
  "qpuzzler.failure.allPockets.cell": "{cell} csak rossz zug árán fedhető le",
  "qpuzzler.failure.allPockets.piece": `${piece} mindenhol rossz zugot hagy`,
  "qpuzzler.failure.allFail.cell": "{cell} minden lefedése hamar elakad",
  "qpuzzler.failure.allFail.piece": `${piece} után hamar elakadsz, akárhová teszed`,

  "qpuzzler.lost.pocket": "Maradt {pocket}.",
  "qpuzzler.lost.failure": "Most {failure}.",
  "qpuzzler.lost.move": "ez a lerakás: {move}",
} satisfies Catalog;
