import * as v from "valibot";
import type { Game, Written } from "../game.ts";
import { type Level, levelFile, type Recording } from "../level.ts";
import { loadCollection } from "../levels/bundled.ts";
import { message } from "../messages.ts";
import { compareScores } from "../play/moves.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { levelKey } from "../storage/level_key.ts";
import type { Solution } from "../storage/solutions.ts";

const PORTABLE = v.object({
  kirako: v.literal(1),
  levels: v.array(v.object({
    title: v.optional(v.string()),
    board: v.array(v.string()),
    variant: v.optional(v.string()),
    solutions: v.array(v.object({
      title: v.string(),
      moves: v.string(),
      author: v.optional(v.string()),
      notes: v.optional(v.string()),
      marks: v.optional(v.array(v.picklist(["own", "helped"]))),
    })),
  })),
});

/** Every level that has a solution, with those. It needs no file, but knows more with one. */
export async function solvedLevels(runtime: Runtime, game: Game): Promise<Level[]> {
  const known = await knownLevels(runtime, game),
    order = new Map([...known.keys()].map((key, place) => [key, place]));
  // Release 1.0.0 stored no variant with a solution, but its key tells which one it was.
  const variants = [undefined, ...new Set([...known.values()].map(({ variant }) => variant))];
  const place = (key: string): number => order.get(key) ?? order.size;
  return runtime.progress.records(game).filter(({ solutions }) => solutions.length > 0)
    .sort((a, b) =>
      place(a.key) - place(b.key) || a.title.localeCompare(b.title, "en", { numeric: true })
    )
    .map(({ key, title, solutions }) => {
      const [{ board, variant: stored }] = solutions;
      const variant = stored ?? variants.find((variant) => levelKey({ board, variant }) === key);
      const { password: _, ...level } = known.get(key) ?? { title, board, variant };
      return {
        ...level,
        solutions: solutions.toSorted((a, b) => compareScores(a.scores, b.scores)).map(recordingOf),
      };
    });
}

/** A stored solution as a file would hold it. */
export function recordingOf({ moves, scores, assisted, imported }: Solution): Recording {
  const title = `Solution ${Object.values(scores).join("/")}`;
  const marks = [...imported ? [] : ["own" as const], ...assisted ? ["helped" as const] : []];
  return {
    title: imported?.name ?? title,
    moves,
    author: imported?.author,
    notes: imported?.notes,
    marks,
  };
}

/** In the game's first format if solutions come out of that again, and else in a portable JSON. */
export async function writeWithSolutions(game: Game, levels: readonly Level[]): Promise<Written> {
  const [write] = Object.values(game.writers ?? {});
  const sample = await write?.({ levels: levels.slice(0, 1) });
  const back = sample && await game.read(levelFile("export", sample.text));
  if (back?.levels[0]?.solutions?.length) return write({ levels });
  return { text: JSON.stringify(v.parse(PORTABLE, { kirako: 1, levels })), losses: [] };
}

/** The levels of that JSON. Each needs its puzzle, and so has to be known here. */
export async function portableLevels(
  runtime: Runtime,
  game: Game,
  text: string,
): Promise<Level[] | undefined> {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), PORTABLE), text);
  if (!parsed.success) return undefined;
  const known = await knownLevels(runtime, game);
  return parsed.output.levels.map((level) => ({
    ...known.get(levelKey(level)) ?? { problem: { cause: message("import.unknownLevel") } },
    ...level,
  }));
}

/** The levels of the game's packs and of the library, by key. A file that has gone gives none. */
async function knownLevels(runtime: Runtime, game: Game): Promise<Map<string, Level>> {
  const known = new Map<string, Level>();
  for (const path of [undefined, ...runtime.progress.library.all(game).map(({ path }) => path)]) {
    const collection = await loadCollection(runtime, game, path).catch(() => undefined);
    for (const level of collection?.levels ?? []) {
      if (!level.problem && !known.has(levelKey(level))) known.set(levelKey(level), level);
    }
  }
  return known;
}
