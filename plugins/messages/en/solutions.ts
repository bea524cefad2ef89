import type { Catalog } from "../../../core/mod.ts";

export default {
  "error.nothingToVerify": "There are no solutions here to verify.",
  "error.nothingToVerify.remedy": "Give your own with --level N --moves TEXT.",
  "verify.line": "{place}: {result}",
  "verify.level": "Level {index}",
  "verify.titledLevel": 'Level {index} "{title}"',
  "verify.solution": "{level}, {solution}",
  "verify.solved": "solved in {scores}",
  "verify.unfinished": "legal but unfinished after {scores}",
  "verify.illegal": "move {at} ({move}) is illegal. {cause}",
  "verify.invalid": "cannot be replayed. {cause}",
  "verify.total":
    "{count, number} replayed: {solved, number} solved{unfinished, plural, =0 {} other {, # unfinished}}{illegal, plural, =0 {} other {, # illegal}}{invalid, plural, =0 {} other {, # unreadable}}",
  "convert.mine": "Solution ({scores})",
  "convert.mineAssisted": "Solution with help ({scores})",
  "convert.nothingSolved":
    "You have solved none of these levels yet, so --mine had nothing to add.",
  "error.nothingToImport": "There are no solutions here to import.",
  "error.nothingToImport.remedy": "Export them from your old program as SOK, with solutions.",
  "error.nothingToExport":
    "You have solved nothing in this game yet, so the trophy cabinet is empty.",
  "error.nothingToExport.remedy": "Win a level, or import your solutions first.",
  "convert.undecoded":
    "The letters that did not decode were written as �, and are lost in this copy.",
  "verify.saved": "a saved game, after {scores}",
  "verify.finished": "the board is full, and every piece on it is right",
  "import.total":
    "{winning, plural, =0 {No solution wins} one {# solution wins} other {# solutions win}}: {kept, number} kept as the best, {newlySolved, plural, one {# level} other {# levels}} newly solved.{savedGames, plural, =0 {} one { # saved game can be played on from its file.} other { # saved games can be played on from their file.}}{failed, plural, =0 {} other { # failed.}}",
  "import.offer":
    "The file has solutions for {count, plural, one {# level} other {# levels}} that you lack. ([[import]]: import them)",
  "import.unknownLevel": "This level is in none of your packs or collections. Open its file first.",
  "word.import": "import",
  "action.import": "bring in the solutions of this file",
  "replay.imported": "Imported: {name}",
  "metric.imported": "{score} (imported)",
  "review.found":
    "{own} moves; {best} is possible. Most is lost in moves {from}-{to}, on the marked floor.\n[[won.retry]]: try again from there. [[won.shorter]]: show me (counts as help).",
  "review.again": "Here is where the detour began. Your old line is kept.",
  "review.shorter": "Shorter",
  "optimize.better": "{scores}, down from {from}",
  "optimize.same": "{scores}; nothing better was found",
  "optimize.noWin": "These moves are legal, but do not win.",
  "optimize.nothingToStartFrom": "No solution is known, and the solver found none in time.",
  "metric.assisted": "{score} (with help)",
  "replay.title": "Replays",
  "replay.current": "This game so far",
  "replay.best": "Your best",
  "replay.fromFile": "Solution",
  "replay.none": "Nothing to replay yet. Do something memorable.",
  "replay.playing": "Move {move} of {count}, at {speed} a second",
  "replay.paused": "Move {move} of {count}, paused ({speed} a second)",
  "replay.illegal": "The replay ends at move {move}, which is illegal. {cause}",
} satisfies Catalog;
