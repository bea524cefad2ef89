import type { Drag, Frame, Pointer, Target } from "../api/mod.ts";
import type { Action } from "../keys/actions.ts";

/** Keys are not among these, since they become actions. Line renderers send only lines. */
export type Input =
  | { readonly type: "paste" | "line"; readonly text: string }
  | { readonly type: "mouse"; readonly action: Pointer["action"]; readonly target: Target }
  | { readonly type: "drag"; readonly drag: Drag };

/** The session makes a frame of a view by adding the key bar and what has been said. */
export interface View extends Omit<Frame, "notices" | "keys"> {
  /** A full screen lays this over the view. */
  onScreen?(): Partial<View> | undefined;
  /** Line mode lays this over the view. */
  inLines?(): Partial<View>;
}

/** Screens lie on a stack, and the top one has the player. */
export interface Screen {
  view(): View;
  /** An earlier action gets a key first, and the labelled ones make the key bar. */
  actions(): readonly Action[];
  /** A text field is open, so letters are taken as they come. */
  readonly isTyping?: boolean;
  /** A key that no action took arrives here. */
  type?(key: string): void | Promise<void>;
  /** Further input waits while a returned promise is pending. */
  handle?(input: Input): void | Promise<void>;

  /** Starts the search that the next frame needs. Line mode waits for it before it draws. */
  settle?(): void;
  /** Line mode calls this in place of opening the screen. */
  print?(): void;
  /** The view changes by itself after so many milliseconds, and `tick` is called then. */
  nextTick?(): number | undefined;
  tick?(): void;
  /** The player is about to do something, so whatever is being shown bit by bit should end. */
  interrupt?(): void;
  /** The screen has left the stack. */
  close?(): void;
}
