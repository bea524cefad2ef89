import type { Editor } from "../editor.ts";
import type { Game } from "../game.ts";
import type { Level } from "../level.ts";
import { absolutePath, baseName, levelFileOf, readBytes } from "../levels/level_file.ts";
import { readLevels } from "../levels/read.ts";
import { message } from "../messages.ts";
import { InputError } from "../problem.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { isScripted } from "../runtime/system.ts";
import { fingerprint } from "../storage/files.ts";
import type { Original } from "./splice.ts";

/** One step of the editor's history. */
interface Draft {
  readonly levels: readonly Level[];
  /** Of the level in hand. */
  readonly index: number;
}

/** The file that a workbook is saved to, as it was last seen. */
interface Base extends Original {
  readonly path: string;
  readonly fingerprint: string;
  /** The levels that are as the file has them, with their places in it. */
  readonly places: ReadonlyMap<Level, number>;
}

/** A collection that is being edited. Every change can be undone, and is stored as it is made. */
export class Workbook {
  /** Why the first draft is not simply the file. */
  recovery?: "recovered" | "appended";
  readonly #runtime: Runtime;
  #base?: Base;
  #drafts: Draft[] = [];
  #now = 0;

  private constructor(
    runtime: Runtime,
    readonly game: Game,
    readonly editor: Editor,
    public path: string | undefined,
  ) {
    this.#runtime = runtime;
  }

  /** A file that does not exist yet gives no levels, and so does no path. */
  static async open(
    runtime: Runtime,
    game: Game,
    given?: string,
    encoding?: string,
  ): Promise<Workbook> {
    const path = given && await absolutePath(given),
      book = new Workbook(runtime, game, await game.editor!(), path);
    const base = book.#base = path && fingerprint(path)
      ? await baseAt(game, path, encoding)
      : undefined;
    const stored = isScripted(runtime.system)
      ? undefined
      : runtime.progress.drafts.read(game, path);
    const own = [...base?.places.keys() ?? []];
    let draft: Draft = { levels: own, index: 0 };
    if (stored?.fingerprint === (base?.fingerprint ?? "")) {
      draft = {
        levels: stored.levels.map((entry) => typeof entry === "number" ? own[entry] : entry),
        index: stored.index,
      };
      book.recovery = "recovered";
    } else if (stored) {
      const changed = stored.levels.filter((entry) => typeof entry !== "number");
      draft = { levels: [...own, ...changed], index: changed.length > 0 ? own.length : 0 };
      book.recovery = "appended";
    }
    book.#drafts = [draft];
    return book;
  }

  get levels(): readonly Level[] {
    return this.#drafts[this.#now].levels;
  }

  get index(): number {
    return this.#drafts[this.#now].index;
  }

  get level(): Level {
    return this.levels[this.index];
  }

  get base(): Base | undefined {
    return this.#base;
  }

  /** For each level its place in the file or, if it is not there as it is, the level itself. */
  get entries(): (Level | number)[] {
    return this.levels.map((level) => this.#base?.places.get(level) ?? level);
  }

  get isSaved(): boolean {
    return this.levels.length === this.#base?.places.size &&
      this.entries.every((entry, place) => entry === place);
  }

  select(index: number): void {
    this.#drafts[this.#now] = { levels: this.levels, index };
  }

  /** With `amends`, it joins the step before, as the cells of one stroke do. */
  change(levels: readonly Level[], index: number, amends = false): void {
    // There is nothing to edit before the first level, so that is no step.
    if (!amends && this.levels.length > 0) this.#now++;
    this.#drafts.splice(this.#now, Infinity, { levels, index });
    this.#store();
  }

  replace(level: Level, amends = false): void {
    this.change(this.levels.with(this.index, level), this.index, amends);
  }

  /** Undoes or redoes a step, if there is one. */
  travel(way: -1 | 1): boolean {
    if (!this.#drafts[this.#now + way]) return false;
    this.#now += way;
    this.#store();
    return true;
  }

  /** Takes the file that was just written as the one that holds these levels. */
  async savedTo(path: string, encoding?: string): Promise<void> {
    this.discard();
    this.path = await absolutePath(path);
    const base = await baseAt(this.game, this.path, encoding);
    this.#base = { ...base, places: new Map(this.levels.map((level, place) => [level, place])) };
    this.#runtime.progress.library.put(this.game, this.path, {
      ...base.collection,
      title: base.collection.title || baseName(path),
    });
  }

  discard(): void {
    if (!isScripted(this.#runtime.system)) {
      this.#runtime.progress.drafts.remove(this.game, this.path);
    }
  }

  #store(): void {
    if (this.isSaved || this.#now === 0 && !this.recovery && !this.level.board.join("").trim()) {
      return this.discard();
    }
    if (isScripted(this.#runtime.system)) return;
    const draft = {
      fingerprint: this.#base?.fingerprint ?? "",
      levels: this.entries,
      index: this.index,
    };
    this.#runtime.progress.drafts.write(this.game, this.path, draft);
  }
}

/** What can be edited of a level. One that was invalid is no longer known to be. */
export function editable(
  { puzzle: _puzzle, problem: _problem, details: _details, isFinished: _, ...level }: Level,
): Level {
  return level;
}

async function baseAt(game: Game, path: string, encoding?: string): Promise<Base> {
  if ((await Deno.stat(path)).isDirectory) {
    throw new InputError(message("error.editFolder"), { file: path });
  }
  const seen = fingerprint(path), bytes = await readBytes(path);
  const collection = bytes.length === 0 ? { levels: [] } : await readLevels(game, {
    ...await levelFileOf(bytes, path, encoding),
    sibling: () => Promise.resolve(undefined),
  });
  const places = new Map(collection.levels.map((level, place) => [editable(level), place]));
  return { path, fingerprint: seen, bytes, collection, encoding, places };
}
