import type { Catalog } from "../../../core/api/mod.ts";

const theRest =
  "{others, plural, =0 {} one {One more way fails like that. } other {# more ways fail like that. }}";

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
    "The board is full! Masterly. Bees come to you for advice.",
    "The board is full! Well done. The tray feels strangely light.",
    "The board is full! Lovely. You could fold a map back up.",
    "The board is full! Wonderful. The lid would even close.",
    "The board is full! Perfect. Not a draught gets through.",
    "The board is full! First class. Your freezer must be a sight to see.",
    "The board is full! Marvellous. Every piece thinks it was its own idea.",
    "The board is full! Neat! A dry-stone waller has tipped his cap.",
    "The board is full! Excellent. The rush-hour train wants your number.",
    "The board is full! Beautiful. It seems a pity to tip it out.",
    "The board is full! Top marks. You could get the tent back in its bag.",
    "The board is full! Inspired. The last hole never saw it coming.",
    "The board is full! Impeccable. Shake it: nothing rattles.",
    "The board is full! Hats off. There is no room for them anyway.",
    "The board is full! Outstanding. Standing room only, in fact.",
    "The board is full! Clever you. Geometry would like that in writing.",
  ],
  "qpuzzler.status.steps": "STEPS {steps}",
  "qpuzzler.tray": "Pieces left: {count}",

  "qpuzzler.placed": [
    "Piece {piece} is down, and already complaining about the neighbours.",
    "Click. {piece} acts as if it had always lived there.",
    "Piece {piece} is parked. Nobody even had to get out and wave.",
    "Piece {piece} moves in. No deposit, no references.",
    "Piece {piece} fits, and would like that in writing.",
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
  "qpuzzler.hint": "Try {move}.",
  "qpuzzler.advice.takeBack": "Take piece {piece} back, and all may yet be well.",
  "qpuzzler.advice.takeBackFirst": "Take piece {piece} back, for a start.",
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
  "qpuzzler.label.next": "piece",
  "qpuzzler.label.slide": "move",
  "qpuzzler.label.turn": "turn",
  "qpuzzler.label.mirror": "mirror",
  "qpuzzler.rules.typed":
    "Fill the board with the pieces in the tray. I RR j1 turns piece I twice and puts the top-left corner of its box on j1. R turns clockwise, M mirrors left to right, O does neither.",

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
  "qpuzzler.rules.pile":
    "Build the pyramid from the pieces in the tray. Its five layers lie side by side, and each bead rests on four of the layer before. A piece lies flat in one layer, or stands upright along a diagonal. A dot marks the hollow in which a bead sits, and the side view shows an upright piece whole. With the mouse: click a piece, point at a cell, wheel through the ways to cover it, and click.",
  "qpuzzler.rules.pile.typed":
    "Build the pyramid from the pieces in the tray. Its layers are a1 to e5, f1 to i4, j1 to l3, m1 to n2, and o1. Each bead rests on four of the layer before: f1 on a1, b1, a2 and b2. A piece lies flat in one layer, or stands upright along a diagonal.",
  "qpuzzler.help.place.pile": "place a piece: its letter, and the cells it covers",
  "qpuzzler.help.place.syntax.pile": "J i4 l3 n2 o1",
  "qpuzzler.help.slide.pile": "choose the empty cell to cover, in any layer",
  "qpuzzler.help.turn.pile": "the next way to cover that cell, flat or upright",
  "qpuzzler.help.mirror.pile": "the previous way to cover that cell",
  "qpuzzler.label.slide.pile": "cell",
  "qpuzzler.label.turn.pile": "next way",
  "qpuzzler.label.mirror.pile": "back",
  "qpuzzler.layerTitle": "{layer, plural, =1 {Base layer} =2 {2nd} =3 {3rd} =4 {4th} other {Top}}",
  "qpuzzler.layerTitle.typed": "Layer {layer}",
  "qpuzzler.note.way":
    "{piece} {pose, select, lying {lies flat} other {stands upright}} at {cell}: {count, plural, one {the only way} other {way {number} of #, [[qpuzzler.turn]] for the next}}. [[line.run]] puts it down.",
  "qpuzzler.note.noWay": "{piece} cannot cover {cell} without hitting something.",
  "qpuzzler.note.heldInPile": "Name the cells to cover, as in {example}. Or use the arrows.",
  "qpuzzler.series.flat": "5 x 11",
  "qpuzzler.series.pyramid": "Pyramid",
  "qpuzzler.series.iq-pyramid": "Pyramid, IQ pieces",
  "qpuzzler.series.triangle": "Triangle",
  "qpuzzler.series.diagonal": "Diagonal",
  "qpuzzler.series.classic": "5 x 11, classic",
  "qpuzzler.blank.pyramid": "Q-Puzzler, pyramid",
  "qpuzzler.blank.iq-pyramid": "IQ Puzzler Pro, pyramid",
  "qpuzzler.blank.triangle": "Q-Puzzler, triangle",
  "qpuzzler.blank.diagonal": "IQ Puzzler Pro, diagonal",
  "qpuzzler.editor.floating": "In a real pyramid, {pieces} would hang in the air.",

  "qpuzzler.refusal.sticksOut": [
    "Piece {piece} sticks out. The board is flat, and things do fall off the edge.",
    "Piece {piece} sticks out, and we have no planning permission for a balcony.",
    "Piece {piece} sticks out. Please keep all beads inside the vehicle.",
  ],
  "qpuzzler.refusal.overlaps": [
    "Piece {piece} overlaps {others}. This is a puzzle, not a lasagne.",
    "Piece {piece} overlaps {others}. They have not even been introduced.",
    "Piece {piece} overlaps {others}. Bunk beds are sold separately.",
  ],
  "qpuzzler.refusal.sticksOutAndOverlaps": [
    "Piece {piece} sticks out and overlaps {others}. Two mistakes in one move: efficient!",
    "Piece {piece} sticks out and overlaps {others}. Do you park like that, too?",
    "Piece {piece} sticks out and overlaps {others}. You have the full set.",
  ],
  "qpuzzler.refusal.alreadyPlaced": [
    "Piece {piece} is already on the board. The Q does not stand for quantum.",
    "Piece {piece} is already on the board, and cloning is frowned upon.",
    "Piece {piece} is already on the board. It is flattered to be asked twice.",
  ],
  "qpuzzler.refusal.fixed": [
    "Piece {piece} belongs to the puzzle. It has tenure.",
    "Piece {piece} belongs to the puzzle. Think of it as a load-bearing wall.",
    "Piece {piece} belongs to the puzzle, and the glue was not cheap.",
  ],
  "qpuzzler.refusal.notPlaced": [
    "Piece {piece} is not on the board. You cannot fire someone you never hired.",
    "Piece {piece} is not on the board. It waves to you from the tray.",
    "Piece {piece} is not on the board, so it is as off as it will ever be.",
  ],
  "qpuzzler.refusal.helpAlreadyPlaced": [
    "Piece {piece} is already on the board. Easiest case I ever solved.",
    "Piece {piece} is already on the board. Your glasses are on your head, too.",
    "Piece {piece} is already on the board. Ask me a harder one.",
  ],
  "qpuzzler.refusal.noRoom": [
    "Piece {piece} cannot be placed, not even with butter.\n{advice}",
    "Piece {piece} cannot be placed, and I left my saw at home.\n{advice}",
    "Piece {piece} cannot be placed, even if it breathes in.\n{advice}",
  ],
  "qpuzzler.refusal.departs": [
    "No help in this position: megoldas.txt has {stray} elsewhere. You are off my map.",
    "No help in this position: megoldas.txt has {stray} elsewhere. I do not do jazz.",
    "No help in this position: megoldas.txt has {stray} elsewhere, and is sulking.",
  ],
  "qpuzzler.refusal.deadEnd": [
    "This cannot be completed. I tried everything, even asking nicely.\n{advice}",
    "This cannot be completed, though it would do well as modern art.\n{advice}",
    "This cannot be completed. Geometry sends its regrets.\n{advice}",
  ],
  "qpuzzler.refusal.tooHard":
    "Too hard to work out on the spot. Ask for a hint ([[hint]]), and I will sit down to it.",

  "qpuzzler.refusal.unknownCommand": [
    '"{word}" is no piece and no command. I speak bead: I RR j1, I, I?, help.',
    '"{word}" is no piece and no command, but it has a ring to it. Try help.',
    '"{word}" is no piece and no command. Was that the cat? Try I RR j1, or help.',
  ],
  "qpuzzler.refusal.unknownPiece": [
    "There is no piece {word}. I checked under the sofa. We have {letters}.",
    "There is no piece {word}; perhaps in the sequel. We have {letters}.",
    "There is no piece {word}. The budget ran only to {letters}.",
  ],
  "qpuzzler.refusal.noSpaces": [
    "The parts need spaces, as in {example}. Pack the board, not the command.",
    "The parts need spaces, as in {example}. It is the big key at the bottom.",
    "The parts need spaces, as in {example}. They are free of charge.",
  ],
  "qpuzzler.refusal.noOrientation": [
    "The orientation is missing. Even doing nothing has a name: {piece} O {position}.",
    "The orientation is missing. If it is perfect as it is, say {piece} O {position}.",
    "The orientation is missing, and I am a stickler. Try {piece} O {position}.",
  ],
  "qpuzzler.refusal.badOrientation": [
    '"{word}" is no orientation: letter O, or up to five of R and M. No yoga.',
    '"{word}" is no orientation: letter O, or up to five of R and M. Beads bruise.',
    '"{word}" is no orientation on Earth: letter O, or up to five of R and M.',
  ],
  "qpuzzler.refusal.longOrientation": [
    "An orientation has at most five letters, not {count}. The piece feels sick.",
    "An orientation has at most five letters, not {count}. This is no spin dryer.",
    "An orientation has at most five letters, not {count}. Save it for the ballet.",
  ],
  "qpuzzler.refusal.noPosition": [
    "The position is missing, and my arm is getting tired. Like so: {piece} {orientation} a1.",
    "The position is missing. Lovely twirl, but where to? Like so: {piece} {orientation} a1.",
    "The position is missing. All dressed up, nowhere to go. Like so: {piece} {orientation} a1.",
  ],
  "qpuzzler.refusal.badPosition": [
    '"{word}" is no position: column, then row, from a1 to {last}. As in Battleships.',
    '"{word}" is no position: column, then row, from a1 to {last}. Return to sender.',
    '"{word}" is no position: column, then row, from a1 to {last}. Recalculating.',
  ],
  "qpuzzler.refusal.offBoard": [
    "{word} is off the board, which runs from a1 to {last}. That is the carpet.",
    "{word} is off the board, which runs from a1 to {last}. Here be dragons.",
    "{word} is off the board, which runs from a1 to {last}. We do not deliver there.",
  ],
  "qpuzzler.refusal.surplus": [
    '"{word}" is one word too many. It was going so well until then.',
    '"{word}" is one word too many. The command had already gone home.',
    '"{word}" is one word too many. I am not paid by the word.',
  ],

  "qpuzzler.where.corner": "Look at the corner {cell}. What could cover it?",
  "qpuzzler.where.deadEnd": "Look at the dead end {cell}. What could reach in there?",
  "qpuzzler.where.cell": "Look at {cell}. What could cover it?",
  "qpuzzler.where.piece": "Think about piece {piece}. Where can it still go?",

  "qpuzzler.why.lastPiece": "Only piece {piece} is left, and the hole at {cell} has its shape.",
  "qpuzzler.why.exactFit":
    "The hole at {cell} has exactly the shape of piece {piece}. Made to measure.",
  "qpuzzler.why.forcedCell": "Only piece {piece} can reach {cell}, and in just one way.",
  "qpuzzler.why.forcedPiece": "Piece {piece} fits in one place only, where it covers {cell}.",
  "qpuzzler.why.pocket.cell":
    `Piece {wrong} here ({move}) would leave {pocket}. ${theRest}So {cell} takes piece {piece}.`,
  "qpuzzler.why.pocket.piece":
    `Piece {wrong} here ({move}) would leave {pocket}. ${theRest}So piece {piece} has one place left, over {cell}.`,
  "qpuzzler.why.whatIf.cell": "There are {fitting} ways to cover {cell}. {pockets}",
  "qpuzzler.why.whatIf.piece": "Piece {piece} fits in {fitting} ways. {pockets}",
  "qpuzzler.whatIf.pockets":
    "{pockets, plural, =0 {Let us try them.} one {One leaves a pocket that cannot be filled. Let us try the other {left}.} other {# of them leave a pocket that cannot be filled. Let us try the other {left}.}}",
  "qpuzzler.whatIf.try":
    "{number, plural, one {What if} other {Start over: what if}} piece {piece} goes here ({move})?",
  "qpuzzler.whatIf.forced.cell": "Then {cell} has to take piece {piece}, like this ({move}).",
  "qpuzzler.whatIf.forced.piece": "Then piece {piece} has to go here ({move}).",
  "qpuzzler.whatIf.either.cell":
    "{number, plural, one {Then {cell} has {count} ways left. One is} other {The other is}} piece {piece}, like this ({move}).",
  "qpuzzler.whatIf.either.piece":
    "{number, plural, one {Then piece {piece} has {count} places left. One is} other {The other is}} this ({move}).",
  "qpuzzler.whatIf.stuck": "Stuck: {failure}.",
  "qpuzzler.whatIf.so.cell": "So one way is left for {cell}, with piece {piece}.",
  "qpuzzler.whatIf.so.piece": "So piece {piece} has one place left, over {cell}.",
  "qpuzzler.quotedMove": "{move}",
  "qpuzzler.cellInLayer": "{cell} in layer {layer}",
  "qpuzzler.liesIn": "It lies flat in layer {layer}.",
  "qpuzzler.standsIn": "It stands upright, from layer {low} to layer {high}.",
  "qpuzzler.why.guess.cell":
    "No short deduction here, so it is a guess: {cell} takes {moves} or {last}.",
  "qpuzzler.why.guess.piece":
    "No short deduction here, so it is a guess about piece {piece}: {moves} or {last}.",
  "qpuzzler.why.wideGuess.cell":
    "A real guess: much could cover {cell}. At least one of these works: {moves} or {last}.",
  "qpuzzler.why.wideGuess.piece":
    "A real guess: piece {piece} has many places. At least one of these works: {moves} or {last}.",

  "qpuzzler.pocket.size":
    "{size, plural, one {a lone hole at {cell}} other {a pocket of # at {cell}, which no pieces add up to}}",
  "qpuzzler.pocket.shape": "a pocket of {size} at {cell}, in the shape of no free piece",
  "qpuzzler.failure.forced": "piece {piece} has to go here ({move}), and then {then}",
  "qpuzzler.failure.noFit.cell": "no piece can reach {cell}",
  "qpuzzler.failure.noFit.piece": "piece {piece} fits nowhere",
  "qpuzzler.failure.allPockets.cell":
    "whatever covers {cell} leaves a pocket that cannot be filled",
  "qpuzzler.failure.allPockets.piece":
    "wherever piece {piece} goes, it leaves a pocket that cannot be filled",
  "qpuzzler.failure.allFail.cell": "every way to cover {cell} soon gets stuck",
  "qpuzzler.failure.allFail.piece": "every place for piece {piece} soon gets stuck",

  "qpuzzler.lost.pocket": "There is {pocket}.",
  "qpuzzler.lost.failure": "Now {failure}.",
  "qpuzzler.lost.move": "this placement of piece {piece} ({move})",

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
  "qpuzzler.error.flatOrPyramid":
    "This could be the left side of a flat board, or the base of a pyramid.",
  "qpuzzler.error.flatOrPyramid.remedy": "Write Board: flat or Board: pyramid above it.",
  "qpuzzler.error.blankLine":
    "The blank line in this board could be an empty row, or the start of another puzzle.",
  "qpuzzler.error.blankLine.remedy": "Put a dot in an empty row, or a title above each puzzle.",
  "qpuzzler.error.blankAbove":
    "The blank lines above this drawing could be its empty rows, or just a gap.",
  "qpuzzler.error.blankAbove.remedy": "Put a dot in each empty row, or delete the blank lines.",
  "qpuzzler.error.indented":
    "Every row starts with spaces, which could be empty cells or just a margin.",
  "qpuzzler.error.indented.remedy": "Write a dot for each empty cell to the left of a piece.",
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
