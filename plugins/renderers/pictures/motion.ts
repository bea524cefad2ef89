// Animations are worked out from one frame to the next, so a game does nothing to get them.

import type { Frame, Grid, Point, Role } from "../../../core/api/mod.ts";
import { FLOURISH_FRAME_MS, FLOURISH_FRAMES } from "./art/mod.ts";

const GLIDE_MS = 100;
/** Steps that come faster than this, as from a held key, are shown as they come. */
const HURRY_MS = 80;
const TURN_FRAMES = 4;
const TURN_FRAME_MS = 20;

/** The figures that have just arrived on `cells` have each made one `step`. */
interface Glide {
  readonly cells: readonly Point[];
  readonly step: Point;
}

/** How one frame differs from the scene at rest. */
export interface Pose {
  /** The figures on `cells` lie off their places by `step`, which is in tiles. */
  readonly glide?: Glide;
  /** The pile still has this many steps to turn. */
  readonly turnLeft?: number;
  readonly flourishFrame?: number;
}

interface Still {
  readonly pose: Pose;
  readonly ms: number;
}

export class Motion {
  readonly #glideFrames: number;
  /** The first of these is on the screen. */
  #stills: Still[] = [];
  #last?: Frame;
  #steppedAt = -Infinity;

  constructor(glideFrames: number) {
    this.#glideFrames = glideFrames;
  }

  get current(): Still | undefined {
    return this.#stills[0];
  }

  advance(): void {
    this.#stills.shift();
  }

  skip(): void {
    this.#stills = [];
  }

  /** Starts whatever leads from the last frame to this one. */
  follow(frame: Frame): void {
    const last = this.#last;
    if (frame === last) return;
    this.#last = frame;
    if (!frame.scene || !last?.scene || frame.list || last.list) return this.skip();
    const changed = changedCells(last.scene.board, frame.scene.board);
    if (changed?.length !== 0) {
      const glide = changed && glideOf(last.scene.board, frame.scene.board, changed);
      const now = performance.now(), isHurried = now - this.#steppedAt < HURRY_MS;
      this.#steppedAt = now;
      this.#stills = glide && !isHurried ? this.#gliding(glide) : [];
    }
    const turned = (frame.viewpoint?.turn ?? 0) - (last.viewpoint?.turn ?? 0);
    if (frame.scene.pile && Math.abs(turned) === 1) {
      this.#stills = remainders(TURN_FRAMES)
        .map((left) => ({ pose: { turnLeft: turned * left }, ms: TURN_FRAME_MS }));
    }
    if (showsWin(frame) && !showsWin(last)) {
      for (let flourishFrame = 0; flourishFrame < FLOURISH_FRAMES; flourishFrame++) {
        this.#stills.push({ pose: { flourishFrame }, ms: FLOURISH_FRAME_MS });
      }
    }
  }

  #gliding({ cells, step }: Glide): Still[] {
    return remainders(this.#glideFrames).map((left) => ({
      pose: { glide: { cells, step: { x: -step.x * left, y: -step.y * left } } },
      ms: GLIDE_MS / (this.#glideFrames + 1),
    }));
  }
}

/** The share of the way that is left in each frame. It starts quickly, and eases into its place. */
function remainders(frames: number): number[] {
  return Array.from({ length: frames }, (_, frame) => (1 - (frame + 1) / (frames + 1)) ** 1.6);
}

function showsWin({ screen, dialog }: Frame): boolean {
  return screen === "won" && dialog !== undefined;
}

/** A push changes three cells. Where more have changed, this gives nothing. */
function changedCells(before: Grid, after: Grid): Point[] | undefined {
  if (before.length !== after.length || before[0]?.length !== after[0]?.length) return undefined;
  const changed: Point[] = [];
  for (let y = 0; y < after.length; y++) {
    const old = before[y], row = after[y];
    for (let x = 0; x < row.length; x++) {
      if (old[x].role !== row[x].role && changed.push({ x, y }) > 3) return undefined;
    }
  }
  return changed;
}

const PLAYER: readonly Role[] = ["player", "playerOnGoal"];
const BOX: readonly Role[] = ["box", "boxOnGoal"];

/** This finds a step, a push, a pull and the undoing of each. */
export function glideOf(
  before: Grid,
  after: Grid,
  changed: readonly Point[] = changedCells(before, after) ?? [],
): Glide | undefined {
  const has = (grid: Grid, roles: readonly Role[], { x, y }: Point): boolean =>
    roles.includes(grid[y]?.[x]?.role);
  const from = changed.find((cell) => has(before, PLAYER, cell));
  const to = changed.find((cell) => has(after, PLAYER, cell));
  if (!from || !to || Math.abs(to.x - from.x) + Math.abs(to.y - from.y) !== 1) return undefined;
  const step = { x: to.x - from.x, y: to.y - from.y };
  const boxes = changed.filter((cell) =>
    has(after, BOX, cell) && has(before, BOX, { x: cell.x - step.x, y: cell.y - step.y })
  );
  return { cells: [to, ...boxes], step };
}
