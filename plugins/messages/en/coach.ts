import type { Catalog } from "../../../core/mod.ts";

export default {
  "action.nudge": "a hint, rung by rung: where, why, what, and play it",
  "action.explain": "walk through the rest, with the reasons",
  "word.nudge": "nudge",
  "word.explain": "explain",
  "confirm.explain": "Press {key} again for a walkthrough. It counts as help.",
  "cli.explain": "print a walkthrough, with a reason for each step",
  "count.helped": "(counts as help)",

  "coach.winnable": "Still winnable. {where}",
  "coach.justWinnable": "Still winnable.",
  "coach.noReason": "I know no short reason for this step: I found it by search.",
  "coach.next.why": "{text} ([[nudge]]: why? That counts as help.)",
  "coach.next.move": "{text} ([[nudge]]: show a move. That counts as help.)",
  "coach.next.what": "{text} ([[nudge]]: show me)",
  "coach.next.play": "{text} ([[nudge]]: play it)",

  "coach.lost": "This cannot be won any more. {why}",
  "coach.slip":
    "It was lost by {move}. ([[nudge]]: go back {steps, plural, one {# step} other {# steps}})",
  "coach.move": "the move {move}",
  "coach.avoid": "This time, avoid {move}.",

  "coach.walkthrough": "Walkthrough",
  "coach.preparing": "Working out the reasons...",
  "coach.nothingToExplain": "This position cannot be won. [[nudge]] says why, and leads back.",
  "coach.step": "{number}/{count}: {text}",

  "coach.marked": "Marked: {cells}{more, plural, =0 {} other { and # more}}.",
  "coach.letter": "{letter} = {cell}",
  "coach.letters": "({letters})",
  "won.noStreak": "No streak for this one: I did the playing.",
  "coach.aim": "{aim} I know no short reason: I found it by search.",
} satisfies Catalog;
