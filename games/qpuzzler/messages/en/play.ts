import type { Catalog } from "../../../../core/mod.ts";

export default {
  "qpuzzler.title": "Q-Puzzler",
  "qpuzzler.tagline": "Twelve pieces, one board, no spare room",
  "qpuzzler.rules":
    "Fill the board with the pieces in the tray. I RR j1 turns piece I twice and puts the top-left corner of its box on j1. R turns clockwise, M mirrors left to right, O does neither. With the mouse: click a piece to pick it up, wheel or right-click to turn it, click to drop it.",
  "qpuzzler.won": [
    "The board is full! Not a bead out of place. You magnificent packer.",
    "The board is full! Sardines speak your name with awe.",
    "The board is full! You may now load anybody's dishwasher.",
    "The board is full! Brilliant. Removal firms are bidding for you.",
    "The board is full! Bravo: flat-pack assembled, and no parts left over.",
    "The board is full! Superb. Nature abhors a vacuum, and adores you.",
    "The board is full! Genius. Your suitcase must close on the first try.",
    "The board is full! Splendid. The beads would clap, if they had the room.",
  ],
  "qpuzzler.status.steps": "STEPS {steps}",
  "qpuzzler.tray": "Pieces left: {count}",

  "qpuzzler.placed": [
    "Piece {piece} is down, and already complaining about the neighbours.",
    "Click. {piece} acts as if it had always lived there.",
    "Piece {piece} is parked. Nobody even had to get out and wave.",
    "Piece {piece} moves in. No deposit, no references.",
    "Piece {piece} fits. Whether it belongs is a question for philosophers.",
    "Piece {piece} is down, and has put its towel on the sunbed.",
  ],
  "qpuzzler.removed": [
    "Piece {piece} is back in the tray, telling the others about its travels.",
    "Piece {piece} is off. It had only just unpacked.",
    "Piece {piece} is off the board. We shall call that a rehearsal.",
    "Piece {piece} is evicted, and takes the light bulbs with it.",
  ],
  "qpuzzler.helped": [
    "{move}. You were just about to say that, of course.",
    "{move}. If anyone asks, it fell there.",
    "{move}. My invoice is in the post.",
    "{move}. I looked at the back of the book, so you did not have to.",
  ],
  "qpuzzler.hint": [
    "Try {move}. You did not hear it from me.",
    "A little bead tells me: {move}.",
    "Cough, {move}, cough. Sorry, dusty tray.",
  ],
  "qpuzzler.advice.takeBack": "Take {piece} back, and all may yet be well.",
  "qpuzzler.advice.takeBackFirst": "Take {piece} back, for a start.",
  "qpuzzler.advice.hopeless": "This puzzle has no solution at all. It is not you.",
  "qpuzzler.advice.stray": "No help in this position: megoldas.txt has {stray} elsewhere.",

  "qpuzzler.note.held":
    "Holding {piece}: [[qpuzzler.turn]] turns, [[qpuzzler.mirror]] mirrors, [[qpuzzler.slide]] move. Or type it all: {example}",
  "qpuzzler.note.fits": "Piece {piece} fits here. [[line.run]] puts it down.",
  "qpuzzler.note.sticksOut": "Piece {piece} would stick out.",
  "qpuzzler.note.overlaps": "Piece {piece} would overlap {others}.",
  "qpuzzler.note.remove": "[[line.run]] takes {piece} off the board.",
  "qpuzzler.note.placed": "Piece {piece} is on the board already.",
  "qpuzzler.note.fixed": "Piece {piece} belongs to the puzzle.",
  "qpuzzler.note.help": "[[line.run]] lets the game place {piece}.",

  "qpuzzler.help.place": "place a piece: letter, O or R/M, position",
  "qpuzzler.help.remove": "take that piece off the board",
  "qpuzzler.help.ask": "let the game place that piece",
  "qpuzzler.help.next": "pick up the next or the previous piece",
  "qpuzzler.help.slide": "move the held piece",
  "qpuzzler.help.turn": "turn the held piece clockwise",
  "qpuzzler.help.mirror": "mirror the held piece left to right",
  "qpuzzler.help.drop": "put the held piece down, or run the line",
  "qpuzzler.help.askHeld": "let the game place the held piece",
  "qpuzzler.help.pick": "and so on: pick up the piece of that letter",
  "qpuzzler.label.next": "piece",
  "qpuzzler.label.slide": "move",
  "qpuzzler.label.turn": "turn",
  "qpuzzler.label.mirror": "mirror",
  "qpuzzler.rules.typed":
    "Fill the board with the pieces in the tray. I RR j1 turns piece I twice and puts the top-left corner of its box on j1. R turns clockwise, M mirrors left to right, O does neither.",
} satisfies Catalog;
