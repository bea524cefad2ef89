/**
 * What a plugin needs: every type, and a few helpers. It depends on nothing, and adds a few
 * kilobytes to a bundle at most. `kirako plugin new` puts a copy into each project.
 *
 * @module
 */
import type { Game } from "./game.ts";
import { wrapBy } from "./text/wrap_by.ts";

export type * from "./command.ts";
export type * from "./editor.ts";
export type * from "./game.ts";
export type * from "./look.ts";
export type * from "./refusal.ts";
export type * from "./renderer.ts";
export type * from "./scene.ts";
export type * from "./search.ts";
export type * from "./theme.ts";
export * from "./level.ts";
export * from "./messages.ts";
export * from "./plugin.ts";
export * from "./problem.ts";
export * from "./runtime/random.ts";
export * from "./seed.ts";

const INVISIBLE = /[\p{Mn}\p{Me}\p{Cf}\p{Cc}]/gu;
const WIDE = /[\p{sc=Han}\p{Emoji_Presentation}\u3000-\u30ff\uac00-\ud7a3\uff01-\uff60]/gu;

/** The columns that text takes up in a terminal. It knows the common wide scripts, and emoji. */
export function textWidth(text: string): number {
  return [...text.replace(INVISIBLE, "").replace(WIDE, "  ")].length;
}

/** Breaks text into lines of at most `width` columns, between words where it can. */
export function wrap(text: string, width: number): string[] {
  return wrapBy(textWidth, text, width);
}

/** The state after some moves, for tests. It throws at one that is refused. */
export function replay<State>(
  game: Pick<Game<unknown, State>, "apply">,
  state: State,
  moves: Iterable<string>,
): State {
  for (const move of moves) {
    const outcome = game.apply(state, move);
    if ("refusal" in outcome) {
      throw new Error(`The move ${move} is refused: ${outcome.refusal.key}`);
    }
    state = outcome.state;
  }
  return state;
}
