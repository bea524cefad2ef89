import type { Catalog } from "../../../core/mod.ts";

export default {
  "scene.arrows": "Nyilak: {arrows}",
  "scene.cell": "{row}. sor, {column}. oszlop",
  "scene.left": "balra",
  "scene.up": "fel",
  "scene.right": "jobbra",
  "scene.down": "le",
  "plugin.expected.colors": 'egy stílus neve, "palette", vagy fg és bg mezős objektum',
  "action.look.turn": "a kupac képének forgatása; kattintásra is fordul",
} satisfies Catalog;
