import * as v from "valibot";
import { InputError, type Message, message, type Text } from "../api/mod.ts";
import { listText } from "../language/phrases.ts";
import {
  appendLine,
  createFile,
  fingerprint,
  isAbsence,
  isDiskFull,
  lock,
  removeFile,
  replaceFile,
  writeAtomically,
} from "./files.ts";
import { type StoredRecord, upgraded } from "./migrations.ts";

const CENTURY_MS = 100 * 365 * 86_400_000;

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A time that nobody can have spent is read as none, since the moves matter more. */
export const DURATION = v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(CENTURY_MS)), 0);

/** A file that names no version has this one. A file newer than its reader is left alone. */
const FORMAT_VERSION = 1;

/** A file that a person wrote may well leave the version out. */
const VERSIONED = v.object({ version: v.optional(v.pipe(COUNT, v.minValue(1)), 1) });

/** Each key ends a `store.holds` message, which is what the player calls such a file. */
const CONTENTS = {
  solutions: /^progress\/[^/]+\/solutions\//,
  saves: /^progress\/[^/]+\/saves\//,
  daily: /^progress\/[^/]+\/daily\//,
  drafts: /^drafts\//,
  toy: /^toy\//,
  settings: /^settings$/,
  library: /^library\//,
  recent: /^recent$/,
};

/** Makes sense of a file's records, or throws if it cannot. */
type Decoder<T> = (first: unknown, rest: readonly unknown[]) => T;

interface Update {
  /** It is called again for every try, and if it reads the file it gets what is on the disk. */
  record(): object;
  written?(): void;
  /** If this is false the write does not wait for the disk, so a power failure may undo it. */
  readonly durable?: boolean;
}

/**
 * Each file under the home folder is JSON, or lines of it, and starts with its version. Nothing
 * here throws: a trouble becomes a warning, and the game goes on.
 */
export class Store {
  readonly #root: string;
  readonly #warn: (warning: Message) => void;
  /** These files may hold something of value that could not be read. */
  readonly #untouchable = new Set<string>();
  /** Every write that succeeds has another go at these. */
  readonly #unwritten = new Map<string, Update>();
  /**
   * A migration could not write these. They keep their order, and are read in place of the disk.
   */
  readonly #upgrades = new Map<string, object>();
  /** There was something to write to these untouchable files. */
  readonly #refused = new Set<string>();
  #isDiskFull = false;
  #isLocked = false;
  readonly #warnedTopics = new Set<string>();

  constructor(root: string, warn: (warning: Message) => void) {
    this.#root = root;
    this.#warn = warn;
  }

  read<T>(name: string, decode: Decoder<T>, newest = FORMAT_VERSION): T | undefined {
    const text = this.text(name);
    // A crash can leave a new file empty.
    if (!text?.trim()) return undefined;
    try {
      const records = recordsIn(text);
      const first = records.next().value;
      if (v.parse(VERSIONED, first).version <= newest) {
        const [header, ...rest] = upgraded(name, [first, ...records] as StoredRecord[]);
        return decode(header, rest);
      }
      this.#leaveAlone(name, "error.storeNewer");
    } catch (error) {
      this.#setAside(name, causeOf(error));
    }
  }

  /** Gives a file as it is, or as it will be once it can be written. */
  text(name: string): string | undefined {
    const unwritten = this.#unwritten.get(name);
    const waiting = unwritten ? this.#recordOf(name, unwritten) : this.#upgrades.get(name);
    if (waiting) return JSON.stringify(waiting);
    try {
      return Deno.readTextFileSync(this.#path(name)).replace(/^\uFEFF/, "");
    } catch (error) {
      if (!isAbsence(error)) this.#leaveAlone(name, "error.storeUnreadable");
    }
  }

  /** Reads a file, and warns every time if it is one that will not be saved to. */
  readToChange<T>(name: string, decode: Decoder<T>, newest?: number): T | undefined {
    this.#untouchable.delete(name);
    this.#warnedTopics.delete(folderOf(name));
    return this.read(name, decode, newest);
  }

  /** Replaces a file whole or not at all, and says which. What fails is tried again later. */
  write(name: string, record: object): boolean {
    const isWritten = this.#replace(name, { record: () => record });
    if (isWritten) this.flush();
    return isWritten;
  }

  /**
   * Writes a file that other copies change too. None does so between the reading and the writing.
   */
  update(name: string, update: Update): boolean {
    const isWritten = this.#locked(() => this.#replace(name, update));
    if (isWritten) this.flush();
    return isWritten;
  }

  /** Adds a line to a file that still has the `known` fingerprint, and gives its new one. */
  append(name: string, known: string, record: object): string | undefined {
    const grown = this.#locked(() => {
      if (this.fingerprint(name) !== known) return undefined;
      const isWritten = this.#attempt(name, () => appendLine(this.#path(name), record));
      return isWritten ? this.fingerprint(name) : undefined;
    });
    if (grown) this.flush();
    return grown;
  }

  /**
   * Writes the result of a migration, each file only after those before it, and says whether all are
   * on the disk. A failure is no loss and gets no warning, since the old files are still there.
   */
  upgrade(files: ReadonlyMap<string, object>): boolean {
    for (const [name, record] of files) this.#upgrades.set(name, versioned(record));
    try {
      this.#locked(() => this.#writeUpgrades());
      return true;
    } catch {
      return false;
    }
  }

  /** Writes a file only if there is none yet. */
  create(name: string, record: object): void {
    this.#attempt(name, () => createFile(this.#path(name), versioned(record)));
  }

  /**
   * Keeps a copy of a file of which only a part makes sense, and leaves that part in its place. If
   * either cannot be written, the file stays as it is and is never removed.
   */
  salvage(name: string, record: object, cause: Message): void {
    const path = this.#path(name), aside = damagedPath(path);
    try {
      writeAtomically(aside, Deno.readFileSync(path), { durable: true });
      replaceFile(path, versioned(record), { durable: true });
      this.#warnOfDamage(aside, cause);
    } catch {
      removeFile(aside);
      this.#leaveAlone(name, "error.storeUnreadable");
    }
  }

  /** Has another go at what could not be written. */
  flush(): void {
    if (this.#unwritten.size === 0) return;
    this.#locked(() => [...this.#unwritten].forEach((entry) => this.#replace(...entry)));
  }

  list(folder: string, pattern: RegExp): string[] {
    const names = new Set<string>();
    try {
      for (const { name, isDirectory } of Deno.readDirSync(this.#path(folder))) {
        if (!isDirectory) names.add(name);
      }
    } catch {
      // Folders are made when they are first written to.
    }
    for (const name of [...this.#unwritten.keys(), ...this.#upgrades.keys()]) {
      if (folderOf(name) === `${folder}/`) names.add(name.slice(folder.length + 1));
    }
    return [...names].filter((name) => pattern.test(name));
  }

  /** Says whether the file has its new name. A failure is no loss, and gets no warning. */
  rename(name: string, to: string): boolean {
    if (this.#untouchable.has(name)) return false;
    try {
      Deno.renameSync(this.#path(name), this.#path(to));
      return true;
    } catch {
      return false;
    }
  }

  /** Says whether the file is gone. One that could not be read stays. */
  remove(name: string): boolean {
    this.#unwritten.delete(name);
    this.#upgrades.delete(name);
    this.#refused.delete(name);
    return !this.#untouchable.has(name) && removeFile(this.#path(name));
  }

  /** Has another go at what could not be written, and tells what is still not stored. */
  unstored(): Message[] {
    this.flush();
    const failed = [...this.#unwritten.keys()], refused = [...this.#refused];
    const key = this.#isDiskFull ? "error.notStoredFull" : "error.notStored";
    return [
      ...failed.length > 0 ? [message(key, { what: contentsOf(failed), path: this.#root })] : [],
      ...refused.length > 0 ? [message("error.notOverwritten", { what: contentsOf(refused) })] : [],
    ];
  }

  fingerprint(name: string): string {
    return fingerprint(this.#path(name));
  }

  #replace(name: string, update: Update): boolean {
    const record = this.#recordOf(name, update), { durable = true } = update;
    if (this.#untouchable.has(name)) {
      this.#unwritten.delete(name);
      this.#refused.add(name);
      return false;
    }
    const isWritten = this.#attempt(name, () => {
      if (this.#upgrades.has(name)) this.#writeUpgrades();
      replaceFile(this.#path(name), record, { durable });
    });
    if (!isWritten) {
      this.#unwritten.set(name, update);
      return false;
    }
    update.written?.();
    // With the backlog gone, the next failure is news again.
    if (this.#unwritten.delete(name) && this.#unwritten.size === 0) {
      this.#warnedTopics.delete("write");
    }
    return true;
  }

  #writeUpgrades(): void {
    for (const [name, record] of this.#upgrades) {
      replaceFile(this.#path(name), record, { durable: true });
      this.#upgrades.delete(name);
    }
  }

  #recordOf(name: string, update: Update): object {
    const waiting = this.#unwritten.get(name);
    this.#unwritten.delete(name);
    const record = versioned(update.record());
    if (waiting) this.#unwritten.set(name, waiting);
    return record;
  }

  #locked<T>(work: () => T): T {
    if (this.#isLocked) return work();
    const held = lock(this.#path("lock"));
    this.#isLocked = true;
    try {
      return work();
    } finally {
      this.#isLocked = false;
      held?.close();
    }
  }

  #setAside(name: string, cause: Message): void {
    const path = this.#path(name);
    const aside = damagedPath(path);
    try {
      Deno.renameSync(path, aside);
      this.#warnOfDamage(aside, cause);
    } catch {
      this.#leaveAlone(name, "error.storeUnreadable");
    }
  }

  #warnOfDamage(path: string, cause: Message): void {
    this.#warn(
      message("store.because", { trouble: message("error.storeDamaged", { path }), cause }),
    );
  }

  /** Warns once for each folder, since a newer version may have written thousands of files. */
  #leaveAlone(name: string, key: string): void {
    this.#untouchable.add(name);
    this.#warnOnce(folderOf(name), message(key, { path: this.#path(name) }));
  }

  #attempt(name: string, change: () => void): boolean {
    try {
      change();
      return true;
    } catch (error) {
      const key = CONTENTS.drafts.test(name) ? "error.draftUnwritable" : "error.storeUnwritable";
      const trouble = message(key, { path: this.#root });
      const cause = message("store.diskFull");
      this.#isDiskFull = isDiskFull(error);
      this.#warnOnce(
        "write",
        this.#isDiskFull ? message("store.because", { trouble, cause }) : trouble,
      );
      return false;
    }
  }

  #warnOnce(topic: string, warning: Message): void {
    if (!this.#warnedTopics.has(topic)) this.#warn(warning);
    this.#warnedTopics.add(topic);
  }

  #path(name: string): string {
    return `${this.#root}/${name}`;
  }
}

/** Tells whether a warning is the one that a write failed and will be tried again. */
export function isAboutWriting({ key, params }: Message): boolean {
  return ((params?.trouble as Message | undefined)?.key ?? key) === "error.storeUnwritable";
}

function versioned(record: object): object {
  return { version: FORMAT_VERSION, ...record };
}

function damagedPath(path: string): string {
  return `${path}.${Date.now()}.damaged`;
}

function folderOf(name: string): string {
  return name.slice(0, name.lastIndexOf("/") + 1);
}

function contentsOf(names: readonly string[]): Text {
  // The files of one level differ only after the dot.
  const stems = new Set(names.map((name) => name.replace(/\.[^/]*$/, "")));
  const kinds = Object.entries(CONTENTS);
  const counts = Map.groupBy(stems, (name) => kinds.find(([, is]) => is.test(name))?.[0] ?? name);
  const parts = [...counts].map(([kind, { length: count }]): Text =>
    kind in CONTENTS ? message(`store.holds.${kind}`, { count }) : kind
  );
  return listText(parts);
}

/** Parses records as they are asked for. A file is one JSON value, or has one on each line. */
function* recordsIn(text: string): Generator<unknown, undefined> {
  const whole = parseJson(text);
  if (whole !== undefined) return void (yield whole);
  const lines = text.split("\n");
  for (const [index, line] of lines.entries()) {
    const record = parseJson(line);
    // What follows the last line end is an append that was cut short.
    const isCut = index > 0 && index === lines.length - 1;
    if (record !== undefined) yield record;
    else if (line.trim() && !isCut) {
      // In an indented file it is not the first line that is at fault, though it fails first.
      const isIndented = line.trim() === "{";
      throw new InputError(
        isIndented ? message("store.notJson") : message("store.badLine", { line: index + 1 }),
      );
    }
  }
}

/** Says what is wrong with a file, from what its reader threw. */
export function causeOf(error: unknown): Message {
  if (error instanceof InputError) return error.problem.cause;
  if (!v.isValiError(error)) return message("store.badHistory");
  const field = v.getDotPath(error.issues[0]);
  return field ? message("store.badValue", { field }) : message("store.notOurs");
}

/** Gives nothing for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
