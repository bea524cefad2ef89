// Takes off what forums, web pages and Markdown put round a board. Lines keep their numbers, but
// for text that shares a line with the start of a board.

const FORUM_BLOCK = /\[\/?(?:code|pre|tt|quote|spoiler|soko(?:ban)?)(?:[= ][^\]\n]{0,80})?\]/i;
const FORUM_STYLE = /\[\/?(?:b|i|font|size|colou?r)(?:=[^\]\n]{0,80})?\]/gi;
export const FENCE = /^[ >]{0,16}(?:`{3,9}[^`\n]{0,80}|~{3,9}(?: ?[\w-]{1,20})? *)$/gm;
/** A row in the quotes of a program's source, or in Markdown's backticks. */
const QUOTED_ROW =
  /^[ \t[({]{0,40}(["'`])\1{0,2}([-#@+$*._ ]{3,300}?)(?:\\n)?\1{1,3}[ ,;+\])}]{0,9}$/gm;
const HTML_PAGE = /<(?:!DOCTYPE html|html|body|pre|br)\b[^<>\n]{0,200}>/i;
const HTML_INLINE = new Set(["a", "b", "i", "em", "strong", "span", "font", "tt", "code", "td"]);
const HTML_UNSEEN = new Set(["script", "style", "head"]);

/** A title may look like a tag, so it takes the start of a page, or a tag that is closed or repeated. */
export function isHtml(text: string): boolean {
  const start = text.slice(0, 65536);
  return HTML_PAGE.test(start) && /<!DOCTYPE html|<\/(?:html|body|pre)>|# ?<br ?\/?>/i.test(start);
}

export async function textOfPage(html: string): Promise<string> {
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

export function withoutMarkup(text: string): string {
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
