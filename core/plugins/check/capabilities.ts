import { type Game, type Message, message } from "../../api/mod.ts";
import { trimmed } from "../../editor/canvas.ts";
import { searchWith } from "../../search/jobs.ts";
import type { Sample } from "./levels.ts";
import { asFault, demand, type Observer } from "./probe.ts";

/** A search only has to start and to answer. */
const SEARCH_MS = 300;

/** Calls each optional method of a game once, and looks at every message in what it gives. */
export async function tryCapabilities(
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
    reverse: async () => void await game.reverse?.(),
    movesTo: () => game.movesTo?.(start, level.board.join("\n")),
    type: () => game.controls?.type?.(turn, "a"),
    drag: () =>
      (["move", "drop"] as const).map((phase) =>
        game.controls?.drag?.(turn, { phase, from: corner, to: corner })
      ),
    editor: () => tryEditor(game, level),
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
  const editor = await game.editor?.();
  if (!editor) return;
  const { sketch } = trimmed(editor, level), search = () => searchWith({ timeLimit: SEARCH_MS });
  demand(game.writers && editor.blanks.length > 0, "check.editor");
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

/** Whatever in some data looks like a message. A state is the game's own affair. */
function* messagesIn(value: unknown): Generator<Message> {
  if (typeof value !== "object" || value === null) return;
  if ("key" in value && typeof value.key === "string") return yield value as Message;
  for (const [name, inner] of Object.entries(value)) {
    if (name !== "state" && name !== "ui") yield* messagesIn(inner);
  }
}
