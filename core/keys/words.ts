import { message } from "../api/mod.ts";
import { folded } from "../language/phrases.ts";
import type { Translator } from "../language/translator.ts";
import type { ActionInfo } from "./actions.ts";

/** The message `word.NAME` lists a word's names in one language, and the first is shown. */
export function localWord(translator: Translator, name: string): string {
  return localWords(translator, name)[0] ?? name;
}

/** A word may be typed in English or in any other language, with or without its accents. */
export function isWord(translator: Translator, typed: string, name: string): boolean {
  const wanted = folded(typed);
  return wanted === name ||
    translator.inEveryLanguage(`word.${name}`).some((names) =>
      folded(names).split(" ").includes(wanted)
    );
}

/** `isSlip` is set if the nearest word is near enough to have been meant. */
export async function nearestWord(
  translator: Translator,
  typed: string,
  actions: readonly ActionInfo[],
): Promise<{ word: string; isSlip: boolean }> {
  const { distance } = await import("fastest-levenshtein");
  const wanted = folded(typed);
  const away = (word: string): number =>
    Math.min(distance(wanted, folded(word)), folded(word).startsWith(wanted) ? 1 : Infinity);
  const word = actions.flatMap(({ name }) => name ? [...localWords(translator, name), name] : [])
    .reduce((best, next) => away(next) < away(best) ? next : best);
  const isAnagram = [...wanted].sort().join() === [...folded(word)].sort().join();
  return { word, isSlip: away(word) <= (wanted.length > 4 || isAnagram ? 2 : 1) };
}

function localWords(translator: Translator, name: string): string[] {
  const key = `word.${name}`;
  return translator.has(key) ? translator.translate(message(key)).split(" ") : [];
}
