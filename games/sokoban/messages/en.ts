import type { Catalog } from "../../../core/api/mod.ts";

export default {
  "sokoban.title": "Sokoban",
  "sokoban.tagline": "Push boxes. Regret it. Push again",
  "sokoban.rules":
    "Push every box onto a goal. You can push one box at a time, and you can never pull. With the mouse: click the floor to walk there, or click a box and then the place where it should go. Pasted LURD text is played.",
  "sokoban.won": [
    "All delivered! Not one box was left with a neighbour.",
    "All delivered! You are Employee of the Month. Also the only employee.",
    "All delivered! The forklift has asked for your autograph.",
    "All delivered! And on the very day that the text message promised.",
    "All delivered! Nobody tell management how fast that can be done.",
    "All delivered! Your back has filed a complaint, but it is proud too.",
    "All delivered! Sisyphus would like to know if you give lessons.",
  ],
  "sokoban.status.deliver": "DELIVER {left}/{boxes}",
  "sokoban.status.steps": "STEPS {steps}",
  "sokoban.status.pushes": "PUSHES {pushes}",
  "sokoban.metric.pushes": "{count, plural, one {# push} other {# pushes}}",

  "sokoban.refusal.notAMove": "{move} is not a move. The moves are l, u, r and d.",
  "sokoban.refusal.wall": [
    "That is a wall. It has seniority.",
    "A wall. It is load-bearing; you are merely load-pushing.",
    "The wall stays. It has a permanent contract.",
    "Wall. The platform for the wizard school is elsewhere.",
    "A wall is in the way, and has been all morning.",
  ],
  "sokoban.refusal.boxAtWall": [
    "The box is against a wall. It will not get any flatter.",
    "There is a wall behind that box, and it is pushing back.",
    "The box has hit a wall, as we all do some days.",
    "Box, meet wall. Neither is going anywhere.",
  ],
  "sokoban.refusal.boxAtBox": [
    "One box at a time. It is in the union agreement.",
    "Two boxes in a row? Not on these wages.",
    "There is another box behind it. They have formed a queue.",
    "You cannot push two boxes. Your spine thanks you for asking.",
  ],
  "sokoban.warning.deadSquare": [
    "That box can never reach a goal now. Undo, and nobody need know.",
    "No goal can be reached from there. The box has retired. Undo?",
    "That box is lost for good, like a parcel marked fragile. Undo?",
  ],
  "sokoban.warning.frozen": [
    "That box is jammed for ever. Undo, or call it furniture.",
    "Jammed: that box will never move again. Undo before it takes root.",
    "That box is wedged in for good. Undo, unless you wanted a new wall.",
  ],
  "sokoban.hint":
    "Push the box in row {row}, column {column} {direction, select, L {to the left} U {up} R {to the right} other {down}}.",

  "sokoban.pick.where": "Where to? The box can reach every cell marked with a plus.",
  "sokoban.pick.none": "No box can be pushed from here. Enjoy the break.",
  "sokoban.pick.stuck": [
    "That box cannot be pushed just now. It is in a meeting.",
    "You cannot get that box moving from here. Nor can a stern look.",
    "That box cannot go anywhere yet, and seems fine with that.",
  ],
  "sokoban.pick.notThere": [
    "The box cannot get there. That address is outside the delivery area.",
    "No pushes lead there. Pick a cell with a plus.",
    "The box cannot get there, and air freight is not in the budget.",
  ],
  "sokoban.walk.where": "Pick a place to walk to, or a box to push.",
  "sokoban.walk.noWay": [
    "You cannot get there. Teleporting is for senior staff.",
    "There is no way there, whatever the satnav says.",
    "You cannot walk there, and climbing voids the insurance.",
  ],

  "sokoban.help.type": "left, up, right, down; many at once: 3rul",
  "sokoban.help.walk": "walk and push",
  "sokoban.help.run": "run, or push a box far",
  "sokoban.help.pick": "pick a box, to send it somewhere",
  "sokoban.help.cursor": "point at a place to walk to",
  "sokoban.label.walk": "move",
  "sokoban.label.pick": "box",
  "sokoban.status.pulls": "PULLS {pulls}",
  "sokoban.label.pull": "pull",
  "sokoban.label.walkOnly": "just walk",
  "sokoban.reverse.begin": "Step away from a box to pull it. Until then you may climb over boxes.",
  "sokoban.reverse.keys": "The rings are where the boxes began.",
  "sokoban.refusal.noPushing": "No pushing here. The sign on the door says PULL.",
  "sokoban.refusal.nothingToPull": "There is no box behind you to pull.",
  "sokoban.pack.classic": "Two classics",
  "sokoban.series.rooms": "Rooms and corridors",
  "sokoban.series.classic": "Classic, crowded",
  "sokoban.rules.typed":
    "Push every box onto a goal. You can push one box at a time, and you can never pull. Type l, u, r or d for a step, or several at once.",
  "sokoban.pick.whereNot": "Where to? It can reach every plus. From a cross there is no way home.",

  "sokoban.warning.tooFewGoals": [
    "{boxes} boxes, {goals, plural, one {one goal} other {# goals}} within their reach. Musical chairs is over: undo.",
    "These {boxes} boxes can reach only {goals, plural, one {one goal} other {# goals}}, and boxes do not share. Undo?",
    "Only {goals, plural, one {one goal} other {# goals}} for these {boxes} boxes. The warehouse is overbooked: undo.",
  ],
  "sokoban.warning.blockedGoal": [
    "Stuck on its goal, that box bars the way to another. Undo?",
    "That box is home for good, and blocks the hall for the rest. Undo?",
    "That box can never move again, and another needs to get past. Undo?",
  ],
  "sokoban.warning.corral": [
    "Those boxes fence off a corner, and every way in jams one. Undo?",
    "You cannot get behind those boxes without jamming one. Fine fence. Undo?",
    "Those boxes have locked you out, and any push on them jams one. Undo?",
  ],

  // The board shows the letters: box A goes to X, B is another box, Y another cell, Z a past push.
  "sokoban.where.box": "Think about box A.",
  "sokoban.where.boxOnGoal": "Box A is on a goal, but think about moving it.",
  "sokoban.where.goal": "Think about goal X: it comes next.",

  "sokoban.why.farGoal":
    "Fill X first, with A: {count, plural, one {a box on the marked goal} other {boxes on the marked goals}} would wall it off.",
  "sokoban.why.wrongWay":
    "A cannot go straight to X. It has to go the wrong way first: at Y you can get behind it.",
  "sokoban.why.andWrongWay": "{why} A has to go the wrong way first.",
  "sokoban.why.lastBox": "A is the last box out, and X is the last free goal.",
  "sokoban.why.onlyBox": "No box but A can ever reach goal X.",
  "sokoban.why.onlyGoal": "X is the only goal that A can ever reach.",
  "sokoban.why.harmless": "A can go to goal X now: there it blocks neither you nor another box.",
  "sokoban.why.door":
    "A blocks the only door to the marked floor. With A on X, you can get through.",
  "sokoban.why.otherSide":
    "You need the marked floor, beyond A. Push A out to Y, walk round it, and push it back.",
  "sokoban.why.getBehind":
    "To push B you have to stand on Y, and you cannot get there yet. Pushing A to X opens the way.",
  "sokoban.why.inTheWay":
    "B can reach no goal while A stands there. {place, select, goal {On goal X, A is out of its way.} other {Park A on X to let it pass.}}",
  "sokoban.why.letPass":
    "B is to go to Y, but A is in the way. {place, select, goal {Push A to goal X} other {Park A on X}} to make room.",
  "sokoban.why.letPassHere":
    "B is to go where A stands now. {place, select, goal {Push A to goal X} other {Park A on X}} to make room.",
  "sokoban.why.order": "Take A to X before B goes to Y: from there, B would bar its way.",
  "sokoban.why.onlyPush":
    "{count, plural, =0 {You can push no box but A.} other {Every push of another box loses.}} So A goes first, to X.",

  "sokoban.what.to": "Push A to X: {route}.",
  "sokoban.what.back": "Push A away and back: {route}.",
  "sokoban.what.leg": "{count} {way}",
  "sokoban.what.legs": "{first}, {second}",
  "sokoban.what.more": "{route}, and on along the arrows",

  "sokoban.lost.corner":
    "The marked {count, plural, one {box is in a corner} other {boxes are in corners}}, and you cannot pull.",
  "sokoban.lost.deadSquare":
    "No pushes take the marked {count, plural, one {box} other {boxes}} to a goal, even in an empty room.",
  "sokoban.lost.frozen":
    "The marked {count, plural, one {box is} other {boxes are}} jammed: no push that is left leads to a goal.",
  "sokoban.lost.noBox": "No box can reach the marked {count, plural, one {goal} other {goals}}.",
  "sokoban.lost.tooFewGoals":
    "The {count} marked boxes can reach only {goals, plural, one {one goal} other {# goals}} between them.",
  "sokoban.lost.blockedGoal":
    "The marked {count, plural, one {box is stuck on its goal, and leaves} other {boxes are stuck on their goals, and leave}} another box with none that it can reach.",
  "sokoban.lost.corral":
    "The marked {count, plural, one {box seals} other {boxes seal}} off an area, and there is no way in that does not jam a box.",
  "sokoban.lost.jam":
    "{count, plural, one {You cannot get behind the marked box so as to push it to a goal.} other {The # marked boxes are in each other’s way: they cannot all reach goals, even alone.}}",
  "sokoban.lost.push":
    "the push {way, select, left {to the left} right {to the right} up {up} other {down}} from Z",
  "sokoban.aim.to": "Get A to X.",
  "sokoban.aim.then": "Get A to X; then it is B’s turn.",
  "sokoban.aim.back": "Get A to X, and back to where it is.",

  "sokoban.editor.about":
    "Type # wall, $ box, . goal, @ player, * box on a goal, + player on a goal, and a space for floor. Enter starts the next row. Or pick a brush and drag; the right button erases.",
  "sokoban.editor.atMost": "at most {count, plural, one {# push} other {# pushes}}",
  "sokoban.editor.rating": "rating {rating}, difficulty {grade}/5",
  "sokoban.editor.open": "The walls are not closed, and there is a draught. A tool closes them.",
  "sokoban.editor.unused":
    "The shortest solution does not use the {count, plural, one {marked cell} other {# marked cells}}.",
  "sokoban.editor.noInside":
    "Put down a player, a box or a goal first, so that I know which side is in.",
  "sokoban.editor.notSolvable": "It has no solution, so none of the floor is used.",
  "sokoban.editor.trimmed":
    "{count, plural, =0 {All of the floor is used.} one {# cell is walled up.} other {# cells are walled up.}}",
  "sokoban.editor.noGoals": "Draw a room with goals in it first.",
  "sokoban.editor.tooRoomy":
    "This room has too many positions to go through. Try less floor, or fewer goals.",
  "sokoban.editor.hardest": "I found no harder start in this room. Well done, you monster.",
  "sokoban.editor.start": "Rating {rating}, {pushes, plural, one {# push} other {# pushes}}",
  "sokoban.tool.close": "Close the walls",
  "sokoban.tool.trim": "Trim unused floor",
  "sokoban.tool.turn": "Turn",
  "sokoban.tool.mirror": "Mirror",
  "sokoban.tool.harder": "Make it harder",
  "word.close": "close",
  "word.trim": "trim",
  "word.turn": "turn",
  "word.mirror": "mirror",
  "word.harder": "harder",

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
