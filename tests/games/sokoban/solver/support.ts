import { seededRandom, shuffled } from "../../../../core/api/mod.ts";
import { searchWith } from "../../../../core/search/jobs.ts";
import { readCollection } from "../../../../games/sokoban/formats/read.ts";
import plugin from "../../../../games/sokoban/mod.ts";
import { SearchBudget } from "../../../../games/sokoban/model/budget.ts";
import {
  BoxLayout,
  FREE,
  type LayoutSnapshot,
  Regions,
} from "../../../../games/sokoban/model/layout.ts";
import { mazeOf } from "../../../../games/sokoban/model/maze.ts";
import type { SearchSpace } from "../../../../games/sokoban/model/search_space.ts";
import { boardFromRows, type Position, start } from "../../../../games/sokoban/rules.ts";
import { StrategyFactory } from "../../../../games/sokoban/solver/portfolio.ts";

/** Small open rooms with a few walls. Most cannot be won, unless boxes start away from the edge. */
export function* randomRooms(seed: string, count: number) {
  const random = seededRandom(seed);
  for (let room = 0; room < count; room++) {
    const width = 4 + room % 2, boxes = 1 + room % 3;
    const inner = [...Array(width * 4).keys()].filter((cell) =>
      room % 4 === 0 || (cell % width > 0 && cell % width < width - 1)
    );
    const starts = shuffled(inner, random).slice(0, boxes);
    const [player, ...others] = shuffled([...Array(width * 4).keys()], random)
      .filter((cell) => !starts.includes(cell));
    const walls = others.slice(0, room % 5);
    const goals = shuffled([player, ...starts, ...others.slice(walls.length)], random)
      .slice(0, boxes);
    const cells = Array.from({ length: width * 4 }, (_, cell) => {
      const glyphs = walls.includes(cell) ? "##" : starts.includes(cell) ? "$*" : " .";
      return (cell === player ? "@+" : glyphs)[Number(goals.includes(cell))];
    });
    const rows = [0, 1, 2, 3].map((y) => `#${cells.slice(y * width, (y + 1) * width).join("")}#`);
    const edge = "#".repeat(width + 2);
    yield { rows: [edge, ...rows, edge], position: start(boardFromRows([edge, ...rows, edge])) };
  }
}

export function factoryFor(position: Position) {
  const maze = mazeOf(position), budget = new SearchBudget(searchWith({}));
  return maze.starts.length > 0 && maze.stranded.length === 0
    ? { maze, budget, factory: new StrategyFactory(maze, budget) }
    : undefined;
}

/** Every position that single pushes or pulls lead to, with the indexes of those one move on. */
export function allPositions({ maze, motion, roots, budget }: SearchSpace) {
  const layout = new BoxLayout(maze), regions = new Regions(maze, budget);
  const all: (LayoutSnapshot & { onward: number[] })[] = [], indexes = new Map<string, number>();
  const enter = (boxes: readonly number[], player: number) => {
    regions.reach(layout.set(boxes, player));
    const key = `${layout.bits} ${layout.player}`;
    if (!indexes.has(key)) indexes.set(key, all.push({ ...layout.snapshot(), onward: [] }) - 1);
    return indexes.get(key)!;
  };
  for (const { boxes, player } of roots) enter(boxes, player);
  for (const { boxes, player, onward } of all) {
    regions.reach(layout.set(boxes, player));
    const links = boxes.flatMap((box) => [0, 1, 2, 3].map((side) => box * 4 + side))
      .filter((link) => regions.label[maze.next[link]] && layout.grid[motion.needs[link]] === FREE);
    for (const link of links) {
      const to = motion.boxTo[link];
      onward.push(enter(boxes.with(boxes.indexOf(link >> 2), to), maze.next[to * 4 + (link & 3)]));
    }
  }
  return all;
}

export async function bundled(id: string) {
  return (await readCollection(await plugin.levels!.find((pack) => pack.id === id)!.load())).levels;
}
