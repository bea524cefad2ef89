import { toJsonSchema } from "@valibot/to-json-schema";
import type { Catalog } from "../api/mod.ts";
import { catalog, manifest, style } from "./shapes.ts";

// Language tags are checked by the runtime's own parser, which no pattern can stand for.
const OPTIONS = { ignoreActions: ["check"] };

/** What an editor needs to complete and check a `plugin.json`. */
export function manifestSchema(): object {
  const schema = toJsonSchema(manifest, { ...OPTIONS, definitions: { style } });
  return { title: "Kirakó plugin manifest", ...schema };
}

/** The same for messages. Given the `english` ones, an editor offers their keys and shows their text. */
export function messagesSchema(english?: Catalog): object {
  const schema = { title: "Kirakó message pack", ...toJsonSchema(catalog, OPTIONS) };
  if (!english) return schema;
  const properties = Object.entries(english).map(([key, text]) => [
    key,
    { description: [text].flat().join("\n"), allOf: [{ $ref: "#/additionalProperties" }] },
  ]);
  return { ...schema, properties: Object.fromEntries(properties) };
}
