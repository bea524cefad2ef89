import { ROOMS_RECIPES, type RoomsRecipe } from "../../games/sokoban/generator/rooms.ts";
import { IDEAS } from "./ideas.ts";

/** Ideas that two boxes can show, but seldom more than that. */
const CROWDED = ["firstPush", "borrowedGoal"];

/**
 * The recipe that a level's `Recipe:` note names: `school IDEA STAGE`, with the stages 1 (show it),
 * 2 (use it) and 3 (twist it), or `rooms`, `halls` or `mirrors` and a grade from 1 to 3.
 */
export function recipeNamed(name: string): RoomsRecipe {
  const [kind, ...rest] = name.split(" ");
  const grade = Number(rest.at(-1)), usual = ROOMS_RECIPES[grade - 1];
  if (kind === "school") return lesson(rest[0], grade);
  if (kind === "rooms") return usual;
  const roomy = { ...usual, effort: undefined, positions: 2_000, work: 400_000, attempts: 3 };
  if (kind === "halls") {
    return {
      ...roomy,
      boxes: grade === 1 ? [2] : [2, 3],
      mostBoxes: 3,
      floor: [41, 56],
      pushes: [12, 60],
    };
  }
  if (kind === "mirrors") {
    const boxes = [[2, 3], [3, 4], [4]][grade - 1];
    return { ...roomy, boxes, mostBoxes: 4, isSymmetric: true, bottlenecks: 2, pushes: [8, 48] };
  }
  throw new Error(`There is no recipe "${name}"`);
}

/** The effort rises through the school, and within each idea. */
function lesson(idea: string, stage: number): RoomsRecipe {
  const names = Object.keys(IDEAS), place = names.indexOf(idea);
  const effort = 5 + place + (place * place >> 3) + (stage - 1) * (3 + place);
  const isShown = stage === 1, isEarly = place < 4;
  // An idea is shown without the harder ones that are still to come.
  const later = isShown ? names.slice(Math.max(place + 3, 7)) : [];
  return {
    boxes: stage === 3 && !isEarly || stage === 2 && CROWDED.includes(idea) ? [2, 3, 3] : [2],
    floor: [14 + 2 * stage, 26 + 3 * stage],
    rating: [isEarly ? 0 : place >> 1, 4 + place + 2 * stage],
    pushes: [2 + 2 * stage, 8 + place + 3 * stage],
    bottlenecks: isShown ? 2 : 6,
    effort: [effort - (effort >> 2), effort + (effort >> 2)],
    isSeparable: isShown || place < 2 || isEarly && stage === 2,
    delivered: idea === "leavingAGoal" ? 1 : 0,
    positions: 800,
    work: 150_000,
    attempts: 3,
    demands: (study) => IDEAS[idea](study) && later.filter((name) => IDEAS[name](study)).length < 2,
  };
}
