// A level's solutions and par stay with it in the editor, and are judged only when it is written.

import type { Credits, Editor, Game, Level, Recording, Sketch, Tool } from "../api/mod.ts";
import { asRead, finished } from "../library/level_text.ts";
import { parseMoves, playMoves, scoresOf, winningRun } from "../play/moves.ts";
import { trimmed } from "./canvas.ts";

export interface EditedLevel extends Level {
  /** This is the level's index in the file that it came from. */
  readonly origin?: number;
  /** Once the level is drawn on, this is the board that its solutions and par were made on. */
  readonly basis?: Sketch;
  /** So many of its solutions were won in the editor, and so say nothing of the par. */
  readonly trialWins?: number;
}

/** A file says this much about its whole collection. */
export type Header = Omit<Credits, "notes">;

export interface Snapshot {
  readonly header: Header;
  readonly levels: readonly EditedLevel[];
  readonly index: number;
}

interface FinalLevel {
  readonly level: Level;
  readonly dropped: readonly Recording[];
  readonly losesPar: boolean;
}

/** Drops what the game's reader worked out, since an edit may make it untrue. */
export function editable(
  { puzzle: _puzzle, problem: _problem, details: _details, isFinished: _, ...level }: EditedLevel,
): EditedLevel {
  return level;
}

export function redrawn(
  editor: Editor,
  edited: EditedLevel,
  { board, variant }: Sketch,
): EditedLevel {
  const hasRecords = edited.par || edited.solutions?.length;
  const basis = edited.basis ?? (hasRecords ? trimmed(editor, edited).sketch : undefined);
  return { ...edited, board, variant, basis };
}

/** Turns or mirrors a level along with its solutions. The tool must have a `carry`. */
export function turned(editor: Editor, edited: EditedLevel, tool: Tool): EditedLevel {
  const turn = (sketch: Sketch): Sketch => {
    const own = trimmed(editor, sketch).sketch, revision = tool.run!(own, "");
    return "sketch" in revision && revision.sketch || own;
  };
  return {
    ...edited,
    ...turn(edited),
    basis: edited.basis && turn(edited.basis),
    solutions: edited.solutions?.map((one) => ({ ...one, moves: tool.carry!(one.moves) })),
  };
}

export function withTrialWin(edited: EditedLevel, win: Recording): EditedLevel {
  const { solutions = [], trialWins = 0 } = edited;
  return { ...edited, solutions: [...solutions, win], trialWins: trialWins + 1 };
}

export function headerOf({ title, description, author, translations }: Credits = {}): Header {
  return { title, description, author, translations };
}

export function lookAlike(editor: Editor, one: Sketch, other: Sketch): boolean {
  const drawing = (sketch: Sketch): string => JSON.stringify(trimmed(editor, sketch).sketch);
  return drawing(one) === drawing(other);
}

/** On a changed board, keeps the solutions that still win, and the par while they vouch for it. */
export async function finalLevel(
  { game, editor }: { game: Game; editor: Editor },
  { origin: _, basis, trialWins = 0, ...edited }: EditedLevel,
): Promise<FinalLevel> {
  const level = finished(editor, edited), { board, variant, solutions = [], par } = level;
  if (!basis || lookAlike(editor, basis, level)) return { level, dropped: [], losesPar: false };
  const bare = await asRead(game, { board, variant });
  const start = bare && !bare.problem ? game.start(bare.puzzle) : undefined;
  const wins = solutions.map(({ moves }) =>
    start === undefined ? undefined : winningRun(game, start, moves)
  );
  const isStillPlayable = ({ moves, isSavedGame }: Recording): boolean => {
    const parsed = parseMoves(game, moves);
    return !!start && !!isSavedGame && !("refusal" in parsed) &&
      !playMoves(game, start, parsed).refusal;
  };
  const kept = solutions.filter((recording, at) => wins[at] || isStillPlayable(recording));
  const isVouched = wins.some((run) => {
    if (!run) return false;
    const scores = scoresOf(game, run.state, run.counted);
    return kept.length === solutions.length && solutions.length > trialWins ||
      Object.entries(par ?? {}).every(([metric, count]) => scores[metric] <= count);
  });
  // A game may work out the par from the board.
  const newPar = bare?.par ?? (isVouched ? par : undefined);
  return {
    level: { ...level, solutions: kept, par: newPar },
    dropped: solutions.filter((recording) => !kept.includes(recording)),
    losesPar: !!par && !newPar && (!!start || !(await asRead(game, basis))?.par),
  };
}
