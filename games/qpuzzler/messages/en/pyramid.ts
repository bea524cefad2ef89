import type { Catalog } from "../../../../core/mod.ts";

export default {
  "qpuzzler.refusal.noSuchCell": [
    '"{word}" is no cell. The layers run a1-e5, f1-i4, j1-l3, m1-n2 and o1. The rest is desert.',
    '"{word}" is no cell. The layers run a1-e5, f1-i4, j1-l3, m1-n2 and o1. No secret chambers.',
    '"{word}" is no cell. The layers run a1-e5, f1-i4, j1-l3, m1-n2 and o1. Ask any camel.',
  ],
  "qpuzzler.refusal.cellTwice": [
    "{word} is named twice. One bead to a chamber, pharaoh's orders.",
    "{word} is named twice. Was that the echo in here?",
    "{word} is named twice. It is a fine cell, but it seats only one.",
  ],
  "qpuzzler.refusal.notItsShape": [
    "Piece {piece} cannot cover {cells}, lying or standing. It does not bend.",
    "Piece {piece} cannot cover {cells}, lying or standing. Not even with a ramp.",
    "Piece {piece} cannot cover {cells}, lying or standing. The Sphinx tried it too.",
  ],
  "qpuzzler.refusal.severalWays": [
    "Piece {piece} can cover {cells} in {count} ways. Name another cell: I do not read hieroglyphs.",
    "Piece {piece} can cover {cells} in {count} ways. Name another cell, O cryptic one.",
    "Piece {piece} can cover {cells} in {count} ways. Name another cell. Riddles are the Sphinx's job.",
  ],
  "qpuzzler.note.way":
    "{piece} over {cell}: {count, plural, one {the only way} other {way {number} of #, [[qpuzzler.turn]] for the next}}. [[line.run]] puts it down.",
  "qpuzzler.note.noWay": "{piece} cannot cover {cell} without hitting something.",
  "qpuzzler.note.heldInPile": "Name the cells to cover, as in {example}. Or use the arrows.",
  "qpuzzler.series.flat": "5 x 11",
  "qpuzzler.series.pyramid": "Pyramid",
  "qpuzzler.series.iq-pyramid": "Pyramid, IQ pieces",
  "qpuzzler.series.triangle": "Triangle",
  "qpuzzler.series.diagonal": "Diagonal",
  "qpuzzler.blank.pyramid": "Q-Puzzler, pyramid",
  "qpuzzler.blank.iq-pyramid": "IQ Puzzler Pro, pyramid",
  "qpuzzler.blank.triangle": "Q-Puzzler, triangle",
  "qpuzzler.blank.diagonal": "IQ Puzzler Pro, diagonal",
  "qpuzzler.editor.floating": "In a real pyramid, {pieces} would hang in the air.",
} satisfies Catalog;
