import type { SearchSpace } from "../../model/search_space.ts";
import { nextMoveOfBox, pathsWithout } from "./detours.ts";
import { Layout, type LayoutSnapshot } from "../../model/layout.ts";
import { MacroPlayer } from "../../model/macro_player.ts";
import type { MacroMove } from "../../model/routes.ts";

/** A tenth of a second or so. */
const MOST_WORK = 4_000_000;

/** A move that has been made: its pushes, and the position before it. */
interface PlayedMove extends MacroMove {
  readonly before: LayoutSnapshot;
  readonly pushes: readonly number[];
}

/** Joins the moves of one box wherever that costs no push, so that hints do not wander. */
export function simplified(
  path: readonly MacroMove[],
  forward: SearchSpace,
  shouldStop: () => boolean,
): number[] {
  const { maze, budget } = forward;
  const macroPlayer = new MacroPlayer(forward), layout = new Layout(maze);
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
