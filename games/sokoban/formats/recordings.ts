import type { Recording } from "../../../core/mod.ts";
import type { Board } from "../board.ts";
import { apply, isWon, start } from "../rules.ts";
import { parseMoves } from "./lurd.ts";
import { oneLine } from "./plain_text.ts";
import { isProperty, readProperties, withoutBlanks } from "./properties.ts";
import type { Gap, TextLine } from "./text_line.ts";

const MOVE_CHARACTERS = /^[lurdLURD\d()*[\]{}\s]+$/;
const LABEL = /^(?:best |my )?(?:solution|save[d ]{0,2}game|snapshot|moves|lurd)\b/i;
const SAVED_GAME = /^(?:save[d ]{0,2}game|snapshot)\b/i;
const OF_THE_LEVEL = /^(?:(?:title|description)(?:-[\w-]{2,40})?|password|par)\s*:/i;
/** No word that can be spelled with `lurd` is longer. */
const LONGEST_TITLE = 12;

/** Whether a line could be taken for moves. */
export function looksLikeMoves(text: string): boolean {
  return MOVE_CHARACTERS.test(text) && /[lurd]/i.test(text);
}

/** Whether a line announces moves, as `Solution` does. */
export function isMovesLabel(text: string): boolean {
  return LABEL.test(text);
}

/** Takes the solutions and saved games out of the text below a board. */
export function takeRecordings(
  gap: Gap,
  board: Board | undefined,
  isLast: boolean,
): { recordings: Recording[]; rest: Gap; under: Map<TextLine, number> } {
  const { lines } = gap;
  const under = new Map<TextLine, number>();
  const recordings: Recording[] = [];
  const rest: TextLine[] = [];
  for (let first = 0; first < lines.length; first++) {
    const line = lines[first];
    const inline = labelledMoves(line);
    if (!inline && (line.kind !== "plain" || !looksLikeMoves(line.text))) {
      rest.push(line);
      if (recordings.length > 0) under.set(line, recordings.length - 1);
      continue;
    }
    const end = blockEnd(lines, first);
    const above = first > 0 && rest.at(-1) === lines[first - 1] ? lines[first - 1] : undefined;
    const lone = !inline && !isLast && first === lines.length - 1;
    if (lone && isNextTitle(line, above, gap.blanks, board)) {
      rest.push(line);
      continue;
    }
    const titled = !inline && above !== undefined && namesMoves(above, line, first === 1);
    const parts = lines.slice(first, end).map(({ text }) => text);
    if (inline) parts[0] = inline.moves;
    const title = inline?.title ?? (titled ? oneLine(rest.pop()!.text).replace(/:$/, "") : "");
    recordings.push(recordingOf(title, parts.join("")));
    first = end - 1;
  }
  return { recordings, rest: { lines: rest, blanks: gap.blanks }, under };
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
      const own = owners.get(index) ?? [], marked = own.find((line) => isKey(/^marks\s*:/i, line));
      const { author, notes } = readProperties(own.filter((line) => line !== marked), "level");
      const marks = (["own", "helped"] as const).filter((mark) => marked?.text.includes(mark));
      return {
        ...recording,
        ...withoutBlanks({ author, notes }),
        ...marks.length > 0 && { marks },
      };
    }),
  };
}

/** A name that had to be put behind `Solution` or `SaveGame` to be written is taken out again. */
function recordingOf(heading: string, moves: string): Recording {
  const title = /^(?:Solution|SaveGame) "(.+)"$/.exec(heading)?.[1] ?? heading;
  const isSavedGame = SAVED_GAME.test(heading) || moves.includes("*") && !/solution/i.test(heading);
  return { title, moves, ...isSavedGame && { isSavedGame } };
}

/** As in `Solution: rrUl`. */
function labelledMoves({ text, kind }: TextLine): Recording | undefined {
  if (kind === "note" || !LABEL.test(text)) return undefined;
  const colon = text.lastIndexOf(":");
  const moves = text.slice(colon + 1).trim();
  if (colon > 0 && looksLikeMoves(moves)) return { title: oneLine(text.slice(0, colon)), moves };
}

/** A line of digits may be the middle of a wrapped count, but at the end it is a level's number. */
function blockEnd(lines: readonly TextLine[], first: number): number {
  let end = first + 1;
  for (let next = end; next < lines.length; next++) {
    const { text, kind, blanks } = lines[next];
    if (blanks > 0 || kind !== lines[first].kind || !MOVE_CHARACTERS.test(text)) break;
    if (!/^\d+$/.test(text)) end = next + 1;
  }
  return end;
}

function namesMoves(above: TextLine, moves: TextLine, standsAlone: boolean): boolean {
  if (above.kind === "note" || isProperty(above.text)) return false;
  if (LABEL.test(above.text)) return true;
  return above.kind === "plain" && (above.blanks > 0 || (standsAlone && moves.blanks === 0));
}

/** Whether the last line before the next board is a title such as `dull`, and not moves. */
function isNextTitle(
  line: TextLine,
  above: TextLine | undefined,
  blanksBelow: number,
  board: Board | undefined,
): boolean {
  if (above && LABEL.test(above.text)) return false;
  if (line.blanks === 0 && blanksBelow > 0) return false;
  if (line.text.length > LONGEST_TITLE) return false;
  if (line.blanks > 0 && blanksBelow === 0) return true;
  // Large counts would make the replay slow, and a year or a number is the likelier meaning.
  if (/\d{3}|\(.*\(/.test(line.text)) return true;
  return !board || !wins(board, line.text);
}

function wins(board: Board, text: string): boolean {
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
