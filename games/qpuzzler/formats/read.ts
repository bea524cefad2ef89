import {
  type Collection,
  InputError,
  type LevelFile,
  message,
  type Problem,
  type Refusal,
} from "../../../core/api/mod.ts";
import {
  type Board,
  cellsOf,
  EMPTY,
  LONGEST_SIDE,
  placementOn,
  type Puzzle,
  PUZZLE_FILE,
  SOLUTION_FILE,
  STANDARD_SIZE,
  VOID,
} from "../board.ts";
import { BOARDS, cellName, GAP } from "../geometry.ts";
import { placementsIn } from "../notation.ts";
import { beadsOf, cellsWhere, IQ_SET, type Pieces } from "../pieces.ts";
import { collectionOf } from "./collection.ts";
import {
  boardOf,
  findDrafts,
  type LooseBoard,
  type NumberedLine,
  parsePieceList,
  type PieceList,
  type PuzzleDraft,
  STANDARD_PIECES,
} from "./layout.ts";
import {
  isJson,
  likelySets,
  looseBoards,
  relettered,
  stackedPyramids,
  withoutColours,
  withoutMarkup,
} from "./loose_boards.ts";
import { partialBoards } from "./partial_boards.ts";

interface BoardSize {
  readonly width: number;
  readonly height: number;
}

/** No board of the standard pieces has two of these side by side. */
const IQ_LETTERS = /([NPSTUVWY]) ?\1/i;

/** Reads a collection, of which `feladvany.txt` is the simplest case. */
export async function read(file: LevelFile): Promise<Collection<Puzzle>> {
  const text = withoutColours(file.text), bare = withoutMarkup(text);
  const isPuzzleFile = file.name.toLowerCase() === PUZZLE_FILE,
    drafts = draftsOf(bare, isPuzzleFile);
  if (drafts.every(({ rows }) => rows.length === 1) && isJson(text)) {
    throw new InputError(message("error.foreignJson"));
  }
  if (drafts.length === 0) throw new InputError(message("qpuzzler.error.noBoard"));
  const { lines, levels, ...wording } = collectionOf(drafts, draftProblem), { fields } = drafts[0];
  // Writing between the lines of a mail or a page would tear its markup.
  const credits = { ...wording, ...bare === text && { lines } };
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

/**
 * A board that is faulty as it stands gets more forgiving readings: first as a whole board in
 * another dress, and then as one of which something is left off.
 */
function draftsOf(text: string, isStrict: boolean, like?: PuzzleDraft): PuzzleDraft[] {
  let drafts = findDrafts(text, like), taken = soundLines(drafts);
  const isClean = (): boolean => drafts.every(({ rows }) => taken.has(rows[0].number));
  let loose: [number, LooseBoard][] = [];
  const readWith = (boards: [number, LooseBoard][]): void => {
    if (boards.length === 0) return;
    loose = withoutOverlaps(boards, loose).concat(boards).sort(([a], [b]) => a - b);
    drafts = findDrafts(text, like, new Map(loose)).map(inOurLetters);
    taken = soundLines(drafts);
  };
  if (drafts.length === 0 || !isClean() || hasRowsInHeadings(drafts)) {
    const pyramids = [...stackedPyramids(text)];
    const flat = [...looseBoards(text)]
      .filter(([, { rows }]) => !rows.some(({ number }) => taken.has(number)));
    readWith(withoutOverlaps(pyramids, flat).concat(pyramids));
  }
  const hasText = drafts.some(({ heading, trailer }) => heading.length > 0 || trailer);
  if (drafts.length > 0 && isClean() && !hasText) return drafts;
  const faulty = new Set(drafts.flatMap((draft) => draft.loose?.problem ? linesOf(draft) : []));
  const partial = [...partialBoards(text, { like, taken, isStrict, problemOf: draftProblem })];
  // The layers of a faulty pyramid must not pass for flat puzzles.
  readWith(
    partial.filter(([start, { end, shape }]) =>
      !faulty.has(end) || shape && !faulty.has(end + 2) && !faulty.has(start - 2)
    ),
  );
  const mayBeIq = !isStrict && !like && !/^\s*pieces ?:/im.test(text) && IQ_LETTERS.test(text);
  if (!mayBeIq) return drafts;
  if (drafts.length === 0 || !isClean()) readWith(shortIqBoards(text, taken));
  const isAllRead = drafts.length > 0 && isClean() && !hasRowsInHeadings(drafts);
  return isAllRead ? drafts : withIqShapes(text, drafts, taken);
}

/** Puts pyramids and triangles in the letters of IQ Puzzler Pro in place of their faulty readings. */
function withIqShapes(
  text: string,
  drafts: readonly PuzzleDraft[],
  taken: ReadonlySet<number>,
): PuzzleDraft[] {
  const found = draftsOf(text, false, iqSetting()).filter((draft) => {
    const board = boardOf(draft.rows);
    return draft.shape && !linesOf(draft).some((line) => taken.has(line)) &&
      likelySets(board).includes(IQ_SET) && (!draftProblem(draft) || IQ_LETTERS.test(board.join()));
  });
  const used = new Set(found.flatMap(linesOf));
  return drafts.filter((draft) => !linesOf(draft).some((line) => used.has(line))).concat(found)
    .sort((a, b) => a.rows[0].number - b.rows[0].number);
}

function iqSetting(): PuzzleDraft {
  return { fields: [], heading: [], rows: [], choice: { line: 1, list: parsePieceList(IQ_SET) } };
}

/** A short board that names no pieces may have the letters of IQ Puzzler Pro. */
function shortIqBoards(text: string, taken: ReadonlySet<number>): [number, LooseBoard][] {
  const like = iqSetting();
  return [...partialBoards(text, { like, taken, isStrict: false, problemOf: draftProblem })]
    .filter(([, { rows, shape, problem }]) =>
      !shape &&
      (problem ? IQ_LETTERS.test(boardOf(rows).join()) : likelySets(boardOf(rows)).includes(IQ_SET))
    );
}

function linesOf({ rows, loose }: PuzzleDraft): number[] {
  if (!loose) return rows.map(({ number }) => number);
  return Array.from({ length: loose.end - loose.start + 1 }, (_, index) => loose.start + index);
}

function soundLines(drafts: readonly PuzzleDraft[]): Set<number> {
  // A loose board with pieces only in five columns may yet turn out to be the base of a pyramid.
  const isNarrow = ({ loose, rows }: PuzzleDraft): boolean =>
    loose !== undefined && rows.every(({ text }) => /^.{5}\.{6}$/.test(text));
  return new Set(
    drafts.filter((draft) => !draftProblem(draft) && !isNarrow(draft)).flatMap(linesOf),
  );
}

/** Gives those of the `others` that share no line with any of the `boards`. */
function withoutOverlaps(
  boards: readonly [number, LooseBoard][],
  others: readonly [number, LooseBoard][],
): [number, LooseBoard][] {
  const used = new Set<number>();
  for (const [start, { end }] of boards) for (let line = start; line <= end; line++) used.add(line);
  return others.filter(([start, { rows }]) =>
    !used.has(start) && !rows.some(({ number }) => used.has(number))
  );
}

function draftProblem({ rows, choice, shape, loose }: PuzzleDraft): Problem | undefined {
  if (loose?.problem) return loose.problem;
  const list = choice?.list ?? STANDARD_PIECES;
  if ("key" in list) return { cause: list, line: choice?.line };
  const misfit = shape && outlineProblem(rows, BOARDS[shape]);
  if (misfit) return misfit;
  return choice ? freeBoardProblem(rows, list) : standardBoardProblem(rows, list);
}

/** A board that was not recognised passes for text above the next one. */
function hasRowsInHeadings(drafts: readonly PuzzleDraft[]): boolean {
  return drafts.some(({ heading, trailer = 0 }) =>
    Math.max(heading.length, trailer) >= STANDARD_SIZE.height
  );
}

/** A piece is known by its shape. */
function inOurLetters(draft: PuzzleDraft): PuzzleDraft {
  const board = boardOf(draft.rows), line = draft.rows[0].number;
  if (!draft.loose || draft.loose.shape || draft.loose.problem || !draftProblem(draft)) {
    return draft;
  }
  const choices = draft.choice
    ? [draft.choice]
    : likelySets(board).map((name) => ({ line, list: parsePieceList(name) }));
  for (const choice of choices) {
    const ours = "pieces" in choice.list && relettered(board, choice.list.pieces);
    if (ours) {
      return {
        ...draft,
        choice,
        rows: draft.rows.map((row, y): NumberedLine => ({ ...row, text: ours[y] })),
      };
    }
  }
  return draft;
}

/** A board that names no piece set has to be the standard one. */
function standardBoardProblem(
  rows: readonly NumberedLine[],
  list: PieceList,
): Problem | undefined {
  return sizeProblem(rows, STANDARD_SIZE) ?? glyphProblem(rows, list.pieces, EMPTY) ??
    shapeProblem(rows, list.pieces);
}

export function freeBoardProblem(
  rows: readonly NumberedLine[],
  list: PieceList,
): Problem | undefined {
  const size = { width: rows[0].text.length, height: rows.length };
  const line = rows[0].number;
  if (Math.max(size.width, size.height) > LONGEST_SIDE) {
    return { line, cause: message("qpuzzler.error.tooLarge", { limit: LONGEST_SIDE }) };
  }
  const problem = sizeProblem(rows, size) ?? glyphProblem(rows, list.pieces, EMPTY + VOID) ??
    shapeProblem(rows, list.pieces);
  if (problem) return problem;
  const cells = boardOf(rows).join("").replaceAll(VOID, "").replaceAll(GAP, "").length;
  if (cells === list.beads) return undefined;
  return { line, cause: message("qpuzzler.error.area", { cells, beads: list.beads }) };
}

function outlineProblem(rows: readonly NumberedLine[], outline: Board): Problem | undefined {
  const count = (row: string): number => row.replace(/[# ]/g, "").length;
  const y = rows.slice(0, outline.length).findIndex(({ text }, y) =>
    count(text) !== count(outline[y])
  );
  if (y < 0) return sizeProblem(rows, { width: outline[0].length, height: outline.length });
  return {
    line: rows[y].number,
    cause: message("qpuzzler.error.width", {
      found: count(rows[y].text),
      wanted: count(outline[y]),
    }),
  };
}

function solutionProblem(
  rows: readonly NumberedLine[],
  puzzle: Board,
  pieces: Pieces,
): Problem | undefined {
  const size = { width: puzzle[0].length, height: puzzle.length };
  const problem = sizeProblem(rows, size) ?? glyphProblem(rows, pieces, EMPTY + VOID);
  if (problem) return problem;
  for (const { x, y } of cellsWhere(puzzle, () => true)) {
    const [given, found] = [puzzle[y][x], rows[y].text[x]];
    const position = cellName(puzzle, { x, y });
    const line = rows[y].number;
    if (found === EMPTY || (found === VOID && given !== VOID)) {
      return { line, cause: message("qpuzzler.error.solutionGap", { position }) };
    }
    if (given !== EMPTY && given !== found) {
      return { line, cause: message("qpuzzler.error.solutionDiffers", { position, found, given }) };
    }
  }
  return shapeProblem(rows, pieces);
}

function sizeProblem(
  rows: readonly NumberedLine[],
  { width, height }: BoardSize,
): Problem | undefined {
  const odd = rows.slice(0, height).find(({ text }) => text.length !== width);
  if (odd) {
    const cause = message("qpuzzler.error.width", { found: odd.text.length, wanted: width });
    return { line: odd.number, cause };
  }
  if (rows.length === height) return undefined;
  return {
    line: rows[Math.min(height, rows.length - 1)].number,
    cause: message("qpuzzler.error.height", { found: rows.length, wanted: height }),
  };
}

function glyphProblem(
  rows: readonly NumberedLine[],
  pieces: Pieces,
  others: string,
): Problem | undefined {
  const unknown = new RegExp(`[^${Object.keys(pieces).join("")}${others}${GAP}]`, "u");
  const y = rows.findIndex(({ text }) => unknown.test(text));
  if (y < 0) return undefined;
  const { 0: glyph, index: x } = unknown.exec(rows[y].text)!;
  const params = { glyph, position: cellName(boardOf(rows), { x, y }) };
  return { line: rows[y].number, cause: message("qpuzzler.error.unknownLetter", params) };
}

function shapeProblem(rows: readonly NumberedLine[], pieces: Pieces): Problem | undefined {
  const board = boardOf(rows);
  const glyphs = board.join("");
  for (const piece in pieces) {
    if (!glyphs.includes(piece) || placementOn(board, piece, pieces)) continue;
    const cells = cellsOf(board, piece);
    const wanted = beadsOf(pieces[piece]).length;
    const cause = cells.length === wanted
      ? message("qpuzzler.error.misshapen", { piece, shape: pieces[piece].join("/") })
      : message("qpuzzler.error.beadCount", { piece, found: cells.length, wanted });
    return { line: rows[cells[0].y].number, cause };
  }
}

/** Gives the placements that fill a puzzle as a picture has it, if the text is one. */
export function movesToBoard(puzzle: Puzzle, text: string): string[] | Refusal | undefined {
  const words = text.trim().split(/[\s,;/|]+/);
  const isPicture = words.length === puzzle.board.length &&
    words.every((word) => word.length === puzzle.board[0].length);
  if (!isPicture) return undefined;
  const rows = words.map((word, y) => ({ text: word.toUpperCase(), number: y + 1 }));
  const problem = solutionProblem(rows, puzzle.board, puzzle.pieces);
  return problem ? { refusal: problem.cause } : placementsIn(boardOf(rows), puzzle);
}

async function solutionBeside(
  file: LevelFile,
  { board, pieces }: Puzzle,
  like: PuzzleDraft,
): Promise<Board | Problem | undefined> {
  let name = SOLUTION_FILE;
  try {
    const sibling = await file.sibling(SOLUTION_FILE);
    if (!sibling) return undefined;
    name = sibling.name;
    const [draft] = draftsOf(withoutMarkup(withoutColours(sibling.text)), true, like);
    if (!draft) return { file: name, cause: message("qpuzzler.error.noBoard") };
    const problem = solutionProblem(draft.rows, board, pieces);
    return problem ? { ...problem, file: name } : boardOf(draft.rows);
  } catch (error) {
    if (error instanceof InputError) return { file: name, ...error.problem };
    throw error;
  }
}
