import type { Level } from "../level.ts";
import type { MergedCollection, Section } from "./sections.ts";

/** A level in the linked list that play moves along. */
export interface LevelNode {
  readonly level: Level;
  /** Counted from 1 through the whole collection. */
  readonly number: number;
  readonly section?: Section;
  previous?: LevelNode;
  next?: LevelNode;
}

/**
 * Links a collection's levels in playing order: section by section along `path`, if there is one.
 * The array is an index by number, for jumping about.
 */
export function linkLevels(
  { levels, sections = [] }: MergedCollection,
  path = sections,
): LevelNode[] {
  const nodes = levels.map((level, index): LevelNode => ({
    level,
    number: index + 1,
    section: sections.findLast(({ first }) => first <= index),
  }));
  let previous: LevelNode | undefined;
  for (const node of alongPath(nodes, path)) {
    node.previous = previous;
    if (previous) previous.next = node;
    previous = node;
  }
  return nodes;
}

export function alongPath(
  nodes: readonly LevelNode[],
  path: readonly Section[],
): readonly LevelNode[] {
  if (path.length === 0) return nodes;
  return path.flatMap(({ first, length }) => nodes.slice(first, first + length));
}

/** The nearest level in one direction that can be played. */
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
