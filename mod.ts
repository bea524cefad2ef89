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
// Deno keeps an npm module's compiled code only if it is imported statically. The command needs these
// for its first frame, and compiling them anew would add a tenth to every start.
import "@formatjs/icu-messageformat-parser";
import "@std/cli/parse-args";
import "intl-messageformat";
import "valibot";
import type { Game } from "./core/api/mod.ts";

export * from "./core/api/mod.ts";
export { solve } from "./core/search/jobs.ts";

// The command loads a game when it is chosen, so only the library has them both at hand.
const games = import.meta.main
  ? undefined
  : await Promise.all([import("./games/qpuzzler/game.ts"), import("./games/sokoban/game.ts")]);

/** The rules, formats, solver and generator of Q-Puzzler. Its puzzles and states are opaque. */
export const qpuzzler: Game = games?.[0].qpuzzler!;

/** The rules, formats, solver and generator of Sokoban. Its puzzles and states are opaque. */
export const sokoban: Game = games?.[1].sokoban!;

// This module is its own search worker, so that whatever bundles or compiles it has the whole program.
if (import.meta.main && "WorkerGlobalScope" in globalThis) {
  // A job that arrives before there is a listener is lost, so nothing is awaited before this one.
  addEventListener("message", async (event) => {
    const [{ serve }, { builtIns }] = await Promise.all([
      import("./core/app/worker.ts"),
      import("./plugins/built_ins.ts"),
    ]);
    await serve((event as MessageEvent).data, builtIns);
  });
} else if (import.meta.main) {
  const { refuse, unmetRequirement } = await import("./core/app/requirements.ts");
  const unmet = unmetRequirement();
  if (unmet) await refuse(unmet, Object.values(await import("./plugins/messages/mod.ts")));
  const [{ start }, { builtIns }] = await Promise.all([
    import("./core/app/main.ts"),
    import("./plugins/built_ins.ts"),
  ]);
  start(builtIns, import.meta.url);
}
