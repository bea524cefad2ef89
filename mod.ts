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
import { builtIns } from "./built_ins.ts";
import { main } from "./core/cli/main.ts";
import { denoSystem } from "./core/runtime/deno_system.ts";
import type { Game } from "./core/mod.ts";
import config from "./deno.json" with { type: "json" };
import qpuzzlerPlugin from "./games/qpuzzler/mod.ts";
import sokobanPlugin from "./games/sokoban/mod.ts";

export type * from "./core/mod.ts";
export { API_VERSION, InputError, levelFile, message, seededRandom } from "./core/mod.ts";
export { solve } from "./core/solving/solve.ts";

/** The rules, formats, solver and generator of Q-Puzzler. Its puzzles and states are opaque. */
export const qpuzzler: Game = qpuzzlerPlugin.games![0];

/** The rules, formats, solver and generator of Sokoban. Its puzzles and states are opaque. */
export const sokoban: Game = sokobanPlugin.games![0];

if (import.meta.main) {
  const system = denoSystem(new URL("./worker.ts", import.meta.url));
  // A read that is still pending on the terminal would keep the process alive.
  Deno.exit(await main(Deno.args, system, { version: config.version, builtIns }));
}
