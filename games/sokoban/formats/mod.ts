import {
  type Collection,
  InputError,
  type Level,
  type LevelFile,
  message,
} from "../../../core/api/mod.ts";
import type { Board } from "../board.ts";
import { datSeparator, readDat, strayMap } from "./dat.ts";
import { FENCE, isHtml, textOfPage, withoutMarkup } from "./markup.ts";
import { plainText } from "./plain_text.ts";
import { BoardReader, TOO_LARGE } from "./rows.ts";
import { TOO_DEEP } from "./run_length.ts";
import { splitSections } from "./sections.ts";
import { readSok } from "./sok.ts";

const JSON_OBJECT = /^[\s[]{0,999}\{\s{0,999}"[^"\n]{0,999}"\s?:/;
const JSON_LIST = /^\s{0,999}\[[\s[]{0,999}(?:"|\d+\s?,)/;

/** Finds the levels in a file of any Sokoban format. The content decides which it is. */
export async function readCollection(file: LevelFile): Promise<Collection<Board>> {
  const text = plainText(file.text);
  const collection = await readAnyFormat(text);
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
  return collection;
}

async function readAnyFormat(text: string): Promise<Collection<Board>> {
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
