import {
  type Collection,
  type Credits,
  type Level,
  message,
  type Recording,
  type Written,
} from "../../../core/mod.ts";
import { isStandard } from "../board.ts";
import { splitMoves } from "../notation.ts";
import { STANDARD_SET } from "../piece_sets.ts";

/** The collection format, which holds everything but notes. */
export function write(collection: Collection): Written {
  const levels = collection.levels.filter(({ problem }) => !problem);
  const head = ["Format: 1", ...wording(collection, "Collection", "About")];
  let set: string | undefined;
  const paragraphs = levels.map((level) => {
    const own = level.variant ??
      (set === undefined && isStandard(level.board) ? undefined : STANDARD_SET);
    const pieces = own === set ? [] : field("Pieces", set = own);
    return [...pieces, ...fieldsOf({ author: collection.author, ...level }), ...level.board];
  });
  const dropped = collection.levels.length - levels.length;
  return {
    text: [head, ...paragraphs].map((lines) => `${lines.join("\n")}\n`).join("\n"),
    losses: dropped > 0 ? [message("qpuzzler.loss.levels", { count: dropped })] : [],
  };
}

function fieldsOf(level: Level): string[] {
  return [
    ...wording(level, "Title", "Description"),
    ...field("Author", level.author),
    ...field("Password", level.password),
    ...(level.solutions ?? []).flatMap(recording),
  ];
}

function recording({ title, moves, author, notes, marks = [] }: Recording): string[] {
  return [
    `Moves: ${splitMoves(moves).join(", ")}`,
    ...field("Moves-name", title),
    ...field("Moves-author", author),
    ...notes?.split("\n").map((line) => `Moves-notes: ${line}`.trimEnd()) ?? [],
    ...field("Moves-marks", marks.join(", ")),
  ];
}

function wording({ translations, ...own }: Credits, title: string, description: string): string[] {
  const languages = Object.entries(translations ?? {}).map(([language, words]) =>
    [`-${language}`, words] as const
  );
  return [["", own] as const, ...languages].flatMap(([suffix, words]) => [
    ...field(title + suffix, words.title),
    ...field(description + suffix, words.description),
  ]);
}

function field(name: string, value = ""): string[] {
  const text = value.replace(/\s+/g, " ").trim();
  return text ? [`${name}: ${text}`] : [];
}
