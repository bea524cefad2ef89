import type { Start } from "../analysis/solutions.ts";
import type { Setup } from "../floor_plan.ts";

type Band = readonly [least: number, most: number];

/** A level under study, with what has been worked out about it. */
export interface Study extends Start {
  readonly setup: Setup;
  readonly solution: string;
}

/** What a level should be like. Seeds depend on every figure of a recipe that is in use. */
export interface Recipe {
  /** One is drawn for each level. */
  readonly boxes: readonly number[];
  /** More may be added on the way, up to so many. */
  readonly mostBoxes?: number;
  /** Floor cells. */
  readonly floor: Band;
  readonly rating: Band;
  /** The fewest pushes: enough to matter, too few to be a chore. */
  readonly pushes: Band;
  /** The fewest bottlenecks. */
  readonly bottlenecks: number;
  /** The most positions, winnable ones and open ones alike. A room with more is too loose. */
  readonly positions: number;
  /** The work of one attempt, counted in positions. */
  readonly work: number;
  /** A miss is followed by another attempt, up to this many. */
  readonly attempts: number;
  readonly effort?: Band;
  /** The boxes may be delivered one after the other. */
  readonly isSeparable?: boolean;
  readonly isSymmetric?: boolean;
  /** How many boxes start on a goal. By default it is rather none. */
  readonly delivered?: number;
  /** Anything else that the level must be. */
  demands?(study: Study): boolean;
}

/** By difficulty, from 1. */
export const RECIPES: readonly Recipe[] = [
  {
    boxes: [2, 2, 3],
    floor: [18, 34],
    rating: [6, 15],
    pushes: [8, 20],
    bottlenecks: 6,
    effort: [12, 60],
    positions: 600,
    work: 120_000,
    attempts: 8,
  },
  {
    boxes: [2, 3, 3],
    mostBoxes: 3,
    floor: [22, 40],
    rating: [16, 25],
    pushes: [14, 32],
    bottlenecks: 6,
    positions: 1_200,
    work: 250_000,
    attempts: 8,
  },
  {
    boxes: [3],
    mostBoxes: 4,
    floor: [25, 44],
    rating: [26, 35],
    pushes: [18, 48],
    bottlenecks: 6,
    positions: 2_000,
    work: 400_000,
    attempts: 6,
  },
  {
    boxes: [4],
    mostBoxes: 5,
    floor: [25, 46],
    rating: [36, 47],
    pushes: [22, 60],
    bottlenecks: 4,
    positions: 3_000,
    work: 700_000,
    attempts: 4,
  },
  {
    boxes: [4],
    mostBoxes: 6,
    floor: [25, 48],
    rating: [48, 70],
    pushes: [26, 80],
    bottlenecks: 2,
    positions: 3_000,
    work: 700_000,
    attempts: 5,
  },
];
