import { message, type Warning } from "../../core/api/mod.ts";
import { pointOf } from "./board.ts";
import { findDeadlock } from "./model/deadlocks/diagnosis.ts";
import type { Position } from "./rules.ts";

/** Walking keeps the array of boxes, so only a push costs a new look. */
const warnings = new WeakMap<Position["boxes"], Warning | undefined>();

/** The losses that show without a search, with the boxes to blame. */
export function warning(position: Position): Warning | undefined {
  if (!warnings.has(position.boxes)) warnings.set(position.boxes, inspect(position));
  return warnings.get(position.boxes);
}

function inspect(position: Position): Warning | undefined {
  const deadlock = findDeadlock(position);
  if (!deadlock) return undefined;
  const { kind, boxes, goals = [] } = deadlock;
  const counts = kind === "tooFewGoals" ? { boxes: boxes.length, goals: goals.length } : undefined;
  return {
    message: message(`sokoban.warning.${kind}`, counts),
    cells: boxes.map((box) => pointOf(position.board, box)),
  };
}
