import { LIMITS, message, type Refusal } from "../../../core/api/mod.ts";
import { expand, expandedLength } from "./run_length.ts";

/**
 * Splits LURD text into its letters. Lines may wrap anywhere, even inside a count.
 *
 * In a saved game, `*` marks where the player stood. What follows had been undone and is left out.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(parseMoves("2(dR) l*uu"), ["d", "R", "d", "R", "l"]);
 * ```
 */
export function parseMoves(text: string, most = LIMITS.moves): readonly string[] | Refusal {
  const unknown = text.match(/[^lurdLURD\d()*\s]/u)?.[0];
  if (unknown !== undefined) {
    return {
      refusal: "[]{}".includes(unknown)
        ? message("sokoban.error.variantMoves")
        : message("sokoban.error.notMoves", { character: unknown }),
    };
  }
  const marks = text.indexOf("*") < 0 ? 0 : 1;
  const joined = text.replace(/\s+/g, "");
  const length = expandedLength(joined);
  if (typeof length !== "number") return { refusal: length };
  if (length - marks > most) {
    return { refusal: message("sokoban.error.tooManyMoves", { limit: LIMITS.moves }) };
  }
  const parts = expand(joined).split("*", 3);
  if (parts.length > 2) return { refusal: message("sokoban.error.manyMarks") };
  return parts[0].split("");
}
