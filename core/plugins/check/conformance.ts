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
import { trimmed } from "../../editor/canvas.ts";
import { Translator } from "../../language/translator.ts";
import { lineOf, playMoves } from "../../play/moves.ts";
import { searchWith } from "../../search/jobs.ts";
import * as shapes from "../code_shapes.ts";
import { listedMoves, type Sample } from "./levels.ts";
import { Playthrough } from "./playthrough.ts";
import { asFault, demand, demandShape, guarded, type Observer, pure } from "./probe.ts";

const LEVELS_TRIED = 5;
const SOLUTION_MOVES = 200;
const RANDOM_INPUTS = 40;
/** Where a move takes several inputs, few random ones make one, so the first move gets this many. */
const PATIENT_INPUTS = 1000;

/** Drawing is the slow part, so a position is drawn once in this many. */
const DRAW_EVERY = 8;

/** A search only has to start and to answer. */
const SEARCH_MS = 300;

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
    const guided = new Playthrough(game, level, observer);
    for (const move of solution.slice(0, SOLUTION_MOVES)) guided.play(move);
    guided.replay();
    const unguided = new Playthrough(game, level, observer);
    const inputs = (): number => moves + unguided.moves.length > 0 ? RANDOM_INPUTS : PATIENT_INPUTS;
    for (let i = 0; game.controls && i < inputs() && !unguided.isWon; i++) {
      unguided.randomInput(random);
    }
    for (let i = 0; game.moves && i < RANDOM_INPUTS && !unguided.isWon; i++) {
      unguided.randomMove(random);
    }
    unguided.replay();
    moves += guided.moves.length + unguided.moves.length;
  }
  demand(moves, "check.noMoves");
  for (const command of game.controls?.commands ?? []) {
    for (const { argument } of command.bindings ?? [{ argument: "" }]) {
      new Playthrough(game, tried[0].level, observer).hold(command, argument);
    }
  }
  if (game.controls?.point) new Playthrough(game, tried[0].level, observer).clickEdges();
  for (const sample of samples) tryListedMoves(game, sample);
  await tryCapabilities(game, tried.find(({ solution }) => solution) ?? tried[0], observer);
  await tryGenerator(game).catch((thrown) => Promise.reject(asFault("generate", thrown)));
  return { levels: tried.length, moves };
}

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

/** Follows a win, if one is known, and holds `moves`, `key` and `estimate` to what they promise. */
function tryListedMoves(game: Game, { level, solution = [] }: Sample): void {
  if (!game.moves) return;
  const start = game.start(level.puzzle);
  listedMoves(game, start);
  let left = playMoves(game, start, solution).counted;
  for (const { before, move } of lineOf(game, start, solution.slice(0, SOLUTION_MOVES))) {
    const key = pure("key", before, () => game.key?.(before));
    const estimate = pure("estimate", before, () => game.estimate?.(before));
    demandShape("key", shapes.moves, { key });
    demandShape("estimate", shapes.moves, { estimate });
    demand((estimate ?? 0) <= left, "check.estimate", { estimate: String(estimate), left });
    left -= playMoves(game, before, [move]).counted;
  }
}

async function tryGenerator(game: Game): Promise<void> {
  if (!game.generate) return;
  const order = { seed: "check", difficulty: 1, shouldStop: () => false, report: () => {} };
  const text = await game.generate(order);
  demand(text === await game.generate(order), "check.impure", { method: "generate" });
  const { levels } = await game.read(levelFile("generated", text));
  demand(levels.length === 1 && !levels[0].problem, "check.generated");
}

/** Calls each optional method of a game once, and looks at every message in what it gives. */
async function tryCapabilities(
  game: Game,
  { level, solution = [] }: Sample,
  observer: Observer,
): Promise<void> {
  const start = game.start(level.puzzle), [move] = solution, isSolved = solution.length > 0;
  const search = () => searchWith({ timeLimit: SEARCH_MS });
  const turn = { game: game.id, level, state: start, line: "", argument: "" },
    corner = { cell: { x: 0, y: 0 } };
  const calls: Record<string, () => unknown> = {
    solve: () => game.solve?.(start, search()),
    count: () => game.count?.(start, search()),
    hint: () => isSolved && game.hint?.(start, start, move),
    teach: () => isSolved && game.teach?.(start, solution, search()),
    streamline: () => isSolved && game.streamline?.(start, solution, search()),
    blame: () => game.blame?.(start, search()),
    nameMove: () => isSolved && game.nameMove?.(start, move),
    applyWithin: () => isSolved && game.applyWithin?.(start, move, search()),
    optimize: () =>
      isSolved && game.optimize && Array.fromAsync(game.optimize(start, solution, search())),
    reverse: async () =>
      game.reverse && demandShape("reverse", shapes.reverse, await game.reverse()),
    isDeadCell: () => game.isDeadCell?.(start, corner.cell),
    movesTo: () => game.movesTo?.(start, level.board.join("\n")),
    type: () => game.controls?.type?.(turn, "a"),
    drag: () =>
      (["move", "drop"] as const).map((phase) =>
        game.controls?.drag?.(turn, { phase, from: corner, to: corner })
      ),
    editor: () => tryEditor(game, level),
    likeness: () => game.likeness?.(level),
    print: () => game.print?.(start, search()),
    async toy() {
      const toy = await game.toy?.();
      if (toy) demandShape("toy", shapes.toy, toy);
      return toy && [toy.boards, toy.proofread(start, search()), toy.rescue(start, search())];
    },
  };
  for (const [name, write] of Object.entries(game.writers ?? {})) {
    calls[`writers.${name}`] = async () => {
      const { text, losses } = await write({ levels: [level] });
      demand(typeof text === "string" && Array.isArray(losses), "check.written", { name });
      return losses;
    };
  }
  for (const [name, call] of Object.entries(calls)) {
    try {
      for (const text of messagesIn(await call())) observer.checkMessage(text);
    } catch (thrown) {
      throw asFault(name, thrown);
    }
  }
}

async function tryEditor(game: Game, level: Sample["level"]): Promise<unknown> {
  if (!game.editor) return;
  const editor = await game.editor();
  demandShape("editor", shapes.editor, editor);
  demand(game.writers && editor.blanks.length > 0, "check.editor");
  const { sketch } = trimmed(editor, level), search = () => searchWith({ timeLimit: SEARCH_MS });
  const results: unknown[] = [
    editor.blanks,
    editor.view?.(sketch),
    editor.paint?.(sketch, { x: 0, y: 0 }, editor.brushes(sketch)[0].glyph),
  ];
  editor.arranging?.stateOf(sketch);
  for (const { id, asks, ...tool } of editor.tools ?? []) {
    results.push(
      message(`${game.id}.tool.${id}`),
      asks,
      tool.run?.(sketch, ""),
      await tool.search?.(sketch, search()),
    );
  }
  return [results, await Array.fromAsync(editor.assess?.(sketch, search()) ?? [])];
}

/** Yields whatever in some data looks like a message. A state is the game's own affair. */
function* messagesIn(value: unknown): Generator<Message> {
  if (typeof value !== "object" || value === null) return;
  if ("key" in value && typeof value.key === "string") return yield value as Message;
  for (const [name, inner] of Object.entries(value)) {
    if (name !== "state" && name !== "ui") yield* messagesIn(inner);
  }
}
