// A plugin's code must give these shapes. Fields that are not known here are left alone.
import * as v from "valibot";
import type * as Api from "../api/mod.ts";
import { api, catalog, id, languageFields, look, MARKS, ROLES, theme } from "./shapes.ts";

type Optional = v.OptionalSchema<v.GenericSchema, undefined>;
type Mandatory = v.GenericSchema & { readonly wrapped?: never };

/** Each member of a type gets a shape, which is optional exactly where the member is. */
export type Members<T> = {
  readonly [Name in keyof Required<T>]: T extends Record<Name, unknown> ? Mandatory : Optional;
};

/** The table does not compile unless it has every member of the type, and no other. */
function shapeOf<T>(members: Members<T>): v.GenericSchema {
  return v.object(members as v.ObjectEntries);
}

function optionalList(item: v.GenericSchema): Optional {
  return v.optional(v.array(item));
}

const method = v.function();
const optionalMethod = v.optional(method);
const optionalText = v.optional(v.string());
const optionalFlag = v.optional(v.boolean());
const optionalNumber = v.optional(v.number());
const texts = v.array(v.string());
const message = v.object({ key: v.string() });
const point = { x: v.number(), y: v.number() };

const cellMembers: Members<Api.Cell> = {
  role: v.picklist(ROLES),
  glyph: v.string(),
  color: optionalNumber,
  look: optionalText,
  text: optionalText,
  facing: v.optional(v.picklist(["left", "up", "right", "down"])),
};
const cell = v.object(cellMembers);
const grid = v.array(v.array(cell));

const byLine = (item: v.GenericSchema): Optional =>
  v.optional(v.object({ columns: optionalList(item), rows: optionalList(item) }));

const guides: Members<Api.Guides> = {
  labels: v.optional(v.object({ columns: texts, rows: texts })),
  clues: byLine(v.array(
    shapeOf<Api.Clue>({ text: v.string(), state: v.optional(v.picklist(["met", "broken"])) }),
  )),
  dividers: byLine(v.number()),
};

export const scene = shapeOf<Api.Scene>({
  board: grid,
  status: v.array(message),
  ...guides,
  grids: optionalList(shapeOf<Api.BoardPart>({
    ...point,
    width: v.number(),
    height: v.number(),
    ...guides,
    title: v.optional(message),
  })),
  pile: optionalList(
    shapeOf<Api.Ball>({ cell: v.object(point), centre: v.object({ ...point, z: v.number() }) }),
  ),
  looks: v.optional(v.record(v.string(), look)),
  marks: optionalList(shapeOf<Api.Mark>({
    ...point,
    kind: v.picklist(MARKS),
    cell: v.optional(cell),
    text: optionalText,
    direction: v.optional(v.picklist(["left", "up", "right", "down"])),
  })),
  focus: v.optional(v.object(point)),
  panel: v.optional(shapeOf<Api.Panel>({
    title: message,
    items: v.array(shapeOf<Api.PanelItem>({ id: v.string(), grid, selected: optionalFlag })),
    isOptional: optionalFlag,
  })),
  note: v.optional(message),
});

const command = shapeOf<Api.Command>({
  id: optionalText,
  name: optionalText,
  syntax: optionalText,
  keys: v.optional(texts),
  bindings: optionalList(shapeOf<Api.Binding>({ keys: texts, argument: v.string() })),
  help: v.string(),
  label: optionalText,
  run: optionalMethod,
});

const controls = shapeOf<Api.Controls>({
  typed: optionalFlag,
  hover: optionalFlag,
  commands: optionalList(command),
  type: optionalMethod,
  point: optionalMethod,
  drag: optionalMethod,
});

const game = shapeOf<Api.Game>({
  id,
  read: method,
  start: method,
  apply: method,
  isWon: method,
  view: method,

  controls: v.optional(controls),
  parseMoves: optionalMethod,
  formatMoves: optionalMethod,
  metrics: optionalMethod,
  keepsScore: optionalFlag,
  applyWithin: optionalMethod,
  reverse: optionalMethod,
  drawings: v.optional(shapeOf<Api.Drawings>({ family: method, fits: method, puzzleOf: method })),

  moves: optionalMethod,
  key: optionalMethod,
  estimate: optionalMethod,
  solve: optionalMethod,
  count: optionalMethod,
  optimize: optionalMethod,
  optimizesTogether: optionalFlag,

  warning: optionalMethod,
  isDeadCell: optionalMethod,
  hint: optionalMethod,
  teach: optionalMethod,
  streamline: optionalMethod,
  blame: optionalMethod,
  nameMove: optionalMethod,

  generate: optionalMethod,
  series: optionalList(id),
  likeness: optionalMethod,
  seriesOptions: v.optional(
    v.record(id, v.object({ board: v.optional(texts), pieces: v.optional(texts) })),
  ),

  print: optionalMethod,
  toy: optionalMethod,

  editor: optionalMethod,

  defaultFile: optionalText,
  shelves: optionalList(v.object({ title: v.string(), path: v.string() })),
  movesTo: optionalMethod,

  writers: v.optional(v.record(id, method)),
});

export const plugin = shapeOf<Api.Plugin>({
  id,
  api,
  games: optionalList(game),
  lazyGames: optionalList(shapeOf<Api.LazyGame>({ id, defaultFile: optionalText, load: method })),
  renderers: optionalList(shapeOf<Api.Renderer>({
    id,
    input: v.picklist(["keys", "lines"]),
    isBrief: optionalFlag,
    open: method,
    picture: optionalMethod,
  })),
  commands: optionalList(command),
  messages: optionalList(shapeOf<Api.MessagePack>({
    ...languageFields,
    messages: v.optional(v.lazy((given) => typeof given === "function" ? method : catalog)),
    load: optionalMethod,
  })),
  themes: optionalList(
    v.strictObject(
      { ...theme.entries, sample: v.optional(scene), skin: optionalMethod } satisfies Members<
        Api.Theme
      >,
    ),
  ),
  levels: optionalList(
    shapeOf<Api.LevelPack>({ id, game: id, difficulty: optionalNumber, load: method }),
  ),
});

export const editor = shapeOf<Api.Editor>({
  blanks: v.array(v.object({ board: texts })),
  brushes: method,
  grows: optionalFlag,
  paint: optionalMethod,
  view: optionalMethod,
  arranging: v.optional(shapeOf<Api.Arranging>({ stateOf: method, sketchOf: method })),
  rewrite: optionalMethod,
  tools: optionalList(shapeOf<Api.Tool>({
    id: v.string(),
    asks: v.optional(message),
    run: optionalMethod,
    carry: optionalMethod,
    search: optionalMethod,
  })),
  assess: optionalMethod,
});

const toyPlay = shapeOf<Api.ToyPlay>({
  start: optionalMethod,
  parseMoves: optionalMethod,
  apply: optionalMethod,
  applyWithin: optionalMethod,
  view: optionalMethod,
  controls: v.optional(controls),
});

export const toy = shapeOf<Api.Toy>({
  boards: v.array(
    shapeOf<Api.ToyBoard>({
      id,
      make: message,
      name: message,
      board: texts,
      variant: optionalText,
    }),
  ),
  stateOf: method,
  sketchOf: method,
  booklet: toyPlay,
  own: toyPlay,
  proofread: method,
  rescue: method,
});

export const reverse = shapeOf<Api.Reverse>({
  start: method,
  apply: method,
  view: method,
  controls: v.optional(controls),
  parseMoves: optionalMethod,
  key: method,
  join: method,
});

export const levelFile = v.object({ name: v.string(), text: v.string() });

export const collection: v.GenericSchema = v.object({
  levels: v.array(v.object({
    board: texts,
    title: optionalText,
    problem: v.optional(v.object({ cause: message })),
  })),
});

/** These are the results of a game's `moves`, `key` and `estimate`. */
export const moves = v.object({
  moves: v.optional(texts),
  key: v.optional(v.union([v.string(), v.number()], "key")),
  estimate: optionalNumber,
});

export const refusal = shapeOf<Api.Refusal>({ refusal: message });

export const accepted = shapeOf<Api.Accepted<unknown>>({
  state: v.unknown(),
  move: optionalText,
  notice: v.optional(message),
  assisted: optionalFlag,
  counts: optionalFlag,
});

export const effect = v.optional(shapeOf<Api.Effect>({
  moves: v.optional(texts),
  line: optionalText,
  cursor: v.optional(v.nullable(v.object(point))),
  ui: v.optional(v.unknown()),
  undo: optionalFlag,
  notice: v.optional(message),
}));
