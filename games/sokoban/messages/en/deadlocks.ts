import type { Catalog } from "../../../../core/mod.ts";

export default {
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
} satisfies Catalog;
