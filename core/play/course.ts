import type { Game } from "../game.ts";
import { levelFile } from "../level.ts";
import {
  loadCollection,
  type MergedCollection,
  packNamed,
  type Section,
} from "../levels/bundled.ts";
import { type LevelNode, linkLevels, playableNeighbour } from "../levels/level_list.ts";
import { readLevels } from "../levels/open.ts";
import { InputError } from "../problem.ts";
import { problemText } from "../text/problem_text.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Scene } from "../scene.ts";
import type { Source } from "../storage/bookmarks.ts";
import { levelKey } from "../storage/level_key.ts";

/** Levels to play through, seen with the player's progress in mind. */
export class Course {
  readonly nodes: readonly LevelNode[];
  readonly #runtime: Runtime;

  constructor(
    runtime: Runtime,
    readonly game: Game,
    readonly source: Source,
    readonly collection: MergedCollection,
  ) {
    this.#runtime = runtime;
    this.nodes = linkLevels(collection);
    runtime.warnings.push(...(collection.warnings ?? []).map(problemText));
  }

  /** The levels at a path, or without one all the game's packs. */
  static async open(runtime: Runtime, game: Game, path?: string): Promise<Course> {
    const collection = await loadCollection(runtime, game, path);
    if (path === undefined) return new Course(runtime, game, { kind: "bundled" }, collection);
    // The bookmark has to work from any other folder too.
    const isPack = await packNamed(runtime, game, path);
    const absolute = isPack ? path : await Deno.realPath(path).catch(() => path);
    return new Course(runtime, game, { kind: "path", path: absolute }, collection);
  }

  /** The one level in a generator's text. */
  static async ofText(runtime: Runtime, game: Game, source: Source, text: string): Promise<Course> {
    const { levels } = await readLevels(game, levelFile(source.kind, text));
    return new Course(runtime, game, source, { levels });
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
    const { board } = this.game.view(this.game.start(level.puzzle), { line: "" });
    return { board, status: [] };
  }

  nodesOf(section: Section | undefined): readonly LevelNode[] {
    return section ? this.nodes.slice(section.first, section.first + section.length) : this.nodes;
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
    const isOpen = (node: LevelNode): boolean => !this.isSolved(node) && !this.isLocked(node);
    return nodes.find((node) => node.number > (marked?.number ?? 0) && isOpen(node)) ??
      nodes.find(isOpen) ?? this.firstPlayable(section);
  }

  bookmark({ level, number }: LevelNode, won: boolean): void {
    const title = this.#runtime.translator.wording(level).title ?? "";
    const { game: { id: game }, source } = this;
    this.#runtime.progress.bookmarks.put({
      game,
      source,
      key: levelKey(level),
      number,
      title,
      won,
    });
  }
}

export function requirePlayable(node: LevelNode): LevelNode {
  const { problem } = node.level;
  if (problem) throw new InputError(problem.cause, problem);
  return node;
}
