import type { Catalog } from "../../../core/api/mod.ts";

export default {
  "flag.board": "generate for this board: {choices}",
  "flag.pieces": "generate for this toy: {choices}",
  "cli.generate.difficulty": "from 1 to 5 (3); with 1-5 the levels grow harder",
  "error.unknownOption": '--{flag} cannot be "{name}".',
  "error.unknownOption.remedy": "Choose one of these: {choices}",
  "error.noSuchOption": "The game {game} has no choice of --{flag}.",
  "error.noSuchOption.remedy": "Leave that option out.",
  "error.seedAndOptions": 'The seed "{seed}" is for another board or other pieces.',
  "error.seedAndOptions.remedy": "Leave out --board and --pieces, or take {prefix} off the seed.",

  "cli.print": "make a booklet of levels, as an HTML page to print",
  "error.cannotPrint": "The game {game} has no booklet to print.",
  "error.cannotPrint.remedy": "Its levels can be written as text, with kirako convert.",
  "print.redirect":
    "That was a web page. Add > booklet.html to the command, and open the file in a browser.",
  "print.leftOut": "{level} is left out. {cause}",
  "print.noAnswerFor": "{level} is printed without an answer. A higher --time-limit may find one.",
  "print.title": "Puzzle booklet",
  "print.series": "{game} · {count, plural, one {# puzzle} other {# puzzles}}",
  "print.author": "By {author}",
  "print.puzzle": "Puzzle {number}",
  "print.answer": "The answer to puzzle {number}",
  "print.answers": "Answers",
  "print.oneOfSeveral": "One of several answers",
  "print.noAnswer": "No answer was found in time. You are on your own.",
} satisfies Catalog;
