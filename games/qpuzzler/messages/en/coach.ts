import type { Catalog } from "../../../../core/mod.ts";

const theRest =
  "{others, plural, =0 {} one {Another way is no better. } other {# more ways are no better. }}";
const failToo =
  "{others, plural, =0 {} one {Another way fails too. } other {# more ways fail too. }}";

export default {
  "qpuzzler.where.corner": "Look at the corner {cell}. What could cover it?",
  "qpuzzler.where.deadEnd": "Look at the dead end {cell}. What could reach in there?",
  "qpuzzler.where.cell": "Look at {cell}. What could cover it?",
  "qpuzzler.where.piece": "Think about piece {piece}. Where can it still go?",

  "qpuzzler.why.lastPiece":
    "Only {piece} is left, and the hole at {cell} has its shape. Turn it to fit.",
  "qpuzzler.why.exactFit": "The hole at {cell} has exactly the shape of {piece}. Made to measure.",
  "qpuzzler.why.forcedCell": "Only {piece} can reach {cell}, and in just one way.",
  "qpuzzler.why.forcedPiece": "{piece} fits in one place only, where it covers {cell}.",
  "qpuzzler.why.pocket.cell":
    `{move} leaves {pocket}. ${theRest}Only {piece} can cover {cell} without a bad pocket.`,
  "qpuzzler.why.pocket.piece":
    `{move} leaves {pocket}. ${theRest}So {piece} has one place left, over {cell}.`,
  "qpuzzler.why.whatIf.cell": `What if {move}? Then {then}. ${failToo}So {cell} takes {piece}.`,
  "qpuzzler.why.whatIf.piece": `What if {move}? Then {then}. ${failToo}So {piece} covers {cell}.`,
  "qpuzzler.why.guess.cell":
    "No short deduction here, so it is a guess: {cell} takes {moves} or {last}.",
  "qpuzzler.why.guess.piece":
    "No short deduction here, so it is a guess about {piece}: {moves} or {last}.",
  "qpuzzler.why.wideGuess.cell":
    "A real guess: much could cover {cell}. At least one of these works: {moves} or {last}.",
  "qpuzzler.why.wideGuess.piece":
    "A real guess: {piece} has many places. At least one of these works: {moves} or {last}.",

  "qpuzzler.pocket.size":
    "{size, plural, one {a lone hole at {cell}} other {a pocket of # at {cell}, which no pieces add up to}}",
  "qpuzzler.pocket.shape": "a pocket of {size} at {cell}, in the shape of no free piece",
  "qpuzzler.failure.forced": "{move} is forced, and {then}",
  "qpuzzler.failure.noFit.cell": "no piece can reach {cell}",
  "qpuzzler.failure.noFit.piece": "{piece} fits nowhere",
  "qpuzzler.failure.allPockets.cell": "covering {cell} always leaves a bad pocket",
  "qpuzzler.failure.allPockets.piece": "{piece} leaves a bad pocket wherever it goes",
  "qpuzzler.failure.allFail.cell": "every way to cover {cell} soon gets stuck",
  "qpuzzler.failure.allFail.piece": "every place for {piece} soon gets stuck",

  "qpuzzler.lost.pocket": "There is {pocket}.",
  "qpuzzler.lost.failure": "Now {failure}.",
  "qpuzzler.lost.move": "the placement {move}",
} satisfies Catalog;
