import type { Catalog } from "../../../../core/mod.ts";

export default {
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
} satisfies Catalog;
