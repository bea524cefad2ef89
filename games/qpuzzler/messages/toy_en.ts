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
} satisfies Catalog;
