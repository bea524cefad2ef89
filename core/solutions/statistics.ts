import { type Game, message, type Row, type Text } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { clockText, listText } from "../language/phrases.ts";
import type { MergedCollection } from "../library/collection.ts";
import { type Titles, titlesOf } from "../library/library.ts";
import { gameName } from "../library/names.ts";
import { loadCollection } from "../library/packs.ts";
import { showTable } from "../session/dialogs.ts";
import type { Session } from "../session/session.ts";
import { levelKey } from "../storage/level_key.ts";
import type { LevelRecord } from "../storage/progress.ts";
import { bestText, solutionBadge } from "./scores.ts";
import { isAssisted } from "./store.ts";

interface GameStatistics {
  readonly game: Game;
  readonly solved: number;
  /** This many levels were solved, but never without help. */
  readonly assisted: number;
  /** This many levels were begun and not solved. */
  readonly started: number;
  readonly ms: number;
  readonly streak: number;
  /** Solved levels come first, and each group is in the natural order of titles. */
  readonly levels: readonly LevelRecord[];
}

export function statistics({ registry, progress }: Runtime): GameStatistics[] {
  const collator = new Intl.Collator(undefined, { numeric: true });
  return registry.loadedGames().map((game) => {
    const levels = progress.puzzleRecords(game).sort((a, b) =>
      Math.sign(b.solutions.length) - Math.sign(a.solutions.length) ||
      collator.compare(a.title, b.title)
    );
    const solved = levels.filter(({ solutions }) => solutions.length > 0);
    return {
      game,
      solved: solved.length,
      assisted: solved.filter(({ solutions }) => solutions.every(isAssisted)).length,
      started: levels.length - solved.length,
      ms: levels.reduce((sum, { ms }) => sum + ms, 0),
      streak: progress.dailyStreak(game),
      levels,
    };
  });
}

export async function statisticsRows(runtime: Runtime): Promise<Row[]> {
  const rows: Row[][] = [];
  await runtime.registry.loadGames();
  for (const { game, levels, ms, streak, ...counts } of statistics(runtime)) {
    const names = levels.length > 0
      ? await levelNames(runtime, game)
      : new Map<string, LevelName>();
    const rank = ({ key, solutions }: LevelRecord): number =>
      (solutions.length > 0 ? 0 : 2 * names.size + 1) + (names.get(key)?.rank ?? names.size);
    rows.push([
      { label: gameName(runtime.translator, game), heading: true },
      { label: message("stats.summary", { ...counts, time: clockText(ms) }) },
      ...(streak > 0 ? [{ label: message("daily.streak", { days: streak }) }] : []),
      ...levels.toSorted((a, b) => rank(a) - rank(b)).map(({ title, key, solutions, ms }): Row => ({
        label: nameText(names.get(key)) ?? (title || message("stats.unnamed")),
        badge: solutionBadge(solutions) ?? "started",
        detail: solutions.length
          ? listText([bestText(game, solutions), clockText(ms)])
          : clockText(ms),
      })),
    ]);
  }
  return rows.flat();
}

function nameText(name: LevelName | undefined): Text | undefined {
  if (!name) return undefined;
  const { collection, number, title } = name;
  if (collection === title) return title;
  return listText([collection, title || message("level.untitled", { number })]);
}

interface LevelName {
  readonly collection: string;
  /** It counts from 1 within that collection. */
  readonly number: number;
  readonly title?: string;
  /** This is its place among all the levels that are known. */
  readonly rank: number;
}

/** Names the levels in the game's packs and in the library, by key. */
async function levelNames(runtime: Runtime, game: Game): Promise<Map<string, LevelName>> {
  const { translator, progress } = runtime, names = new Map<string, LevelName>();
  const add = (owner: Titles, levels: readonly (Titles & { key: string })[]): void => {
    const collection = translator.wording(owner).title ?? "";
    levels.forEach((level, index) => {
      if (names.has(level.key)) return;
      names.set(level.key, {
        collection,
        number: index + 1,
        title: translator.wording(level).title,
        rank: names.size,
      });
    });
  };
  const { levels = [], sections = [] } = await loadCollection(runtime, game, undefined).catch(() =>
    ({}) as Partial<MergedCollection>
  );
  for (const section of sections) {
    add(
      section,
      levels.slice(section.first, section.first + section.length).map((level) => ({
        ...titlesOf(level),
        key: levelKey(level),
      })),
    );
  }
  for (const entry of progress.library.all(game)) add(entry, entry.levels);
  return names;
}

export async function showStatistics(session: Session): Promise<void> {
  const page = { screen: "statistics", title: [message("launcher.statistics")] };
  showTable(session, page, await statisticsRows(session.runtime));
}
