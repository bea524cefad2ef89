import type { Catalog } from "../../../../core/mod.ts";

export default {
  "sokoban.error.noPlayer": "The level has no player, and the boxes will not push themselves.",
  "sokoban.error.noPlayer.remedy": "Put one @ on the board, or + if it stands on a goal.",
  "sokoban.error.manyPlayers": "The level has {players} players, and the budget covers one.",
  "sokoban.error.manyPlayers.remedy":
    "Keep one @ or +. If these are two boards, put a blank line between them.",
  "sokoban.error.boxesAndGoals":
    "The level has {boxes, plural, one {# box} other {# boxes}} but {goals, plural, one {# goal} other {# goals}}, and the auditors have noticed.",
  "sokoban.error.boxesAndGoals.remedy":
    "Make the boxes ($ and *) as many as the goals (. and * and +).",
  "sokoban.error.noBoxes": "The level has no boxes, so it is only a room.",
  "sokoban.error.noBoxes.remedy": "Add at least one box ($) and one goal (.).",
  "sokoban.error.unknownCell":
    'The board holds "{character}". We read # wall, @ player, $ box, . goal, * box on a goal, + player on a goal.',
  "sokoban.error.unknownCell.remedy":
    "Replace the other characters with these, and with a space for floor.",
  "sokoban.error.splitBoard": "A blank line cuts this board in two, and the draught is terrible.",
  "sokoban.error.splitBoard.remedy":
    "Delete the blank line. An empty row of a board is written as -.",
  "sokoban.error.boardTooLarge": "The board is too large: the limit is {limit}x{limit} cells.",
  "sokoban.error.boardTooLarge.remedy":
    "Make it smaller, or look for a count with too many digits.",
  "sokoban.error.zeroCount": "A count of zero repeats nothing.",
  "sokoban.error.zeroCount.remedy": "Remove it, or count from 1.",
  "sokoban.error.danglingCount": "A count has nothing after it to repeat.",
  "sokoban.error.danglingCount.remedy": "Put the count first, as in 3r or 5#.",
  "sokoban.error.brackets": "The brackets do not pair up.",
  "sokoban.error.brackets.remedy": "Give each ( its ), as in 2(dr).",
  "sokoban.error.groupsTooDeep": "Groups are nested too deep: the limit is {limit}.",
  "sokoban.error.groupsTooDeep.remedy": "Write some of them out.",
  "sokoban.error.notMoves": '"{character}" is not a move: those are l, u, r and d.',
  "sokoban.error.notMoves.remedy":
    "They stand for left, up, right and down. Counts work too: 3r2(ul).",
  "sokoban.error.variantMoves":
    "These moves jump or change players, as in reverse or multi-player Sokoban.",
  "sokoban.error.variantMoves.remedy": "Use a solution that was played forward by one player.",
  "sokoban.error.manyMarks": "The moves mark the current position (*) more than once.",
  "sokoban.error.manyMarks.remedy": "Keep one * at most.",
  "sokoban.error.tooManyMoves":
    "There are too many moves: the limit is {limit, number}, and boots wear out.",
  "sokoban.error.tooManyMoves.remedy": "Look for a count with too many digits.",
  "sokoban.error.datFields":
    "The line has {found, plural, one {# field} other {# fields}} in place of four.",
  "sokoban.error.datFields.remedy":
    "Write name;description;password;map. An empty field keeps its semicolon.",
  "sokoban.error.strayMap": "This line holds a map, but not as the last of four fields.",
  "sokoban.error.strayMap.remedy":
    "Write name;description;password;map, or give the map a line of its own.",
  "sokoban.error.xmlEntities": "The XML declares entities of its own, which are never expanded.",
  "sokoban.error.xmlEntities.remedy":
    "Delete the DOCTYPE, and write out the text that the entities stand for.",
  "sokoban.error.xmlTooDeep": "XML elements are nested too deep: the limit is {limit}.",
  "sokoban.error.xmlTooDeep.remedy": "Close each element before the next one opens.",
  "sokoban.error.xmlCutOff": "The XML ends in the middle of the collection.",
  "sokoban.error.xmlCutOff.remedy": "Download the file again.",
  "sokoban.loss.levels":
    "{count, plural, one {# level has no readable board and was} other {# levels have no readable board and were}} left out.",
  "sokoban.loss.authors":
    "This format cannot hold authors: left out of {count, plural, one {# level} other {# levels}}.",
  "sokoban.loss.descriptions":
    "This format cannot hold descriptions: left out of {count, plural, one {# level} other {# levels}}.",
  "sokoban.loss.notes":
    "This format cannot hold notes: left out of {count, plural, one {# level} other {# levels}}.",
  "sokoban.loss.translations":
    "This format cannot hold translations: left out of {count, plural, one {# level} other {# levels}}.",
  "sokoban.loss.passwords":
    "This format cannot hold passwords: left out of {count, plural, one {# level} other {# levels}}.",
  "sokoban.loss.pars":
    "This format cannot hold par scores: left out of {count, plural, one {# level} other {# levels}}.",
  "sokoban.loss.solutions":
    "This format cannot hold solutions: left out of {count, plural, one {# level} other {# levels}}.",
  "sokoban.loss.header": "This format cannot hold a collection's title, author or notes: left out.",
  "sokoban.loss.headerTranslations":
    "This format cannot hold the collection's own translations: left out.",
  "sokoban.loss.lineBreaks":
    "This format cannot hold line breaks in a description: joined up in {count, plural, one {# level} other {# levels}}.",
  "sokoban.loss.quoted":
    "This format cannot hold a semicolon, or a leading quote or <, in a field.\nIt was quoted in {count, plural, one {# level} other {# levels}}, which other programs may not understand.",
} satisfies Catalog;
