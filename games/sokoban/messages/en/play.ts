import type { Catalog } from "../../../../core/mod.ts";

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
  "sokoban.rules.typed":
    "Push every box onto a goal. You can push one box at a time, and you can never pull. Type l, u, r or d for a step, or several at once.",
  "sokoban.pick.whereNot": "Where to? It can reach every plus. From a cross there is no way home.",
} satisfies Catalog;
