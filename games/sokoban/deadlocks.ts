import { message, type Warning } from "../../core/api/mod.ts";
import { CorralSearch, QUICK_LIMITS } from "./model/corrals.ts";
import { Freeze, FrozenWalls } from "./model/frozen.ts";
import { type BoxLayout, REACHED } from "./model/layout.ts";
import { layoutOf, type LevelModel, levelModel, UNREACHABLE } from "./model/search_space.ts";
import { hasBox, isGoal, pointOf, type Position, type SokobanBoard } from "./rules.ts";

/** Walking keeps the array of boxes, so only a push costs a new look. */
const warnings = new WeakMap<Position["boxes"], Warning | undefined>();

/** A deadlock proves that a position is lost. Its cells are the board's, in ascending order. */
interface Deadlock {
  /**
   * - `deadSquare`: the boxes could reach no goal even alone.
   * - `frozen`: the boxes are off their goals and can never move again.
   * - `tooFewGoals`: between them, the boxes can reach only `goals`, which are fewer.
   * - `blockedGoal`: the boxes are frozen on goals, where they cut other boxes off from the rest.
   * - `corral`: the boxes close off an area that can be neither opened nor finished.
   */
  readonly kind: "deadSquare" | "frozen" | "tooFewGoals" | "blockedGoal" | "corral";
  readonly boxes: readonly number[];
  readonly goals?: readonly number[];
}

// The costlier proofs are left out on levels where they would not fit into a frame.
const MOST_CELLS_TIMES_GOALS = 40_000;
const MOST_CELLS_FOR_CORRALS = 1_000;
/** A costly proof may take about two milliseconds. */
const MOST_WORK = 100_000;

const diagnoses = new WeakMap<SokobanBoard, Diagnosis>();

/** Reports the losses that show without a search, with the boxes to blame. */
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

/** Tries the solver's cheap proofs, simplest first. A position may be lost without any. */
export function findDeadlock(position: Position): Deadlock | undefined {
  const { board } = position, model = levelModel(board), { stranded, boardCells } = model.maze;
  const walledOff = stranded.filter((cell) => hasBox(position, cell) && !isGoal(board, cell));
  if (walledOff.length > 0) return { kind: "deadSquare", boxes: walledOff };

  if (!diagnoses.has(board)) diagnoses.set(board, new Diagnosis(model));
  const found = diagnoses.get(board)!.of(layoutOf(position));
  if (!found) return undefined;
  const onBoard = (cells: readonly number[]): number[] =>
    cells.map((cell) => boardCells[cell]).sort((a, b) => a - b);
  const { kind, boxes, goals } = found;
  return { kind, boxes: onBoard(boxes), ...goals && { goals: onBoard(goals) } };
}

/** A diagnosis works in the cell numbers of its level's maze. */
class Diagnosis {
  readonly #model: LevelModel;
  readonly #freeze: Freeze;
  readonly #walls?: FrozenWalls;
  readonly #corrals?: CorralSearch;

  constructor(model: LevelModel) {
    const { size, goals } = model.maze;
    this.#model = model;
    this.#freeze = new Freeze(model);
    if (size * goals.length <= MOST_CELLS_TIMES_GOALS) this.#walls = new FrozenWalls(model);
    if (size <= MOST_CELLS_FOR_CORRALS) this.#corrals = new CorralSearch(model);
  }

  of(layout: BoxLayout): Deadlock | undefined {
    const { nearest, maze: { isGoal, goals } } = this.#model, { boxes } = layout.snapshot();
    const dead = boxes.filter((box) => nearest[box] === UNREACHABLE);
    if (dead.length > 0) return { kind: "deadSquare", boxes: dead };

    const isFrozenOffGoal = this.#freeze.findAll(layout);
    const frozen = this.#freeze.frozen.slice(0, this.#freeze.count);
    if (isFrozenOffGoal) return { kind: "frozen", boxes: [...frozen].filter((at) => !isGoal[at]) };
    if (boxes.length > goals.length) return { kind: "tooFewGoals", boxes, goals };
    return this.#unmatched(layout, frozen) ?? this.#corral(layout);
  }

  #unmatched(layout: BoxLayout, frozen: Int32Array): Deadlock | undefined {
    const walls = this.#walls, { budget } = this.#model;
    if (!walls?.areFatal(layout, frozen)) return undefined;
    if (walls.areFatal(layout, new Int32Array())) {
      return { kind: "tooFewGoals", ...walls.shortage() };
    }
    // Most frozen boxes are where they belong. Those that the proof holds without are not blamed.
    let needed = frozen;
    const end = budget.work + MOST_WORK;
    for (const box of frozen) {
      const others = needed.filter((other) => other !== box);
      if (budget.work < end && walls.areFatal(layout, others)) needed = others;
    }
    return { kind: "blockedGoal", boxes: [...needed] };
  }

  #corral(layout: BoxLayout): Deadlock | undefined {
    const corrals = this.#corrals, { regions, budget, maze: { next } } = this.#model;
    if (!corrals) return undefined;
    regions.labelAll(layout);
    const seen = new Set([0, REACHED]), end = budget.work + MOST_WORK;
    for (const box of layout.boxes.subarray(0, layout.count)) {
      const before = seen.size;
      for (let side = 0; side < 4; side++) seen.add(regions.label[next[box * 4 + side]]);
      if (seen.size === before || budget.work > end) continue;
      if (!corrals.isFatal(layout, regions, box, QUICK_LIMITS)) continue;
      return { kind: "corral", boxes: corrals.fence(layout, regions, box, QUICK_LIMITS) };
    }
  }
}
