import type { Game } from "../game.ts";
import { type Level, levelFile } from "../level.ts";
import { loadCollection, packNamed } from "../levels/bundled.ts";
import { hasUndecoded } from "../levels/encoding.ts";
import { absolutePath, baseName } from "../levels/level_file.ts";
import type { MergedCollection, Section } from "../levels/sections.ts";
import { alongPath, type LevelNode, linkLevels, playableNeighbour } from "../levels/level_list.ts";
import { readLevels } from "../levels/read.ts";
import { decodedOnly } from "../levels/wording.ts";
import { message } from "../messages.ts";
import { InputError } from "../problem.ts";
import { isScripted } from "../runtime/system.ts";
import { fingerprint } from "../storage/files.ts";
import { titlesOf } from "../storage/titles.ts";
import { problemText } from "../text/problem_text.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Cell, Scene } from "../scene.ts";
import type { Source } from "../storage/bookmarks.ts";
import { levelKey } from "../storage/level_key.ts";

/** Levels to play through, seen with the player's progress in mind. */
export class Course {
  /** Text that could not be decoded is left out, so that nothing in play can store it. */
  readonly collection: MergedCollection;
  /** By number. */
  readonly nodes: readonly LevelNode[];
  /** The sections in playing order. */
  readonly path: readonly Section[];
  /** It is the editor's, and leaves no trace in the player's progress. */
  isDraft = false;
  readonly #runtime: Runtime;
  /** Of its file, when that was read. */
  #fingerprint?: string;

  constructor(
    runtime: Runtime,
    readonly game: Game,
    readonly source: Source,
    readonly asRead: MergedCollection,
  ) {
    const decoded = decodedOnly(asRead);
    const isNameless = source.kind === "path" && decoded.title !== asRead.title;
    const collection = this.collection = isNameless
      ? { ...decoded, title: baseName(source.path) }
      : decoded;
    this.#runtime = runtime;
    const { sections = [] } = collection;
    const rank = ({ difficulty }: Section): number => difficulty ?? Number.MAX_VALUE;
    // A script goes from each level to the next number, whatever packs are added later.
    this.path = isScripted(runtime.system)
      ? sections
      : sections.toSorted((a, b) => rank(a) - rank(b));
    this.nodes = linkLevels(collection, this.path);
    runtime.warnings.push(...(collection.warnings ?? []).map(problemText));
  }

  /** The levels at a path, or without one all the game's packs. */
  static async open(
    runtime: Runtime,
    game: Game,
    path?: string,
    encoding?: string,
  ): Promise<Course> {
    const collection = await loadCollection(runtime, game, path, encoding);
    if (path === undefined) return new Course(runtime, game, { kind: "bundled" }, collection);
    // The bookmark has to work from any other folder too.
    const isPack = await packNamed(runtime, game, path);
    const absolute = isPack ? path : await absolutePath(path);
    if (!isPack && !isScripted(runtime.system)) {
      runtime.progress.library.put(game, absolute, collection);
    }
    const course = new Course(runtime, game, { kind: "path", path: absolute }, collection);
    if (!isPack) course.#fingerprint = fingerprint(absolute);
    return course;
  }

  static ofDraft(runtime: Runtime, game: Game, level: Level): Course {
    const title = runtime.translator.translate(message("editor.trial"));
    return Object.assign(
      new Course(runtime, game, { kind: "bundled" }, { title, levels: [level] }),
      { isDraft: true },
    );
  }

  /** Its file is there, and is not as it was read. */
  get isStale(): boolean {
    const now = this.source.kind === "path" && this.isFile ? fingerprint(this.source.path) : "";
    return now !== "" && now !== this.#fingerprint;
  }

  /** The one level in a generator's text. */
  static async ofText(runtime: Runtime, game: Game, source: Source, text: string): Promise<Course> {
    const { levels } = await readLevels(game, levelFile(source.kind, text));
    return new Course(runtime, game, source, { levels });
  }

  /** It comes from the disk, and not with a plugin. */
  get isFile(): boolean {
    const { source, game } = this;
    return source.kind === "path" &&
      !this.#runtime.registry.packsOf(game).some(({ id }) => id === source.path);
  }

  /** Some password cannot be typed, since it could not be decoded. */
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

  /** A playable level's opening position, without its counters. */
  preview({ level }: LevelNode): Scene {
    return previewOf(this.game.view(this.game.start(level.puzzle), { line: "" }));
  }

  /** In playing order; without a section, all of them. */
  nodesOf(section?: Section): readonly LevelNode[] {
    return alongPath(this.nodes, section ? [section] : this.path);
  }

  /** The first level on the path that is waiting to be solved. */
  nextUnsolved(): LevelNode | undefined {
    return this.nodesOf().find((node) => this.#isOpen(node));
  }

  #isOpen(node: LevelNode): boolean {
    return !node.level.problem && !this.isSolved(node) && !this.isLocked(node);
  }

  /** Throws the first level's problem if none can be played. */
  firstPlayable(section?: Section): LevelNode {
    const nodes = this.nodesOf(section);
    return requirePlayable(nodes.find(({ level }) => !level.problem) ?? nodes[0]);
  }

  /** Where the player left off or, if that is solved, the next level that is not. */
  resumePoint(section?: Section): LevelNode {
    const nodes = this.nodesOf(section).filter(({ level }) => !level.problem);
    const bookmark = this.#runtime.progress.bookmarks.find(this.game.id, this.source);
    const isMarked = ({ level }: LevelNode): boolean => levelKey(level) === bookmark?.key;
    const numbered = nodes.find(({ number }) => number === bookmark?.number);
    const marked = bookmark && (numbered && isMarked(numbered) ? numbered : nodes.find(isMarked));
    if (marked && !bookmark.won) return marked;
    const isOpen = (node: LevelNode): boolean => this.#isOpen(node);
    return nodes.slice(marked ? nodes.indexOf(marked) + 1 : 0).find(isOpen) ??
      nodes.find(isOpen) ?? this.firstPlayable(section);
  }

  bookmark({ level, number, section }: LevelNode, won: boolean): void {
    if (this.isDraft) return;
    const title = this.#runtime.translator.wording(level).title ?? "";
    const { game: { id: game }, source } = this;
    this.#runtime.progress.bookmarks.put({
      game,
      source,
      key: levelKey(level),
      number,
      title,
      titles: [titlesOf(section ?? this.collection), titlesOf(level)],
      won,
    });
  }
}

export function requirePlayable(node: LevelNode): LevelNode {
  const { problem } = node.level;
  if (problem) throw new InputError(problem.cause, problem);
  return node;
}

/** The board alone. */
export function previewOf({ board, looks, grids, pile }: Scene): Scene {
  const bare = grids?.map(({ x, y, width, height }) => ({ x, y, width, height }));
  // Nothing in a preview can be moved, so the sign for that would only be noise.
  const plain = board.map((row) =>
    row.map((cell): Cell => cell.role === "fixedBead" ? { ...cell, role: "bead" } : cell)
  );
  return { board: plain, looks, grids: bare, pile, status: [] };
}
