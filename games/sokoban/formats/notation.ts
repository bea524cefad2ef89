import { LIMITS, type Message, message, type Refusal } from "../../../core/api/mod.ts";

export const GROUP_DEPTH = 32;

export const TOO_DEEP: Message = message("sokoban.error.groupsTooDeep", { limit: GROUP_DEPTH });

const NO_MOVE = /[^lurdLURD\d()*\s]/u;

const OPEN = 40, CLOSE = 41, ZERO = 48, NINE = 57;

function isEncoded(text: string): boolean {
  return /[\d()]/.test(text);
}

/**
 * Tells how long text is once its counts and groups are written out, or what is wrong with them. It
 * builds nothing, so a caller can refuse `999999999#` before it costs any memory.
 */
export function expandedLength(text: string): number | Message {
  if (!isEncoded(text)) return text.length;
  const outer: { length: number; count: number }[] = [];
  let length = 0, count: number | undefined;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= ZERO && code <= NINE) {
      count = (count ?? 0) * 10 + code - ZERO;
      continue;
    }
    if (count === 0) return message("sokoban.error.zeroCount");
    if (code === OPEN) {
      if (outer.push({ length, count: count ?? 1 }) > GROUP_DEPTH) return TOO_DEEP;
      length = 0;
    } else if (code === CLOSE) {
      if (count !== undefined) return message("sokoban.error.danglingCount");
      const group = outer.pop();
      if (!group) return message("sokoban.error.brackets");
      length = group.length + (length && length * group.count);
    } else {
      length += count ?? 1;
    }
    count = undefined;
  }
  if (count !== undefined) return message("sokoban.error.danglingCount");
  return outer.length > 0 ? message("sokoban.error.brackets") : length;
}

/**
 * Writes out the counts and groups of text that `expandedLength` has measured.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(expand("2(3(#-)#)"), "#-#-#-##-#-#-#");
 * ```
 */
export function expand(text: string): string {
  if (!isEncoded(text)) return text;
  const outer: { before: string; count: number }[] = [];
  let result = "", count = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= ZERO && code <= NINE) {
      count = count * 10 + code - ZERO;
      continue;
    }
    if (code === OPEN) {
      outer.push({ before: result, count: count || 1 });
      result = "";
    } else if (code === CLOSE) {
      const group = outer.pop()!;
      result = group.before + (result && result.repeat(group.count));
    } else {
      result += count ? text[i].repeat(count) : text[i];
    }
    count = 0;
  }
  return result;
}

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
  const unknown = NO_MOVE.exec(text)?.[0];
  if (unknown !== undefined) {
    const bare = withoutHeading(text);
    if (bare) return parseMoves(bare, most);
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

/**
 * Other programs copy a solution with a heading and its scores. This gives the one block of moves
 * among such words. A text with a board is a level, and a line of moves with a slip in it is no heading.
 */
function withoutHeading(text: string): string | undefined {
  if (/#.{0,256}#/.test(text)) return undefined;
  const areMoves = (line: string): boolean => !NO_MOVE.test(line) && /[lurd]/i.test(line);
  const areWords = (line: string): boolean =>
    line.replace(/[^lurd]/gi, "").length <= 2 * line.replace(/[lurd\P{L}]/giu, "").length;
  const lines = text.split("\n").flatMap((line) => {
    const colon = line.lastIndexOf(":"), rest = line.slice(colon + 1);
    // A name can be spelt with the letters of moves, but it has no capital after a small letter.
    const isLabelled = colon > 0 && areMoves(rest) && !/^\s*[LURD][lurd]+\s*$/.test(rest);
    return isLabelled ? [line.slice(0, colon + 1), rest] : [line];
  }).filter((line) => line.trim());
  const first = lines.findIndex(areMoves), end = lines.findLastIndex(areMoves) + 1;
  const block = lines.slice(first, end).join("");
  const isAlone = first >= 0 && !NO_MOVE.test(block) &&
    lines.toSpliced(first, end - first).every(areWords);
  return isAlone ? block : undefined;
}
