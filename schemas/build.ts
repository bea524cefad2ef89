// Writes the JSON Schemas from the validators: deno run -W=schemas schemas/build.ts
import { manifestSchema, messagesSchema } from "../core/plugins/templates/mod.ts";

/** Each schema, by the name of its file. */
export const schemas: Record<string, object> = {
  "plugin.schema.json": manifestSchema(),
  "messages.schema.json": messagesSchema(),
};

if (import.meta.main) {
  for (const [name, schema] of Object.entries(schemas)) {
    Deno.writeTextFileSync(new URL(name, import.meta.url), `${JSON.stringify(schema, null, 2)}\n`);
  }
}
