import { Parser } from "htmlparser2";
import {
  type Collection,
  InputError,
  type Level,
  LIMITS,
  message,
  type Problem,
} from "../../../core/api/mod.ts";
import type { SokobanBoard } from "../rules.ts";
import { BoardReader, LONGEST_TEXT, type RowLine, TOO_LARGE } from "./boards.ts";
import { GROUP_DEPTH } from "./notation.ts";
import { oneLine, plainText, withoutBlanks } from "./text.ts";

interface OpenLevel {
  readonly line: number;
  readonly title: string;
  readonly author: string;
  readonly rows: RowLine[];
}

/** These header elements are kept as notes, under the labels that text files give them. */
const CONTACTS = { email: "Email", url: "Homepage" };

/**
 * Reads SLC, the XML format. The parser streams, so limits hold before memory is spent. It knows no
 * DTD and so loads none, and it forgives the bare `&` of a file that was edited as text.
 */
export function readSlc(xml: string): Collection<SokobanBoard> {
  const lineAt = lineCounter(xml);
  const entity = xml.slice(0, xml.search(/<Level\b|$/i)).indexOf("<!ENTITY");
  if (entity >= 0) {
    throw new InputError(message("sokoban.error.xmlEntities"), { line: lineAt(entity) });
  }
  const reader = new BoardReader();
  const levels: Level<SokobanBoard>[] = [];
  const warnings: Problem[] = [];
  const header = new Map<string, string>();
  let level: OpenLevel | undefined;
  let text = "", depth = 0, ended = false;
  const lines: number[] = [];

  function endLevel({ line, title, author, rows }: OpenLevel): void {
    const reading = ended
      ? reader.reject(message("sokoban.error.xmlCutOff"), line)
      : rows.length > 2 * LIMITS.boardSide
      ? reader.reject(TOO_LARGE, line)
      : reader.read(rows, line);
    lines.splice(levels.length, 1, line, lineAt(parser.startIndex) + 1);
    levels.push({ ...withoutBlanks({ title, author }), ...reading });
    level = undefined;
  }

  const parser: Parser = new Parser({
    onopentag(name, { id = "", copyright = "" }): void {
      const line = lineAt(parser.startIndex);
      if (++depth > GROUP_DEPTH) {
        throw new InputError(message("sokoban.error.xmlTooDeep", { limit: GROUP_DEPTH }), { line });
      }
      text = "";
      if (name === "levelcollection" && !header.has(name)) header.set(name, copyright);
      if (name !== "level") return;
      if (level) endLevel(level);
      level = { line, title: oneLine(id), author: oneLine(copyright), rows: [] };
    },
    ontext(piece): void {
      // A row this long is refused whatever follows.
      if (!level || text.length <= LONGEST_TEXT) text += piece;
    },
    onclosetag(name): void {
      depth--;
      if (!level) {
        if (!header.has(name)) header.set(name, text);
        if (ended && name === "levelcollection" && !levels.at(-1)?.problem) {
          warnings.push({ cause: message("sokoban.error.xmlCutOff"), line: lineAt(xml.length) });
        }
      } else if (name === "level") endLevel(level);
      else if (name === "l" && level.rows.length <= 2 * LIMITS.boardSide) {
        level.rows.push({ text: text.replaceAll("\n", ""), number: lineAt(parser.startIndex) });
      }
      text = "";
    },
  }, { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true });
  parser.write(xml);
  // Whatever closes from here on was left open by the file.
  ended = true;
  parser.end();
  return { ...credits(header), levels, lines, ...warnings.length > 0 && { warnings } };
}

function credits(header: ReadonlyMap<string, string>): Omit<Collection, "levels"> {
  const field = (name: string): string => oneLine(header.get(name) ?? "");
  return withoutBlanks({
    title: field("title"),
    author: field("levelcollection"),
    description: plainText(header.get("description") ?? "").split("\n").map(oneLine).join("\n")
      .trim(),
    notes: Object.entries(CONTACTS).filter(([name]) => field(name))
      .map(([name, label]) => `${label}: ${field(name)}`).join("\n"),
  });
}

/** Gives the line of an offset. Offsets must not go down, so that the text is walked only once. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1, next = text.indexOf("\n");
  return (offset) => {
    for (; next >= 0 && next < offset; line++) next = text.indexOf("\n", next + 1);
    return line;
  };
}
