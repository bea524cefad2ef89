// The text that a collection has besides its boards and moves.
import type { Credits, Level, Recording } from "../level.ts";
import { hasUndecoded } from "./encoding.ts";
import type { MergedCollection } from "./sections.ts";

type Change = (text: string, field: string) => string | undefined;

const FIELDS = ["title", "description", "author", "notes", "password"] as const;

/** The collection with every such text changed. The parts that stay the same are not copied. */
export function reworded(collection: MergedCollection, change: Change): MergedCollection {
  const { levels, sections } = collection;
  return {
    ...credits(collection, change),
    levels: levels.map((level) => rewordedLevel(level, change)),
    ...sections && { sections: sections.map((section) => credits(section, change)) },
  };
}

/** Without the texts that could not be decoded. A password stays, since it locks its level. */
export function decodedOnly(collection: MergedCollection): MergedCollection {
  if (!collection.undecoded) return collection;
  return reworded(
    collection,
    (text, field) => field !== "password" && hasUndecoded(text) ? undefined : text,
  );
}

/**
 * What a player cannot do without, and is worth a question. An author or a note is not, and nor is
 * a comment. A level may be invalid only because of its encoding.
 */
export function essentialText({ title, sections, levels }: MergedCollection): unknown {
  return [
    title,
    sections?.map(({ title }) => title),
    levels.map(({ title, description, password, translations, board, problem }) => [
      [title, description, password, translations],
      problem && [board, problem.cause],
    ]),
  ];
}

function rewordedLevel(level: Level, change: Change): Level {
  const solutions = level.solutions?.map((recording): Recording => {
    const changed = credits(recording, change);
    return changed.title === undefined ? { ...changed, title: "" } : changed;
  });
  const isSame = !solutions?.some((recording, index) => recording !== level.solutions![index]);
  return credits(isSame ? level : { ...level, solutions }, change);
}

function credits<T extends Credits & { password?: string }>(owner: T, change: Change): T {
  let result = owner;
  for (const field of FIELDS) {
    const text = owner[field], changed = typeof text === "string" ? change(text, field) : text;
    if (changed !== text) result = { ...result, [field]: changed };
  }
  if (!owner.translations) return result;
  const translations = Object.entries(owner.translations)
    .map(([language, wording]) => [language, credits(wording, change)]);
  return { ...result, translations: Object.fromEntries(translations) };
}
