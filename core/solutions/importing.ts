import { type Game, type Level, type Message, message, type Recording } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import type { MergedCollection } from "../library/collection.ts";
import { formatMoves } from "../play/moves.ts";
import { type Finding, replay } from "./checking.ts";
import { claimedSolution } from "./recordings.ts";
import { asImported, identityOf, type Solution } from "./store.ts";

/** Moves from a file, and what came of replaying them. */
export interface Tried {
  /** The number of their level. */
  readonly index: number;
  readonly level: Level;
  readonly recording: Recording;
  readonly finding: Finding;
  /** If they win, the solution that the file says they are. */
  readonly solution?: Solution;
}

/** What came of an import. Every recording is in one of the lists. */
export interface Imported {
  readonly kept: Tried[];
  /** They win, and were there already. */
  readonly known: Tried[];
  /** They win, but the disk would not take them. */
  readonly unstored: Tried[];
  readonly savedGames: Tried[];
  readonly failed: Tried[];
  /** Levels that had no solution before. */
  newlySolved: number;
}

/** The text of a collection that an import would store. */
export function importedText({ title, sections, levels }: MergedCollection): unknown {
  const solved = levels.map(({ title, solutions }) => solutions && [title, solutions]);
  return [title, sections?.map(({ title }) => title), solved];
}

/** Replays all the recordings of a collection, each as far as its win. Nothing is stored yet. */
export function tryRecordings(runtime: Runtime, game: Game, source: MergedCollection): Tried[] {
  const date = new Date(runtime.system.now()).toISOString();
  return source.levels.flatMap((level, offset) => {
    const { title: collection } = source.sections?.findLast(({ first }) => first <= offset) ??
      source;
    return (level.solutions ?? []).map((recording) => {
      const finding = replay(game, level, recording.moves, { stopAtWin: true });
      const tried = { index: offset + 1, level, recording, finding };
      if (finding.status !== "solved") return tried;
      const { title = "" } = level, { scores } = finding, moves = formatMoves(game, finding.moves);
      const solution = claimedSolution(recording, { title, moves, scores, date, collection });
      return { ...tried, finding: { ...finding, moves: [] }, solution };
    });
  });
}

/** How many solutions the file calls the player's own, of those that the player lacks. */
export function countClaims(runtime: Runtime, game: Game, tried: readonly Tried[]): number {
  return tried.filter((one) => isClaim(one) && !isStoredAsClaimed(runtime, game, one)).length;
}

/** Stores every winning line. Unless the file `isMine`, what it calls own is somebody else's. */
export function importSolutions(
  runtime: Runtime,
  game: Game,
  tried: readonly Tried[],
  isMine: boolean,
): Imported {
  const { progress } = runtime, others = tried.filter(({ solution }) => !solution);
  const isSavedGame = ({ recording, finding }: Tried): boolean =>
    recording.isSavedGame === true && finding.status === "unfinished";
  const result: Imported = {
    kept: [],
    known: [],
    unstored: [],
    savedGames: others.filter(isSavedGame),
    failed: others.filter((one) => !isSavedGame(one)),
    newlySolved: 0,
  };
  const believed = (one: Tried): Solution =>
    // A file without dates cannot show that it is not the player's own export.
    isMine || !one.recording.stamp && isStoredAsClaimed(runtime, game, one)
      ? one.solution!
      : asImported(one.solution!);
  const byLevel = Map.groupBy(tried.filter(({ solution }) => solution), ({ level }) => level);
  for (const [level, wins] of byLevel) {
    const wasSolved = progress.isSolved(game, level), solutions = wins.map(believed);
    const added = new Set(progress.addSolutions(game, level, solutions));
    const isStored = progress.isStored(game, level);
    if (isStored && !wasSolved) result.newlySolved++;
    const fresh = isStored ? result.kept : result.unstored;
    const old = isStored || added.size > 0 ? result.known : result.unstored;
    wins.forEach((win, at) => (added.has(solutions[at]) ? fresh : old).push(win));
  }
  return result;
}

/** How many unsolved levels come with a solution. */
export function countImportable(
  { progress }: Runtime,
  game: Game,
  levels: readonly Level[],
): number {
  return levels.filter((level) =>
    !level.problem && level.solutions?.some(({ isSavedGame }) => !isSavedGame) &&
    !progress.isSolved(game, level)
  ).length;
}

export function countsOf(result: Imported): Record<keyof Imported | "winning", number> {
  const { kept, known, unstored, savedGames, failed, newlySolved } = result;
  return {
    winning: kept.length + known.length + unstored.length,
    kept: kept.length,
    known: known.length,
    unstored: unstored.length,
    newlySolved,
    savedGames: savedGames.length,
    failed: failed.length,
  };
}

export function importText(result: Imported): Message {
  return message("import.total", countsOf(result));
}

export function isClaim({ solution }: Tried): boolean {
  return solution !== undefined && solution.origin !== "imported";
}

function isStoredAsClaimed({ progress }: Runtime, game: Game, { level, solution }: Tried): boolean {
  return progress.solutions(game, level).some((stored) =>
    stored.moves === solution!.moves && identityOf(stored) === identityOf(solution!)
  );
}
