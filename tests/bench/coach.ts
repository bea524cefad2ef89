/**
 * Follows the coach through levels. Prints the share of steps with a reason that a person can use,
 * how often each kind was given, and how long a step takes to work out.
 *
 *     deno task bench coach GAME [FILE]
 *
 * @module
 */
import { Registry } from "../../core/app/registry.ts";
import { Analysis, runningOn } from "../../core/coach/analysis.ts";
import { loadPacks } from "../../core/language/translator.ts";
import { openLevelFile } from "../../core/library/level_file.ts";
import { playMoves } from "../../core/play/moves.ts";
import { searchWith } from "../../core/search/jobs.ts";
import { builtIns } from "../../plugins/built_ins.ts";

/** These admit that there is nothing to tell, or nothing new. */
const NO_REASON = ["none", "guess", "routine", "again"];

await loadPacks(builtIns.flatMap(({ messages = [] }) => messages));

const [id, path] = Deno.args,
  registry = new Registry(builtIns),
  game = (await registry.loadGame(id))!;
const packs = path ? [{ id: path, load: () => openLevelFile(path) }] : registry.packsOf(game);
const times: number[] = [];
for (const pack of packs) {
  const kinds = new Map<string, number>();
  let steps = 0, reasoned = 0;
  for (const level of (await game.read(await pack.load())).levels) {
    let state = game.start(level.puzzle);
    const analysis = new Analysis(game, state, level.solutions?.map(({ moves }) => moves) ?? []);
    while (!game.isWon(state)) {
      const began = performance.now();
      const step = await analysis.step(runningOn(game, searchWith({ timeLimit: 10_000 })), state);
      times.push(performance.now() - began);
      if ("status" in step) break;
      steps++;
      const kind = step.why?.id ?? "none";
      kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
      if (!NO_REASON.includes(kind)) reasoned++;
      analysis.noteTold(state, step);
      state = playMoves(game, state, step.moves).state;
    }
  }
  console.log(`${pack.id}: ${reasoned} of ${steps} steps, ${Math.floor(reasoned / steps * 100)}%`);
  console.log(
    `  ${[...kinds].sort((a, b) => b[1] - a[1]).map((kind) => kind.join(" ")).join(", ")}`,
  );
}
times.sort((a, b) => a - b);
const at = (share: number) => times[Math.floor((times.length - 1) * share)].toFixed(1);
console.log(`median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, worst ${at(1)} ms`);
