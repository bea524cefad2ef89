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
} satisfies Catalog;
