import type { Controls, Interaction } from "./command.ts";
import type { Drawings } from "./drawings.ts";
import type { Arranging, Editor } from "./editor.ts";
import type { Collection, Level, LevelFile } from "./level.ts";
import type { Message, Refusal } from "./messages.ts";
import type { Point, Scene } from "./scene.ts";
import type { Hint, Order, Reason, Remark, Search, Step, Told, Verdict } from "./search.ts";
import type { Doubt, Printout, ToyBoard } from "./toy.ts";

/** A move that was made. */
export interface Accepted<State> {
  /** The position after it. */
  readonly state: State;
  /** The move as history keeps it, if that differs from how it was given. */
  readonly move?: string;
  /** Said to the player. */
  readonly notice?: Message;
  /** The game chose the move, so a solution that holds it is marked as helped. */
  readonly assisted?: boolean;
  /** False for a move, such as a pencil mark, that is saved and undone but adds nothing to `moves`. */
  readonly counts?: boolean;
}

/** Proof, found without a search, that a position can no longer be won. */
export interface Warning {
  /** Said once, at the move that loses. */
  readonly message: Message;
  /** The cells to blame. */
  readonly cells: readonly Point[];
}

/** A game played backwards from the solved position, until it meets the game played forwards. */
export interface Reverse<Puzzle = unknown, State = unknown>
  extends
    Pick<Rules<Puzzle, State>, "start" | "apply">,
    Pick<Playing<Puzzle, State>, "controls" | "parseMoves"> {
  /** Draws a backward position. `forward`, if given, is the one that the player tries to meet. */
  view(state: State, interaction: Interaction, forward?: State): Scene;
  /** A text that is equal for a forward and a backward position if the two may meet. */
  key(state: State): string;
  /** The moves that win from `forward` by taking back the `moves` that led to `backward`, if any do. */
  join(forward: State, backward: State, moves: readonly string[]): readonly string[] | undefined;
}

/** A collection as the text of a file. */
export interface Written {
  /** The file's content. */
  readonly text: string;
  /** What the format could not hold. */
  readonly losses: readonly Message[];
}

/**
 * A game is its {@link Rules}, and any members of the other capabilities that it has a use for. The runtime
 * adds history, saving, browsing and the rest.
 *
 * A move is a short string without line ends. A `State` is plain data and is never changed in place.
 * The message `ID.title` names the game; `ID.tagline`, `ID.rules` and `ID.won` are used if present.
 */
export interface Game<Puzzle = unknown, State = unknown, Ui = unknown>
  extends
    Rules<Puzzle, State, Ui>,
    Playing<Puzzle, State, Ui>,
    Solving<State>,
    Coaching<State>,
    Generating,
    OnTheTable<State>,
    Editing<State>,
    Reading<State>,
    Writing {}

/** What every game has. */
export interface Rules<Puzzle = unknown, State = unknown, Ui = unknown> {
  /** The subcommand that starts it, and the prefix of its message keys. */
  readonly id: string;
  /** Finds the levels in a file. A bad level gets a `problem`, and the others still play. */
  read(file: LevelFile): Collection<Puzzle> | Promise<Collection<Puzzle>>;
  /** The opening position. */
  start(puzzle: Puzzle): State;
  /** Makes one move. */
  apply(state: State, move: string): Accepted<State> | Refusal;
  /** Whether the level is done. */
  isWon(state: State): boolean;
  /** What there is to see. */
  view(state: State, interaction: Interaction<Ui>): Scene;
}

/** How moves are made, written down and scored. */
export interface Playing<Puzzle = unknown, State = unknown, Ui = unknown> {
  /** Keys and mouse. */
  readonly controls?: Controls<State, Ui>;
  /**
   * Splits typed, pasted or recorded text into moves. By default each line is one. A game that
   * refuses too many moves takes `most`, where that is given, in place of `LIMITS.moves`.
   */
  parseMoves?(text: string, most?: number): readonly string[] | Refusal;
  /** The reverse of `parseMoves`. */
  formatMoves?(moves: readonly string[]): string;
  /** Scores besides `moves`, lower being better. The message `ID.metric.NAME` gets `{count}`. */
  metrics?(state: State): Readonly<Record<string, number>>;
  /** False where one win is as good as another, so that no par and no record is shown. */
  readonly keepsScore?: boolean;
  /**
   * `apply`, for a game in which a move can take a search. It gives nothing when it runs out of
   * time. The screen allows it a few milliseconds, and then asks again in a worker.
   */
  applyWithin?(state: State, move: string, search: Search): Accepted<State> | Refusal | undefined;
  /** Gives the game played from its end, when that is asked for. */
  reverse?(): Reverse<Puzzle, State> | Promise<Reverse<Puzzle, State>>;
  /** Lets progress follow a puzzle that files draw in different ways, such as turned or mirrored. */
  readonly drawings?: Drawings<Puzzle>;
}

/** Searches for solutions. They run in a worker. */
export interface Solving<State = unknown> {
  /**
   * The moves worth trying. From these the runtime makes a `solve` that finds the shortest win, an
   * `optimize` and the par, unless the game has its own. Moves that `apply` refuses do no harm. If
   * the list lacks a move that a win needs, the position is called lost.
   */
  moves?(state: State): Iterable<string>;
  /**
   * What the search by `moves` tells positions apart by. By default it compares whole states by
   * value, so a state that holds a counter needs a key that leaves the counter out.
   */
  key?(state: State): string | number;
  /**
   * At least how many more moves a win takes, or `Infinity` if there is none. The search by `moves`
   * tries the most promising positions first. It must never be too high.
   */
  estimate?(state: State): number;
  /** Finds a way to win, for hints and `kirako solve`. */
  solve?(state: State, search: Search): Verdict | Promise<Verdict>;
  /** Counts the ways to finish, or gives nothing when it was stopped. */
  count?(state: State, search: Search): number | undefined | Promise<number | undefined>;
  /** Yields ever better versions of a solution, until it is stopped or can do no more. */
  optimize?(
    state: State,
    solution: readonly string[],
    search: Search,
  ): Iterable<readonly string[]> | AsyncIterable<readonly string[]>;
  /**
   * `optimize` may be run by two workers at once, which hear of each other's gains by `search.news`.
   * The second is stopped when the first ends.
   */
  readonly optimizesTogether?: boolean;
}

/** Warnings, hints and their reasons. All members but `warning` and `isDeadCell` need `solve` or `moves`. */
export interface Coaching<State = unknown> {
  /** Spots a lost position at a glance. It must never be wrong. */
  warning?(state: State): Warning | undefined;
  /** Whether a floor cell is one that nothing may be brought to. The player can have those shaded. */
  isDeadCell?(state: State, cell: Point): boolean;
  /**
   * A known solution plays `move` in the position `before`. If that is a step worth naming and can
   * be taken from `state`, says how. By default it is when both positions have the same board.
   */
  hint?(state: State, before: State, move: string): Hint | undefined;
  /**
   * The next step from `state` with its reason, and perhaps those that follow. `solution` wins from
   * there. The steps need not keep to it, but must leave the level winnable. It gives nothing when
   * it was stopped: the screen allows it a few milliseconds, and then asks again in a worker.
   * `told` holds what the player was last told in this level, oldest first, so that no reason need
   * be given twice.
   */
  teach?(
    state: State,
    solution: readonly string[],
    search: Search,
    told?: readonly Told<State>[],
  ): readonly Step[] | undefined | Promise<readonly Step[] | undefined>;
  /** The same win without its detours, for hints to follow. It stops as `teach` does. */
  streamline?(
    state: State,
    solution: readonly string[],
    search: Search,
  ): readonly string[] | undefined | Promise<readonly string[] | undefined>;
  /**
   * Why a position that is known to be lost cannot be won, the plainest reason first, with the
   * cells to blame as marks. The list is empty if none is known. It stops as `teach` does.
   */
  blame?(
    state: State,
    search: Search,
  ): readonly Reason[] | undefined | Promise<readonly Reason[] | undefined>;
  /** A noun phrase for the move that lost a level, such as "the push at C4". */
  nameMove?(before: State, move: string): Remark | undefined | Promise<Remark | undefined>;
}

/** New levels, for `kirako generate`, the endless mode and the daily puzzle. */
export interface Generating {
  /** Makes one level, as text for `read`. Such texts joined by blank lines are a collection. */
  generate?(order: Order): string | Promise<string>;
  /**
   * The kinds of level that `generate` makes, such as one for each board. A seed `NAME_CODE` orders
   * one. The first is the daily puzzle's, and that of a seed without a name. Among several, the
   * endless mode offers a choice, in the words of the messages `ID.series.NAME`. A new generator
   * takes a new name, so that shared seeds keep their levels.
   */
  readonly series?: readonly string[];
  /**
   * For each series, the words by which `--board` and `--pieces` ask for it. They get the first of
   * `series` that answers to both.
   */
  readonly seriesOptions?: Readonly<
    Record<string, { readonly board?: readonly string[]; readonly pieces?: readonly string[] }>
  >;
  /**
   * A text that is equal for two levels if one is only the other turned or mirrored. With it,
   * `generate --count` passes over a seed whose level it has made already.
   */
  likeness?(level: Level): string | Promise<string>;
}

/** The members that replace the game's own while a toy is copied. Its moves stay valid in the game. */
export type ToyPlay<State = unknown, Ui = unknown> = Partial<
  Pick<
    Game<unknown, State, Ui>,
    "start" | "parseMoves" | "apply" | "applyWithin" | "view" | "controls"
  >
>;

/** What a game adds to "I am stuck on my toy". It needs `solve` and `writers`. */
export interface Toy<State = unknown, Ui = unknown> extends Arranging<State> {
  /** The empty boards of the toys that are sold. */
  readonly boards: readonly ToyBoard[];
  /** How the booklet's pieces are laid, in a position from `stateOf`. */
  readonly booklet: ToyPlay<State, Ui>;
  /** How the player's own pieces are laid, in the level that the booklet's have made. */
  readonly own: ToyPlay<State, Ui>;
  /** Looks an opening position over for a slip in copying it. It runs in a worker. */
  proofread(state: State, search: Search): Doubt | undefined;
  /**
   * The fewest of the player's pieces to take off, in a position that cannot be won, in whatever
   * order they were laid. It gives nothing if it was stopped, or if none will do.
   */
  rescue(state: State, search: Search): Hint | undefined;
}

/** For players who own the game as a toy. */
export interface OnTheTable<State = unknown> {
  /**
   * Draws an opening position and its answer, for `kirako print`. It runs in a worker, and refuses a
   * level that cannot be won.
   */
  print?(state: State, search: Search): Printout | Refusal | Promise<Printout | Refusal>;
  /** Gives the game's part of "I am stuck on my toy", when that is opened. */
  toy?(): Toy<State> | Promise<Toy<State>>;
}

/** The level editor. */
export interface Editing<State = unknown> {
  /** Gives the game's part of the level editor, when that is opened. It needs `writers`. */
  editor?(): Editor<State> | Promise<Editor<State>>;
}

/** Files that players have already. */
export interface Reading<State = unknown> {
  /** Played in place of the bundled levels when it lies in the current folder. */
  readonly defaultFile?: string;
  /** Where other programs keep collections. The menu offers those that are on this machine. */
  readonly shelves?: readonly { readonly title: string; readonly path: string }[];
  /** For `verify --moves`: if the text is a picture of a finished board, the moves that lead there. */
  movesTo?(start: State, text: string): Promise<readonly string[] | Refusal | undefined>;
}

/** Levels as text, for converting, exporting, copying and saving. */
export interface Writing {
  /** File formats for `kirako convert`, by name. */
  readonly writers?: Readonly<
    Record<string, (collection: Collection) => Written | Promise<Written>>
  >;
}
