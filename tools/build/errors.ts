/**
 * Writes docs/errors.md from the English message packs.
 *
 *     deno task build errors
 *
 * @module
 */
import { IntlMessageFormat } from "intl-messageformat";
import type { Catalog } from "../../core/api/mod.ts";
import { loadPacks, Translator } from "../../core/language/translator.ts";
import { builtIns } from "../../plugins/built_ins.ts";

await loadPacks(builtIns.flatMap(({ messages = [] }) => messages));

export const PAGE = new URL("../../docs/errors.md", import.meta.url);

const INTRODUCTION = `<!-- deno-fmt-ignore-file -->
<!-- Made from the message packs by \`deno task build errors\`. Edit those, not this. -->

# Error messages

Kirakó says what is wrong, with the file and line if there is one, and then what to do about it.
Words in \`{braces}\` are filled in. The key is the same in every language, and is the one that a
message plugin overrides.
`;

export function errorPage(): string {
  const packs = builtIns.flatMap(({ messages = [] }) => messages);
  const catalog = new Translator(packs, () => 0).catalog("en");
  const causes = Object.keys(catalog).filter((key) => /(^|\.)error\.(?!.*\.remedy$)/.test(key));
  const sections = [...Map.groupBy(causes, (key) => key.split(".")[0])].map(([owner, keys]) =>
    [
      `## ${owner === "error" ? "In any game" : catalog[`${owner}.title`]}`,
      "",
      "| Cause | Remedy | Key |",
      "| --- | --- | --- |",
      ...keys.map((key) =>
        `| ${cell(catalog, key)} | ${cell(catalog, `${key}.remedy`)} | \`${key}\` |`
      ),
      "",
    ].join("\n")
  );
  return [INTRODUCTION, ...sections].join("\n");
}

function cell(catalog: Catalog, key: string): string {
  if (!catalog[key]) throw new Error(`The English pack has no ${key}.`);
  const [pattern] = [catalog[key]].flat();
  return markdown(new IntlMessageFormat(pattern, "en", undefined, { ignoreTag: true }).getAst());
}

type Elements = ReturnType<IntlMessageFormat["getAst"]>;

/** A plural or a choice shows its general case. `counted` is what `#` stands for there. */
function markdown(elements: Elements, counted = ""): string {
  return elements.map((element) => {
    if ("options" in element) return markdown(element.options.other.value, element.value);
    if (!("value" in element)) return `\`{${counted}}\``;
    // Type 0 is literal text.
    if (element.type !== 0) return `\`{${element.value}}\``;
    return element.value.replace(/[\\`*_[\]<|$~&]/g, "\\$&").replaceAll("\n", " ");
  }).join("").replaceAll("``", "");
}

if (import.meta.main) await Deno.writeTextFile(PAGE, errorPage());
