import { type Order, type Random, seededRandom } from "../../../../core/api/mod.ts";
import { between, pick } from "../random_choice.ts";
import type { RatedLevel } from "../rated_level.ts";
import { altered } from "./alterations.ts";
import { Appraiser, type Candidate } from "./appraisal.ts";
import type { Symmetry } from "./blueprint.ts";
import { sketch } from "./layouts.ts";
import { type Recipe, RECIPES } from "./recipes.ts";

/** The share of an attempt that goes into first sketches. */
const SKETCHING = 0.08;
/** How much worse a change may be and still be kept, at first. It falls to nothing. */
const TOLERANCE = 48;
const SYMMETRIES: readonly Symmetry[] = ["columns", "columns", "rows", "turn"];

type Watcher = Pick<Order, "shouldStop" | "report">;

/** Makes the level for an order. Nothing if the order was cancelled. */
export function designRooms(order: Order): RatedLevel | undefined {
  const recipe = RECIPES[order.difficulty - 1];
  if (!recipe) throw new RangeError(`Difficulty must be from 1 to 5, not ${order.difficulty}`);
  return followRecipe(recipe, `${order.difficulty} ${order.seed}`, order)?.level;
}

/** The level that comes nearest to a recipe with the work that it allows. */
export function followRecipe(
  recipe: Recipe,
  seed: string,
  watcher: Watcher,
): Candidate | undefined {
  const random = seededRandom(seed);
  const [least, most] = recipe.rating;
  // The top of a band is hard to reach, and one that is aimed at is overshot half of the time.
  const rating = between(least + 1, most - ((most - least) >> 2), random);
  const boxes = pick(recipe.boxes, random);
  const appraiser = new Appraiser({ recipe, boxes, rating });

  let best: Candidate | undefined;
  for (let attempt = 0; !best || (!best.fits && attempt < recipe.attempts); attempt++) {
    const before = appraiser.work;
    const share = (): number => (appraiser.work - before) / recipe.work;
    for (const candidate of anneal(recipe, boxes, appraiser, share, random)) {
      if (watcher.shouldStop()) return undefined;
      // Most orders need only one attempt, so that one gets half of the progress bar.
      watcher.report(appraiser.work / (appraiser.work + recipe.work));
      if (candidate && (!best || isBetter(candidate, best))) best = candidate;
    }
  }
  watcher.report(1);
  return best;
}

/** Takes the best of some sketches and alters it, part by part. Each try gives its result. */
function* anneal(
  recipe: Recipe,
  boxes: number,
  appraiser: Appraiser,
  share: () => number,
  random: Random,
): Generator<Candidate | undefined> {
  const symmetry = recipe.isSymmetric ? pick(SYMMETRIES, random) : undefined;
  let current: Candidate | undefined;
  while (share() < 1) {
    const found: Candidate | undefined = current && share() > SKETCHING
      ? appraiser.appraise(
        altered(current.blueprint, [...current.level.setup.floor], random),
        current.cost + random(Math.ceil(TOLERANCE * (1 - share()))),
      )
      : appraiser.appraise(
        sketch(boxes, symmetry, random),
        current?.cost ?? Number.MAX_SAFE_INTEGER,
      );
    current = found ?? current;
    yield found;
  }
}

function isBetter(one: Candidate, other: Candidate): boolean {
  return one.fits === other.fits ? one.cost < other.cost : one.fits;
}
