import type { Catalog } from "../../../core/mod.ts";

export default {
  "error.fileNotFound": "There is no such file or folder. We looked behind the crates too.",
  "error.fileNotFound.remedy": "Check the spelling, and put a path with spaces in quotes.",
  "error.fileForbidden": "You have no permission to read this.",
  "error.fileForbidden.remedy": "Make it readable, or play a copy of your own.",
  "error.fileUnreadable": "This cannot be read: {reason}",
  "error.fileUnreadable.remedy": "Check that it is an ordinary file on a disk that is attached.",
  "error.emptyFile": "The file is empty, which makes it either very easy or very hard.",
  "error.emptyFile.remedy": "Save a level in it, or download it again.",
  "error.binaryFile": "This is a binary file, not text with levels in it.",
  "error.binaryFile.remedy": "Save it as plain text in UTF-8.",
  "error.badGzip": "This gzip file is damaged or cut short.",
  "error.badGzip.remedy": "Download it again.",
  "error.fileTooBig":
    "This is too large: the limit is {megabytes} MB, also when unpacked or expanded.",
  "error.fileTooBig.remedy": "Split it into smaller files.",
  "error.noLevels": "No levels were found here, though it was a good read.",
  "error.noLevels.remedy": "Check that it is meant for this game and uses the usual characters.",
  "error.tooManyLevels":
    "There are too many levels: the limit is {limit, number}, and life is short.",
  "error.tooManyLevels.remedy": "Split the collection into smaller ones.",
  "error.movesNeedLevel": "--moves needs one level to be played on, and here are several.",
  "error.movesNeedLevel.remedy": "Pick one with --level N.",
  "error.nothingToVerify": "There are no solutions here to verify.",
  "error.nothingToVerify.remedy": "Give your own with --level N --moves TEXT.",
  "error.noFormats": "The game {game} has no formats to convert to.",
  "error.noFormats.remedy": "Use its files as they are, or list them with kirako levels --json.",
  "error.formatMissing": "Convert to what? The formats are {choices}.",
  "error.formatMissing.remedy": "Name one with --to FORMAT.",
  "error.unknownFormat": 'There is no format "{name}". The formats are {choices}.',
  "error.unknownFormat.remedy": "Name one of them with --to FORMAT.",
  "levels.byline": "{title}, by {author}",
  "levels.invalid": "invalid: {cause}",
  "levels.solved": "solved",
  "levels.solutions": "{count, plural, one {# solution} other {# solutions}} in the file",
  "levels.total":
    "{count, plural, one {# level} other {# levels}}{solved, plural, =0 {} other {, # solved}}{invalid, plural, =0 {} other {, # invalid}}",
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
  "error.undecoded":
    "Some letters are not UTF-8, and show as �. Name the encoding, as in --encoding windows-1250.",
  "error.undecoded.remedy":
    "Try windows-1250 for Central Europe, windows-1252 for Western, windows-1251 for Cyrillic.",
  "error.unknownEncoding": 'There is no encoding called "{name}".',
  "error.unknownEncoding.remedy":
    "Use a name that browsers know, such as windows-1250, iso-8859-2 or shift_jis.",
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
} satisfies Catalog;
