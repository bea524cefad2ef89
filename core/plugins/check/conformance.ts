import {
  type Game,
  levelFile,
  type Message,
  message,
  type Output,
  type Scene,
  seededRandom,
} from "../../api/mod.ts";
import type { Registry } from "../../app/registry.ts";
import { Translator } from "../../language/translator.ts";
import { tryCapabilities } from "./capabilities.ts";
import type { Sample } from "./levels.ts";
import { asFault, demand, guarded, type Observer } from "./probe.ts";
import { Trial } from "./trial.ts";

const LEVELS_TRIED = 5;
const SOLUTION_MOVES = 200;
const RANDOM_INPUTS = 40;
/** Until the first move: where a move takes several inputs, few random ones make one. */
const PATIENT_INPUTS = 1000;

/** Drawing is the slow part, so a position is drawn once in this many. */
const DRAW_EVERY = 8;

/**
 * Plays a few levels by their solutions and at random, and throws an `InputError` at the first
 * breach of the `Game` contract. The game's messages and the renderers come from the registry.
 */
export async function conform(
  game: Game,
  samples: readonly Sample[],
  registry: Registry,
): Promise<{ levels: number; moves: number }> {
  demand(samples.length, "check.noLevels");
  const observer = observerFor(registry);
  observer.checkMessage(message(`${game.id}.title`));
  const random = seededRandom(game.id);
  const stride = Math.ceil(samples.length / LEVELS_TRIED);
  const tried = samples.filter((_, index) => index % stride === 0);
  let moves = 0;
  for (const { level, solution = [] } of tried) {
    const guided = new Trial(game, level, observer);
    for (const move of solution.slice(0, SOLUTION_MOVES)) guided.play(move);
    guided.replay();
    const unguided = new Trial(game, level, observer);
    const inputs = (): number => moves + unguided.moves.length > 0 ? RANDOM_INPUTS : PATIENT_INPUTS;
    for (let i = 0; game.controls && i < inputs() && !unguided.isWon; i++) {
      unguided.randomInput(random);
    }
    unguided.replay();
    moves += guided.moves.length + unguided.moves.length;
  }
  demand(moves, "check.noMoves");
  await tryCapabilities(game, tried.find(({ solution }) => solution) ?? tried[0], observer);
  await tryGenerator(game).catch((thrown) => Promise.reject(asFault("generate", thrown)));
  return { levels: tried.length, moves };
}

/** Has every renderer draw a scene. */
export function drawWithAllRenderers(registry: Registry, scene: Scene): void {
  const translator = new Translator(registry.messages, () => 0);
  const output: Output = {
    write: () => {},
    size: () => ({ columns: 80, rows: 24 }),
    translate: (text) => translator.translate(text),
    theme: () => registry.theme(undefined),
    colorDepth: () => 24,
  };
  for (const renderer of registry.renderers) {
    guarded(`${renderer.id}.draw`, () => {
      const display = renderer.open(output),
        page = { title: [message("app.name")], notices: [], keys: [] };
      display.draw({ ...page, screen: "play", scene });
      display.draw({
        ...page,
        screen: "launcher",
        list: { length: 1, row: () => ({ label: "A" }), selected: 0 },
      });
      display.locate?.({ x: 0, y: 0 });
      display.scrollLimit?.();
      display.reset?.();
      display.close?.();
    });
  }
}

export function observerFor(registry: Registry): Observer {
  const english = new Translator(registry.messages, () => 0);
  let shown = 0;
  const checkMessage = (text: Message): void => {
    // Text that is missing, or that cannot be formatted, comes out as its key.
    demand(english.translate(text) !== text.key, "check.missingMessage", { key: text.key });
    for (const inner of Object.values(text.params ?? {})) {
      if (typeof inner === "object") checkMessage(inner);
    }
  };
  return {
    checkMessage,
    checkScene: (scene) =>
      shown++ % DRAW_EVERY === 0 ? drawWithAllRenderers(registry, scene) : undefined,
  };
}

async function tryGenerator(game: Game): Promise<void> {
  if (!game.generate) return;
  const order = { seed: "check", difficulty: 1, shouldStop: () => false, report: () => {} };
  const text = await game.generate(order);
  demand(text === await game.generate(order), "check.impure", { method: "generate" });
  const { levels } = await game.read(levelFile("generated", text));
  demand(levels.length === 1 && !levels[0].problem, "check.generated");
}
