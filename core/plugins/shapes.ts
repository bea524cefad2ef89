// A data plugin's files must have these shapes, and a fault in one is put into words here.
// The JSON Schemas for editors are made from these shapes.
// Where a rule has a message, it is the last part of a `plugin.expected` key.
import * as v from "valibot";
import { API_VERSION, InputError, type Message, message, type Theme } from "../api/mod.ts";
import type { JsonPath } from "./json_lines.ts";

/** Ids become folder names, so the device names of Windows are ruled out too. */
export const ID = /^(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9-]{0,39}$/;

/** No part starts with a dot, so a path can neither climb nor name a hidden file. */
// deno-lint-ignore no-control-regex
const PATH = /^(\.\/)?[^./\\:\x00-\x1f][^/\\:\x00-\x1f]*(\/[^./\\:\x00-\x1f][^/\\:\x00-\x1f]*)*$/;

/** A wrong value is cut to this length in a message. */
const SHOWN_LENGTH = 60;

type StyleName = keyof NonNullable<Theme["styles"]>;

// deno-fmt-ignore
export const ROLES = [
  "void", "floor", "wall", "goal", "box", "boxOnGoal", "player", "playerOnGoal", "slot", "bead",
  "fixedBead", "on", "off",
] as const satisfies StyleName[];

// deno-fmt-ignore
export const MARKS = [
  "cursor", "selected", "option", "hint", "danger", "ghost", "collision",
] as const satisfies StyleName[];

// deno-fmt-ignore
const SURFACES = [
  "page", "bar", "accent", "muted", "good", "bad", "selection",
] as const satisfies StyleName[];

export function isLanguageTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length === 1;
  } catch {
    return false;
  }
}

function about<S extends v.GenericSchema>(shape: S, text: string): S {
  return v.pipe(shape, v.description(text)) as unknown as S;
}

export const id = v.pipe(v.string(), v.regex(ID, "id"));
export const api = v.pipe(v.number("api"), v.integer("api"), v.minValue(1, "api"));
const path = v.pipe(v.string(), v.regex(PATH, "path"));
const color = v.pipe(v.string(), v.regex(/^#[0-9a-fA-F]{6}$/, "color"));
const remark = v.pipe(v.string(), v.maxLength(500, "short"));
const difficulty = v.pipe(
  v.number("difficulty"),
  v.minValue(0, "difficulty"),
  v.maxValue(5, "difficulty"),
);
const language = v.pipe(v.string(), v.check(isLanguageTag, "language"));
export const style = v.strictObject({
  fg: v.optional(color),
  bg: v.optional(color),
  bold: v.optional(v.boolean()),
});

const drawing = v.entriesFromList(
  ["art", "joints", "ghostArt", "ghostJoints"],
  v.optional(v.array(remark)),
);

export const look = v.strictObject({
  ...drawing,
  colors: v.optional(
    v.union([v.picklist([...SURFACES, ...ROLES, ...MARKS, "palette"]), style], "colors"),
  ),
  ground: v.optional(v.picklist([...SURFACES, ...ROLES])),
  body: v.optional(v.picklist(["flat", "solid", "textured"])),
  ascii: v.optional(v.strictObject(drawing)),
});

export const theme = v.strictObject({
  id: about(id, "What --theme takes."),
  extends: v.optional(about(id, "The theme that supplies what this one leaves out.")),
  ascii: v.optional(about(v.boolean(), "Draw with ASCII characters only.")),
  styles: v.optional(
    v.strictObject(v.entriesFromList([...SURFACES, ...ROLES, ...MARKS], v.optional(style))),
  ),
  palette: v.optional(
    about(v.pipe(v.array(color), v.minLength(1, "filled")), "The colours of pieces, in order."),
  ),
  skin: v.optional(
    about(path, "A PNG of tiles in the plugin's folder, in the common skin format."),
  ),
  looks: v.optional(
    about(v.record(v.string(), look), "How cells are drawn, by role or by a game's name for them."),
  ),
});

export const languageFields = {
  id: about(language, "What --lang takes: a BCP 47 tag, such as sk or pt-BR."),
  name: v.optional(about(remark, "The language's own name. A new language needs one.")),
  extends: v.optional(about(language, "The language that fills this one's gaps, before English.")),
};

export const manifest = v.strictObject({
  $schema: v.optional(v.string()),
  api: about(api, "The version of the plugin API that the plugin was written for."),
  id: about(id, "The name that it is installed under."),
  version: v.optional(remark),
  description: v.optional(remark),
  author: v.optional(remark),
  license: v.optional(remark),
  homepage: v.optional(about(remark, "Where to find the plugin's newest version.")),
  requires: v.optional(about(v.array(id), "The plugins or games that have to be installed first.")),
  levels: v.optional(v.array(v.strictObject({
    game: about(id, "The game that reads the file."),
    file: about(path, "A level file in the plugin's folder."),
    id: v.optional(about(id, "The pack's name. By default it is the plugin's id.")),
    difficulty: v.optional(about(difficulty, "The pack's place on the menu's path, from 0 to 5.")),
  }))),
  messages: v.optional(v.array(v.strictObject({
    ...languageFields,
    file: about(path, "A JSON file of messages in the plugin's folder."),
  }))),
  themes: v.optional(v.array(theme)),
  module: v.optional(about(path, "A JavaScript module whose default export is a plugin.")),
  provides: v.optional(about(
    v.strictObject({
      games: v.optional(v.array(id)),
      renderers: v.optional(v.array(id)),
      commands: v.optional(v.array(remark)),
    }),
    "All that the module adds. With this, it is loaded only when one of them is needed.",
  )),
});

export type Manifest = v.InferOutput<typeof manifest>;

export const catalog = v.record(
  v.string(),
  about(
    v.union([v.string(), v.array(v.string())], "message"),
    "ICU MessageFormat text, or a list of variants. Empty text falls back to another language.",
  ),
);

/** With `json`, the line of the fault can be looked up, which is slow. */
class ShapeError extends InputError {
  constructor(cause: Message, file: string, readonly path?: JsonPath, readonly json?: string) {
    super(cause, { file });
  }
}

/** Throws for the first fault. `json` is the text that the value was parsed from. */
export function validate<S extends v.GenericSchema>(
  shape: S,
  value: unknown,
  file: string,
  json?: string,
): asserts value is v.InferOutput<S> {
  const fault = faultIn(shape, value);
  if (fault) throw new ShapeError(fault.cause, file, fault.path, json);
}

export function faultIn(
  shape: v.GenericSchema,
  value: unknown,
): { cause: Message; path: JsonPath } | undefined {
  const issues = v.safeParse(shape, value, { message: "" }).issues ?? [];
  // A misspelt field is also a missing one, and the spelling is the better clue.
  const issue = issues.find(({ expected }) => expected === "never") ?? issues[0];
  if (!issue) return undefined;
  const path = issue.path?.map(({ key }) => key as string | number) ?? [];
  return { cause: causeOf(issue, path), path };
}

/** This comes before all other checks, since a newer plugin may have fields that are unknown here. */
export function requireKnownApi(value: unknown, file: string): void {
  const { id, api } = Object(value);
  if (typeof api !== "number" || api <= API_VERSION) return;
  const params = { plugin: String(id), api, known: API_VERSION };
  throw new InputError(message("error.pluginTooNew", params), { file });
}

export function parseJson(json: string, file: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new ShapeError(message("error.badJson"), file, undefined, json);
  }
}

/** Adds the line to an error, if that can be found. */
export async function withLine(error: unknown): Promise<unknown> {
  if (!(error instanceof ShapeError) || error.json === undefined) return error;
  const line = (await import("./json_lines.ts")).lineFinder(error.json)(error.path ?? []);
  return new InputError(error.problem.cause, { ...error.problem, line });
}

function causeOf(issue: v.GenericIssue, path: JsonPath): Message {
  const field = path.map((key) => typeof key === "number" ? `[${key}]` : `.${key}`).join("")
    .replace(/^\./, "");
  if (issue.expected === "never") return message("error.fieldUnknown", { field });
  if (issue.path?.at(-1)?.origin === "key") return message("error.fieldMissing", { field });
  if (!field) return message("error.notAnObject");
  const expected = issue.type === "picklist"
    ? issue.expected!
    : message(`plugin.expected.${issue.message || issue.expected!.toLowerCase()}`);
  const shown = typeof issue.input === "string" ? `"${issue.input}"` : issue.received;
  const value = shown.length > SHOWN_LENGTH ? `${shown.slice(0, SHOWN_LENGTH)}...` : shown;
  return message("error.fieldValue", { field, value, expected });
}
