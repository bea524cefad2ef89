import { LIMITS, message } from "../../../core/api/mod.ts";
import {
  type BoardReader,
  type BoardReading,
  isBoard,
  isOneLineBoard,
  lineKind,
  PictureFinder,
  remarkStart,
  type RowLine,
  TOO_LARGE,
  unknownCell,
  withCellsJoined,
} from "./boards.ts";
import { isMovesLabel, looksLikeMoves } from "./recordings.ts";
import { type Gap, isProperty, Lines, type TextLine } from "./text.ts";

/** 0 is the top of a board, and 1 its bottom. */
type Side = 0 | 1;

/** Gap `n` lies above board `n`, and one more follows the last board. */
export interface Sections {
  readonly boards: BoardReading[];
  readonly gaps: Gap[];
  /** The first line of each board is listed, and then the line after the last of the file. */
  readonly starts: number[];
}

const MAIL_QUOTE = /^ {0,8}>(?: ?>){0,32}/gm;
/** This matches a few kilobytes of whole lines. */
const PIECE = /[^]{1,4096}[^\n]*\n?/g;
const ROW_START = /^ *[-#@+$*._\d(]/;
/** Such a row cannot be the edge of a closed board. */
const OPEN_ROW = /[@+$.]|# +#/;
const COMMENT_MARK = /^(?:;+|\/\/+)/;
const COMMENT_START = /^comments?\s*:/i;
const COMMENT_EDGE = /(?<=\n)comments?(?:[ \t]*:|(?<end>[-_ ]?end[ \t]*(?::[ \t]*)?(?=\n|$)))/gi;
/** This is enough for the tallest board, with rows of floor around it. */
const MOST_LINES = 2 * LIMITS.boardSide;

type LineRole = "moves" | "prose" | "other";

/** Lines at either end of a text, where titles stand, are never joined. */
const MARGIN = 100;
const BATCH = 2000;

/** Finds the boards in a text file, and keeps the text around them. */
export function splitSections(text: string, reader: BoardReader): Sections {
  const boards: BoardReading[] = [], starts: number[] = [];
  let gapText = new LongText();
  let gap: Gap = { lines: gapText.lines, blanks: 0 };
  const gaps = [gap];
  let run: RowLine[] = [];
  /** So many lines of the run lie up to and including its last sure row. */
  let sure = 0;
  /** This line came just before the run. */
  let above: RowLine | undefined;
  /** These stood beside the rows of the run. */
  let remarks: RowLine[] = [];

  /** The run before is kept while nothing but blank lines has followed it. */
  let earlier: { rows: RowLine[]; board?: number } | undefined;

  function addText(line: string, number: number): void {
    if (line === "") return void gap.blanks++;
    const trimmed = line.trim();
    const mark = COMMENT_MARK.exec(trimmed)?.[0];
    const text = mark ? trimmed.slice(mark.length).replace(/\/\/$/, "").trim() : trimmed;
    if (text === "" || isRule(text, mark)) gap.blanks++;
    else keep(text, number, mark ? "comment" : "plain");
  }

  function keep(text: string, number: number, kind: TextLine["kind"]): void {
    gapText.add({ text, number, kind, blanks: gap.blanks });
    gap.blanks = 0;
  }

  function addBoard(board: BoardReading, [{ number }]: readonly RowLine[]): void {
    starts.push(number);
    boards.push(board);
    gapText = new LongText();
    gaps.push(gap = { lines: gapText.lines, blanks: 0 });
  }

  function refuseIfCut(index: number | undefined, side: Side, rest: RowLine[], line: number): void {
    if (index === undefined || !isCutOff(boards[index], side, rest)) return;
    const cause = message("sokoban.error.splitBoard");
    boards[index] = { board: boards[index].board, problem: { cause, line } };
  }

  /** `next` is the line that ends it. */
  function endRun(next?: RowLine): void {
    const below = run[sure] ?? next;
    if (run.length === 0) return;
    const rows = run.slice(0, sure);
    const overlong = rows.length >= MOST_LINES;
    const found = overlong || isBoard(rows);
    if (found) {
      if (overlong) addBoard(reader.reject(TOO_LARGE, rows[0].number), rows);
      else {for (const part of betweenRules(rows)) {
          addBoard(intact(reader.read(withCellsJoined(part)), [above, below]), part);
        }}
    }
    const later = { rows, board: found ? boards.length - 1 : undefined };
    if (earlier) {
      refuseIfCut(earlier.board, 1, rows, rows[0].number - 1);
      refuseIfCut(later.board, 0, earlier.rows, rows[0].number - 1);
    }
    earlier = later;
    for (const { text, number } of remarks) keep(text, number, "note");
    for (const { text, number } of found ? run.slice(sure) : run) addText(text, number);
    run = [];
    remarks = [];
  }

  const lines = new Lines(unquoted(text)), pictures = new PictureFinder();
  for (let raw = lines.next(); raw !== undefined; raw = lines.next()) {
    const picture = run.length === 0 && pictures.take(raw.trimEnd(), lines);
    if (picture) {
      earlier = undefined;
      addBoard(reader.readPicture(withCellsJoined(picture)), picture);
      continue;
    }
    if (run.length >= MOST_LINES && ROW_START.test(raw)) {
      sure = run.length;
      continue;
    }
    const whole = raw.trimEnd();
    const mark = remarkStart(whole);
    const line = mark < 0 ? whole : whole.slice(0, mark).trimEnd();
    const looks = line === "" ? "text" : lineKind(line);
    if (looks === "row" || (looks === "filler" && run.length > 0)) {
      if (run.length === 1 && isOneLineBoard(line) && isOneLineBoard(run[0].text)) endRun();
      run.push({ text: line, number: lines.number });
      if (mark >= 0) remarks.push({ text: whole.slice(mark + 1).trim(), number: lines.number });
      if (looks === "row") sure = run.length;
      continue;
    }
    const start = lines.number, ending = { text: line, number: start };
    endRun(ending);
    above = ending;
    if (line !== "") earlier = undefined;
    const block = COMMENT_START.test(line) ? commentBlock(line, lines) : undefined;
    if (block !== undefined) keep(block, start, "note");
    else addText(line, start);
  }
  endRun();
  return { boards, gaps, starts: [...starts, lines.number + 1] };
}

/** A row of dashes is an empty row of a board, unless it has a board with a player on either side. */
function betweenRules(rows: RowLine[]): RowLine[][] {
  const parts: RowLine[][] = [[]];
  for (const row of rows) {
    if (/^\s*(?:[-_]{3,}|\.{3,}|(?:- ){2,}-)$/.test(row.text)) parts.push([]);
    else parts.at(-1)!.push(row);
  }
  const hasPlayer = (part: RowLine[]): boolean => part.some(({ text }) => /[@+pP]/.test(text));
  return parts.length > 1 && parts.every(hasPlayer) ? parts : [rows];
}

/** A board that is open at the top or the bottom, next to a line with a wall in it, has lost a row. */
function intact(reading: BoardReading, neighbours: readonly (RowLine | undefined)[]): BoardReading {
  const { board, puzzle } = reading;
  const lost = puzzle && board.length > 1 &&
    neighbours.find((line, side) =>
      line && OPEN_ROW.test(board.at(-side)!) && isSpoiltRow(line.text)
    );
  return lost ? { board, problem: { cause: unknownCell(lost.text), line: lost.number } } : reading;
}

/** A board that is open towards rows that are no board by themselves is a part of one. */
function isCutOff({ board, puzzle }: BoardReading, side: Side, rest: readonly RowLine[]): boolean {
  const edge = board.at(-side), facing = rest.at(side - 1)!.text;
  if (!puzzle || !OPEN_ROW.test(edge!) || !facing.includes("#")) return false;
  if (rest.some(({ text }) => /[@+pP]/.test(text))) return false;
  // A wall may have gaps in it, but a wall with floor under them has lost a row.
  const hasRoom = /[@+$.]/.test(edge!) ||
    [...edge!.matchAll(/(?<=#) +(?=#)/g)].some((gap) =>
      (board.at(side ? -2 : 1) ?? "").slice(gap.index, gap.index + gap[0].length).match(/[^#]/)
    );
  if (rest.length > 1) return hasRoom && (rest.length === 2 || OPEN_ROW.test(facing));
  // A rule may stand between boards of one row, or be wider than any wall of the board.
  const fits = board.length > 1 && board.some((row) => row.length >= facing.trim().length);
  return hasRoom && (fits || !/^\s*#+$/.test(facing));
}

/** A spoilt row is a wall with something foreign beside it, but no field, comment or heading. */
function isSpoiltRow(text: string): boolean {
  return text.includes("###") && /[^-#_\s]/.test(text) && !isProperty(text) &&
    !/^\s*(?:;|\/\/|#+ )/.test(text);
}

/** It works in pieces, since millions of replacements at once take hundreds of megabytes. */
function unquoted(text: string): string {
  return text.includes(">") ? text.replace(PIECE, (piece) => piece.replace(MAIL_QUOTE, "")) : text;
}

/** Such lines only separate, or are `::` remarks, which are meant for a text editor alone. */
function isRule(text: string, mark: string | undefined): boolean {
  return /^(?:[-=_~]{3,}|[#*]{3,})$/.test(text) || (mark === undefined && text.startsWith("::"));
}

/** Takes the text up to `Comment-End:`, which may show boards and moves. It needs that end. */
function commentBlock(first: string, lines: Lines): string | undefined {
  const { text, offset } = lines;
  COMMENT_EDGE.lastIndex = offset;
  const edge = COMMENT_EDGE.exec(text);
  if (!edge?.groups?.end) return undefined;
  while (lines.offset <= edge.index) lines.next();
  // It goes in pieces, so that a huge comment is never split into lines all at once.
  const body = text.slice(offset, edge.index).replace(PIECE, trimmedLines);
  return `${first.replace(COMMENT_START, "").trim()}\n${body}`.slice(0, -1).replace(/^\n+/, "");
}

function trimmedLines(text: string): string {
  return text.split("\n").map((line) => line.trimEnd()).join("\n");
}

/**
 * The lines in the middle of a very long text are joined up. An object for each of millions of
 * short lines would take sixty times the size of the file.
 */
export class LongText {
  readonly lines: TextLine[] = [];
  /** So many lines will stay as they are. */
  #settled = MARGIN;

  add(line: TextLine): void {
    if (this.lines.push(line) < this.#settled + BATCH + MARGIN) return;
    const batch = condensed(this.lines.slice(this.#settled, -MARGIN));
    this.lines.splice(this.#settled, BATCH, ...batch);
    this.#settled += batch.length;
  }
}

function condensed(lines: readonly TextLine[]): TextLine[] {
  const groups: { role: LineRole; lines: TextLine[] }[] = [];
  lines.forEach((line, index) => {
    const last = groups.at(-1);
    const wraps = last?.role === "moves" && line.kind === "plain" && line.blanks === 0;
    const role = wraps && /^\d+$/.test(line.text) ? "moves" : roleOf(line, lines[index + 1]);
    if (last?.role === role && (role === "moves" ? wraps : role === "prose")) last.lines.push(line);
    else groups.push({ role, lines: [line] });
  });
  return groups.map(({ role, lines: [first, ...rest] }) => {
    if (role === "other") return first;
    const tail = rest.map(({ text, blanks }) =>
      role === "moves" ? text : `${blanks > 0 ? "\n\n" : "\n"}${text}`
    );
    return {
      ...first,
      text: first.text + tail.join(""),
      kind: role === "moves" ? "plain" : "note",
    };
  });
}

/** A line above moves may be their title, so it stays apart. So does the last: moves may follow. */
function roleOf({ text, kind }: TextLine, next: TextLine | undefined): LineRole {
  if (kind === "note") return "prose";
  if (kind === "plain" && looksLikeMoves(text)) return "moves";
  return !next || looksLikeMoves(next.text) || isProperty(text) || isMovesLabel(text)
    ? "other"
    : "prose";
}
