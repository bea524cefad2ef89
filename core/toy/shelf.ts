import * as v from "valibot";
import {
  type Game,
  type Message,
  message,
  type Sketch,
  type Toy,
  type ToyBoard,
} from "../api/mod.ts";
import type { Session } from "../session/session.ts";
import { COUNT, type Store } from "../storage/store.ts";

const PUZZLE_FILE = /^\d+-\d+\.json$/;

const CHOICE = v.object({ toy: v.string() });

const PUZZLE = v.object({
  /** This is the id of one of the toy's boards. */
  toy: v.string(),
  /** It holds the booklet's pieces. The player's own are in the saved game of that level. */
  board: v.array(v.string()),
  /** The booklet's pieces are all there, and the player has gone on to their own. */
  isCopied: v.optional(v.boolean(), false),
  /** These moves laid the player's own pieces, and wait while the booklet's are corrected. */
  own: v.optional(v.array(v.string()), []),
  /** The booklet calls the puzzle so. */
  number: v.optional(v.string()),
  changed: v.fallback(v.pipe(COUNT, v.maxValue(8.64e15)), 0),
});

type Stored = v.InferOutput<typeof PUZZLE>;

/** A puzzle that is being copied from a toy, or has been. */
export interface CopiedPuzzle extends Readonly<Omit<Stored, "toy">> {
  readonly file: string;
  readonly toy: ToyBoard;
}

/** The shelf stores every copied puzzle at each change, in a file of its own, until it is removed. */
export class Shelf {
  readonly game: Game;
  readonly toy: Toy;
  readonly #session: Session;
  /** A script starts with an empty shelf, and leaves the player's alone. */
  readonly #store?: Store;
  readonly #folder: string;
  readonly #puzzles = new Map<string, CopiedPuzzle>();
  #chosen?: ToyBoard;

  constructor(session: Session, game: Game, toy: Toy) {
    this.game = game;
    this.toy = toy;
    this.#session = session;
    const store = this.#store = session.canAsk ? session.runtime.store : undefined;
    const folder = this.#folder = `toy/${game.id}`;
    const choice = store?.read(`${folder}/choice.json`, (record) => v.parse(CHOICE, record));
    this.#chosen = toy.boards.find(({ id }) => id === choice?.toy);
    for (const name of store?.list(folder, PUZZLE_FILE) ?? []) {
      this.#load(`${folder}/${name}`);
    }
  }

  get chosen(): ToyBoard | undefined {
    return this.#chosen;
  }

  choose(board: ToyBoard): void {
    this.#chosen = board;
    this.#store?.write(`${this.#folder}/choice.json`, { toy: board.id });
  }

  /** The one that was last worked on comes first, then those with a number, and then the rest. */
  all(): CopiedPuzzle[] {
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    const [latest, ...rest] = [...this.#puzzles.values()].sort((a, b) => b.changed - a.changed);
    const numbered = rest.filter(({ number }) => number).sort((a, b) =>
      compare(a.number!, b.number!)
    );
    return latest ? [latest, ...numbered, ...rest.filter(({ number }) => !number)] : [];
  }

  /** It is not on the shelf before it is saved. */
  blank(toy: ToyBoard): CopiedPuzzle {
    const { now, random } = this.#session.runtime.system;
    const file = `${this.#folder}/${now()}-${random(1e6)}.json`;
    return { file, toy, board: [...toy.board], isCopied: false, own: [], changed: 0 };
  }

  /** Another running copy may have gone on with a puzzle since it was listed. */
  reread(puzzle: CopiedPuzzle): CopiedPuzzle {
    return this.#load(puzzle.file) ?? puzzle;
  }

  /**
   * If another running copy has laid other pieces since `known`, its version stays, and this one
   * goes on in a new file. A puzzle in which nothing is left to lose leaves the shelf.
   */
  save(known: CopiedPuzzle, changes: Partial<CopiedPuzzle>): CopiedPuzzle {
    const latest = this.reread(known), changed = this.#session.runtime.system.now();
    const puzzle = { ...known, number: latest.number, ...changes, changed };
    const isOurs = (part: "board" | "own"): boolean =>
      [known, puzzle].some((version) => version[part].join() === latest[part].join());
    if (!isOurs("board") || latest.own.length > 0 && !isOurs("own")) {
      puzzle.file = this.blank(known.toy).file;
      this.#session.say(message("toy.changedElsewhere"));
    }
    const { file, toy, ...stored } = puzzle, { board, isCopied, own, number } = stored;
    if (board.join() === toy.board.join() && !isCopied && own.length === 0 && !number) {
      this.remove(puzzle);
    } else {
      this.#puzzles.set(file, puzzle);
      this.#store?.write(file, { toy: toy.id, ...stored });
    }
    return puzzle;
  }

  remove({ file }: CopiedPuzzle): void {
    if (this.#puzzles.delete(file)) this.#store?.remove(file);
  }

  #load(file: string): CopiedPuzzle | undefined {
    const puzzle = this.#store?.read(file, (record) => this.#decode(file, record));
    if (puzzle) this.#puzzles.set(file, puzzle);
    return puzzle;
  }

  /** A puzzle of a toy that this version does not know is left where it is. */
  #decode(file: string, record: unknown): CopiedPuzzle | undefined {
    const stored = v.parse(PUZZLE, record),
      toy = this.toy.boards.find(({ id }) => id === stored.toy);
    if (!toy) {
      this.#session.say(message("toy.unknown", { file, toy: stored.toy.slice(0, 40) }), "bad");
      return undefined;
    }
    const sizeOf = (rows: readonly string[]): string => rows.map(({ length }) => length).join();
    const isSound = (board: string[]): boolean =>
      sizeOf(board) === sizeOf(toy.board) && this.toy.stateOf({ ...toy, board }) !== undefined;
    v.parse(v.object({ board: v.pipe(PUZZLE.entries.board, v.check(isSound)) }), stored);
    return { ...stored, file, toy };
  }
}

export function sketchOf({ board, toy }: CopiedPuzzle): Sketch {
  return { board, variant: toy.variant };
}

export function boardName({ make, name }: ToyBoard): Message {
  return message("toy.board", { make, board: name });
}
