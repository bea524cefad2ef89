import type { Catalog } from "../../../../core/mod.ts";

// The board shows the letters: box A goes to X, B is another box, Y another cell, Z a past push.
export default {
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
} satisfies Catalog;
