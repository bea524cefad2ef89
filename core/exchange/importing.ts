import type { Game } from "../game.ts";
import type { Level, Recording } from "../level.ts";
import { type Message, message } from "../messages.ts";
import { formatMoves } from "../play/moves.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Solution } from "../storage/solutions.ts";
import { type Finding, replay } from "./replay.ts";

/** What came of an import. */
export interface Imported {
  /** Solutions that won. */
  winning: number;
  /** Those of them that are now the best on their level. */
  kept: number;
  /** Levels that had no solution before. */
  newlySolved: number;
  savedGames: number;
  /** Each with its level's number. */
  readonly failed: { index: number; level: Level; recording: Recording; finding: Finding }[];
}

/** Replays all the solutions that came with some levels, and keeps the best. */
export function importSolutions(
  { progress }: Runtime,
  game: Game,
  levels: readonly Level[],
): Imported {
  const result: Imported = { winning: 0, kept: 0, newlySolved: 0, savedGames: 0, failed: [] };
  levels.forEach((level, offset) => {
    const solutions = (level.solutions ?? []).flatMap((recording) => {
      const finding = replay(game, level, recording.moves, { stopAtWin: true });
      if (finding.status === "solved") return [solutionOf(game, level, recording, finding)];
      if (recording.isSavedGame && finding.status === "unfinished") result.savedGames++;
      else result.failed.push({ index: offset + 1, level, recording, finding });
      return [];
    });
    if (solutions.length === 0) return;
    if (!progress.isSolved(game, level)) result.newlySolved++;
    result.winning += solutions.length;
    result.kept += progress.addSolution(game, level, ...solutions).length;
  });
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

export function importText({ failed, ...counts }: Imported): Message {
  return message("import.total", { ...counts, failed: failed.length });
}

function solutionOf(
  game: Game,
  { title = "" }: Level,
  { title: name, author, notes, marks = [] }: Recording,
  { moves, scores }: Extract<Finding, { moves: unknown }>,
): Omit<Solution, "board" | "date"> {
  return {
    title,
    moves: formatMoves(game, moves),
    scores,
    assisted: marks.includes("helped"),
    ms: 0,
    ...!marks.includes("own") && { imported: { name, author, notes } },
  };
}
