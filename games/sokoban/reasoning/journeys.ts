import { DIRECTIONS } from "../board.ts";
import type { LayoutSnapshot } from "../model/layout.ts";
import { layoutOf, levelModel } from "../model/level_model.ts";
import type { Position } from "../rules.ts";

/** All the pushes that one box gets before another is touched. Its cells are the maze's. */
export interface Journey {
  readonly before: LayoutSnapshot;
  readonly after: LayoutSnapshot;
  /** The box's cells, from where it stands to where it is left. */
  readonly route: readonly number[];
  /** The direction of each push. */
  readonly directions: readonly number[];
  /** The letters, with the walk up to the box. */
  readonly moves: readonly string[];
  readonly from: number;
  readonly to: number;
}

/** Cuts legal moves into journeys. Steps after the last push are dropped. */
export function journeysOf(position: Position, moves: readonly string[]): Journey[] {
  const { next } = levelModel(position.board).maze, layout = layoutOf(position);
  const journeys: Journey[] = [];
  let letters: string[] = [], rested = layout.snapshot();
  for (const move of moves) {
    const direction = DIRECTIONS.indexOf(move.toLowerCase());
    const from = layout.player = next[layout.player * 4 + direction];
    const isPush = layout.has(from);
    letters.push(isPush ? move.toUpperCase() : move.toLowerCase());
    if (!isPush) continue;
    const to = next[from * 4 + direction];
    layout.move(from, to, from);
    const begun = journeys.at(-1)?.to === from ? journeys.pop() : undefined;
    journeys.push({
      before: begun?.before ?? rested,
      after: rested = layout.snapshot(),
      route: [...begun?.route ?? [from], to],
      directions: [...begun?.directions ?? [], direction],
      moves: [...begun?.moves ?? [], ...letters],
      from: begun?.from ?? from,
      to,
    });
    letters = [];
  }
  return journeys;
}

/** Half way along a journey that ends where it began. */
export function turningPoint({ route }: Journey): number {
  return route[route.length >> 1];
}
