// Nothing is checked here, so a bundled pack needs no more than this module.

import {
  type Collection,
  type Credits,
  type Level,
  message,
  type Problem,
  type Recording,
  type Wording,
} from "../../../core/api/mod.ts";
import { EMPTY, holds, LONGEST_SIDE, type Puzzle, unplacedLetters } from "../board.ts";
import { STANDARD_SET } from "../pieces.ts";
import { boardOf, type FieldLine, type PuzzleDraft, STANDARD_PIECES } from "./layout.ts";

/** A rule underlines a title, or divides two puzzles. */
const RULE = /^(?:[-=_~*] ?){3,}$|^\[$/;

export function collectionOf(
  puzzles: readonly PuzzleDraft[],
  problemOf?: (puzzle: PuzzleDraft) => Problem | undefined,
): Collection<Puzzle> {
  const { loose, rows } = puzzles.at(-1)!, { fields } = puzzles[0];
  const author = fields.find(({ name }) => name === "collection-author");
  return {
    ...wordingOf(
      fields.filter((field) => field.name !== "collection-author"),
      "collection",
      "about",
    ),
    ...author?.text && { author: author.text },
    lines: [...puzzles.map(firstLineOf), (loose?.end ?? rows.at(-1)!.number) + 1],
    levels: puzzles.map((puzzle) => levelOf(puzzle, problemOf?.(puzzle))),
  };
}

function levelOf(draft: PuzzleDraft, problem: Problem | undefined): Level<Puzzle> {
  const { fields, heading, rows, choice } = draft, solutions = recordingsIn(fields);
  const [author, password] = ["author", "password"].map((wanted) =>
    fields.find(({ name }) => name === wanted)?.text
  );
  // An oversized board is listed with its cause, but nobody needs to see all of it.
  const board = boardOf(rows.slice(0, LONGEST_SIDE)).map((row) => row.slice(0, LONGEST_SIDE));
  const title = heading.findLast(({ text }) => !RULE.test(text))?.text;
  const about = {
    ...(title && { title }),
    ...(author && { author }),
    ...(password && { password }),
    ...(solutions.length > 0 && { solutions }),
    ...wordingOf(fields, "title", "description"),
    board,
  };
  const list = choice?.list ?? STANDARD_PIECES;
  if ("key" in list) return { ...about, problem: { cause: list, line: choice?.line } };

  const { name, identity, pieces } = list;
  const level = {
    ...about,
    details: { pieces: name },
    ...(name !== STANDARD_SET && { variant: identity }),
  };

  if (problem) return { ...level, problem };
  if (!holds(board, EMPTY)) {
    return {
      ...level,
      isFinished: true,
      problem: { cause: message("qpuzzler.error.full"), line: rows[0].number },
    };
  }
  return {
    ...level,
    puzzle: { board, pieces },
    par: { moves: unplacedLetters(board, pieces).length },
  };
}

/** The fields of the collection are no part of its first puzzle, nor is a `Pieces:` among them. */
function firstLineOf({ fields, heading, rows, loose }: PuzzleDraft): number {
  const own = fields.filter(({ name }) => !/^(?:format|collection|about|pieces|board)/.test(name));
  const first = Math.min(
    loose?.start ?? rows[0].number,
    ...[...own, ...heading].map(({ number }) => number),
  );
  const isOwn = (line: number): boolean =>
    fields.some(({ name, number }) => number === line && /^(?:pieces|board)$/.test(name));
  return isOwn(first - 1) ? first - (isOwn(first - 2) ? 2 : 1) : first;
}

/** Each `Moves:` line starts a solution, and the `Moves-…:` lines after it are about that one. */
function recordingsIn(fields: readonly FieldLine[]): Recording[] {
  const found: Recording[] = [];
  for (const { name, text } of fields) {
    if (name === "moves") found.push({ title: "", moves: text });
    const last = found.pop();
    if (!last) continue;
    const marks = (["own", "helped"] as const).filter((mark) => text.includes(mark));
    const said: Record<string, Partial<Recording>> = {
      "moves-name": { title: text },
      "moves-author": { author: text },
      "moves-notes": { notes: last.notes === undefined ? text : `${last.notes}\n${text}` },
      "moves-marks": { marks },
      "moves-stamp": { stamp: text },
    };
    found.push({ ...last, ...said[name] });
  }
  return found;
}

/** Gathers two fields, and their translations such as `Title-hu`. A repeated field goes on. */
function wordingOf(
  fields: readonly FieldLine[],
  titleField: string,
  descriptionField: string,
): Credits {
  const byLanguage = new Map<string, Wording>();
  for (const { name, text } of fields) {
    const [field, ...tag] = name.split("-");
    if (field !== titleField && field !== descriptionField) continue;
    const part = field === titleField ? "title" : "description";
    const language = tag.join("-");
    const wording = byLanguage.get(language) ?? {};
    byLanguage.set(language, {
      ...wording,
      [part]: wording[part] ? `${wording[part]} ${text}` : text,
    });
  }
  const own = byLanguage.get("");
  byLanguage.delete("");
  return { ...own, ...(byLanguage.size > 0 && { translations: Object.fromEntries(byLanguage) }) };
}
