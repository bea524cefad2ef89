import {
  type Collection,
  type Credits,
  InputError,
  type Level,
  type LevelFile,
  message,
  type Problem,
  type Recording,
  type Refusal,
  type Wording,
} from "../../../core/api/mod.ts";
import {
  type Board,
  EMPTY,
  holds,
  LONGEST_SIDE,
  placementOn,
  type Puzzle,
  SOLUTION_FILE,
  unplacedLetters,
} from "../board.ts";
import { bundledFiles, PUZZLE_FILE } from "../known_files.ts";
import { formatPlacement } from "../notation.ts";
import { STANDARD_SET } from "../piece_sets.ts";
import { boardOf, solutionProblem } from "./check.ts";
import { draftProblem, draftsOf } from "./drafts.ts";
import { type Draft, type Field, findDrafts } from "./layout.ts";
import { isJson, withoutColours, withoutMarkup } from "./markup.ts";
import { STANDARD_PIECES } from "./piece_list.ts";

/** It underlines a title, or divides two puzzles. */
const RULE = /^(?:[-=_~*] ?){3,}$|^\[$/;

/** Reads a collection, of which `feladvany.txt` is the simplest case. */
export async function read(file: LevelFile): Promise<Collection<Puzzle>> {
  const isChecked = bundledFiles.has(file);
  const text = withoutColours(file.text), bare = isChecked ? text : withoutMarkup(text);
  const drafts = isChecked ? findDrafts(bare) : draftsOf(bare);
  if (drafts.every(({ rows }) => rows.length === 1) && isJson(text)) {
    throw new InputError(message("error.foreignJson"));
  }
  if (drafts.length === 0) throw new InputError(message("qpuzzler.error.noBoard"));
  const levels = drafts.map((draft) => levelOf(draft, isChecked));
  const { fields } = drafts[0];
  const { loose, rows } = drafts.at(-1)!;
  const lines = [...drafts.map(firstLineOf), (loose?.end ?? rows.at(-1)!.number) + 1];
  // Writing between the lines of a mail or a page would tear its markup.
  const credits = { ...wordingOf(fields, "collection", "about"), ...bare === text && { lines } };
  const isPuzzleFile = file.name.toLowerCase() === PUZZLE_FILE;
  const isLone = levels.length === 1 && (isPuzzleFile || fields.length === 0);
  if (!isLone) return { ...credits, levels };

  const lone = { ...credits, levels, exitOnWin: true };
  const { puzzle } = levels[0];
  if (!puzzle) return lone;
  const solution = await solutionBeside(file, puzzle, drafts[0]);
  if (!solution) return lone;
  // Beside a file of another name, a megoldas.txt that does not fit belongs to another puzzle.
  if ("cause" in solution) return isPuzzleFile ? { ...lone, warnings: [solution] } : lone;
  const recording = { title: SOLUTION_FILE, moves: placementsIn(solution, puzzle).join("\n") };
  const solutions = [recording, ...levels[0].solutions ?? []];
  return { ...lone, levels: [{ ...levels[0], puzzle: { ...puzzle, solution }, solutions }] };
}

/** The placements that fill a puzzle as a picture has it, if the text is one. */
export function movesToBoard(puzzle: Puzzle, text: string): string[] | Refusal | undefined {
  const words = text.trim().split(/[\s,;/|]+/);
  const isPicture = words.length === puzzle.board.length &&
    words.every((word) => word.length === puzzle.board[0].length);
  if (!isPicture) return undefined;
  const rows = words.map((word, y) => ({ text: word.toUpperCase(), number: y + 1 }));
  const problem = solutionProblem(rows, puzzle.board, puzzle.pieces);
  return problem ? { refusal: problem.cause } : placementsIn(boardOf(rows), puzzle);
}

function placementsIn(full: Board, { board, pieces }: Puzzle): string[] {
  return unplacedLetters(board, pieces).map((letter) =>
    formatPlacement(placementOn(full, letter, pieces)!)
  );
}

async function solutionBeside(
  file: LevelFile,
  { board, pieces }: Puzzle,
  like: Draft,
): Promise<Board | Problem | undefined> {
  let name = SOLUTION_FILE;
  try {
    const sibling = await file.sibling(SOLUTION_FILE);
    if (!sibling) return undefined;
    name = sibling.name;
    const [draft] = draftsOf(withoutMarkup(withoutColours(sibling.text)), like);
    if (!draft) return { file: name, cause: message("qpuzzler.error.noBoard") };
    const problem = solutionProblem(draft.rows, board, pieces);
    return problem ? { ...problem, file: name } : boardOf(draft.rows);
  } catch (error) {
    if (error instanceof InputError) return { file: name, ...error.problem };
    throw error;
  }
}

function levelOf(draft: Draft, isChecked: boolean): Level<Puzzle> {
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
  const problem = isChecked ? undefined : draftProblem(draft);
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
function firstLineOf({ fields, heading, rows, loose }: Draft): number {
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
function recordingsIn(fields: readonly Field[]): Recording[] {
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
  fields: readonly Field[],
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
