/** A line that is no part of a board. */
export interface TextLine {
  /** Trimmed, and without its comment mark. */
  readonly text: string;
  readonly number: number;
  /** A `comment` began with `;` or `//`. A `note` stood inside `Comment:` and `Comment-End:`. */
  readonly kind: "plain" | "comment" | "note";
  /** Blank lines just above it. */
  readonly blanks: number;
}

/** The text between two boards, before the first or after the last. */
export interface Gap {
  readonly lines: TextLine[];
  /** Blank lines after its last line. */
  blanks: number;
}
