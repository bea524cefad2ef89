/** Something to tell the player: a key into the message packs, and its named parameters. */
export interface Message {
  /** A game's keys start with its id, as in `mygame.title`. */
  readonly key: string;
  /** Values for the `{name}` slots. A nested message is translated first. */
  readonly params?: Readonly<Record<string, Text | number>>;
}

/** A message, or a string that is data (a title from a file, say) and is shown as it is. */
export type Text = Message | string;

/**
 * ICU MessageFormat text by key. A list holds variants, and none is shown twice in a row.
 *
 * A key with an `error` segment names a cause; the same key plus `.remedy` says what to do.
 */
export type Catalog = Readonly<Record<string, string | readonly string[]>>;

/** Messages in one language. Packs with the same id add up, and the later one wins a key. */
export interface MessagePack {
  /** What `--lang` takes: a BCP 47 tag, which also picks the plural rules. */
  readonly id: string;
  /** The language's own name. Only packs that have one are offered to the player. */
  readonly name?: string;
  /** The pack to ask for missing keys, before the first language that was registered. */
  readonly extends?: string;
  /** The texts. A function is called when the language is first used. */
  readonly messages?: Catalog | (() => Catalog);
  /** In place of `messages`: imports the texts when the language is first wanted. */
  load?(): Promise<Catalog>;
}

/** Shorthand for a {@link Message}. */
export function message(key: string, params?: Message["params"]): Message {
  return params ? { key, params } : { key };
}

/** A move, or the text of one, that was not accepted. Nothing has changed. */
export interface Refusal {
  /** The reason, which is said to the player. */
  readonly refusal: Message;
}
