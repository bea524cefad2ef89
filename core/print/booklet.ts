import { type Figure, message, type Printout, type Text } from "../api/mod.ts";
import { DIFFICULTIES } from "../generator/generated.ts";
import type { Translator } from "../language/translator.ts";

export interface Entry extends Printout {
  /** This is the level's number in its collection. */
  readonly number: number;
  readonly title: string;
  /** This is its pack or file, in a collection of several, with the index of that one's first level. */
  readonly chapter?: { readonly first: number; readonly title: string };
}

export interface Booklet {
  readonly game: Text;
  readonly title?: string;
  readonly description?: string;
  readonly author?: string;
  readonly entries: readonly Entry[];
}

/** In millimetres, this is what A4, the narrower paper, has between its margins. */
const LINE_WIDTH = 186;
const COLUMN_GAP = 7;
const MOST_COLUMNS = 4;

// Nothing is a background, since browsers leave those out when they print.
const STYLE = `
@page { margin: 11mm 12mm 14mm; @bottom-center { content: counter(page); font: 8pt sans-serif; color: #555 } }
body { width: ${LINE_WIDTH}mm; margin: 0 auto; color: #23252b; background: #fff; overflow-wrap: anywhere;
  font: 9.5pt/1.35 "Avenir Next", "Segoe UI", "Helvetica Neue", Arial, sans-serif }
svg { display: block; margin: 0 auto; overflow: visible }
header { margin-bottom: 4mm }
h1, h2 { margin: 0; font-size: 24pt; line-height: 1.15; letter-spacing: -.01em }
h2, h3 { break-after: avoid }
h2 { margin-bottom: 4mm; font-size: 18pt }
h3 { margin: 2mm 0; font-size: 13pt }
p { margin: 1.5mm 0 }
header svg { margin-top: 3mm }
.series { margin: 0 0 .5mm; color: #555; font-size: 8pt; font-weight: bold; letter-spacing: .12em; text-transform: uppercase }
.line { display: grid; gap: 0 ${COLUMN_GAP}mm; padding-bottom: 3mm; break-inside: avoid }
figure { margin: 0; min-width: 0; display: grid; grid-row: span 2; grid-template-rows: subgrid }
figcaption { display: flex; gap: 2mm; align-items: baseline; margin-bottom: 1.2mm; padding-top: .6mm; border-top: .3mm solid }
figcaption b { font-size: 13pt; line-height: 1.15; white-space: nowrap }
figcaption span { flex: 1; color: #555; font-size: 7.5pt; line-height: 1.2 }
figcaption svg { flex: none }
a { color: inherit; text-decoration: none }
.answers { break-before: page }
.answers figcaption b { font-size: 10pt }
@media screen {
  html { background: #e4e5e9 }
  body { margin: 8mm auto; padding: 12mm; box-shadow: 0 1mm 4mm #0003 }
  .answers { margin-top: 100vh }
}`;

/** Lays out the puzzles and then their answers, as a page that needs no other file. */
export function booklet(translator: Translator, content: Booklet): string {
  const { game, title, description, author, entries } = content;
  const say = (text: Text): string => escaped(translator.translate(text));
  const paragraph = (text?: Text): string => text ? `<p>${say(text)}</p>` : "";
  const heading = say(title || message("print.title"));
  const instructions = new Set(entries.flatMap((entry) => entry.instructions.map(paragraph)));
  const sets = new Set(entries.flatMap(({ pieces }) => pieces ? [drawn(pieces)] : []));

  const grade = (difficulty: number): string => {
    const name = say(message("gameMenu.difficulty", { difficulty }));
    return drawn(gradeFigure(difficulty), `${difficulty}/${DIFFICULTIES.length}: ${name}`);
  };
  const puzzleCard = ({ number, title, difficulty, puzzle }: Entry): Card => ({
    width: puzzle.width,
    html:
      `<figure id="puzzle-${number}"><figcaption><b><a href="#answer-${number}">${number}</a></b>` +
      `<span>${title === String(number) ? "" : say(title)}</span>${
        difficulty ? grade(difficulty) : ""
      }` +
      `</figcaption>${drawn(puzzle, say(message("print.puzzle", { number })))}</figure>`,
  });
  const answerCard = ({ number, answer, hasOthers, puzzle }: Entry): Card => {
    const remark = !answer
      ? message("print.noAnswer")
      : hasOthers
      ? message("print.oneOfSeveral")
      : "";
    return {
      width: (answer ?? puzzle).width,
      html:
        `<figure id="answer-${number}"><figcaption><b><a href="#puzzle-${number}">${number}</a></b>` +
        `<span>${say(remark)}</span></figcaption>` +
        `${answer ? drawn(answer, say(message("print.answer", { number }))) : ""}</figure>`,
    };
  };
  const chapters = [...Map.groupBy(entries, ({ chapter }) => chapter?.first).values()].map((
    run,
    _,
    all,
  ) =>
    (all.length > 1 ? `<h3>${say(run[0].chapter!.title)}</h3>\n` : "") + lines(run.map(puzzleCard))
  );

  return `<!DOCTYPE html>
<html lang="${escaped(translator.language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=800">
<title>${say(game)}: ${heading}</title>
<style>${STYLE}
</style>
</head>
<body>
<header>
<p class="series">${say(message("print.series", { game, count: entries.length }))}</p>
<h1>${heading}</h1>
${paragraph(description)}${paragraph(author && message("print.author", { author }))}
${[...instructions].join("\n")}
${sets.size === 1 ? [...sets][0] : ""}
</header>
${chapters.join("\n")}
<section class="answers">
<h2>${say(message("print.answers"))}</h2>
${lines(entries.map(answerCard))}
</section>
</body>
</html>
`;
}

interface Card {
  readonly width: number;
  readonly html: string;
}

/** The widest card of a line sets its columns. A page may end between two lines, and nowhere else. */
function lines(cards: readonly Card[]): string {
  const columnsOf = (line: readonly Card[]): number =>
    Math.min(
      MOST_COLUMNS,
      ...line.map(({ width }) => Math.floor((LINE_WIDTH + COLUMN_GAP) / (width + COLUMN_GAP)) || 1),
    );
  const filled: Card[][] = [];
  for (const card of cards) {
    const line = filled.at(-1);
    if (line && line.length < columnsOf([...line, card])) line.push(card);
    else filled.push([card]);
  }
  return filled.map((line) =>
    `<div class="line" style="grid-template-columns: repeat(${columnsOf(line)}, 1fr)">\n` +
    `${line.map(({ html }) => html).join("\n")}\n</div>`
  ).join("\n");
}

function gradeFigure(difficulty: number): Figure {
  const star = "l.37 1.13h1.19l-.96.7.37 1.13-.97-.7-.97.7.37-1.13-.96-.7h1.19z";
  const stars = DIFFICULTIES.map((step) =>
    `<path d="M${
      (step * 3.5 - 1.7).toFixed(1)
    } 0${star}" stroke-width=".15" stroke-linejoin="round" ` +
    `${step <= difficulty ? 'stroke="#23252b" fill="#23252b"' : 'stroke="#8f939d" fill="none"'}/>`
  );
  return { svg: stars.join(""), width: DIFFICULTIES.length * 3.5, height: 3 };
}

/** The label is HTML already. A figure without one is decoration. */
function drawn({ svg, ...size }: Figure, label?: string): string {
  const [width, height] = [size.width, size.height].map((mm) => Math.ceil(mm * 10) / 10);
  return `<svg width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}" ` +
    `${label ? `role="img" aria-label="${label}"` : 'aria-hidden="true"'}>${svg}</svg>`;
}

/** The page is all ASCII, since some shells change the encoding of what they save. */
function escaped(text: string): string {
  return text.replace(/[&<>"']|[^\n -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}
