import type { Credits, Level, Wording } from "../../../core/api/mod.ts";

export interface TextLine {
  /** The text is trimmed and has lost its comment mark. */
  readonly text: string;
  readonly number: number;
  /** A `comment` began with `;` or `//`. A `note` stood inside `Comment:` and `Comment-End:`. */
  readonly kind: "plain" | "comment" | "note";
  /** So many blank lines stand just above it. */
  readonly blanks: number;
}

/** A gap is the text between two boards, before the first or after the last. */
export interface Gap {
  readonly lines: TextLine[];
  /** So many blank lines follow its last line. */
  blanks: number;
}

// Whole colour and window-title sequences go, so that no `[31m` is left behind in a title.
const CONTROLS =
  // deno-lint-ignore no-control-regex
  /\x1b\[[0-?]{0,64}[@-~]|\x1b\][^\x07\x1b\n]{0,256}(?:\x07|\x1b\\)|[\0-\x08\x0b-\x1f\x7f-\x9f\ufeff]/g;

type Properties = Credits & Pick<Level, "password" | "par">;

const UNDERSTOOD =
  /^(?:(title|collection|description)-([a-z]{2,8}(?:-[a-z\d]{1,8}){0,4})|(title|collection|set|authors?|description|password|par|copyright))\s*:/i;
const CUSTOMARY =
  /^(?:date[a-z ]{0,20}|e-?mail|home ?page|web ?site|url|(?:author |solution )?comments?|solution name|own solution|view|id|time|solver|optimi[sz]er|optimality|marks|stamp|difficulty|licen[cs]e|source)\s*:/i;

/** Removes escape codes and control characters, except tabs and line ends. */
export function plainText(text: string): string {
  return text.replace(CONTROLS, "");
}

export function oneLine(text: string): string {
  return plainText(text).replace(/[\t\n\u2028\u2029]+/g, " ").trim();
}

/** Lines are handed out one at a time, so that a file past a limit is never split up whole. */
export class Lines {
  /** This numbers the line that `next` gave last, counting from 1. */
  number = 0;
  /** The next line starts here. */
  offset = 0;

  constructor(readonly text: string) {}

  next(): string | undefined {
    if (this.offset > this.text.length) return undefined;
    const found = this.text.indexOf("\n", this.offset);
    const end = found < 0 ? this.text.length : found;
    const line = this.text.slice(this.offset, end);
    this.offset = end + 1;
    this.number++;
    return line;
  }
}

/** A `Key: value` pair is never taken for a title line. */
export function isProperty(text: string): boolean {
  return UNDERSTOOD.test(text) || CUSTOMARY.test(text);
}

/** Sorts lines into known properties and notes. Of two values for a key, the first counts. */
export function readProperties(lines: readonly TextLine[], of: "level" | "collection"): Properties {
  const values = new Map<string, string>();
  const translations = new Map<string, Wording>();
  const notes: string[] = [];

  function understand(text: string): boolean {
    const [label, wording, language, name] = UNDERSTOOD.exec(text) ?? [];
    if (label === undefined) return false;
    const value = oneLine(text.slice(label.length));
    if (language !== undefined) {
      if (!applies(wording.toLowerCase(), value, of)) return false;
      const tag = language.replace(/^[a-z]+/i, (primary) => primary.toLowerCase());
      const known = translations.get(tag);
      translations.set(
        tag,
        wording.toLowerCase() !== "description"
          ? { title: value, ...known }
          : { ...known, description: joined(known?.description, value) },
      );
      return true;
    }
    const key = name.toLowerCase().replace("authors", "author");
    if (key === "description") values.set(key, joined(values.get(key), value));
    else if (value === "") return true;
    else if (values.has(key) || !applies(key, value, of)) return false;
    else values.set(key, value);
    return key !== "copyright";
  }

  for (const { text, kind, blanks } of lines) {
    if (kind !== "note" && understand(text)) continue;
    if (blanks > 0 && notes.length > 0) notes.push("");
    notes.push(text);
  }
  const par = values.get("par");
  return withoutBlanks({
    title: values.get("collection") ?? values.get("set") ?? values.get("title"),
    author: values.get("author") ?? values.get("copyright")?.replace(/^(?:©|\(c\)|\ufffd)\s*/i, ""),
    description: values.get("description")?.trim(),
    password: values.get("password"),
    par: par === undefined ? undefined : readPar(par),
    notes: notes.join("\n").trimEnd(),
    translations: translations.size > 0 ? Object.fromEntries(translations) : undefined,
  });
}

export function withoutBlanks<T extends object>(fields: T): Partial<T> {
  const result: Partial<T> = {};
  for (const key in fields) if (fields[key]) result[key] = fields[key];
  return result;
}

function applies(key: string, value: string, of: "level" | "collection"): boolean {
  if (key === "collection" || key === "set") return of === "collection";
  if (key === "par") return of === "level" && readPar(value) !== undefined;
  return key !== "password" || of === "level";
}

function joined(before: string | undefined, line: string): string {
  return before === undefined ? line : `${before}\n${line}`;
}

/** Takes `41 moves, 12 pushes`, either half of it, or the customary `41/12`. */
function readPar(text: string): Level["par"] {
  const pair = /^(\d{1,9})(?:\s*\/\s*(\d{1,9}))?$/.exec(text);
  const moves = pair?.[1] ?? /\b(\d{1,9}) ?move/i.exec(text)?.[1];
  const pushes = pair?.[2] ?? /\b(\d{1,9}) ?push/i.exec(text)?.[1];
  if (!moves && !pushes) return undefined;
  return { ...moves && { moves: Number(moves) }, ...pushes && { pushes: Number(pushes) } };
}
