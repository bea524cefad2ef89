import { type MessageFormatElement, parse } from "@formatjs/icu-messageformat-parser";
import { type Formatters, formatToParts, IntlMessageFormat } from "intl-messageformat";
import {
  type Catalog,
  type Credits,
  type Message,
  type MessagePack,
  printable,
  type Random,
  type Text,
  type Wording,
} from "../api/mod.ts";

type Values = Record<string, string | number>;

/** The result stands for `[[undo]]` in a message's own text or in a description. */
export type NameAction = (id: string) => Text | undefined;

interface Translation {
  readonly language: string;
  readonly variants: readonly string[];
}

/** This stands for a `[` in a parameter while keys are named. Printable text never holds it. */
const BRACKET = "\0";

const loadedCatalogs = new WeakMap<MessagePack, Catalog>();

/** The first use of `Intl` takes as long as Deno takes to start, so only a number or a plural makes one. */
const FORMATTERS: Formatters = {
  getNumberFormat: cached((language, options) => new Intl.NumberFormat(language, options)),
  getDateTimeFormat: cached((language, options) => new Intl.DateTimeFormat(language, options)),
  getPluralRules: cached((language, options) => new Intl.PluralRules(language, options)),
};

export class Translator {
  language: string;
  readonly #nameAction: NameAction;
  readonly #packs: readonly MessagePack[];
  readonly #random: Random;
  /** This translator knows the built-in packs alone. */
  readonly #builtIn?: Translator;
  readonly #catalogs = new Map<string, Catalog>();
  readonly #patterns = new Map<string, MessageFormatElement[]>();
  readonly #variantOf = new WeakMap<Message, number>();
  readonly #lastVariant = new Map<string, number>();
  #allLoaded?: Promise<void>;

  /**
   * The first of the packs gives the language of last resort.
   * If some come from outside, `builtIn` holds the others, which alone speak of running code.
   */
  constructor(
    packs: readonly MessagePack[],
    random: Random,
    builtIn?: readonly MessagePack[],
    nameAction: NameAction = () => undefined,
  ) {
    this.#nameAction = nameAction;
    this.#builtIn = builtIn && new Translator(builtIn, random);
    this.#packs = packs;
    this.#random = random;
    this.language = packs[0].id;
  }

  /** The result has a variant drawn for it, and keeps that however often it is redrawn. */
  vary(text: Text): Text {
    if (typeof text === "string") return text;
    const params = text.params && Object.fromEntries(
      Object.entries(text.params).map(([name, value]) => [
        name,
        typeof value === "object" ? this.vary(value) : value,
      ]),
    );
    const varied = params ? { key: text.key, params } : { key: text.key };
    const count = this.countVariants(text.key);
    const last = this.#lastVariant.get(text.key);
    const variant = last === undefined
      ? this.#random(count)
      : (last + 1 + this.#random(count - 1)) % count;
    this.#lastVariant.set(text.key, variant);
    this.#variantOf.set(varied, variant);
    return varied;
  }

  countVariants(key: string): number {
    return this.#entries(key).next().value?.variants.length ?? 1;
  }

  /** Gives a message with the variant of this number, which may be larger than their count. */
  variant(key: string, number: number): Message {
    const chosen = { key };
    this.#variantOf.set(chosen, number);
    return chosen;
  }

  translate(text: Text, nameAction = this.#nameAction): string {
    if (typeof text === "string") return printable(text);
    if (!isReserved(text)) return printable(this.#format(text, nameAction));
    return printable(this.#builtInSpeaker().#format(onOneLine(text), nameAction));
  }

  /** Loads those of the packs that are in the current language, or every pack if none is. */
  async loadCurrent(packs = this.#packs): Promise<void> {
    const own = packs.filter((pack) => pack.id === this.language && pack.load);
    await (own.length > 0 ? this.#load(own) : this.loadAll());
  }

  loadAll(): Promise<void> {
    return this.#allLoaded ??= this.#load(this.#packs);
  }

  async #load(packs: readonly MessagePack[]): Promise<void> {
    await loadPacks(packs);
    for (const { id } of packs.filter(({ load }) => load)) {
      this.#catalogs.delete(id);
      if (this.#builtIn) this.#builtIn.#catalogs.delete(id);
    }
  }

  /** Takes in the packs that were added since the catalogs were put together. */
  refresh(): void {
    this.#catalogs.clear();
  }

  /** Reads the catalogs in use now, while their files are still there. */
  preload(): void {
    for (const language of this.#languages()) this.catalog(language);
  }

  has(key: string): boolean {
    return !(isReservedKey(key) ? this.#builtInSpeaker() : this).#entries(key).next().done;
  }

  /** The texts are raw, with their slots unfilled. */
  inEveryLanguage(key: string): string[] {
    const languages = new Set(this.#packs.map(({ id }) => id));
    return [...languages].flatMap((language) => this.catalog(language)[key] ?? []);
  }

  /** The title and the description are translated if their file allows. */
  wording(credits: Credits): Wording {
    const own = this.#languages().map((id) => credits.translations?.[id]).find(Boolean);
    return {
      title: own?.title ?? credits.title,
      description: own?.description ?? credits.description,
    };
  }

  /** Unlike `wording`, this names the keys that the description speaks of. */
  describe(credits: Credits, nameAction = this.#nameAction): string | undefined {
    const { description } = this.wording(credits);
    return description && this.#withKeys(description, nameAction);
  }

  /** No other language fills the gaps here. */
  catalog(language: string): Catalog {
    let catalog = this.#catalogs.get(language);
    if (!catalog) {
      const parts = this.#packs.filter((pack) => pack.id === language)
        .map(catalogOf);
      catalog = Object.assign(Object.create(null), ...parts) as Catalog;
      this.#catalogs.set(language, catalog);
    }
    return catalog;
  }

  #withKeys(text: string, nameAction: NameAction): string {
    return text.replace(/\[\[([\w.-]+)\]\]/g, (whole, id: string) => {
      const name = nameAction(id) ?? whole;
      return typeof name === "string" ? name : this.#format(name, nameAction);
    });
  }

  #builtInSpeaker(): Translator {
    if (!this.#builtIn) return this;
    const known = this.#builtIn.#packs.map(({ id }) => id);
    // A pack for en-US that extends Hungarian must not get its readers a warning in Hungarian.
    const wanted = [this.language, this.language.toLowerCase().split("-")[0], ...this.#languages()];
    this.#builtIn.language = wanted.find((id) => known.includes(id))!;
    return this.#builtIn;
  }

  #format(text: Message, nameAction: NameAction): string {
    const values: Values = {};
    for (const [name, value] of Object.entries(text.params ?? {})) {
      values[name] = typeof value === "object" ? this.#format(value, nameAction) : value;
    }
    for (const { language, variants } of this.#entries(text.key)) {
      const pattern = variants[(this.#variantOf.get(text) ?? 0) % variants.length];

      try {
        if (!pattern.includes("[[")) return this.#fill(language, pattern, values);
        const filled = this.#fill(language, pattern, withoutBrackets(values));
        return this.#withKeys(filled, nameAction).replaceAll(BRACKET, "[");
      } catch {
        // A slip in a translation must not end the game: the next language has a go.
      }
    }
    return text.key;
  }

  #fill(language: string, pattern: string, values: Values): string {
    const elements = this.#patterns.get(pattern) ?? parse(pattern, { ignoreTag: true });
    this.#patterns.set(pattern, elements);
    return formatToParts(elements, language, FORMATTERS, IntlMessageFormat.formats, values)
      .map(({ value }) => value).join("");
  }

  *#entries(key: string): Generator<Translation, undefined> {
    for (const language of this.#languages()) {
      const entry = this.catalog(language)[key];
      if (!entry?.length) continue;
      if (mentionsTrust(entry) && this.#builtIn && this.#builtInSpeaker().has(key)) {
        return yield* this.#builtIn.#entries(key);
      }
      yield { language, variants: typeof entry === "string" ? [entry] : entry };
    }
  }

  /** The current language comes first, then those that it extends, and then the last resort. */
  #languages(): string[] {
    const chain = new Set([this.language]);
    for (const id of chain) {
      const parent = this.#packs.find((pack) => pack.id === id && pack.extends)?.extends;
      if (parent) chain.add(parent);
    }
    return [...chain.add(this.#packs[0].id)];
  }
}

/** Only a pattern names keys: a title or a path that is filled into it stays as it is. */
function withoutBrackets(values: Values): Values {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === "string" ? printable(value).replaceAll("[", BRACKET) : value,
    ]),
  );
}

/** A line end in a file's name or a plugin's version could pass for the start of our own words. */
function onOneLine({ key, params = {} }: Message): Message {
  const flat = (value: Text | number): Text | number =>
    typeof value === "object"
      ? onOneLine(value)
      : typeof value === "string"
      ? value.replaceAll("\n", "?")
      : value;
  const entries = Object.entries(params).map(([name, value]) => [name, flat(value)]);
  return { key, params: Object.fromEntries(entries) };
}

/** A pack that has `load` is empty until `loadPacks` has read it. */
export function catalogOf(pack: MessagePack): Catalog {
  const { messages = loadedCatalogs.get(pack) ?? {} } = pack;
  return typeof messages === "function" ? messages() : messages;
}

export async function loadPacks(packs: readonly MessagePack[]): Promise<void> {
  await Promise.all(
    packs.map(async (pack) => pack.load && loadedCatalogs.set(pack, await pack.load())),
  );
}

function cached<T>(make: (language?: Intl.LocalesArgument, options?: object) => T): typeof make {
  const made = new Map<string, T>();
  return (...given) => {
    const key = JSON.stringify(given);
    return made.get(key) ?? made.set(key, make(...given)).get(key)!;
  };
}

// A player decides by these words whether to run the code of a plugin. So no plugin
// may change them, nor the words around and inside them.
const KEYS = new Set([
  "plugin.codeWarning",
  "plugin.codeWarningOnce",
  "plugin.askTrust",
  "plugin.yes",
  "plugin.no",
  "plugin.listedCode",
  "plugin.holdsCode",
  "check.codeSkipped",
  "check.passedData",
  "check.reservedKey",
  "cli.plugin.check",
  "error.notTrusted",
  "error.codeSkipped",
]);

/** One subcommand may have its own help for these flags. */
const FLAG_HELP = /^(?:flag|cli\.(?!value\.).+)\.(?:trust|plugin)$/;

export function isReservedKey(key: string): boolean {
  return KEYS.has(key.replace(/\.remedy$/, "")) || key.startsWith("plugin.info.") ||
    FLAG_HELP.test(key);
}

/** A reserved key counts also where it is nested in another message. */
function isReserved({ key, params = {} }: Message): boolean {
  return isReservedKey(key) ||
    Object.values(params).some((value) => typeof value === "object" && isReserved(value));
}

/** Any of our messages, reworded, could talk a player into giving the flag. */
export function mentionsTrust(text: Catalog[string]): boolean {
  return String(text).includes("--trust");
}

/** Nobody can translate a reserved key, so those are left out. */
export function translatable(catalog: Catalog): Catalog {
  return Object.fromEntries(Object.entries(catalog).filter(([key]) => !isReservedKey(key)));
}
