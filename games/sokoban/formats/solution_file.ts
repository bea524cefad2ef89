// Some programs keep the solutions of `NAME.sok` apart from it, in `NAME.sol`.

import {
  type Collection,
  InputError,
  type Level,
  type LevelFile,
  message,
  type Problem,
  type Recording,
} from "../../../core/api/mod.ts";
import type { SokobanBoard } from "../rules.ts";
import { BoardReader } from "./boards.ts";
import { looksLikeMoves, takeRecordings } from "./recordings.ts";
import { splitSections } from "./sections.ts";
import { readSok } from "./sok.ts";
import { plainText } from "./text.ts";

type Levels = readonly Level<SokobanBoard>[];

const LEVEL_EXTENSIONS = [".sok", ".xsb", ".txt", ".slc", ""];

export function isSolutionFile({ name }: LevelFile): boolean {
  return /\.sol$/i.test(name);
}

/** Finds the file whose solutions a `.sol` file holds. */
export async function levelFileBeside(file: LevelFile): Promise<LevelFile | undefined> {
  for (const extension of LEVEL_EXTENSIONS) {
    const found = await file.sibling(file.name.replace(/\.sol$/i, extension));
    if (found) return found;
  }
}

/** A `.sol` file that cannot be used costs no level, and is only warned of. */
export async function withSolutionsBeside(
  collection: Collection<SokobanBoard>,
  file: LevelFile,
): Promise<Collection<SokobanBoard>> {
  const { levels, warnings = [] } = collection;
  const warned = (problem: Problem) => ({ ...collection, warnings: [...warnings, problem] });
  try {
    // The number in `screen.7` is no extension.
    const beside = await file.sibling(`${file.name.replace(/(?:\.[a-z]+)?(?:\.gz)?$/i, "")}.sol`);
    if (!beside) return collection;
    const found = recordingsByLevel(plainText(beside.text), levels);
    if (!found) {
      const cause = message("sokoban.error.unmatchedSolutions", { count: levels.length });
      return warned({ cause, file: beside.name });
    }
    const solved = levels.map((level, at) => {
      const added = found[at].map((one) => ({ ...one, title: one.title || beside.name }));
      return added.length > 0
        ? { ...level, solutions: [...level.solutions ?? [], ...added] }
        : level;
    });
    return { ...collection, levels: solved };
  } catch (error) {
    if (error instanceof InputError) return warned(error.problem);
    throw error;
  }
}

/** Gives nothing if it cannot be told which level each solution is for. */
function recordingsByLevel(text: string, levels: Levels): (readonly Recording[])[] | undefined {
  const reader = new BoardReader(), sections = splitSections(text, reader);
  if (sections.boards.length > 0) {
    const copies = Map.groupBy(readSok(sections, reader).levels, ({ board }) => String(board));
    return levels.map(({ board }) =>
      copies.get(String(board))?.flatMap(({ solutions = [] }) => solutions) ?? []
    );
  }
  const [gap] = sections.gaps;
  const { recordings } = takeRecordings(
    gap,
    levels.length === 1 ? levels[0].puzzle : undefined,
    true,
  );
  if (levels.length === 1) return recordings.length > 0 ? [recordings] : undefined;
  const lines = gap.lines.filter(({ text }) => looksLikeMoves(text) && !/^\d+$/.test(text))
    .map(({ text: moves }) => ({ title: "", moves }));
  return [recordings, lines].find(({ length }) => length === levels.length)?.map((one) => [one]);
}
