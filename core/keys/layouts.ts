const CYRILLIC = "йцукенгшщзфывапролдячсмитьі";
const LATIN = "qwertyuiopasdfghjklzxcvbnms";

/** The Latin letter on the same key of a Russian or Ukrainian keyboard, or else the key itself. */
export function inLatin(key: string): string {
  const at = key.length === 1 ? CYRILLIC.indexOf(key.toLowerCase()) : -1;
  if (at < 0) return key;
  return isCapital(key) ? LATIN[at].toUpperCase() : LATIN[at];
}

export function isCapital(key: string): boolean {
  return /^\p{Lu}$/u.test(key);
}

export function isForeignLetter(key: string): boolean {
  return /^(?!\p{Script=Latin})\p{L}$/u.test(key);
}
