import {
  type Collection,
  type Credits,
  type Level,
  message,
  type Recording,
  type Sketch,
  type Written,
} from "../../../core/api/mod.ts";
import { isStandard } from "../board.ts";
import { isPyramid } from "../geometry.ts";
import { splitMoves } from "../notation.ts";
import { STANDARD_SET } from "../pieces.ts";

/** The collection format holds everything but notes. */
export function write(collection: Collection): Written {
  const levels = collection.levels.filter(({ problem }) => !problem);
  const head = [
    "Format: 1",
    ...wording(collection, "Collection", "About"),
    ...field("Collection-author", collection.author),
  ];
  const paragraphs = levels.map((level, index) => [
    ...boardFields(level, levels[index - 1]),
    ...fieldsOf(level),
    ...level.board.map((row) => row.trimEnd()),
  ]);
  const dropped = collection.levels.length - levels.length;
  return {
    text: [head, ...paragraphs].map((lines) => `${lines.join("\n")}\n`).join("\n"),
    losses: dropped > 0 ? [message("qpuzzler.loss.levels", { count: dropped })] : [],
  };
}

/** A `Board:` or `Pieces:` line holds until the next of its kind, so only changes are written. */
export function boardFields({ board, variant }: Sketch, before?: Sketch): string[] {
  const wasPyramid = before !== undefined && isPyramid(before.board),
    isFree = !isStandard(board) && !isPyramid(board);
  const isNamed = before
    ? variant !== before.variant || isFree && isStandard(before.board)
    : variant !== undefined || isFree;
  return [
    ...isPyramid(board) === wasPyramid ? [] : [`Board: ${wasPyramid ? "flat" : "pyramid"}`],
    ...isNamed || isFree && wasPyramid ? field("Pieces", variant ?? STANDARD_SET) : [],
  ];
}

function fieldsOf(level: Level): string[] {
  return [
    ...wording(level, "Title", "Description"),
    ...field("Author", level.author),
    ...field("Password", level.password),
    ...(level.solutions ?? []).flatMap(recording),
  ];
}

function recording({ title, moves, author, notes, marks = [], stamp }: Recording): string[] {
  return [
    `Moves: ${splitMoves(moves).join(", ")}`,
    ...field("Moves-name", title),
    ...field("Moves-author", author),
    ...notes?.split("\n").map((line) => `Moves-notes: ${line}`.trimEnd()) ?? [],
    ...field("Moves-marks", marks.join(", ")),
    ...field("Moves-stamp", stamp),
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
