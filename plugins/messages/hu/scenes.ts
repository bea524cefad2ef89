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
  "action.look.zoom": "nagyítás, kicsinyítés, akár az egész pályáig",
  "action.look.pan": "a kép mozgatása; a szélső nyilakkal is",
  "action.look.dead": "a holt mezők satírozása, be vagy ki",
  "action.look.board": "az egész tábla felolvasása",
  "look.deadShown": "Satírozott mezőről a láda sosem ér célba. Tolni tilos!",
  "look.deadHidden": "A holt mezők megvannak, csak leszedtük a táblát.",
  "speech.askForBoard": "Az egész táblához írd be: [[look.board]].",
  "speech.player":
    "Itt állsz: {cell}{role, select, playerOnGoal {, célmezőn} other {}}. Balra {left}, fent {up}, jobbra {right}, lent {down}.",
  "speech.role":
    "{role, select, floor {padló} goal {célmező} box {láda} boxOnGoal {láda a célon} wall {fal} void {semmi} slot {üres} on {bekapcsolva} off {kikapcsolva} other {elem}}",
  "speech.empty": "Üres: {cells}.",
  "speech.emptyCount": "Üres mezők száma: {count}.",
} satisfies Catalog;
