/**
 * Kirakó, a puzzle runtime for the terminal. Run as the main module, this is the `kirako` command.
 * Imported, it gives the plugin API and the two games, and starts nothing.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { levelFile, solve, sokoban } from "@kirako/kirako";
 *
 * const { levels } = await sokoban.read(levelFile("tiny.xsb", "######\n#@ $.#\n######"));
 * const verdict = await solve(sokoban, sokoban.start(levels[0].puzzle));
 * assertEquals(verdict, { status: "solved", moves: ["r", "R"] });
 * ```
 *
 * @module
 */
import type { Game } from "./core/game.ts";
import { callableByKey } from "./core/keys/callable_by_key.ts";
import qpuzzlerPlugin from "./games/qpuzzler/mod.ts";
import sokobanPlugin from "./games/sokoban/mod.ts";

export type {
  Binding,
  Command,
  CommandInfo,
  Controls,
  Drag,
  Effect,
  Interaction,
  Pointer,
  Turn,
} from "./core/command.ts";
export type {
  Arranging,
  Assessment,
  Blank,
  Brush,
  Editor,
  Revision,
  Sketch,
  Tool,
} from "./core/editor.ts";
export type { Accepted, Game, Reverse, Warning, Written } from "./core/game.ts";
export type { Refusal } from "./core/refusal.ts";
export { keyName } from "./core/keys/key_name.ts";
export {
  type Collection,
  type Credits,
  type Level,
  type LevelFile,
  levelFile,
  type LevelPack,
  type Recording,
  type Wording,
} from "./core/level.ts";
export { LIMITS } from "./core/levels/limits.ts";
export type { Drawing, Look, MarkKind, Role, Style, Surface } from "./core/look.ts";
export {
  type Catalog,
  type Message,
  message,
  type MessagePack,
  type Text,
} from "./core/messages.ts";
export { API_VERSION, type Plugin } from "./core/plugin.ts";
export { InputError, type Problem } from "./core/problem.ts";
export type {
  Display,
  Frame,
  KeyHint,
  List,
  Notice,
  Output,
  Renderer,
  Row,
  Target,
  Viewpoint,
} from "./core/renderer.ts";
export { type Random, seededRandom, shuffled } from "./core/runtime/random.ts";
export type {
  Ball,
  BoardPart,
  Cell,
  Clue,
  Grid,
  Guides,
  Mark,
  Panel,
  PanelItem,
  Point,
  Scene,
} from "./core/scene.ts";
export type { Hint, Order, Reason, Remark, Search, Step, Verdict } from "./core/search.ts";
export { splitSeed } from "./core/seed.ts";
export { solve } from "./core/solving/solve.ts";
export { textWidth, wrap } from "./core/text/layout.ts";
export { printable, printableJson } from "./core/text/printable.ts";
export type { Theme } from "./core/theme.ts";

/** The rules, formats, solver and generator of Q-Puzzler. Its puzzles and states are opaque. */
export const qpuzzler: Game = callableByKey(qpuzzlerPlugin.games![0]);

/** The rules, formats, solver and generator of Sokoban. Its puzzles and states are opaque. */
export const sokoban: Game = callableByKey(sokobanPlugin.games![0]);

// Not awaited: a plugin that imports this module would wait for it, and so for itself.
if (import.meta.main) import("./start.ts");
