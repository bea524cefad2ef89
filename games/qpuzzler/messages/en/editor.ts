import type { Catalog } from "../../../../core/mod.ts";

export default {
  "qpuzzler.editor.about":
    "Put pieces down as in play: what is on the board becomes the puzzle. To enter one from a booklet, switch to cells and type its rows. There, # takes a cell off the board.",
  "qpuzzler.blank.standard": "Q-Puzzler, 5 x 11",
  "qpuzzler.blank.iq": "IQ Puzzler Pro, 5 x 11",
  "qpuzzler.blank.pentominoes": "Pentominoes, 6 x 10",
  "qpuzzler.editor.solutions": "{count, plural, one {# solution} other {# solutions}}",
  "qpuzzler.editor.depth": "depth {depth}",
  "qpuzzler.editor.guess": "needs a guess",
  "qpuzzler.editor.notUnique":
    "A good puzzle has one solution. Add pieces, or let a tool make it unique.",
  "qpuzzler.editor.full": "The board is full. Take some pieces off, and it is a puzzle.",
  "qpuzzler.editor.noTiling": "These pieces cannot fill this board at all.",
  "qpuzzler.editor.noSolution": "It has no solution to write down.",
  "qpuzzler.editor.madeUnique": "It has one solution. Pieces taken off: {removed}. Added: {added}.",
  "qpuzzler.editor.askSize": "Columns x rows:",
  "qpuzzler.editor.badSize": "Give two numbers up to {limit}, as in 11x5.",
  "qpuzzler.editor.askPieces": "A set, or shapes like AA/A. BBB:",
  "qpuzzler.tool.unique": "Make it unique",
  "qpuzzler.tool.pair": "Save feladvany.txt and megoldas.txt",
  "qpuzzler.tool.clear": "Take all pieces off",
  "qpuzzler.tool.size": "Size of the board…",
  "qpuzzler.tool.pieces": "Other pieces…",
  "word.unique": "unique",
  "word.pair": "pair",
  "word.clear": "clear",
  "word.size": "size",
  "word.pieces": "pieces",
} satisfies Catalog;
