import type { Drag, Frame, Pointer, Target } from "../api/mod.ts";
import type { Action } from "../keys/actions.ts";

/** What the player did, other than press a key. Line renderers send only lines. */
export type Input =
  | { readonly type: "paste" | "line"; readonly text: string }
  | { readonly type: "mouse"; readonly action: Pointer["action"]; readonly target: Target }
  | { readonly type: "drag"; readonly drag: Drag };

/** A frame, before the session adds the key bar and what has been said. */
export interface View extends Omit<Frame, "notices" | "keys"> {
  /** What a full screen shows in addition, or in its place. */
  onScreen?(): Partial<View> | undefined;
  /** The same for line mode. */
  inLines?(): Partial<View>;
}

/** One page of the interface. Screens lie on a stack, and the top one has the player. */
export interface Screen {
  view(): View;
  /** What can be done now. An earlier one gets a key first; labelled ones make the key bar. */
  actions(): readonly Action[];
  /** A text field is open, so letters are taken as they come. */
  readonly isTyping?: boolean;
  /** Gets a key that no action took, for a text field. */
  type?(key: string): void | Promise<void>;
  /** Further input waits while a returned promise is pending. */
  handle?(input: Input): void | Promise<void>;

  /** Starts the search that the next frame needs. Line mode waits for it before it draws. */
  settle?(): void;
  /** What line mode does in place of opening this screen. */
  print?(): void;
  /** Milliseconds until the view changes by itself, if it will. */
  nextTick?(): number | undefined;
  tick?(): void;
  /** The player is about to do something, so whatever is being shown bit by bit should end. */
  interrupt?(): void;
  /** The screen has left the stack. */
  close?(): void;
}
