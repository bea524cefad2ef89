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
    "All delivered! The boxes have left you five stars.",
    "All delivered! Even the ones marked THIS WAY UP.",
    "All delivered! The stocktaker wept, and had to sit down.",
    "All delivered! You may have the good trolley tomorrow.",
    "All delivered! Head office thinks there are six of you.",
    "All delivered! And you never once had to pull.",
    "All delivered! The tea break is officially yours.",
    "All delivered! Nothing rattled. Well, almost nothing.",
    "All delivered! The floor has never looked so spacious.",
    "All delivered! They will name a pallet after you.",
    "All delivered! The warehouse cat opened one eye. High praise.",
    "All delivered! Signed for, legibly. A first.",
    "All delivered! Archimedes needed a lever. You did not.",
    "All delivered! The night shift will have nothing to complain about.",
    "All delivered! Your friends must never learn this before they move house.",
    "All delivered! The clipboard has run out of things to tick.",
    "All delivered! Days since the last stuck box: one, and counting.",
  ],
  "sokoban.status.deliver": "DELIVER {left}/{boxes}",
  "sokoban.status.steps": "STEPS {steps}",
  "sokoban.status.pushes": "PUSHES {pushes}",
  "sokoban.metric.pushes": "{count, plural, one {# push} other {# pushes}}",
  "sokoban.metric.pushes.name": "pushes",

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
  "sokoban.reverse.rules":
    "Backwards, you pull the boxes off their goals. The goals on this board are where the boxes stand in your forward game. Bring the boxes to any position of that game, with a way for you to walk to its player, and the two games join and win the level. With the mouse: click the floor to walk there, or click a box and then the place where it should go.",
  "sokoban.reverse.rules.typed":
    "Backwards, you pull the boxes off their goals. The goals on this board are where the boxes stand in your forward game. Bring the boxes to any position of that game, with a way for you to walk to its player, and the two games join and win the level. Type l, u, r or d to walk, and a capital to step and pull the box behind you.",
  "sokoban.reverse.begin": "Step away from a box to pull it. Until then you may climb over boxes.",
  "sokoban.reverse.begin.typed":
    "A capital L, U, R or D steps and pulls. Until the first pull you may climb over boxes.",
  "sokoban.reverse.goals": "The goals show where the boxes stand in your forward game.",
  "sokoban.reverse.wrongSide":
    "The boxes match, but you cannot walk to where you stood: row {row}, column {column}.",
  "sokoban.reverse.apart": "APART {left}/{boxes}",
  "sokoban.reverse.help.walk": "walk, and pull the box behind you",
  "sokoban.reverse.help.run": "walk without pulling",
  "sokoban.reverse.help.type": "small letters walk, and capitals pull: 2lU",
  "sokoban.reverse.none": "No box can be pulled from here. Enjoy the break.",
  "sokoban.reverse.stuck": "You have no room to pull that box. It takes two free cells in a row.",
  "sokoban.reverse.notThere": "No pulls lead there. Pick one of the marked cells.",
  "sokoban.reverse.walk": "Pick a place to walk to, or a box to pull.",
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

  "sokoban.why.goalOrder":
    "Fill X before Y: a box on Y{count, plural, =0 {} one {, with the marked one,} other {, with the marked ones,}} would cut X off.",
  "sokoban.why.goalsInOrder":
    "These goals have an order: X first, then {last, plural, =3 {2 and 3} other {2 to #}}. Filled too soon, each cuts off the one before it.",
  "sokoban.why.farGoal":
    "Do not leave X for last: with boxes on all the marked goals, no box could get to it.",
  "sokoban.why.leaveGoal":
    "{count, plural, =0 {A has to leave its goal: while it stays there,} one {A or the marked box has to leave its goal: while both stay,} other {A or a marked box has to leave its goal: while they all stay,}} {harm}.",
  "sokoban.why.notYet":
    "Goal Y is a trap: with A there{count, plural, =0 {} one { and the marked box} other { and the marked boxes}}, {harm}. {stay, select, home {A belongs on X.} other {Let A wait on X.}}",
  "sokoban.why.wayOut":
    "The short way to X leaves you {spot, select, A {where A is now} other {on Y}}, and then {harm}. Bring A in from another side.",
  "sokoban.why.goesFirst":
    "A has to move before goal Y is filled: a box there{count, plural, =0 {} one {, with the marked one,} other {, with the marked ones,}} would leave it no way to a goal.",
  "sokoban.why.turnRound":
    "You cannot get behind A to push it straight to X. Take it to Y first, where there is room to turn it round.",
  "sokoban.why.detour":
    "A has to move away from X first, to Y: on the direct way there is no room for you to stand behind it.",
  "sokoban.why.wrongWay":
    "A has to go the wrong way first. Here you cannot get behind it to push it straight home, but on X you can.",
  "sokoban.why.onlyBox": "B is close to goal X, but can never get there. Only A can.",
  "sokoban.why.onlyGoal":
    "X is the only goal that A can ever reach{spot, select, Y {, however close Y looks} other {, so do not give it to B}}.",
  "sokoban.why.door":
    "A blocks the only door to the marked floor. With A on X, you can get through.",
  "sokoban.why.otherSide":
    "You need the marked floor, beyond A. Push A out to Y, walk round it, and push it back.",
  "sokoban.why.getBehind":
    "B has no safe push from where you can walk. It has one from {spot, select, A {where A stands} other {Y}}, and with A on X you can get there.",
  "sokoban.why.clearWay":
    "B is to go home to {spot, select, A {the goal under A} other {Y}}. {count, plural, =0 {A stands where you or B have to be for that.} other {You and B need the marked lane, and A is in it.}} On X it is out of the way.",
  "sokoban.why.onlyPlace":
    "X is the one place for A to wait: on any marked cell it would keep B from going to {spot, select, A {where A is now} other {Y}}.",
  "sokoban.why.onlyPush":
    "Every push that you can give {count, plural, one {the marked box} other {a marked box}} now loses, so it has to be A that moves.",
  "sokoban.harm.shutOff": "you cannot get to B",
  "sokoban.harm.stuck": "B can reach no goal",
  "sokoban.harm.unfilled":
    "no box can reach {name, select, A {the goal under A} other {goal {name}}}",
  "sokoban.routine":
    "{count, plural, one {A is the last box out, and X is the last free goal.} other {I have no trick to tell: A can go home to X, and no box has to wait any more.}}",

  "sokoban.again": "The same idea again: {idea}.",
  "sokoban.again.goalOrder": "X is the next goal in the order",
  "sokoban.again.leaveGoal": "A is on a goal, but in the way",
  "sokoban.again.notYet": "goal Y is a trap, so A goes to X",
  "sokoban.again.wayOut": "mind which side of X you end up on",
  "sokoban.again.goesFirst": "move A before goal Y is filled",
  "sokoban.again.turnRound": "turn A round at Y",
  "sokoban.again.detour": "A gets to X by way of Y",
  "sokoban.again.wrongWay": "A goes the wrong way first",
  "sokoban.again.onlyBox": "only A can reach X",
  "sokoban.again.onlyGoal": "A can reach no goal but X",
  "sokoban.again.door": "A blocks a door",
  "sokoban.again.otherSide": "push A out and back, to get past it",
  "sokoban.again.getBehind": "A on X lets you get behind B",
  "sokoban.again.clearWay": "A clears the lane for B",
  "sokoban.again.onlyPlace": "only on X does A let B pass",
  "sokoban.again.onlyPush": "only A can move safely",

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
  "sokoban.aim.home": "A goes home to X now.",
  "sokoban.aim.park": "Let A wait on X.",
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
  "sokoban.error.unmatchedSolutions":
    "This was left unread: it does not hold {count, plural, one {a solution for the level} other {one solution for each of the # levels}} beside it.",
  "sokoban.error.unmatchedSolutions.remedy": "Put each solution under its board.",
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
