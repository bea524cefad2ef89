/** The largest input that is accepted. Anything past these gets a quick refusal. */
export const LIMITS: {
  /** Bytes in a file, also after unpacking or expansion. */
  readonly fileBytes: number;
  /** Cells along either side of a board. */
  readonly boardSide: number;
  /** Levels in a collection. */
  readonly levels: number;
  /** Moves in one solution or paste. */
  readonly moves: number;
} = { fileBytes: 16 * 1024 * 1024, boardSide: 256, levels: 50_000, moves: 1_000_000 };
