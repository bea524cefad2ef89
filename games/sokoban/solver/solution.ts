import { BoxLayout, FREE, type LayoutSnapshot, Regions, Walks } from "../model/layout.ts";
import { type MacroMove, MacroPlayer } from "../model/routes.ts";
import type { SearchSpace } from "../model/search_space.ts";
import { DIRECTIONS } from "../rules.ts";
import type { SolutionPath } from "./search.ts";

/** Simplifying may take a tenth of a second or so. */
const MOST_WORK = 4_000_000;

interface PlayedMove extends MacroMove {
  readonly before: LayoutSnapshot;
  readonly pushes: readonly number[];
}

export function movesOf(path: SolutionPath, forward: SearchSpace): MacroMove[] {
  const { maze, budget } = forward;
  const before = new BoxLayout(maze), after = new BoxLayout(maze);
  const regions = new Regions(maze, budget), macroPlayer = new MacroPlayer(forward);
  return path.slice(1).flatMap(({ boxes, player }, step) => {
    before.set(path[step].boxes, path[step].player);
    regions.reach(after.set(boxes, player));
    const from = path[step].boxes.find((box) => after.grid[box] === FREE);
    const to = boxes.find((box) => before.grid[box] === FREE);
    if (from && to) return { from, stop: regions.reachedSide(to) };
    // Some box went round and came back, leaving the player on another side of it.
    const rounds = boxes.map((box) => ({ from: box, stop: regions.reachedSide(box) }));
    return rounds.find((round) => macroPlayer.make(before, round)) ?? [];
  });
}

/** Spells the pushes in LURD letters, with the shortest walk before each. */
export function lettersOf(pushes: readonly number[], { maze, budget }: SearchSpace): string[] {
  const { next } = maze, walks = new Walks(maze, budget);
  const layout = new BoxLayout(maze).set(maze.starts, maze.player), letters: string[] = [];
  for (const push of pushes) {
    const walk = walks.shortest(layout.grid, layout.player, next[push]);
    if (!walk) throw new Error("The solver planned a push out of reach");
    for (const direction of walk) letters.push(DIRECTIONS[direction]);
    letters.push(DIRECTIONS[(push & 3) ^ 2].toUpperCase());
    layout.move(push >> 2, next[push ^ 2], push >> 2);
  }
  return letters;
}

/** Joins the moves of one box wherever that costs no push, so that hints do not wander. */
export function simplified(
  path: readonly MacroMove[],
  forward: SearchSpace,
  shouldStop: () => boolean,
): number[] {
  const { maze, budget } = forward;
  const macroPlayer = new MacroPlayer(forward), layout = new BoxLayout(maze);
  const play = (moves: readonly MacroMove[], start: LayoutSnapshot): PlayedMove[] | undefined => {
    layout.set(start.boxes, start.player);
    const played: PlayedMove[] = [];
    for (const { from, stop } of moves) {
      const before = layout.snapshot(), pushes = macroPlayer.make(layout, { from, stop });
      if (!pushes) return undefined;
      played.push({ from, stop, before, pushes });
    }
    return played;
  };
  const shortcut = (played: readonly PlayedMove[], at: number): PlayedMove[] | undefined => {
    const later = nextMoveOfBox(played, at);
    if (later < 0) return undefined;
    // The move after them is played too, as proof that the player is still where the rest begins.
    const span = played.slice(at, later + 2),
      boxesAfter = played[later + 2]?.before.boxes ?? maze.goals;
    for (const fewer of pathsWithout(span, 0)) {
      const shorter = play(fewer, played[at].before);
      if (!shorter?.length || !boxesAfter.every((box) => layout.has(box))) continue;
      if (pushesIn(shorter).length > pushesIn(span).length) continue;
      return played.toSpliced(at, span.length, ...shorter);
    }
  };

  let played = play(path, forward.roots[0])!;
  const end = budget.work + MOST_WORK;
  for (let length = Infinity; played.length < length;) {
    length = played.length;
    for (let at = length - 2; at >= 0 && budget.work < end && !shouldStop(); at--) {
      if (at < played.length) played = shortcut(played, at) ?? played;
    }
  }
  return pushesIn(played);
}

function pushesIn(played: readonly PlayedMove[]): number[] {
  return played.flatMap(({ pushes }) => pushes);
}

/** Gives -1 if the box that move `at` takes is not moved again. */
function nextMoveOfBox(path: readonly MacroMove[], at: number): number {
  return path.findIndex(({ from }, index) => index > at && from === path[at].stop >> 2);
}

/**
 * Yields ways to do without the move `at`. If its box moves again later, the two may become one, at
 * the time of either, or both may go. Only a replay can tell whether such a path works.
 */
export function* pathsWithout(path: readonly MacroMove[], at: number): Generator<MacroMove[]> {
  const { from } = path[at];
  const later = nextMoveOfBox(path, at);
  if (later < 0) return yield path.toSpliced(at, 1);
  const joined = { from, stop: path[later].stop };
  yield path.toSpliced(later, 1).toSpliced(at, 1);
  yield path.with(later, joined).toSpliced(at, 1);
  yield path.with(at, joined).toSpliced(later, 1);
}
