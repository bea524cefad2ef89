import {
  type Game,
  type Level,
  levelFile,
  LIMITS,
  message,
  printable,
  type Written,
} from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { readLevels } from "../library/collection.ts";
import type { Writer } from "../library/level_text.ts";
import { levelKey } from "../storage/level_key.ts";
import { withLostVariant } from "../storage/migrations.ts";
import { knownLevels, readJsonExport, writeJsonExport } from "./json_export.ts";
import { claimedSolution, isSameSolution, recordingOf, storedForm } from "./recordings.ts";
import type { Solution } from "./store.ts";

export interface SolvedLevel {
  readonly level: Level;
  readonly solutions: readonly Solution[];
}

/** `read` shows what an import would make of the text that `write` gives. */
interface Format {
  readonly write: Writer;
  read(text: string): Promise<readonly Level[] | undefined>;
}

/** A level that is in a pack or in the library comes with its credits. */
export async function solvedLevels(runtime: Runtime, game: Game): Promise<SolvedLevel[]> {
  const known = await knownLevels(runtime, game),
    order = new Map([...known.keys()].map((key, place) => [key, place]));
  const variants = [...new Set([...known.values()].map(({ variant }) => variant))];
  const place = (key: string): number => order.get(key) ?? order.size;
  return runtime.progress.records(game).filter(({ solutions }) => solutions.length > 0)
    .sort((a, b) =>
      place(a.key) - place(b.key) || a.title.localeCompare(b.title, "en", { numeric: true })
    )
    .map(({ key, title, solutions }) => {
      const { password: _, ...level } = known.get(key) ??
        withLostVariant(runtime.progress.solvedBoard(game, key), key, variants);
      return { level: { ...level, title: level.title ?? title }, solutions };
    });
}

/** Writes the format that was asked for, else the game's first, or JSON if that loses anything. */
export async function writeSolved(
  game: Game,
  solved: readonly SolvedLevel[],
  asked?: Writer,
): Promise<Written> {
  const write = asked ?? Object.values(game.writers ?? {}).at(0);
  const own = write && await writeChecked(game, solved, gameFormat(game, write));
  if (own?.isWhole || own && asked && own.losses.length > 0) return own;
  if (own && asked) return { ...own, losses: [message("export.notWhole")] };
  return writeChecked(game, solved, {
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
  format: Format,
): Promise<Written & { isWhole: boolean }> {
  const attempt = async (earlier?: readonly (Solution[] | undefined)[]) => {
    const levels = solved.map(({ level, solutions }, index) => ({
      ...level,
      solutions: solutions.map((solution, at) =>
        recordingOf(solution, earlier && (earlier[index]?.[at] ?? "unreadable"))
      ),
    }));
    const written = await format.write({ levels }), text = printable(written.text);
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
