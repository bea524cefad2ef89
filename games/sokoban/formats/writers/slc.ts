import { type Collection, type Level, message, type Written } from "../../../../core/api/mod.ts";
import { oneLine, plainText } from "../plain_text.ts";
import { writableLevels } from "./losses.ts";

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
};
const CONTACT = /^(e-?mail|home ?page|web ?site|url)\s*:(.*)$/i;

/** The XML format. It holds boards, titles and authors, and a few words on the collection. */
export function writeSlc(collection: Collection): Written {
  const { levels, losses } = writableLevels(collection, [
    "description",
    "notes",
    "translations",
    "password",
    "par",
    "solutions",
  ]);
  if (collection.translations) losses.push(message("sokoban.loss.headerTranslations"));
  const most = (measure: (level: Level) => number): number =>
    levels.reduce((largest, level) => Math.max(largest, measure(level)), 0);
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    "<SokobanLevels>",
    ...header(collection).map((line) => `  ${line}`),
    `  <LevelCollection Copyright="${xmlValue(collection.author)}" MaxWidth="${most(widthOf)}"` +
    ` MaxHeight="${most(({ board }) => board.length)}">`,
    ...levels.flatMap(levelLines),
    "  </LevelCollection>",
    "</SokobanLevels>",
  ];
  return { text: `${lines.join("\n")}\n`, losses };
}

/** Addresses among the notes have elements of their own, and the rest joins the description. */
function header({ title, description, notes = "" }: Collection): string[] {
  const contacts: { Email?: string; Url?: string } = {};
  const rest = notes.split("\n").filter((line) => {
    const [, label, address] = CONTACT.exec(line) ?? [];
    const name = /mail/i.test(label) ? "Email" : "Url";
    if (label === undefined || name in contacts) return true;
    contacts[name] = address;
    return false;
  });
  const prose = [description, rest.join("\n").trim()].filter(Boolean).join("\n\n");
  return [
    `<Title>${xmlValue(title)}</Title>`,
    `<Description>${escaped(plainText(prose))}</Description>`,
    ...(["Email", "Url"] as const).filter((name) => contacts[name])
      .map((name) => `<${name}>${xmlValue(contacts[name])}</${name}>`),
  ];
}

function levelLines(level: Level, index: number): string[] {
  const { title, author, board } = level;
  const copyright = author ? ` Copyright="${xmlValue(author)}"` : "";
  return [
    `    <Level Id="${xmlValue(title) || index + 1}" Width="${
      widthOf(level)
    }" Height="${board.length}"${copyright}>`,
    ...board.map((row) => `      <L>${row}</L>`),
    "    </Level>",
  ];
}

function widthOf({ board }: Level): number {
  return Math.max(...board.map((row) => row.length));
}

export function xmlValue(text = ""): string {
  return escaped(oneLine(text));
}

/** XML has no way at all to write U+FFFE and U+FFFF. */
function escaped(text: string): string {
  return text.replace(/[&<>"\ufffe\uffff]/g, (character) => ENTITIES[character] ?? "\ufffd");
}
