import {
  type Game,
  InputError,
  type Level,
  levelFile,
  type LevelPack,
  type Scene,
} from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { problemText } from "../language/phrases.ts";
import { fingerprint } from "../storage/files.ts";
import { levelKey } from "../storage/level_key.ts";
import type { Bookmark, CourseSource } from "./bookmarks.ts";
import {
  decodedOnly,
  hasUndecoded,
  type MergedCollection,
  readLevels,
  type Section,
  sectionAt,
} from "./collection.ts";
import { titlesOf } from "./library.ts";
import { loadCollection, packNamed } from "./packs.ts";

/** A course is a collection seen together with the player's progress. */
export class Course {
  /** Text that could not be decoded is left out, so that nothing in play can store it. */
  readonly collection: MergedCollection;
  /** The levels are in playing order, which is that of their numbers. */
  readonly nodes: readonly LevelNode[];
  readonly sections: readonly Section[];
  readonly #runtime: Runtime;
  readonly #fingerprintWhenRead?: string;

  /** `file` is the path of the file or the folder, for levels that come from the disk. */
  constructor(
    runtime: Runtime,
    readonly game: Game,
    readonly source: CourseSource,
    readonly asRead: MergedCollection,
    readonly file?: string,
  ) {
    this.#runtime = runtime;
    this.collection = decodedOnly(asRead);
    this.sections = this.collection.sections ?? [];
    this.nodes = linkLevels(this.collection);
    this.#fingerprintWhenRead = file && fingerprint(file);
    runtime.warnings.push(...(this.collection.warnings ?? []).map(problemText));
  }

  /** Opens a path or the pack of that name, or without either all the game's packs. */
  static async open(
    runtime: Runtime,
    game: Game,
    path?: string,
    encoding?: string,
  ): Promise<Course> {
    const collection = await loadCollection(runtime, game, path, encoding);
    if (path === undefined) return new Course(runtime, game, { kind: "bundled" }, collection);
    // The bookmark has to work from any other folder too.
    const file = packNamed(runtime, game, path)
      ? undefined
      : (await import("./level_file.ts")).absolutePath(path);
    return new Course(runtime, game, { kind: "path", path: file ?? path }, collection, file);
  }

  /** Reads the one level in a generator's text. */
  static async ofText(
    runtime: Runtime,
    game: Game,
    source: CourseSource,
    text: string,
  ): Promise<Course> {
    const { levels } = await readLevels(game, levelFile(source.kind, text));
    return new Course(runtime, game, source, { levels });
  }

  /** A course is stale if its file has changed since it was read, but not if it has gone. */
  get isStale(): boolean {
    const now = this.file && fingerprint(this.file);
    return Boolean(now) && now !== this.#fingerprintWhenRead;
  }

  /** The solutions in a pack or beside a lone puzzle are there for hints, and are not offered. */
  get offersImport(): boolean {
    const { exitOnWin, levels } = this.collection;
    return Boolean(this.file) && !exitOnWin && levels.some(({ solutions }) => solutions);
  }

  /** A password that could not be decoded cannot be typed. */
  get hidesPasswords(): boolean {
    return this.nodes.some(({ level }) => hasUndecoded(level.password));
  }

  isSolved({ level }: LevelNode): boolean {
    return this.#runtime.progress.isSolved(this.game, level);
  }

  /** A level with a password is shut until the one before it in its section is solved. */
  isLocked(node: LevelNode): boolean {
    if (!node.level.password) return false;
    const previous = playableNeighbour(node, "previous");
    if (!previous || previous.section !== node.section) return false;
    return !this.isSolved(previous) && !this.isSolved(node) &&
      !this.#runtime.progress.isVisited(this.game, node.level);
  }

  /** A level from the player's own files is in no pack. */
  packOf({ section }: LevelNode): LevelPack | undefined {
    const { source, file, game } = this;
    const name = source.kind === "path" ? source.path : section?.id;
    return file ? undefined : this.#runtime.registry.packsOf(game).find(({ id }) => id === name);
  }

  /** The level must be playable. */
  preview({ level }: LevelNode): Scene {
    return previewOf(this.game.view(this.game.start(level.puzzle), { line: "" }));
  }

  nodesOf(section?: Section): readonly LevelNode[] {
    return section ? this.nodes.slice(section.first, section.first + section.length) : this.nodes;
  }

  nextUnsolved(section?: Section): LevelNode | undefined {
    return this.nodesOf(section).find((node) => this.#isOpen(node));
  }

  #isOpen(node: LevelNode): boolean {
    return !node.level.problem && !this.isSolved(node) && !this.isLocked(node);
  }

  /** Throws the first level's problem if none can be played. */
  firstPlayable(section?: Section): LevelNode {
    const nodes = this.nodesOf(section);
    return requirePlayable(nodes.find(({ level }) => !level.problem) ?? nodes[0]);
  }

  /** Finds where the player left off or, if that is solved, the next level that is not. */
  placeToGoOn(section?: Section): LevelNode | undefined {
    const bookmark = this.#runtime.progress.bookmarks.find(this.game.id, this.source);
    if (!bookmark) return this.nextUnsolved(section);
    const nodes = this.nodesOf(section);
    const twins = nodes.filter(({ level }) => !level.problem && levelKey(level) === bookmark.key);
    const { first = 0 } = this.sections.find(({ id }) => id === bookmark.section) ?? {};
    const marked = twins.find(({ number }) => number === first + bookmark.number) ??
      twins.find((twin) => twin.section?.id === bookmark.section) ?? twins[0];
    if (!marked || !bookmark.won) return marked;
    return nodes.slice(nodes.indexOf(marked) + 1).find((node) => this.#isOpen(node));
  }

  /** This gives nothing if play goes on with a later level of the same pack. */
  #sequelOf(won: LevelNode): Bookmark["sequel"] {
    if ("seed" in this.source) return undefined;
    const next = this.nodes.slice(won.number).find((node) => this.#isOpen(node));
    if (next) return next.section === won.section ? undefined : "pack";
    return this.nextUnsolved() ? "skipped" : "none";
  }

  bookmarkAt(node: LevelNode, won: boolean): Bookmark {
    const { level, section } = node;
    return {
      game: this.game.id,
      source: this.source,
      section: section?.id,
      key: levelKey(level),
      number: numberInSection(node),

      titles: [titlesOf(section ?? this.collection), titlesOf(level)],
      won,
      sequel: won ? this.#sequelOf(node) : undefined,
    };
  }
}

export function numberInSection({ number, section }: LevelNode): number {
  return number - (section?.first ?? 0);
}

export function requirePlayable(node: LevelNode): LevelNode {
  const { problem } = node.level;
  if (problem) throw new InputError(problem.cause, problem);
  return node;
}

export function previewOf({ board, looks, grids, pile }: Scene): Scene {
  const bare = grids?.map(({ x, y, width, height }) => ({ x, y, width, height }));
  return { board, looks, grids: bare, pile, status: [] };
}

/** Play moves along a linked list of these. */
export interface LevelNode {
  readonly level: Level;
  /** It counts from 1 through the whole collection. */
  readonly number: number;
  readonly section?: Section;
  previous?: LevelNode;
  next?: LevelNode;
}

/** The array is an index by number into the list, for jumping about. */
function linkLevels(collection: MergedCollection): LevelNode[] {
  let previous: LevelNode | undefined;
  return collection.levels.map((level, index) => {
    const section = sectionAt(collection, index);
    const node: LevelNode = { level, number: index + 1, section, previous };
    if (previous) previous.next = node;
    return previous = node;
  });
}

export function playableNeighbour(
  node: LevelNode,
  direction: "next" | "previous",
): LevelNode | undefined {
  let other = node[direction];
  while (other?.level.problem) other = other[direction];
  return other;
}

/** Letter case and spaces around the password do not matter. */
export function findByPassword(first: LevelNode, password: string): LevelNode | undefined {
  const plain = (word?: string): string | undefined => word?.normalize().trim().toLowerCase();
  const wanted = plain(password);
  let node: LevelNode | undefined = wanted ? first : undefined;
  while (node && plain(node.level.password) !== wanted) node = node.next;
  return node;
}
