/** The largest input that is accepted. Anything past these gets a quick refusal. */
export const LIMITS: {
  /** Bytes in a file, also after unpacking or expansion. */
  readonly fileBytes: number;
  /** Cells along either side of a board. */
  readonly boardSide: number;
  /** Levels in a collection. */
  readonly levels: number;
  /** Moves in one paste, or in a solution that is not written out in full. */
  readonly moves: number;
} = { fileBytes: 16 * 1024 * 1024, boardSide: 256, levels: 50_000, moves: 1_000_000 };
