import { toJsonSchema } from "@valibot/to-json-schema";
import { API_VERSION, type Catalog } from "../../api/mod.ts";
import type { Registry } from "../../app/registry.ts";
import { translatable, Translator } from "../../language/translator.ts";
import { catalog, isLanguageTag, type Manifest, manifest, style } from "../shapes.ts";
import { MANIFEST } from "../source.ts";
import { codeFiles, type CodeKind } from "./code.ts";

export const KINDS = ["levels", "messages", "theme", "game", "command", "renderer"] as const;

export type Kind = typeof KINDS[number];

interface Template {
  readonly files: Readonly<Record<string, string>>;
  /** Its author will want to change these files. */
  readonly edit: readonly string[];
  /** These show it off, after `--plugin` on the command line. */
  readonly flags: string;
}

interface TemplateParts {
  readonly fields: Partial<Manifest>;
  readonly files: Readonly<Record<string, string>>;
  readonly flags: string;
}

/** Editors find the schemas here. The dot keeps them from being installed. */
const SCHEMAS = ".schemas";

/** Language tags are checked by the runtime's own parser, which no pattern can stand for. */
const SCHEMA_OPTIONS = { ignoreActions: ["check"] };

/** With `isPlain`, a plugin with code is one JavaScript file, and no TypeScript project. */
export async function template(
  kind: Kind,
  id: string,
  registry: Registry,
  isPlain = false,
): Promise<Template> {
  const { fields, files, flags } = kind === "levels" || kind === "messages" || kind === "theme"
    ? await { levels, messages, theme }[kind](id, registry)
    : code(kind, id, isPlain);
  const manifest: Manifest = {
    $schema: `${SCHEMAS}/plugin.schema.json`,
    api: API_VERSION,
    id,
    version: "1.0.0",
    description: "",
    author: "",
    ...fields,
  };
  const isBuilt = (name: string): boolean =>
    "deno.json" in files && /^(?:mod\.js|deno\.json)$/.test(name);
  const edit = Object.keys(files).filter((name) => !name.startsWith(".") && !isBuilt(name));
  return {
    files: {
      ...files,
      [MANIFEST]: json(manifest),
      [`${SCHEMAS}/plugin.schema.json`]: json(manifestSchema()),
    },
    edit: edit.length ? edit : [MANIFEST],
    flags,
  };
}

/** Generates a fresh level for each game that every player has. */
async function levels(id: string, registry: Registry): Promise<TemplateParts> {
  const games = registry.loadedGames().filter((one) =>
    one.generate && registry.isBuiltIn(`game:${one.id}`)
  );
  const order = { seed: id, difficulty: 1, shouldStop: () => false, report: () => {} };
  const files: Record<string, string> = {};
  for (const game of games) {
    files[`${game.id}.txt`] = `${(await game.generate!(order)).trimEnd()}\n`;
  }
  return {
    fields: { levels: games.map((game) => ({ game: game.id, file: `${game.id}.txt` })) },
    files,
    flags: "",
  };
}

function messages(id: string, registry: Registry): TemplateParts {
  const translator = new Translator(registry.messages, () => 0);
  const english = translator.language;
  // Any name will do: one that is no language code becomes a private dialect of English.
  // The standard keeps words of five to eight letters for codes to come, so `Intl` accepts "pirate".
  const tag = /^[a-z]{2,3}(-|$)/.test(id) && isLanguageTag(id)
    ? Intl.getCanonicalLocales(id)[0]
    : `${english}-x-${id.match(/[a-z0-9]{1,8}/g)!.join("-")}`;
  const ownName = tag.toLowerCase() === id && /^\w{2,3}(-\w{2,4})*$/.test(id)
    ? new Intl.DisplayNames(tag, { type: "language" }).of(tag)
    : id;
  const isAddOn = registry.languages().some((pack) => pack.id === tag) &&
    registry.isBuiltIn(`plugin:${id}`);
  // A dialect such as hu-x-betyar starts from its language, and falls back on that.
  const parent = isAddOn
    ? tag
    : registry.languages().find((pack) => tag.startsWith(`${pack.id}-`))?.id ?? english;
  const catalog = translatable({ ...translator.catalog(english), ...translator.catalog(parent) });
  const pack = isAddOn
    ? { id: tag }
    : { id: tag, name: ownName, ...parent !== english && { extends: parent } };
  const $schema = `${SCHEMAS}/messages.schema.json`;
  return {
    fields: { ...isAddOn && { id: `${id}-extra` }, messages: [{ ...pack, file: "messages.json" }] },
    files: {
      "messages.json": json({ $schema, ...catalog }),
      [$schema]: json(messagesSchema(catalog)),
    },
    flags: `--lang ${tag}`,
  };
}

function theme(id: string, registry: Registry): TemplateParts {
  const { id: parent, styles, palette = [] } = registry.theme(undefined);
  const themes = [{ id, extends: parent, styles, palette: [...palette] }];
  return { fields: { themes }, files: {}, flags: `--theme ${id}` };
}

function code(kind: CodeKind, id: string, isPlain: boolean): TemplateParts {
  return {
    fields: {
      module: "mod.js",
      provides: { [`${kind}s`]: [id] },
      ...kind === "game" && {
        levels: [{ game: id, file: "levels.txt" }],
        messages: [{ id: "en", file: "en.json" }],
      },
    },
    files: codeFiles(kind, id, isPlain),
    flags: { game: id, command: "", renderer: `--renderer ${id}` }[kind],
  };
}

function json(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** An editor completes and checks a `plugin.json` by this. */
export function manifestSchema(): object {
  const schema = toJsonSchema(manifest, { ...SCHEMA_OPTIONS, definitions: { style } });
  return { title: "Kirakó plugin manifest", ...schema };
}

/** Given the `english` messages, an editor offers their keys and shows their text. */
export function messagesSchema(english?: Catalog): object {
  const schema = { title: "Kirakó message pack", ...toJsonSchema(catalog, SCHEMA_OPTIONS) };
  if (!english) return schema;
  const properties = Object.entries(english).map(([key, text]) => [
    key,
    { description: [text].flat().join("\n"), allOf: [{ $ref: "#/additionalProperties" }] },
  ]);
  return { ...schema, properties: Object.fromEntries(properties) };
}
