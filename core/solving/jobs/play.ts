import type { Run } from "../../play/moves.ts";
import { defineJob } from "../job.ts";
import { playWithin } from "../searching_moves.ts";

/** Plays moves among which one takes a search. It gives nothing when it was stopped. */
export default defineJob<{ state: unknown; moves: readonly string[] }, Run | undefined>({
  name: "play",
  perform: (game, { state, moves }, search) => playWithin(game, state, moves, search),
});
