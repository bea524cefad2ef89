import type { Catalog } from "../../../core/mod.ts";

export default {
  "scene.arrows": "Arrows: {arrows}",
  "scene.cell": "row {row}, column {column}",
  "scene.left": "left",
  "scene.up": "up",
  "scene.right": "right",
  "scene.down": "down",
  "plugin.expected.colors": 'the name of a style, "palette", or an object with fg and bg',
  "action.look.turn": "turn the picture of the pile; so does a click on it",
  "action.look.zoom": "larger or smaller tiles, down to the whole level",
  "action.look.pan": "move the view; or click an arrow at the edge",
  "action.look.dead": "shade the squares where a box would be lost",
  "action.look.board": "read out the whole board",
  "look.deadShown": "A box on a shaded square never gets home.",
  "look.deadHidden": "The dead squares are still there. You just can't see them.",
  "speech.askForBoard": "Type [[look.board]] to hear the whole board.",
  "speech.player":
    "You are at {cell}{role, select, playerOnGoal {, on a goal} other {}}. Left {left}, up {up}, right {right}, down {down}.",
  "speech.role":
    "{role, select, floor {floor} goal {goal} box {box} boxOnGoal {box on a goal} wall {wall} void {nothing} slot {empty} on {on} off {off} other {piece}}",
  "speech.empty": "Empty: {cells}.",
  "speech.emptyCount": "Empty cells: {count}.",
} satisfies Catalog;
