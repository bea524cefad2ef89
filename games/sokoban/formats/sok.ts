import { type Collection, type Credits, type Level, LIMITS } from "../../../core/api/mod.ts";
import type { SokobanBoard } from "../rules.ts";
import type { BoardReader } from "./boards.ts";
import { expandedLength } from "./notation.ts";
import { shareNotes, takeOpeningRecordings, takeRecordings } from "./recordings.ts";
import type { Sections } from "./sections.ts";
import {
  type Gap,
  isProperty,
  oneLine,
  readProperties,
  type TextLine,
  withoutBlanks,
} from "./text.ts";

const LONGEST_HEADLINE = 60;

interface BoardText {
  /** This comes from a title line. A `Title:` among the lines wins over it. */
  title?: string;
  lines: TextLine[];
  /** This is the number of its first line, if any stands above the board. */
  first?: number;
}

interface Heading {
  readonly lines: TextLine[];
  readonly title?: TextLine;
}

const NUMBERED =
  /^(?:(?:level|puzzle|stage|map|maze|screen|no)[\s.:]{0,3})?#?\d{1,6}(?:$|\s{1,3}['"(]|\s?[-:.]\s)/i;

/** Above the first title, such a comment speaks of the whole file. */
const OF_THE_FILE = /copyright|©|licen[cs]e|^(?:collection|set|authors?)\s*:/i;

/** Reads boards with text around them: SOK, XSB and TXT, which differ only in habits. */
export function readSok(
  { boards, gaps, starts }: Sections,
  reader: BoardReader,
): Collection<SokobanBoard> {
  const below = boards.map(({ puzzle }, index) => {
    const gap = gaps[index + 1];
    const taken = takeRecordings(gap, puzzle, index === boards.length - 1);
    for (const { moves } of taken.recordings) {
      // One that is too long by itself is refused when it is replayed, and costs nothing.
      const length = expandedLength(moves);
      if (typeof length !== "number" || length > LIMITS.moves) continue;
      reader.spend(length, gap.lines[0].number);
    }
    return taken;
  });
  const above = takeOpeningRecordings(gaps[0], boards[0]?.puzzle);
  const { header, texts } = assignText([above.rest, ...below.map(({ rest }) => rest)]);
  const levels = boards.map((board, index): Level<SokobanBoard> => {
    const title = isStandIn(texts[index]) ? undefined : texts[index].title;
    const { lines, recordings } = shareNotes(texts[index].lines, below[index]);
    const solutions = index === 0 ? [...above.recordings, ...recordings] : recordings;
    return {
      ...withoutBlanks({ title }),
      ...lines.length > 0 && readProperties(lines, "level"),
      ...board,
      ...solutions.length > 0 && { solutions },
    };
  });
  return {
    ...readHeader(header),
    levels,
    lines: starts.map((start, index) => texts[index]?.first ?? start),
  };
}

/** We write a number above a level that has no title, and an empty `Title:` below it. */
function isStandIn({ title = "", lines }: BoardText): boolean {
  return /^Level \d+$/.test(title) && lines[0]?.text === "Title:";
}

/** Without a key that names the collection, a short first line that stands apart does. */
export function readHeader(lines: readonly TextLine[]): Credits {
  const credits = readProperties(lines, "collection");
  const [first, second] = lines;
  if (credits.title || !first || first.kind === "note" || isProperty(first.text)) return credits;
  const standsApart = !second || second.blanks > 0 || isProperty(second.text);
  if (!standsApart || first.text.length > LONGEST_HEADLINE) return credits;
  return { title: oneLine(first.text), ...readProperties(lines.slice(1), "collection") };
}

/** Decides which board each line around the boards speaks of. What is left is the file's header. */
function assignText(gaps: readonly Gap[]): { header: TextLine[]; texts: BoardText[] } {
  const namesBelow = commentsNameBoardAbove(gaps);
  const keysAbove = titleKeysStandAbove(gaps);
  const header: BoardText = { lines: [] };
  const texts: BoardText[] = [];
  const firstComments = firstHeadingLength(gaps);
  gaps.forEach((gap, index) => {
    const previous = texts.at(-1) ?? header;
    const lines = [...gap.lines];
    if (namesBelow && index > 0 && isName(lines[0])) previous.title = titleOf(lines.shift()!);
    if (index < gaps.length - 1) {
      const rest = { lines, blanks: gap.blanks };
      const heading: Heading = keysAbove
        ? { lines: lastParagraph(rest) }
        : titleLineOf(rest, index === 0) ??
          headingOf(rest, namesBelow, index === 0 ? firstComments : Infinity);
      lines.length -= heading.lines.length;
      const text = withTitle(heading.lines, heading.title);
      texts.push({ ...text, first: heading.lines[0]?.number });
    }
    previous.lines = previous.lines.concat(lines);
  });
  return { header: header.lines, texts };
}

/**
 * Tells how many lines of comment may head the first board. The file's own introduction can run
 * straight into them, so the second board shows what is usual.
 */
function firstHeadingLength(gaps: readonly Gap[]): number {
  if (gaps.length === 2) return gaps[0].blanks === 0 ? Infinity : 0;
  return lastParagraph(gaps[1] ?? gaps[0]).filter(({ kind }) => kind === "comment").length;
}

/** Finds a heading whose title is no comment. The comments that touch it from above are its own. */
function titleLineOf(gap: Gap, isFirst: boolean): Heading | undefined {
  const paragraph = lastParagraph(gap),
    start = paragraph.findIndex(({ kind }) => kind !== "comment");
  const comments = paragraph.slice(0, Math.max(0, start));
  const isCommented = start > 0 && !hangsFromAbove(paragraph, gap) && !comments.some(isNumbered);
  const bare = isCommented
    ? [{ ...paragraph[start], blanks: 1 }, ...paragraph.slice(start + 1)]
    : gap.lines;
  const { lines, title } = headingOf({ ...gap, lines: bare }, true, 0);
  if (title?.kind !== "plain") return undefined;
  const isOwn = isCommented && lines[0] === bare[0] &&
    !(isFirst && comments.some(({ text }) => OF_THE_FILE.test(text)));
  return { lines: isOwn ? [...comments, ...lines] : lines, title };
}

/** Finds the end of a gap that introduces the board below it, and the title line in that. */
function headingOf(
  gap: Gap,
  namesBelow: boolean,
  mostComments: number,
): Heading {
  const paragraph = lastParagraph(gap);
  const last = paragraph.at(-1);
  if (!last || last.kind === "note" || (namesBelow && last.kind === "comment")) {
    return { lines: [] };
  }

  const numbered = paragraph.findIndex(isNumbered);
  if (
    numbered >= 0 && (!hangsFromAbove(paragraph, gap) || paragraph[numbered].kind === "comment")
  ) {
    return { lines: paragraph.slice(numbered), title: paragraph[numbered] };
  }
  // A number may be followed by a blank line and a name in quotes.
  const before = gap.lines.at(-2);
  if (paragraph.length === 1 && isQuoted(last.text) && before && isNumbered(before)) {
    return { lines: [before, last], title: before };
  }
  const comments = paragraph.slice(paragraph.findLastIndex(({ kind }) => kind !== "comment") + 1);
  if (comments.length > 1) comments.splice(0, comments.length - mostComments);
  const name = comments.find(isName);
  if (name) return { lines: comments, title: name };
  if (isProperty(last.text)) {
    // A title with its author under it may stand right on top of the board.
    const [title, ...others] = paragraph;
    const fits = gap.blanks === 0 && title.kind === "plain" && !isProperty(title.text);
    return fits && others.every(({ text }) => isProperty(text))
      ? { lines: paragraph, title }
      : { lines: [] };
  }
  const followsProperties = gap.blanks === 0 &&
    paragraph.slice(0, -1).every(({ text, kind }) => kind === "note" || isProperty(text));
  return paragraph.length === 1 || followsProperties
    ? { lines: [last], title: last }
    : { lines: [] };
}

function withTitle(heading: TextLine[], title: TextLine | undefined): BoardText {
  if (!title) return { lines: heading };
  const lines = heading.filter((line) => line !== title);
  if (isNumbered(title) && lines.length > 0 && isQuoted(lines[0].text)) {
    return { title: oneLine(`${title.text} ${lines[0].text}`), lines: lines.slice(1) };
  }
  return { title: titleOf(title), lines };
}

/** Tells whether this file writes `; name` under each board. */
function commentsNameBoardAbove(gaps: readonly Gap[]): boolean {
  if (titleLinesPrevail(gaps)) return false;
  const head = gaps[0].lines.at(-1), tail = gaps.at(-1)!.lines[0];
  const opens = head?.kind === "comment", closes = isName(tail);
  if (opens !== closes) return closes;

  let votes = 0;
  const inner = gaps.slice(1, -1).filter(({ lines }) => isName(lines[0]));
  for (const gap of inner) {
    const paragraph = lastParagraph(gap);
    const hasOwnHeading = paragraph.length < gap.lines.length && paragraph.some(isName);
    votes += hasOwnHeading ? -1 : Math.sign(gap.blanks - gap.lines[0].blanks);
  }
  if (votes !== 0 || !opens) return votes > 0;
  if (inner.length === 0) return !isNumbered(head) && tail.blanks < gaps[0].blanks;
  // Where the spacing is even, the names are a series, and the odd one out is a header or a footer.
  const series = shapeOf(inner[0].lines[0]);
  return shapeOf(tail) === series && shapeOf(head) !== series;
}

/** Comments under boards are only remarks where as many boards have a title line, unless they count. */
function titleLinesPrevail(gaps: readonly Gap[]): boolean {
  const names = gaps.slice(1).map(({ lines }) => lines[0]).filter(isName);
  if (names.every(isNumbered)) return false;
  // The line above a lone board may name the file, so the nearer of the two is the title.
  if (gaps.length === 2 && names[0].blanks < gaps[0].blanks) return false;
  return gaps.slice(0, -1).filter((gap) => titleLineOf(gap, false)).length >= names.length;
}

/** Tells whether `Title:` stands over every board and not under the last, against the custom. */
function titleKeysStandAbove(gaps: readonly Gap[]): boolean {
  const isTitleKey = ({ text, kind }: TextLine): boolean =>
    kind !== "note" && /^title\s*:/i.test(text);
  return !gaps.at(-1)!.lines.some(isTitleKey) && gaps.slice(0, -1).every((gap, index) => {
    const paragraph = lastParagraph(gap);
    return paragraph.some(isTitleKey) && (index === 0 || paragraph[0].blanks > 0 || !gap.blanks);
  });
}

function lastParagraph({ lines }: Gap): TextLine[] {
  return lines.slice(Math.max(0, lines.findLastIndex(({ blanks }) => blanks > 0)));
}

function hangsFromAbove([first]: readonly TextLine[], gap: Gap): boolean {
  return first.blanks === 0 && first.number > 1 && gap.blanks > 0;
}

function isName(line: TextLine | undefined): boolean {
  return line?.kind === "comment" && !isProperty(line.text);
}

function isNumbered({ text, kind }: TextLine): boolean {
  return kind !== "note" && NUMBERED.test(text);
}

function isQuoted(text: string): boolean {
  return /^(?:'[^']+'|"[^"]+")$/.test(text);
}

function titleOf({ text }: TextLine): string {
  return oneLine(isQuoted(text) ? text.slice(1, -1) : text);
}

function shapeOf({ text }: TextLine): string {
  return text.replace(/\d+/g, "0");
}
