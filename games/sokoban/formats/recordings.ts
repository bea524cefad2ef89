import type { Recording } from "../../../core/api/mod.ts";
import { apply, isWon, type SokobanBoard, start } from "../rules.ts";
import { parseMoves } from "./notation.ts";
import {
  type Gap,
  isProperty,
  oneLine,
  readProperties,
  type TextLine,
  withoutBlanks,
} from "./text.ts";

const MOVE_CHARACTERS = /^[lurdLURD\d()*[\]{}\s]+$/;
const LABEL = /^(?:best |my )?(?:solution|save[d ]{0,2}game|snapshot|moves|lurd)\b/i;
const SAVED_GAME = /^(?:save[d ]{0,2}game|snapshot)\b/i;
const REMARK = /;|\/\/|\s(?:[#'"<–—-]|[(\[](?![lurdLURD\d()\s]{1,99}[)\]]))/;
const REMARK_MARK = /^\s?(?:;+|\/\/+|<-+|[#'–—-]+)/;
const OF_THE_LEVEL = /^(?:(?:title|description)(?:-[\w-]{2,40})?|password|par)\s*:/i;
/** No word that can be spelled with `lurd` is longer. */
const LONGEST_TITLE = 12;
const LONGEST_LABEL = 80;

interface MoveLine {
  readonly moves: string;
  readonly remark?: string;
}

export function looksLikeMoves(text: string): boolean {
  return MOVE_CHARACTERS.test(text) && /[lurd]/i.test(text);
}

export function isMovesLabel(text: string): boolean {
  return LABEL.test(text);
}

/** Takes the solutions and saved games out of the text below a board. */
export function takeRecordings(
  gap: Gap,
  board: SokobanBoard | undefined,
  isLast: boolean,
): { recordings: Recording[]; rest: Gap; under: Map<TextLine, number> } {
  const { lines } = gap;
  const under = new Map<TextLine, number>();
  const recordings: Recording[] = [];
  const rest: TextLine[] = [];
  for (let first = 0; first < lines.length; first++) {
    const line = lines[first];
    const above = first > 0 && rest.at(-1) === lines[first - 1] ? lines[first - 1] : undefined;
    // A name may happen to spell a win, so a line with moves below it is not tried on the board.
    const isHeading = looksLikeMoves(lines[first + 1]?.text ?? "") && lines[first + 1].blanks === 0;
    const inline = labelledMoves(line, isHeading ? undefined : board);
    const opening = inline ?? openingMoves(line, above, board);
    const lone = !inline && !isLast && first === lines.length - 1;
    if (!opening || lone && isNextTitle(opening.moves, line, above, gap.blanks, board)) {
      rest.push(line);
      if (!opening && recordings.length > 0) under.set(line, recordings.length - 1);
      continue;
    }
    const parts = [opening, ...furtherMoves(lines, first, board)], end = first + parts.length;
    const titled = !inline && above !== undefined && namesMoves(above, line, first === 1);
    const title = inline?.title ?? (titled ? oneLine(rest.pop()!.text).replace(/:$/, "") : "");
    recordings.push(recordingOf(title, parts));
    first = end - 1;
  }
  return { recordings, rest: { lines: rest, blanks: gap.blanks }, under };
}

/** Takes moves out of the text above the first board, if they win it or are too long to be a word. */
export function takeOpeningRecordings(
  gap: Gap,
  board: SokobanBoard | undefined,
): { recordings: Recording[]; rest: Gap } {
  const taken = takeRecordings(gap, board, false);
  const areMoves = taken.recordings.every(({ moves }) => areSurelyMoves(moves, board));
  return board && areMoves ? taken : { recordings: [], rest: gap };
}

/**
 * Gives each recording the notes that stand under it, and gives back the lines that are the level's.
 * `under` has the recording above each line. Where a title is among those, they are all the level's.
 */
export function shareNotes(
  lines: readonly TextLine[],
  { recordings, under }: { recordings: Recording[]; under: ReadonlyMap<TextLine, number> },
): { lines: readonly TextLine[]; recordings: Recording[] } {
  const isKey = (key: RegExp, { text, kind }: TextLine): boolean =>
    kind !== "note" && key.test(text);
  if (under.size === 0 || lines.some((line) => under.has(line) && isKey(/^title\s*:/i, line))) {
    return { lines, recordings };
  }
  const owners = Map.groupBy(
    lines,
    (line) => isKey(OF_THE_LEVEL, line) ? undefined : under.get(line),
  );
  return {
    lines: owners.get(undefined) ?? [],
    recordings: recordings.map((recording, index) => {
      const own = owners.get(index) ?? [];
      const [marked, stamped] = [/^marks\s*:/i, /^stamp\s*:\s*\{/i].map((key) =>
        own.find((line) => isKey(key, line))
      );
      const rest = own.filter((line) => line !== marked && line !== stamped);
      const { author, notes: below } = readProperties(rest, "level");
      const notes = [recording.notes, below].filter(Boolean).join("\n");
      const words = marked?.text.toLowerCase().split(/\W+/);
      const marks = (["own", "helped"] as const).filter((mark) => words?.includes(mark));
      return {
        ...recording,
        ...withoutBlanks({ author, notes, stamp: stamped?.text.replace(/^[^{]*/, "") }),
        ...marks.length > 0 && { marks },
      };
    }),
  };
}

/** A name that had to be put behind `Solution` or `SaveGame` to be written is taken out again. */
function recordingOf(heading: string, parts: readonly MoveLine[]): Recording {
  const title = /^(?:Solution|SaveGame) "(.+)"$/.exec(heading)?.[1] ?? heading;
  const moves = parts.map((part) => part.moves).join("");
  const notes = parts.flatMap(({ remark }) => remark || []).join("\n");
  const isSavedGame = SAVED_GAME.test(heading) || moves.includes("*") && !/solution/i.test(heading);
  return { title, moves, ...isSavedGame && { isSavedGame }, ...notes && { notes } };
}

/** Reads moves, and any remark behind them, as in `rR ; two moves` or `rR (2 moves)`. */
function movesIn(text: string): MoveLine | undefined {
  if (looksLikeMoves(text)) return { moves: text };
  const at = text.search(REMARK), moves = text.slice(0, Math.max(0, at)).trimEnd();
  if (!looksLikeMoves(moves)) return undefined;
  return { moves, remark: oneLine(text.slice(at).replace(REMARK_MARK, "")) };
}

/** Reads moves with a slip or bare words in them. A slip is left for the replay to name. */
function untidyMoves(text: string): MoveLine | undefined {
  const [word] = text.split(/\s/, 1), remark = oneLine(text.slice(word.length));
  if (!/^[lurd]{2}/i.test(word)) return undefined;
  if (looksLikeMoves(word)) return isWord(word) ? undefined : { moves: word, remark };
  const slips = word.replace(/[lurd\d()]/gi, "").length;
  return slips * 3 <= word.length && !isWord(word) ? { moves: word, remark } : undefined;
}

/** Winning moves have pushes, and so capitals, unless they are all small letters and many. */
function isWord(text: string): boolean {
  return /^\p{L}\p{Ll}*\p{P}?$/u.test(text) && text.length <= LONGEST_TITLE;
}

/** Only a win tells moves in quotes, with commas or with a full stop from other text. */
function punctuatedMoves(text: string, board: SokobanBoard | undefined): MoveLine | undefined {
  const moves = text.replace(/["'`„“”,.]/g, "");
  return looksLikeMoves(moves) && isQuickWin(board, moves) ? { moves } : undefined;
}

/** Reads moves behind a label, as in `Solution: rrUl`, `Solution = rrUl` or `Solution rrUl`. */
function labelledMoves(
  { text, kind }: TextLine,
  board: SokobanBoard | undefined,
): MoveLine & { title: string } | undefined {
  if (kind === "note") return undefined;
  if (!LABEL.test(text)) return movesUnderAnyLabel(text, board);
  // A label may have a time of day in it, and a remark a colon.
  for (const colon of [text.lastIndexOf(":"), text.indexOf(":")]) {
    const after = text.slice(colon + 1).trim();
    const found = colon > 0
      ? movesIn(after) ?? punctuatedMoves(after, board) ?? untidyMoves(after)
      : undefined;
    if (found) return { title: oneLine(text.slice(0, colon)), ...found };
  }
  const [title] = LABEL.exec(text)!;
  const found = punctuatedMoves(text.slice(title.length).replace(/^\s*=?\s*/, ""), board);
  return found ? { title, ...found } : movesAfterWords(text, board);
}

/** Reads `Best Solution 5/2 rlrRR`. Moves that do not win are told from a name by their mixed case. */
function movesAfterWords(
  text: string,
  board: SokobanBoard | undefined,
): MoveLine & { title: string } | undefined {
  for (const { index } of text.slice(0, LONGEST_LABEL).matchAll(/\s(?=[\d(]*[lurd])/gi)) {
    const found = movesIn(text.slice(index + 1));
    if (found && (areSurelyMoves(found.moves, board) || /[lurd][LURD]/.test(found.moves))) {
      return { title: oneLine(text.slice(0, index)), ...found };
    }
  }
}

/** A label in another language, or a person's name, counts only before what can be nothing but moves. */
function movesUnderAnyLabel(
  text: string,
  board: SokobanBoard | undefined,
): MoveLine & { title: string } | undefined {
  const colon = text.indexOf(":");
  if (colon < 1 || OF_THE_LEVEL.test(text) || /^(?:author|comment)\b/i.test(text)) return undefined;
  const found = movesIn(text.slice(colon + 1).trim());
  const isSure = found && areSurelyMoves(found.moves, board);
  return isSure ? { title: oneLine(text.slice(0, colon)), ...found } : undefined;
}

function areSurelyMoves(text: string, board: SokobanBoard | undefined): boolean {
  return text.replace(/[^lurd]/gi, "").length > LONGEST_TITLE || isQuickWin(board, text);
}

/** A block's first line with more than moves on it needs a label above it, or has to win. */
function openingMoves(
  { text, kind }: TextLine,
  above: TextLine | undefined,
  board: SokobanBoard | undefined,
): MoveLine | undefined {
  const isLabelled = above !== undefined && above.kind !== "note" && LABEL.test(above.text);
  if (kind === "note" || kind === "comment" && !isLabelled) return undefined;
  if (looksLikeMoves(text)) return { moves: text };
  const found = movesIn(text) ?? punctuatedMoves(text, board) ?? untidyMoves(text);
  return found && (isLabelled || areSurelyMoves(found.moves, board)) ? found : undefined;
}

/** A line of digits may be the middle of a wrapped count, but at the end it is a level's number. */
function furtherMoves(
  lines: readonly TextLine[],
  first: number,
  board: SokobanBoard | undefined,
): MoveLine[] {
  const parts: MoveLine[] = [];
  let length = 0;
  for (let next = first + 1; next < lines.length; next++) {
    const { text, kind, blanks } = lines[next];
    if (blanks > 0 || kind !== lines[first].kind) break;
    const part = MOVE_CHARACTERS.test(text)
      ? { moves: text }
      : movesIn(text) ?? (labelledMoves(lines[next], board) ? undefined : untidyMoves(text));
    if (!part) break;
    parts.push(part);
    if (!/^\d+$/.test(text)) length = parts.length;
  }
  return parts.slice(0, length);
}

function namesMoves(above: TextLine, moves: TextLine, standsAlone: boolean): boolean {
  if (above.kind === "note" || isProperty(above.text)) return false;
  if (LABEL.test(above.text)) return true;
  return above.kind === "plain" && (above.blanks > 0 || (standsAlone && moves.blanks === 0));
}

/** Tells whether the last line before the next board is a title such as `dull`, and not moves. */
function isNextTitle(
  moves: string,
  line: TextLine,
  above: TextLine | undefined,
  blanksBelow: number,
  board: SokobanBoard | undefined,
): boolean {
  if (above && LABEL.test(above.text)) return false;
  if (line.blanks === 0 && blanksBelow > 0) return false;
  if (line.text.length > LONGEST_TITLE) return false;
  if (line.blanks > 0 && blanksBelow === 0) return true;
  return !isQuickWin(board, moves);
}

/** Large counts would make the replay slow, and a year or a number is the likelier meaning. */
function isQuickWin(board: SokobanBoard | undefined, text: string): boolean {
  if (!board || /\d{3}|\(.*\(/.test(text)) return false;
  const moves = parseMoves(text);
  if ("refusal" in moves) return false;
  let position = start(board);
  for (const move of moves) {
    const outcome = apply(position, move);
    if ("refusal" in outcome) return false;
    position = outcome.state;
  }
  return isWon(position);
}
