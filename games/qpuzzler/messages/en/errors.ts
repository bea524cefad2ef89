import type { Catalog } from "../../../../core/mod.ts";

export default {
  "qpuzzler.error.noBoard": "There is no Q-Puzzler board in this file.",
  "qpuzzler.error.noBoard.remedy":
    "Write 5 lines of 11 characters: letters A to L, and dots for empty cells.",
  "qpuzzler.error.width":
    "This row has {found, plural, one {# cell} other {# cells}} instead of {wanted}.",
  "qpuzzler.error.width.remedy":
    "Give every row the same length, with a dot for each empty cell.\nOnly a board under a Pieces: line may be other than 11 wide.",
  "qpuzzler.error.height":
    "The board has {found, plural, one {# row} other {# rows}} instead of {wanted}.",
  "qpuzzler.error.height.remedy":
    "Add or remove rows, and leave a blank line between boards.\nOnly a board under a Pieces: line may have other than 5.",
  "qpuzzler.error.layer": "The pyramid lacks a whole layer of {side} by {side} cells here.",
  "qpuzzler.error.layer.remedy":
    "Draw five square layers, from 5 by 5 to a single cell, with a dot for each empty cell.",
  "qpuzzler.error.unknownLetter": '"{glyph}" at {position} is not the letter of any piece.',
  "qpuzzler.error.unknownLetter.remedy":
    "Use the pieces' letters (normally A to L), and dots for empty cells.",
  "qpuzzler.error.beadCount":
    "Piece {piece} has {found, plural, one {# bead} other {# beads}} instead of {wanted}.",
  "qpuzzler.error.beadCount.remedy": "Draw each piece whole and only once, or leave it out.",
  "qpuzzler.error.misshapen":
    "Piece {piece} is misshapen: no turning or mirroring makes it {shape}.",
  "qpuzzler.error.misshapen.remedy":
    "Redraw the piece. It may be turned and mirrored, but not bent.",
  "qpuzzler.error.full": "The board is already full, which leaves you only the applause.",
  "qpuzzler.error.full.remedy":
    "Open the puzzle instead of its solution, or turn some pieces into dots.",
  "qpuzzler.error.area":
    "The board has {cells, plural, one {# cell} other {# cells}}, but the pieces have {beads, plural, one {# bead} other {# beads}}.",
  "qpuzzler.error.area.remedy":
    "Make the board and the Pieces: line agree. A # is no part of the board.",
  "qpuzzler.error.tooLarge":
    "The board has more than {limit} rows or columns, and the alphabet has run out.",
  "qpuzzler.error.tooLarge.remedy":
    "Make the board smaller, and leave a blank line between boards.",
  "qpuzzler.error.tooManyPuzzles": "The file holds more than {limit, number} puzzles.",
  "qpuzzler.error.tooManyPuzzles.remedy": "Split it into smaller files.",
  "qpuzzler.error.longLine": "This line has more than {limit, number} characters.",
  "qpuzzler.error.longLine.remedy": "Break it up, or put a ; in front to make it a comment.",
  "qpuzzler.error.longPuzzle":
    "More than {limit, number} lines have gone by, and no puzzle has ended.",
  "qpuzzler.error.longPuzzle.remedy":
    "Leave a blank line between boards, and put a ; in front of long stories.",
  "qpuzzler.error.format":
    "The file is not in format {known}, the only one that this version reads.",
  "qpuzzler.error.format.remedy": "Update Kirakó, or correct the Format: line.",
  "qpuzzler.error.unknownPieces":
    '"{word}" is neither a piece set ({names}) nor the drawing of a piece.',
  "qpuzzler.error.unknownPieces.remedy":
    "Name a set, or draw the pieces with / between rows: Pieces: AA/A. BBB",
  "qpuzzler.error.pieceTwice": "Two pieces answer to the letter {piece}.",
  "qpuzzler.error.pieceTwice.remedy": "Give each piece a letter of its own.",
  "qpuzzler.error.badPiece":
    "Piece {piece} is not drawn as one joined shape in a tight box of at most {limit} by {limit}.",
  "qpuzzler.error.badPiece.remedy":
    "Pad its rows with dots, leave no margin, and join the beads edge to edge.",
  "qpuzzler.error.solutionGap":
    "The solution leaves {position} empty, which is not much of a solution.",
  "qpuzzler.error.solutionGap.remedy":
    "Fill in all of megoldas.txt, or delete it: the solver can help instead.",
  "qpuzzler.error.solutionDiffers":
    "The solution has {found} at {position}, where the puzzle has {given}.",
  "qpuzzler.error.solutionDiffers.remedy":
    "Use this puzzle's megoldas.txt, or delete it: the solver can help instead.",
  "qpuzzler.loss.levels":
    "{count, plural, one {# puzzle is faulty and was} other {# puzzles are faulty and were}} left out.",
} satisfies Catalog;
