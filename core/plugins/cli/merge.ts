import { InputError, message } from "../../api/mod.ts";
import type { Subcommand } from "../../cli/subcommand.ts";
import { catalogOf, translatable } from "../../language/translator.ts";
import { writeAtomically } from "../../storage/files.ts";
import { writing } from "../copying.ts";
import { readCatalog, readManifest } from "../read_plugin.ts";
import { pathInside, readText } from "../source.ts";

/** Adds the keys that a translation lacks to the end of its file, and leaves the rest as it is. */
export const run: Subcommand = async ({ runtime, operands: [path], print }) => {
  const source = { folder: path, prefix: `${path}/` },
    { id, messages = [] } = await readManifest(source);
  if (messages.length === 0) throw new InputError(message("error.nothingToMerge"), { file: path });
  await runtime.registry.loadGames();
  const others = runtime.registry.copy(id).messages;
  const textsOf = (language?: string) =>
    others.filter((pack) => pack.id === language).map(catalogOf);
  for (const [language, packs] of Map.groupBy(messages, (pack) => pack.id)) {
    // Reading a file as a catalog gives the right error for a faulty one, but leaves out empty texts.
    for (const { file } of packs) readCatalog(source, file);
    const present = new Set(
      packs.flatMap(({ file }) => Object.keys(JSON.parse(readText(source, file)))),
    );
    const wanted = Object.assign(
      {},
      ...[others[0].id, packs[0].extends, language].flatMap(textsOf),
    );
    const missing = Object.entries(translatable(wanted)).filter(([key]) => !present.has(key)),
      { file } = packs[0];
    const old = readText(source, file).replace(/\s*\}\s*$/, ""),
      lineEnd = old.includes("\r\n") ? "\r\n" : "\n";
    const added = JSON.stringify(Object.fromEntries(missing), null, 2).slice(1).replaceAll(
      "\n",
      lineEnd,
    );
    const text = `${old}${old.endsWith("{") ? "" : ","}${added}${lineEnd}`;
    if (missing.length > 0) {
      const bytes = new TextEncoder().encode(text), target = pathInside(source, file);
      writing(source.prefix + file, () => writeAtomically(target, bytes, { durable: true }));
    }
    print(message("plugin.merged", { file: source.prefix + file, count: missing.length }));
  }
  return 0;
};
