import type { Message } from "./messages.ts";

/** A file to read levels from. */
export interface LevelFile {
  /** The file's name, without its folder. */
  readonly name: string;
  /** The content: unpacked, decoded, and with every line end turned into `\n`. */
  readonly text: string;
  /** Reads a file that lies beside this one, whatever its letter case. */
  sibling(name: string): Promise<LevelFile | undefined>;
}

/** What a level or a collection is called and how it is introduced. */
export interface Wording {
  /** Its name. If that is empty, the runtime shows a level's number or a collection's file name. */
  readonly title?: string;
  /** Shown to the player. */
  readonly description?: string;
}

/** The text that a file keeps about a level or a collection. */
export interface Credits extends Wording {
  /** Who made it. */
  readonly author?: string;
  /** Any other text. */
  readonly notes?: string;
  /** The wording in other languages, by message pack id. */
  readonly translations?: Readonly<Record<string, Wording>>;
}

/** Moves that came with a level. They are not known to be legal until they are replayed. */
export interface Recording {
  /** What the file calls them. */
  readonly title: string;
  /** Text for `Game.parseMoves`. */
  readonly moves: string;
  /** They are a game in progress, and are not meant to win. */
  readonly isSavedGame?: boolean;
  /** Who found them. */
  readonly author?: string;
  /** Any other text that stands with them. */
  readonly notes?: string;
  /**
   * Whether they are the player's own and had help, as `kirako export` notes it, always in English.
   */
  readonly marks?: readonly ("own" | "helped")[];
  /** The date, time and collection, in one line from `kirako export`. A format holds it as it is. */
  readonly stamp?: string;
}

/** One level. It has either a `puzzle` or a `problem`. */
export interface Level<Puzzle = unknown> extends Credits {
  /** Rows in the game's standard characters. Progress is keyed by these and by `variant`. */
  readonly board: readonly string[];
  /** Whatever else makes two levels with equal boards different, such as their pieces. */
  readonly variant?: string;
  /** What `Game.start` takes: plain data, since it is sent to workers. */
  readonly puzzle?: Puzzle;
  /** Why the level cannot be played. */
  readonly problem?: Problem;
  /** Its only problem is that it is a finished board. `verify` passes it. */
  readonly isFinished?: boolean;
  /**
   * Typing it jumps to this level, which is locked until then or until the one before is solved.
   */
  readonly password?: string;
  /** A good score to aim for, by metric: `moves`, or a name from `Game.metrics`. */
  readonly par?: Readonly<Record<string, number>>;
  /** Solutions and saved games from the file. */
  readonly solutions?: readonly Recording[];
  /** More fields for `kirako levels --json`. */
  readonly details?: Readonly<Record<string, string | number>>;
}

/** The levels of one file, in playing order. */
export interface Collection<Puzzle = unknown> extends Credits {
  /** Invalid levels keep their place, so that numbers match other programs. */
  readonly levels: readonly Level<Puzzle>[];
  /** Faults that cost no level. */
  readonly warnings?: readonly Problem[];
  /**
   * The line on which the text of each level starts, and then the line after the last level.
   * With these, the editor can save one level and leave the others as they are.
   */
  readonly lines?: readonly number[];
  /** A win ends the program at once, as suits a file that is one puzzle by definition. */
  readonly exitOnWin?: boolean;
}

/** Levels that a plugin brings along. */
export interface LevelPack {
  /** Its name, which is unique within its game. It can stand for a path on the command line. */
  readonly id: string;
  /** The id of the game that reads it. */
  readonly game: string;
  /**
   * Its place among the game's packs: from 0, a tutorial, to 5, on the scale of `Order.difficulty`,
   * with fractions. Packs without one come last.
   */
  readonly difficulty?: number;
  /** Gives the file, when its levels are first wanted. */
  load(): Promise<LevelFile>;
}

/** Wraps text that has no folder around it, such as a bundled or generated collection. */
export function levelFile(name: string, text: string): LevelFile {
  return { name, text: text.replace(/\r\n?/g, "\n"), sibling: () => Promise.resolve(undefined) };
}

/** The largest input that is accepted. Anything past these gets a quick refusal. */
export const LIMITS: {
  /** Bytes in a file, also after unpacking or expansion. */
  readonly fileBytes: number;
  /** Cells along either side of a board. */
  readonly boardSide: number;
  /** Levels in a collection. */
  readonly levels: number;
  /** Moves in one paste, or in a solution that is not written out in full. */
  readonly moves: number;
} = { fileBytes: 16 * 1024 * 1024, boardSide: 256, levels: 50_000, moves: 1_000_000 };

/** What is wrong with some input, and where. */
export interface Problem {
  /** The cause. It names neither file nor line: the runtime puts those in front. */
  readonly cause: Message;
  /** The runtime fills in the file being read, so a game sets this only for another file. */
  readonly file?: string;
  /** The line of the file, counted from 1. */
  readonly line?: number;
}

/** Input that cannot be used at all. The command line reports it and exits with 1. */
export class InputError extends Error {
  /** What is wrong, and where. */
  readonly problem: Problem;

  /** A plugin's bundle has a copy of this class, and what that throws counts too. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== InputError) {
      return Object.prototype.isPrototypeOf.call(this.prototype, value as object);
    }
    return value instanceof Error && value.name === "InputError" && "problem" in value;
  }

  /** Takes the cause and, where known, the place. */
  constructor(cause: Message, place: Omit<Problem, "cause"> = {}) {
    super(cause.key);
    this.name = "InputError";
    this.problem = { ...place, cause };
  }
}
