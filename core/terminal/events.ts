import type { Pointer } from "../command.ts";
import type { Point } from "../scene.ts";

/** What the mouse did. `drag` is a move with the left button down, and `release` ends it. */
export interface MouseReport {
  readonly type: "mouse";
  readonly action: Pointer["action"] | "drag" | "release";
  readonly position: Point;
}

/** One thing that the player did at the terminal. */
export type TerminalEvent =
  | { readonly type: "key"; readonly key: string }
  | { readonly type: "paste"; readonly text: string }
  | MouseReport;
