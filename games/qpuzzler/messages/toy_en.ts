import type { Catalog } from "../../../core/api/mod.ts";

export default {
  "qpuzzler.series.iq-flat": "5 x 11, IQ pieces",
  "qpuzzler.series.iq-triangle": "Triangle, IQ pieces",
  "qpuzzler.series.q-diagonal": "Diagonal, Q pieces",

  "qpuzzler.print.rules":
    "Lay the pieces as the picture shows, then fill the holes with the pieces drawn beneath it. You may turn them and flip them over. More stars mean more thinking. The answers are at the back.",
  "qpuzzler.print.pyramid":
    "A pyramid is drawn layer by layer, from the bottom (left) to the top (right). Each bead rests on four. A piece whose letter is in several layers stands upright.",
  "qpuzzler.print.impossible": "It has no solution.",

  "qpuzzler.color.orange": "orange",
  "qpuzzler.color.red": "red",
  "qpuzzler.color.darkRed": "dark red",
  "qpuzzler.color.pink": "pink",
  "qpuzzler.color.palePink": "pale pink",
  "qpuzzler.color.purple": "purple",
  "qpuzzler.color.darkBlue": "dark blue",
  "qpuzzler.color.midBlue": "mid-blue",
  "qpuzzler.color.lightBlue": "light blue",
  "qpuzzler.color.turquoise": "turquoise",
  "qpuzzler.color.darkGreen": "dark green",
  "qpuzzler.color.lightGreen": "light green",
  "qpuzzler.color.yellow": "yellow",
  "qpuzzler.color.white": "white",
  "qpuzzler.color.grey": "grey",
  "qpuzzler.toy.thePiece": "the {color} ({letter})",
  "qpuzzler.toy.piece": "{letter} ({color})",
  "qpuzzler.toy.placement": "{piece} on {cells}",
  "qpuzzler.toy.hint": "Lay {piece} piece as shown, on {cells}.",
  "qpuzzler.toy.and": "{first} and {second}",

  "qpuzzler.toy.make.qpuzzler": "Q-Puzzler, Lonpos, Kanoodle",
  "qpuzzler.toy.make.iq-puzzler-pro": "IQ Puzzler Pro",
  "qpuzzler.toy.status.booklet": "BOOKLET {count}",
  "qpuzzler.toy.status.own": "YOURS {count}",
  "qpuzzler.toy.help.trace": "lay the piece that covers these holes",
  "qpuzzler.toy.help.mark": "mark or unmark the hole that the arrows have led to",
  "qpuzzler.toy.help.unmark": "unmark the hole that was marked last",
  "qpuzzler.toy.label.mark": "mark",
  "qpuzzler.toy.label.unmark": "unmark",

  "qpuzzler.toy.cursor": "[[qpuzzler.mark]] marks this hole, or lifts the piece that is in it.",
  "qpuzzler.toy.markMore": "Mark the other holes of this piece too.",
  "qpuzzler.toy.traced":
    "That is {piece} piece. [[line.run]] lays it{others, plural, =0 {} other {, or mark more holes}}.",
  "qpuzzler.toy.noShape": "No piece that is left covers these holes. Marking one again unmarks it.",
  "qpuzzler.toy.laidAlready":
    "That would be {piece} piece, but it is down already.{others, plural, =0 {} other { Mark more.}}",
  "qpuzzler.toy.taken": "{cell} is not an empty hole.",
  "qpuzzler.toy.laid": "You laid {piece} piece.",
  "qpuzzler.toy.lifted": "You lifted {piece} piece.",

  "qpuzzler.toy.takeOff":
    "Take off {pieces} {count, plural, one {piece} other {pieces}}.{kept, plural, =0 {} one { Your other one can stay.} other { Your other # can stay.}}{above, plural, =0 {} other { You will have to lift {lifted} for that, and put it all back.}}",
  "qpuzzler.toy.slip":
    "This has no solution, so it was probably copied wrongly. Compare {first} piece with the booklet{count, plural, one {} other {, and then {second}}}.",
  "qpuzzler.toy.slips":
    "This has no solution, so it was probably copied wrongly. Compare {count, plural, =0 {every piece} one {{pieces} piece} other {{pieces} pieces}} with the booklet.",
  "qpuzzler.toy.floating":
    "On a real toy, {pieces} would hang in the air. [[edit]] goes back to step 1.",
  "qpuzzler.toy.several":
    "It has several solutions. Is a piece missing? [[edit]] goes back to step 1.",
} satisfies Catalog;
