// Levels are compared here by what a file can say about them.

import type { Credits, Level, Recording } from "../../api/mod.ts";

/** A collection has the same fields as a level, but for these two. */
type Fields = Credits & Pick<Level, "password" | "par">;

interface ComparedField {
  readonly name: "title" | "description" | "author" | "password" | "notes" | "par";
  /** Only a translation has one. */
  readonly language?: string;
}

const OWN = ["title", "description", "author", "password", "notes", "par"] as const;

export function differingFields(one: Fields, other: Fields): ComparedField[] {
  const languages = Object.keys({ ...one.translations, ...other.translations });
  const fields: ComparedField[] = [
    ...OWN.map((name) => ({ name })),
    ...languages.flatMap((language) =>
      (["title", "description"] as const).map((name) => ({ name, language }))
    ),
  ];
  return fields.filter((field) => tidy(valueOf(one, field)) !== tidy(valueOf(other, field)));
}

export function valueOf(level: Fields, { name, language }: ComparedField): string {
  if (name === "par") return Object.entries(level.par ?? {}).sort().join();
  const texts: Fields | undefined = language ? level.translations?.[language] : level;
  return texts?.[name] ?? "";
}

/** Copies one field from another level or collection. */
export function withField<T extends Fields>(
  level: T,
  { name, language }: ComparedField,
  from: Fields,
): T {
  if (!language) return { ...level, [name]: from[name] };
  const wording = { ...level.translations?.[language], [name]: valueOf(from, { name, language }) };
  return { ...level, translations: { ...level.translations, [language]: wording } };
}

export function haveSameBoard(one: Level, other: Level): boolean {
  return one.variant === other.variant && one.board.join("\n") === other.board.join("\n");
}

export function haveSameSolutions({ solutions = [] }: Level, other: Level): boolean {
  return solutions.length === (other.solutions?.length ?? 0) &&
    solutions.every((recording, at) => areSameRecording(recording, other.solutions![at]));
}

export function areSameRecording(one: Recording, other: Recording): boolean {
  return bareMoves(one) === bareMoves(other) && creditsOf(one) === creditsOf(other);
}

export function areSame(one: Level, other: Level): boolean {
  return one === other || haveSameBoard(one, other) && haveSameSolutions(one, other) &&
      differingFields(one, other).length === 0;
}

/** In a file, a level can take its variant from the one before it, and its par from that. */
export function areSameButForVariant(found: Level, wanted: Level): boolean {
  const { variant, par } = wanted;
  return areSame(found.variant === variant ? found : { ...found, variant, par }, wanted);
}

/** Finds what each old recording has become, with its moves turned or not, and which are new. */
export function pairRecordings(
  old: readonly Recording[],
  wanted: readonly Recording[] = [],
): { kept: (Recording | undefined)[]; added: Recording[] } {
  const added = [...wanted];
  const kept = old.map((recording, at) => {
    const [next] = added;
    const isLike = next && creditsOf(next) === creditsOf(recording) &&
      bareMoves(next).length === bareMoves(recording).length;
    const isAnother = isLike && old.length > wanted.length && !areSameRecording(next, recording) &&
      old.slice(at + 1).some((later) => areSameRecording(later, next));
    return isLike && !isAnother ? added.shift() : undefined;
  });
  return { kept, added };
}

/** The lines of the notes may be in any order, since a format can gather them from anywhere. */
export function haveSameHeader(one: Credits, other: Credits): boolean {
  const header = (of: Credits): string =>
    creditsOf({ ...of, notes: of.notes?.split("\n").sort().join("\n") });
  return header(one) === header(other);
}

function creditsOf({ title, description, author, notes, translations }: Credits): string {
  const translated = Object.entries(translations ?? {})
    .map(([language, wording]) => [language, tidy(wording.title), tidy(wording.description)])
    .filter(([, ...texts]) => texts.some(Boolean));
  return JSON.stringify([[title, description, author, notes].map(tidy), translated.sort()]);
}

function bareMoves({ moves }: Recording): string {
  return moves.replace(/[\s,]+/g, "");
}

/** Formats differ in the spaces that they keep. */
function tidy(text = ""): string {
  return text.replace(/\s+/g, " ").trim();
}
