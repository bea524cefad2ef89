// These small edits of a level's text may bring about a change. Only reading back tells which does.

import { diffArrays } from "diff";

/** Looking for more differences between two texts than this would be noticed as a wait. */
const MOST_DIFFERENCES = 2000;
/** So many places are tried for a new line, and so many lines as a solution's notes. */
const MOST_PLACES = 60;
/** These may stand between the characters of a value that runs over several lines. */
const BETWEEN = /[\s;>]/;

interface Span {
  readonly start: number;
  readonly end: number;
}

/** The lines of the span give way to the added ones. */
interface Hunk extends Span {
  readonly added: readonly string[];
}

/** Finds by a diff where each of the lines stands among the others. */
export function matchLines(
  lines: readonly string[],
  others: readonly string[],
): (number | undefined)[] {
  const runs = diffArrays([...lines], [...others], { maxEditLength: MOST_DIFFERENCES });
  let next = 0;
  return runs?.flatMap(({ value, added, removed }) => {
    const places = value.map(() => removed ? undefined : next++);
    return added ? [] : places;
  }) ?? lines.map(() => undefined);
}

/** Yields the text with one value for another, first where that value is all that a line says. */
export function* replacements(text: string, value: string, other: string): Generator<string> {
  const spans = placesOf(text, value).map((places) => ({
    start: places[0],
    end: places.at(-1)! + 1,
  }));
  const lead = ({ start }: Span): string => text.slice(0, start).split("\n").at(-1)!;
  const put = (into: string, { start, end }: Span): string =>
    into.slice(0, start) + other + into.slice(end);
  const whole = spans.filter((span) =>
    /^(?:[^\p{L}\d]*|[\w -]+:\s*)$/u.test(lead(span)) &&
    /^[^\p{L}\d\n]*\n/u.test(text.slice(span.end))
  );
  // A title can stand twice: on a line of its own, and after its key.
  const heading = whole.find((span) => !lead(span).includes(":"));
  for (const keyed of whole.filter((span) => lead(span).includes(":"))) {
    if (heading && heading.start < keyed.start) yield put(put(text, keyed), heading);
  }
  for (const span of [...whole, ...spans]) yield put(text, span);
}

/** Turns the first moves of each pair into the second, letter for letter, so their layout stays. */
export function withMoves(text: string, pairs: readonly (readonly string[])[]): string {
  const characters = text.split("");
  let from = 0;
  for (const [moves, others] of pairs) {
    const places = placesOf(text, moves, from)[0] ?? [];
    const letters = significant(others);
    places.forEach((place, at) => characters[place] = others[letters[at]]);
    from = (places.at(-1) ?? from - 1) + 1;
  }
  return characters.join("");
}

/** Yields the text without the lines of a value, and then without ever more of those around them. */
export function* removals(text: string, value: string): Generator<string> {
  const lines = text.split("\n"),
    lineOf = (at: number): number => text.slice(0, at).split("\n").length - 1;
  for (const places of placesOf(text, value)) {
    const first = lineOf(places[0]), last = lineOf(places.at(-1)!);
    const above = lines.findLastIndex((line, at) => at < first && line.trim());
    for (let end = last + 1; end < Math.min(lines.length, last + MOST_PLACES); end++) {
      if (!lines[end - 1].trim()) continue;
      for (const start of above < 0 ? [first] : [first, above]) {
        yield withoutLines(lines, (at) => at >= start && at < end).join("\n");
      }
    }
  }
}

/**
 * Does to the text what turns one version from a writer into another. The lines that are the same in
 * both are not touched, however the text spells them.
 */
export function* imitations(
  text: string,
  before: readonly string[],
  after: readonly string[],
): Generator<string> {
  const lines = text.split("\n"),
    places = matchLines(before.map(signatureOf), lines.map(signatureOf));
  const hunks = hunksBetween(before, after);
  const isLower = places.some((place, at) =>
    place !== undefined && /[a-z]/.test(lines[place]) && !/[a-z]/.test(before[at])
  );
  const applying = (chosen: readonly Hunk[]): string => {
    const slots = lines.map((line) => [line]), gone = new Set<number>();
    for (const { start, end, added } of chosen) {
      const waiting = [...added];
      for (let at = start; at < end; at++) {
        const place = places[at];
        if (place === undefined) continue;
        if (waiting.length === 0) gone.add(place);
        else slots[place] = [respelled(lines[place], before[at], waiting.shift()!, isLower)];
      }
      const above = places.slice(0, end).findLast((place) => place !== undefined);
      if (above !== undefined) slots[above].push(...waiting);
      else slots[places.find((place) => place !== undefined) ?? 0].unshift(...waiting);
    }
    return withoutLines(slots.map((slot) => slot.join("\n")), (at) => gone.has(at)).join("\n");
  };
  const onlyAdds = hunks.every(({ start, end }) => start === end);
  // A writer may say a thing twice, where once is enough.
  for (const hunk of onlyAdds ? hunks : []) yield applying([hunk]);
  yield applying(hunks);
  // The file may have its fields elsewhere than the writer does.
  for (const { added } of onlyAdds ? hunks : []) {
    for (let at = lines.length - 1; at >= Math.max(0, lines.length - MOST_PLACES); at--) {
      if (at === 0 || lines[at - 1].trim()) yield lines.toSpliced(at, 0, ...added).join("\n");
    }
  }
}

/** Lines with the same signature play the same part: they have one key, or differ in spaces and case. */
export function signatureOf(line: string): string {
  return (/^\s*[a-z][\w-]*\s*:/i.exec(line)?.[0] ?? line).replace(/\s+/g, "").toLowerCase();
}

function hunksBetween(before: readonly string[], after: readonly string[]): Hunk[] {
  const places = before.length === after.length
    ? before.map((line, at) => line === after[at] ? at : undefined)
    : matchLines(before, after);
  const hunks: Hunk[] = [];
  let start = 0, next = 0;
  for (const [end, place] of [...places, after.length].entries()) {
    if (place === undefined) continue;
    if (end > start || place > next) hunks.push({ start, end, added: after.slice(next, place) });
    start = end + 1;
    next = place + 1;
  }
  return hunks;
}

/**
 * Gives a writer's new line in the spacing and the letter case that the file has for its old one.
 */
function respelled(line: string, old: string, wanted: string, isLower: boolean): string {
  const [own, olds, news] = [line, old, wanted].map((text) => text.match(/\S/g) ?? []);
  if (signatureOf(old).endsWith(":") || own.length !== olds.length || olds.length !== news.length) {
    return /^\s*/.exec(line)![0].slice(/^\s*/.exec(old)![0].length) + wanted;
  }
  if (line === old && !isLower) return wanted;
  let at = -1;
  return line.replace(
    /\S/g,
    (own) => news[++at] === olds[at] ? own : isLower ? news[at].toLowerCase() : news[at],
  );
}

/** A paragraph that goes takes its blank line along. The last of the lines is the text's end. */
function withoutLines(lines: readonly string[], isGone: (at: number) => boolean): string[] {
  const kept: string[] = [];
  for (const [at, line] of lines.entries()) {
    if (isGone(at) && at < lines.length - 1) continue;
    const closesGap = at > 0 && isGone(at - 1) && !line.trim();
    if (closesGap && kept.length > 0 && !kept.at(-1)!.trim()) kept.pop();
    if (!closesGap || kept.length > 0 || at === lines.length - 1) kept.push(line);
  }
  return kept;
}

/** Finds the characters of a value that stands as words of its own, on however many lines. */
function placesOf(text: string, value: string, from = 0): number[][] {
  const places = significant(text).filter((at) => at >= from), found: number[][] = [];
  const bare = places.map((at) => text[at]).join("");
  const sought = significant(value).map((at) => value[at]).join("");
  for (
    let at = -1;
    sought && found.length < MOST_PLACES && (at = bare.indexOf(sought, at + 1)) >= 0;
  ) {
    const around = (text[places[at] - 1] ?? "") + (text[places[at + sought.length - 1] + 1] ?? "");
    if (!/[\p{L}\d]/u.test(around)) found.push(places.slice(at, at + sought.length));
  }
  return found;
}

function significant(text: string): number[] {
  return text.split("").flatMap((character, at) => BETWEEN.test(character) ? [] : [at]);
}
