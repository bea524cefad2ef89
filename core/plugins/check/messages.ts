import { IntlMessageFormat } from "intl-messageformat";
import { type Catalog, type Message, message, type MessagePack, printable } from "../../api/mod.ts";
import type { Registry } from "../../app/registry.ts";
import {
  catalogOf,
  isReservedKey,
  mentionsTrust,
  translatable,
  Translator,
} from "../../language/translator.ts";
import { lineFinder, repeatedKeys } from "../json_lines.ts";
import { type OpenedPlugin, readCatalog } from "../read_plugin.ts";
import { MANIFEST, readText } from "../source.ts";
import type { Report } from "./probe.ts";

interface CatalogPart {
  readonly pack: Omit<MessagePack, "messages">;
  readonly catalog: Catalog;
  readonly file: string;
  lineOf(key: string): number | undefined;
}

/** The runtime asks for these keys only if they are there. */
const OPTIONAL_KEY = /^theme\.[^.]+$|^(?<game>[^.]+)\.(title|tagline|rules|won)$/;

type Element = ReturnType<IntlMessageFormat["getAst"]>[number];

/** Compares a plugin's catalogs with the English ones. `others` has every plugin but this one. */
export function checkMessages(
  opened: OpenedPlugin,
  others: Registry,
  report: Report,
  listsMissing = false,
): void {
  const parts = catalogPartsOf(opened, report);
  const known = new Translator(others.messages, () => 0);
  const base = known.language;
  const games = [...others.loadedGames(), ...opened.plugin.games ?? []].map(({ id }) => id);
  // Only code can use keys of its own, and its English text is what defines them.
  const hasCode = opened.manifest.module !== undefined;
  const defining = hasCode ? parts.filter(({ pack }) => pack.id === base) : [];
  const own: Catalog = Object.assign({}, ...defining.map(({ catalog }) => catalog));
  const english: Catalog = Object.assign(Object.create(null), own, known.catalog(base));
  const builtIn = new Translator(others.builtInMessages, () => 0).catalog(base);
  const references = [english, ...others.languages().map(({ id }) => known.catalog(id))];

  const prefixOf = (key: string): string => key.split(".")[0],
    prefixes = new Set(Object.keys(english).map(prefixOf));
  for (const { catalog, file, lineOf } of parts) {
    // A few keys with a start of their own are a slip. A game has a title too.
    const absent = new Set(
      Object.keys(catalog).filter((key) => /^[^.]+\.(?:title|status|rules|tagline)\b/.test(key))
        .map(prefixOf).filter((prefix) => !prefixes.has(prefix) && !games.includes(prefix)),
    );
    for (const game of absent) report.note({ cause: message("check.absentGame", { game }), file });
    for (const [key, text] of Object.entries(catalog)) {
      const place = (cause: Message) => ({ cause, file, line: lineOf(key) });
      if (absent.has(prefixOf(key))) continue;
      if (isReservedKey(key) || (mentionsTrust(text) && key in builtIn)) {
        report.note(place(message("check.reservedKey", { key })));
        continue;
      }
      // Its English text may be in the code that was not run.
      if (hasCode && !opened.code && !english[key]) continue;
      const optional = key.match(OPTIONAL_KEY);
      const game = optional?.groups?.game;
      if (!english[key] && !(optional && (!game || games.includes(game)))) {
        report.fault(place(message("check.unknownKey", { key })));
        continue;
      }
      const { fault, note } = checkText(key, text, references);
      if (fault) report.fault(place(fault));
      else if (note) report.note(place(note));
    }
  }

  const packs = [...others.messages, ...parts.map(({ pack }) => pack)];
  const file = opened.source.prefix + MANIFEST;
  for (const id of new Set(parts.map(({ pack }) => pack.id))) {
    const mine = parts.filter(({ pack }) => pack.id === id);
    const parent = mine.find(({ pack }) => pack.extends)?.pack.extends;
    if (parent && !packs.some((pack) => pack.id === parent)) {
      report.note({ cause: message("check.unknownParent", { id, parent }), file });
    }
    if (!packs.some((pack) => pack.id === id && pack.name)) {
      // A game may have messages for a language that another plugin adds.
      report[hasCode ? "note" : "fault"]({ cause: message("check.nameless", { id }), file });
    }
    if (hasCode && id === base) continue;
    const catalog = Object.assign({}, ...mine.map((part) => part.catalog));
    const wanted = hasCode ? own : translatable(english);
    report.say(coverage(id, catalog, wanted));
    const missing = listsMissing ? Object.keys(wanted).filter((key) => !catalog[key]?.length) : [];
    for (const key of missing) report.say(message("check.missingKey", { key }));
  }
}

/** Throws if the ICU syntax is wrong. */
function parametersOf(pattern: string): string[] {
  const names = (elements: readonly Element[]): string[] =>
    elements.flatMap((element) => [
      // Type 0 is literal text.
      ...element.type !== 0 && "value" in element ? [element.value] : [],
      ..."options" in element
        ? Object.values(element.options).flatMap(({ value }) => names(value))
        : [],
    ]);
  return names(new IntlMessageFormat(pattern, "en", undefined, { ignoreTag: true }).getAst());
}

function catalogPartsOf({ source, manifest, code }: OpenedPlugin, report: Report): CatalogPart[] {
  const inCode = (code?.messages ?? []).map((pack): CatalogPart => ({
    pack,
    catalog: catalogOf(pack),
    file: source.prefix + manifest.module,
    lineOf(key) {
      const lines = readText(source, manifest.module!).split("\n");
      const holders = lines.filter((line) => line.includes(`"${key}":`));
      return holders.length === 1 ? lines.indexOf(holders[0]) + 1 : undefined;
    },
  }));
  const inFiles = (manifest.messages ?? []).map((pack): CatalogPart => {
    const catalog = readCatalog(source, pack.file);
    const file = source.prefix + pack.file;
    const json = readText(source, pack.file);
    const find = lineFinder(json);
    for (const key of repeatedKeys(json)) {
      report.fault({ cause: message("check.repeatedKey", { key }), file, line: find([key]) });
    }
    return { pack, catalog, file, lineOf: (key) => find([key]) };
  });
  return [...inCode, ...inFiles];
}

/** A parameter is known if any language uses it, and expected if every English variant does. */
function checkText(
  key: string,
  text: Catalog[string],
  references: readonly Catalog[],
): { fault?: Message; note?: Message } {
  let variants: string[][];
  try {
    variants = [text].flat().map(parametersOf);
  } catch (error) {
    const reason = (error as Error).message.toLowerCase().replaceAll("_", " ");
    return { fault: message("check.syntax", { key, reason }) };
  }
  const [english, ...rest] = references.map((catalog) => validVariants(catalog[key]));
  const given = [...new Set([english, ...rest].flat(2))];
  const name = variants.flat().find((used) => !given.includes(used));
  if (name) {
    const choices = given.map((one) => `{${one}}`).join(", ");
    return {
      fault: message("check.unknownParameter", { key, name, choices, count: given.length }),
    };
  }
  if (
    [text].flat().some((one) =>
      printable(one) !== one.replaceAll("\t", " ").replaceAll("\ufffd", "?")
    )
  ) {
    return { fault: message("check.controlCharacter", { key }) };
  }
  const unused = english[0]?.find((one) =>
    english.every((names) => names.includes(one)) && variants.some((names) => !names.includes(one))
  );
  return unused ? { note: message("check.unusedParameter", { key, name: unused }) } : {};
}

function validVariants(text: Catalog[string] = []): string[][] {
  try {
    return [text].flat().map(parametersOf);
  } catch {
    // A syntax error is reported when the catalog that holds it is checked.
    return [];
  }
}

function coverage(id: string, catalog: Catalog, english: Catalog): Message {
  // Text such as "{first}, {second}" has nothing to translate.
  const keys = Object.keys(english)
    .filter((key) => /\p{L}/u.test(String(english[key]).replace(/\{\w+\}/g, "")));
  const present = keys.filter((key) => catalog[key]?.length);
  const same = present.filter((key) => String(catalog[key]) === String(english[key]));
  const translated = present.length - same.length;
  return message("check.translated", {
    id,
    translated,
    count: keys.length,
    percent: keys.length ? Math.floor(100 * translated / keys.length) : 100,
    same: same.length,
    missing: keys.length - present.length,
  });
}
