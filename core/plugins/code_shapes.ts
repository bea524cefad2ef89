// What a plugin's code must give. Fields that are not known here are left alone.
import * as v from "valibot";
import { api, catalog, id, languageFields, look, MARKS, ROLES, theme } from "./shapes.ts";

const method = v.function();
const optionalMethods = (...names: string[]): v.ObjectEntries =>
  v.entriesFromList(names, v.optional(method));
const listOf = (item: v.GenericSchema): v.GenericSchema => v.optional(v.array(item));

const command = v.object({
  ...v.entriesFromList(["name", "syntax", "label"], v.optional(v.string())),
  keys: listOf(v.string()),
  help: v.string(),
  run: v.optional(method),
});

const game = v.object({
  id,
  ...v.entriesFromList(["read", "start", "apply", "isWon", "view"], method),
  ...optionalMethods("editor", "parseMoves", "formatMoves", "metrics", "warning"),
  ...optionalMethods("solve", "hint", "count", "generate", "applyWithin"),
  ...optionalMethods("optimize", "reverse", "teach", "streamline", "blame", "nameMove"),
  controls: v.optional(
    v.object({ commands: listOf(command), point: v.optional(method), drag: v.optional(method) }),
  ),
  defaultFile: v.optional(v.string()),
  series: listOf(id),
  writers: v.optional(v.record(id, method)),
});

export const plugin: v.GenericSchema = v.object({
  id,
  api,
  games: listOf(game),
  lazyGames: listOf(v.object({ id, load: method })),
  renderers: listOf(v.object({ id, input: v.picklist(["keys", "lines"]), open: method })),
  commands: listOf(command),
  messages: listOf(v.object({
    ...languageFields,
    messages: v.optional(v.lazy((given) => typeof given === "function" ? method : catalog)),
    load: v.optional(method),
  })),
  themes: listOf(theme),
  levels: listOf(v.object({ id, game: id, difficulty: v.optional(v.number()), load: method })),
});

export const levelFile = v.object({ name: v.string(), text: v.string() });

const message = v.object({ key: v.string() });
const cell = v.object({
  role: v.picklist(ROLES),
  glyph: v.string(),
  ...v.entriesFromList(["look", "text"], v.optional(v.string())),
});
const clue = v.object({ text: v.string(), state: v.optional(v.picklist(["met", "broken"])) });
const byLine = (item: v.GenericSchema): v.GenericSchema =>
  v.optional(v.object({ columns: listOf(item), rows: listOf(item) }));
const guides = { clues: byLine(v.array(clue)), dividers: byLine(v.number()) };
const boardPart = v.object({
  ...v.entriesFromList(["x", "y", "width", "height"], v.number()),
  ...guides,
  title: v.optional(message),
});
const mark = v.object({
  ...v.entriesFromList(["x", "y"], v.number()),
  kind: v.picklist(MARKS),
  text: v.optional(v.string()),
  direction: v.optional(v.picklist(["left", "up", "right", "down"])),
});

export const collection: v.GenericSchema = v.object({
  levels: v.array(v.object({
    board: v.array(v.string()),
    title: v.optional(v.string()),
    problem: v.optional(v.object({ cause: message })),
  })),
});

export const scene: v.GenericSchema = v.object({
  board: v.array(v.array(cell)),
  status: v.array(message),
  ...guides,
  grids: listOf(boardPart),
  looks: v.optional(v.record(v.string(), look)),
  marks: listOf(mark),
  note: v.optional(message),
});

export const refusal: v.GenericSchema = v.object({ refusal: message });

export const accepted: v.GenericSchema = v.object({
  state: v.unknown(),
  move: v.optional(v.string()),
  notice: v.optional(message),
});
