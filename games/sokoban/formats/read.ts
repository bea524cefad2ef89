import {
  type Collection,
  InputError,
  type Level,
  type LevelFile,
  message,
} from "../../../core/api/mod.ts";
import type { SokobanBoard } from "../rules.ts";
import { BoardReader, TOO_LARGE } from "./boards.ts";
import { datSeparator, readDat, strayMap } from "./dat.ts";
import { linkedLevels } from "./links.ts";
import { TOO_DEEP } from "./notation.ts";
import { splitSections } from "./sections.ts";
import { readSok } from "./sok.ts";
import { isSolutionFile, levelFileBeside, withSolutionsBeside } from "./solution_file.ts";
import { plainText } from "./text.ts";

const JSON_OBJECT = /^[\s[]{0,999}\{\s{0,999}"[^"\n]{0,999}"\s?:/;
const JSON_LIST = /^\s{0,999}\[[\s[]{0,999}(?:"|\d+\s?,)/;

const FORUM_BLOCK = /\[\/?(?:code|pre|tt|quote|spoiler|soko(?:ban)?)(?:[= ][^\]\n]{0,80})?\]/i;
const FORUM_STYLE = /\[\/?(?:b|i|font|size|colou?r)(?:=[^\]\n]{0,80})?\]/gi;
const FENCE = /^[ >]{0,16}(?:`{3,9}[^`\n]{0,80}|~{3,9}(?: ?[\w-]{1,20})? *)$/gm;
/** This matches a row in the quotes of a program's source, or in Markdown's backticks. */
const QUOTED_ROW =
  /^[ \t[({]{0,40}(["'`])\1{0,2}([-#@+$*._ ]{3,300}?)(?:\\n)?\1{1,3}[ ,;+\])}]{0,9}$/gm;
const HTML_PAGE = /<(?:!DOCTYPE html|html|body|pre|br)\b[^<>\n]{0,200}>/i;
const HTML_INLINE = new Set(["a", "b", "i", "em", "strong", "span", "font", "tt", "code", "td"]);
const HTML_UNSEEN = new Set(["script", "style", "head"]);

/** Finds the levels in a file of any Sokoban format. The content decides which it is. */
export async function readCollection(file: LevelFile): Promise<Collection<SokobanBoard>> {
  const text = plainText(file.text);
  let collection = await readAnyFormat(text);
  // Beside a board, a link is a note that most likely shows that same board.
  if (collection.levels.length === 0) {
    const beside = isSolutionFile(file) && await levelFileBeside(file);
    if (beside && !isSolutionFile(beside)) return readCollection(beside);
    collection = { levels: (await readAnyFormat(linkedLevels(text))).levels };
  }
  // Rows in quotes are read wherever they stand, so in JSON without a sound board they are not at fault.
  const isBarren = collection.levels.every(({ problem }) => problem);
  if (
    isBarren && JSON_OBJECT.test(text) || collection.levels.length === 0 && JSON_LIST.test(text)
  ) {
    throw new InputError(message("error.foreignJson"));
  }
  const stray = collection.levels.length === 0 ? strayMap(text) : undefined;
  if (stray) throw new InputError(stray.cause, stray);
  const problem = collection.levels[0]?.problem;
  // A board past a limit is not kept, so a file of only such boards has nothing to list.
  if (problem && collection.levels.every(isPastLimit)) throw new InputError(problem.cause, problem);
  return isSolutionFile(file) || !collection.levels[0]
    ? collection
    : withSolutionsBeside(collection, file);
}

async function readAnyFormat(text: string): Promise<Collection<SokobanBoard>> {
  if (isXml(text)) return (await import("./slc.ts")).readSlc(text);
  const separator = datSeparator(text);
  if (separator) return readDat(text.replace(FENCE, ""), separator);
  const bare = withoutMarkup(isHtml(text) ? await textOfPage(text) : text),
    reader = new BoardReader();
  const { lines, ...collection } = readSok(splitSections(bare, reader), reader);
  // Writing between the lines of a page would tear its markup.
  return bare === text ? { ...collection, lines } : collection;
}

/** A title may look like a tag, and text may stand above the XML, so a real row of SLC decides. */
function isXml(text: string): boolean {
  return /^\s{0,999}<(?:\?xml\s|!DOCTYPE\s|SokobanLevels\b)/i.test(text) &&
      !/<(?:!DOCTYPE )?html\b/i.test(text.slice(0, 999)) ||
    /<Level\b[^<]{0,999}>\s{0,999}<L>[^<]{0,999}<\/L>/i.test(text.slice(0, 65536));
}

function isPastLimit({ problem }: Level): boolean {
  return problem?.cause === TOO_LARGE || problem?.cause === TOO_DEEP;
}

/** A title may look like a tag, so it takes the start of a page, or a tag that is closed or repeated. */
function isHtml(text: string): boolean {
  const start = text.slice(0, 65536);
  return HTML_PAGE.test(start) && /<!DOCTYPE html|<\/(?:html|body|pre)>|# ?<br ?\/?>/i.test(start);
}

async function textOfPage(html: string): Promise<string> {
  const { Parser } = await import("htmlparser2");
  const parts: string[] = [];
  let unseen = 0, owesBreak = false;
  const passTag = (name: string, step: number): void => {
    if (HTML_UNSEEN.has(name)) unseen += step;
    owesBreak ||= !HTML_INLINE.has(name);
  };
  new Parser({
    onopentag(name): void {
      if (name === "br" && owesBreak) parts.push("\n");
      passTag(name, 1);
    },
    onclosetag: (name) => passTag(name, -1),
    ontext(text): void {
      // A tag at the end of a line of the source makes no second line end.
      if (owesBreak && !text.startsWith("\n") && parts.at(-1)?.endsWith("\n") === false) {
        parts.push("\n");
      }
      owesBreak = false;
      parts.push(unseen > 0 ? text.replace(/[^\n]+/g, "") : text);
    },
  }).end(html);
  return parts.join("");
}

/**
 * Takes off what forums, web pages and Markdown put round a board. Lines keep their numbers, but
 * for text that shares a line with the start of a board.
 */
function withoutMarkup(text: string): string {
  if (FORUM_BLOCK.test(text)) text = text.replace(/^.*\[.*$/gm, withoutForumTags);
  const unfenced = text.replace(FENCE, "");
  if (unfenced !== text) {
    text = unfenced.replace(/^#{1,6} (?=[\p{L}\d][^#\n]*$)/gmu, "")
      .replace(/^\*\*(\p{L}[^*#\n]*)\*\*$/gmu, "$1");
  }
  return text.replace(QUOTED_ROW, (whole, _quote, row: string) => /#.*#/.test(row) ? row : whole);
}

function withoutForumTags(line: string): string {
  const parts = line.replace(FORUM_STYLE, "").split(new RegExp(FORUM_BLOCK, "gi"));
  return parts.filter((part) => part.trim() !== "").join("\n");
}
