import { type Game, type Level, type Message, message, type Recording } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { type MergedCollection, sectionAt } from "../library/collection.ts";
import type { Course } from "../library/course.ts";
import { withEncoding } from "../library/encoding_menu.ts";
import { formatMoves } from "../play/moves.ts";
import { choose } from "../session/dialogs.ts";
import type { Session } from "../session/session.ts";
import { checkMoves, type Finding } from "./checking.ts";
import { claimedSolution } from "./recordings.ts";
import { asImported, identityOf, type Solution } from "./store.ts";
import { isRewordingOf } from "./wording.ts";

export interface ReplayedRecording {
  /** Levels are counted from 1. */
  readonly index: number;
  readonly level: Level;
  readonly recording: Recording;
  readonly finding: Finding;
  /** This is the solution as the file describes it. Only moves that win have one. */
  readonly solution?: Solution;
}

/** Every recording is in one of the lists. */
export interface ImportResult {
  readonly kept: ReplayedRecording[];
  /** These win, and were stored already. */
  readonly known: ReplayedRecording[];
  /** These win, but the disk would not take them. */
  readonly unstored: ReplayedRecording[];
  readonly savedGames: ReplayedRecording[];
  readonly failed: ReplayedRecording[];
  /** This many levels had no solution before. */
  newlySolved: number;
}

/** Picks the text of a collection that an import would store. */
export function importedText({ title, sections, levels }: MergedCollection): unknown {
  const solved = levels.map(({ title, solutions }) => solutions && [title, solutions]);
  return [title, sections?.map(({ title }) => title), solved];
}

/** Replays all the recordings of a collection, each as far as its win. Nothing is stored yet. */
export function replayRecordings(
  runtime: Runtime,
  game: Game,
  source: MergedCollection,
): ReplayedRecording[] {
  const date = new Date(runtime.system.now()).toISOString();
  return source.levels.flatMap((level, offset) => {
    const { title: collection } = sectionAt(source, offset) ?? source;
    return (level.solutions ?? []).map((recording) => {
      const finding = checkMoves(game, level, recording.moves, { stopAtWin: true });
      const replayed = { index: offset + 1, level, recording, finding };
      if (finding.status !== "solved") return replayed;
      const { title = "" } = level, { scores } = finding, moves = formatMoves(game, finding.moves);
      const solution = claimedSolution(recording, { title, moves, scores, date, collection });
      return { ...replayed, finding: { ...finding, moves: [] }, solution };
    });
  });
}

/** Counts the solutions that the file calls the player's own, and that the player lacks. */
export function countClaims(
  { progress }: Runtime,
  game: Game,
  replayed: readonly ReplayedRecording[],
): number {
  return replayed.filter(isClaim).filter(({ level, solution }) => {
    const stored = progress.solutions(game, level);
    return !isAmong(stored, inStoredWords(stored, solution!, false));
  }).length;
}

/** Stores every winning line. Unless the file `isMine`, what it calls own is somebody else's. */
export function importSolutions(
  runtime: Runtime,
  game: Game,
  replayed: readonly ReplayedRecording[],
  isMine: boolean,
): ImportResult {
  const { progress } = runtime, others = replayed.filter(({ solution }) => !solution);
  const isSavedGame = ({ recording, finding }: ReplayedRecording): boolean =>
    recording.isSavedGame === true && finding.status === "unfinished";
  const result: ImportResult = {
    kept: [],
    known: [],
    unstored: [],
    savedGames: others.filter(isSavedGame),
    failed: others.filter((one) => !isSavedGame(one)),
    newlySolved: 0,
  };
  const isUnmarked = !replayed.some(({ recording: { marks, stamp } }) => marks?.length || stamp);
  const believed = (one: ReplayedRecording): Solution => {
    const stored = progress.solutions(game, one.level);
    const solution = inStoredWords(stored, one.solution!, isMine);
    if (isUnmarked) return ofOtherProgram(stored, solution, isMine);
    // A file without dates cannot show that it is not the player's own export.
    const isBelieved = isMine || !one.recording.stamp && isAmong(stored, solution);
    return isBelieved ? solution : asImported(solution);
  };
  const byLevel = Map.groupBy(replayed.filter(({ solution }) => solution), ({ level }) => level);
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

/**
 * A solution that the player has reworded since it was in the file keeps the new words. Bare moves
 * in somebody else's file do not take those of the player's own line.
 */
function inStoredWords(stored: readonly Solution[], solution: Solution, isMine: boolean): Solution {
  const later = stored.find((one) =>
    isRewordingOf(solution, one) &&
    (isMine || solution.name || one.origin === "imported" || one.date === solution.date)
  );
  if (!later) return solution;
  const { name, notes, formerly } = later;
  return { ...solution, name, notes, formerly };
}

/**
 * Other programs mark nothing as own, so in the player's file all is that names no author. It takes
 * the date of an earlier import, and so that one's place.
 */
function ofOtherProgram(
  stored: readonly Solution[],
  solution: Solution,
  isMine: boolean,
): Solution {
  const earlier = stored.find((one) =>
    one.moves === solution.moves && identityOf(asImported(one)) === identityOf(solution)
  );
  const isOwn = !solution.author && (isMine || solution.name && earlier?.origin === "own");
  return isOwn ? { ...solution, origin: "own", date: earlier?.date ?? solution.date } : solution;
}

/** Counts the unsolved levels that come with a solution. */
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

export function countsOf(result: ImportResult): Record<keyof ImportResult | "winning", number> {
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

export function importText(result: ImportResult): Message {
  return message("import.total", countsOf(result));
}

export function isClaim({ solution }: ReplayedRecording): boolean {
  return solution !== undefined && solution.origin !== "imported";
}

function isAmong(stored: readonly Solution[], solution: Solution): boolean {
  return stored.some((one) =>
    one.moves === solution.moves && identityOf(one) === identityOf(solution)
  );
}

export function importCourse(session: Session, course: Course): void | Promise<void> {
  return withEncoding(session, course, importedText, (read) => importDecoded(session, read));
}

function importDecoded(session: Session, { game, collection }: Course): void {
  const { runtime } = session, replayed = replayRecordings(runtime, game, collection);
  const finish = (isMine: boolean): void => {
    const result = importSolutions(runtime, game, replayed, isMine);
    const mood = result.unstored.length > 0 ? "bad" : result.failed.length > 0 ? "info" : "good";
    session.say(importText(result), mood);
  };
  const count = session.canAsk ? countClaims(runtime, game, replayed) : 0;
  if (count === 0) return finish(false);
  choose(session, {
    title: [message("import.title")],
    description: message("import.askMine", { count }),
    items: [
      { label: message("import.theirs"), choose: () => finish(false) },
      { label: message("import.mine"), choose: () => finish(true) },
    ],
  });
}
