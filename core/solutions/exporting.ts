import {
  type Collection,
  type Credits,
  type Game,
  type Level,
  levelFile,
  LIMITS,
  message,
  printable,
  type Written,
} from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { type MergedCollection, readLevels, sectionAt } from "../library/collection.ts";
import type { Writer } from "../library/level_text.ts";
import { levelKey } from "../storage/level_key.ts";
import { withLostVariant } from "../storage/migrations.ts";
import { knownLevels, readJsonExport, writeJsonExport } from "./json_export.ts";
import { placeIn, placesOf } from "./places.ts";
import { claimedSolution, isSameSolution, recordingOf, storedForm } from "./recordings.ts";
import type { Solution } from "./store.ts";

export interface SolvedLevel {
  readonly level: Level;
  readonly solutions: readonly Solution[];
  readonly collection?: string;
  /** This is its place in a collection that was asked for, counted from 1. */
  readonly number?: number;
}

/** `read` shows what an import would make of the text that `write` gives. */
interface Format {
  readonly write: Writer;
  read(text: string): Promise<readonly Level[] | undefined>;
}

/**
 * Gives all that is stored, collection by collection and each in its own order. A level that is in a
 * pack or in the library comes with its credits.
 */
export async function solvedLevels(runtime: Runtime, game: Game): Promise<SolvedLevel[]> {
  const known = await knownLevels(runtime, game), places = await placesOf(runtime, game);
  const variants = [...new Set([...known.values()].map(({ variant }) => variant))];
  const solved = runtime.progress.records(game).filter(({ solutions }) => solutions.length > 0)
    .map(({ key, title, solutions }) => {
      const drawn = known.get(key) ??
        withLostVariant(runtime.progress.solvedBoard(game, key), key, variants);
      const named = solutions.find(({ collection }) => collection)?.collection;
      const place = placeIn(places.get(key), named),
        level = { ...drawn, title: drawn.title ?? title };
      const rank = place?.rank ?? Number.MAX_VALUE;
      return { level, solutions, collection: named ?? place?.collection, rank };
    })
    .sort((a, b) =>
      a.rank - b.rank || a.level.title.localeCompare(b.level.title, "en", { numeric: true })
    );
  return [...Map.groupBy(solved, ({ collection }) => collection).values()].flat();
}

/** Gives the solved levels of a collection, counted from 1, with all the solutions that win them. */
export function solvedIn(
  { progress, translator }: Runtime,
  game: Game,
  source: MergedCollection,
  first: number,
  last: number,
): SolvedLevel[] {
  return source.levels.slice(first - 1, last).map((level, offset) => {
    const index = first - 1 + offset, section = sectionAt(source, index);
    // The unsolved levels are left out, so the place in the file no longer tells the number.
    const title = level.title || String(index + 1 - (section?.first ?? 0));
    const { title: collection } = translator.wording(section ?? source);
    const solutions = progress.solutions(game, level);
    return { level: { ...level, title }, solutions, collection, number: index + 1 };
  }).filter(({ solutions }) => solutions.length > 0);
}

/** One collection is named at the head of the file. Of several, each level names its own. */
function asCollection(solved: readonly SolvedLevel[], credits: Credits): Collection {
  const names = new Set(solved.map(({ collection }) => collection));
  const levels = solved.map(({ level: { password: _, ...level }, collection }) => {
    const note = `Collection: ${collection}`, { notes } = level;
    if (names.size === 1 || !collection || notes?.split("\n").includes(note)) return level;
    return { ...level, notes: notes ? `${note}\n${notes}` : note };
  });
  return names.size === 1 ? { ...credits, title: [...names][0], levels } : { levels };
}

/** Writes the format that was asked for, else the game's first, or JSON if that loses anything. */
export async function writeSolved(
  game: Game,
  solved: readonly SolvedLevel[],
  asked?: Writer,
  credits: Credits = {},
): Promise<Written> {
  const collection = asCollection(solved, credits);
  const write = asked ?? Object.values(game.writers ?? {}).at(0);
  const own = write && await writeChecked(game, solved, collection, gameFormat(game, write));
  if (own?.isWhole || own && asked && own.losses.length > 0) return own;
  if (own && asked) return { ...own, losses: [message("export.notWhole")] };
  return writeChecked(game, solved, collection, {
    write: writeJsonExport,
    read: (text) => Promise.resolve(readJsonExport(text)),
  });
}

function gameFormat(game: Game, write: Writer): Format {
  return {
    write,
    async read(text) {
      if (new TextEncoder().encode(text).length >= LIMITS.fileBytes) return undefined;
      const read = await readLevels(game, levelFile("export", text)).catch(() => undefined);
      return read?.levels;
    },
  };
}

/** Reads its own text back and, where the format changed something, writes that in the stamps. */
async function writeChecked(
  game: Game,
  solved: readonly SolvedLevel[],
  collection: Collection,
  format: Format,
): Promise<Written & { isWhole: boolean }> {
  const attempt = async (earlier?: readonly (Solution[] | undefined)[]) => {
    const levels = solved.map(({ solutions }, index) => ({
      ...collection.levels[index],
      solutions: solutions.map((solution, at) =>
        recordingOf(solution, earlier && (earlier[index]?.[at] ?? "unreadable"))
      ),
    }));
    const written = await format.write({ ...collection, levels }), text = printable(written.text);
    const read = await format.read(text);
    const back = solved.map((one, index) => read?.[index] && readBack(game, one, read[index]));
    const isWhole = solved.every(({ solutions }, index) =>
      solutions.every((solution, at) => back[index] && isSameSolution(solution, back[index][at]))
    );
    return { text, losses: written.losses, isWhole, back };
  };
  const first = await attempt();
  return first.isWhole ? first : attempt(first.back);
}

/** Gives what an import would store, if the board and the moves are still the same. */
function readBack(
  game: Game,
  { level, solutions }: SolvedLevel,
  read: Level,
): Solution[] | undefined {
  const { title = "", solutions: recordings = [], problem } = read;
  const isSame = !problem && levelKey(read) === levelKey(level) &&
    recordings.length === solutions.length &&
    solutions.every(({ moves }, at) => storedForm(game, recordings[at]) === moves);
  if (!isSame) return undefined;
  return solutions.map(({ moves, scores }, at) =>
    claimedSolution(recordings[at], { title, moves, scores, date: "" })
  );
}
