import { Adviser, runningOn } from "../../coaching/adviser.ts";
import { type Walkthrough, walkthrough } from "../../coaching/walkthrough.ts";
import { message } from "../../messages.ts";
import { defineJob } from "../job.ts";

interface Input {
  readonly state: unknown;
  /** The level's opening position, and solutions from there that are known already. */
  readonly start: unknown;
  readonly solutions: readonly string[];
}

/** Works out every step from a position to the win, with its reason. */
export default defineJob<Input, Walkthrough>({
  name: "explain",
  perform: (game, { state, start, solutions }, search) =>
    walkthrough(new Adviser(game, start, solutions), runningOn(game, search), state),
  status: () => message("coach.preparing"),
});
