import { seededRandom, shuffled } from "../../../../core/mod.ts";
import { searchWith } from "../../../../core/solving/solve.ts";
import { boardFromRows } from "../../../../games/sokoban/board.ts";
import { readCollection } from "../../../../games/sokoban/formats/mod.ts";
import { levelPacks } from "../../../../games/sokoban/level_packs.ts";
import { type Position, start } from "../../../../games/sokoban/rules.ts";
import { mazeOf } from "../../../../games/sokoban/model/maze.ts";
import { SearchBudget } from "../../../../games/sokoban/model/budget.ts";
import { StrategyFactory } from "../../../../games/sokoban/solver/strategy_factory.ts";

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

export async function bundled(id: string) {
  return (await readCollection(await levelPacks.find((pack) => pack.id === id)!.load())).levels;
}
