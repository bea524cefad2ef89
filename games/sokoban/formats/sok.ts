import { type Collection, type Credits, type Level, LIMITS } from "../../../core/api/mod.ts";
import type { Board } from "../board.ts";
import { assignText } from "./headings.ts";
import { oneLine } from "./plain_text.ts";
import { isProperty, readProperties, withoutBlanks } from "./properties.ts";
import { shareNotes, takeOpeningRecordings, takeRecordings } from "./recordings.ts";
import type { BoardReader } from "./rows.ts";
import { expandedLength } from "./run_length.ts";
import type { Sections } from "./sections.ts";
import type { TextLine } from "./text_line.ts";

const LONGEST_HEADLINE = 60;

/** Reads boards with text around them: SOK, XSB and TXT, which differ only in habits. */
export function readSok(
  { boards, gaps, starts }: Sections,
  reader: BoardReader,
): Collection<Board> {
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
  const levels = boards.map((board, index): Level<Board> => {
    const { title } = texts[index];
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

/** Without a key that names the collection, a short first line that stands apart does. */
export function readHeader(lines: readonly TextLine[]): Credits {
  const credits = readProperties(lines, "collection");
  const [first, second] = lines;
  if (credits.title || !first || first.kind === "note" || isProperty(first.text)) return credits;
  const standsApart = !second || second.blanks > 0 || isProperty(second.text);
  if (!standsApart || first.text.length > LONGEST_HEADLINE) return credits;
  return { title: oneLine(first.text), ...readProperties(lines.slice(1), "collection") };
}
