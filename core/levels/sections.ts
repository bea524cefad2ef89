import type { Collection, Credits } from "../level.ts";
import type { Undecoded } from "./encoding.ts";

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
  /** Set if a file has bytes that could not be decoded. Only then can any text here have U+FFFD. */
  readonly undecoded?: Undecoded;
}
