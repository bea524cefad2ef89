import type { Drag } from "../command.ts";
import type { Target } from "../renderer.ts";
import type { Point } from "../scene.ts";
import type { MouseReport } from "../terminal/events.ts";

type Place = Drag["from"];

/** Follows the left button from a press on a cell or an item to its release. */
export class DragTracker {
  #from?: Place;
  #pressedAt?: Point;
  /** Where the pointer was last, once it has left the place of the press. */
  #last?: Place;

  /** What a report adds to the drag, if one is under way. */
  follow({ action, position }: MouseReport, { cell, item }: Target): Drag[] {
    const to: Place = cell ? { cell } : item !== undefined ? { item } : {};
    const from = this.#from, last = this.#last;
    // A click may shift the picture under a pointer that stays where it is.
    const isStill = position.x === this.#pressedAt?.x && position.y === this.#pressedAt.y;
    // A plain move says that the button is up, as when it was released outside the window.
    if (action === "click" || action === "release" || action === "move") {
      this.#from = action === "click" && (cell || item !== undefined) ? to : undefined;
      this.#pressedAt = position;
      this.#last = undefined;
    }
    if (!from || (action !== "drag" && action !== "release")) return [];
    const moves = pathOf(last ?? from, to).map((to): Drag => ({ phase: "move", from, to }));
    if (!last && (isStill || moves.length === 0)) return [];
    if (action === "release") return [...moves, { phase: "drop", from, to }];
    this.#last = to;
    return moves;
  }
}

/** The places after `from`, up to `to`. A quick hand skips cells, which a brush must not. */
function pathOf(from: Place, to: Place): Place[] {
  if (from.cell && to.cell) return lineOf(from.cell, to.cell).map((cell) => ({ cell }));
  return !from.cell && !to.cell && from.item === to.item ? [] : [to];
}

function lineOf(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps }, (_, index) => ({
    x: from.x + Math.round((to.x - from.x) * (index + 1) / steps),
    y: from.y + Math.round((to.y - from.y) * (index + 1) / steps),
  }));
}
