import type { Collection, Credits } from "../level.ts";

/** The levels that one pack or file gives to a joined collection. */
export interface Section extends Credits {
  readonly id: string;
  /** The index of its first level. */
  readonly first: number;
  readonly length: number;
  readonly difficulty?: number;
}

/** A collection that may be joined from several packs or files. */
export interface MergedCollection extends Collection {
  readonly sections?: readonly Section[];
}
