import { basename } from "node:path";
import type { Editor, Game } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { statOf } from "../storage/files.ts";
import { isScripted } from "../terminal/system.ts";
import { DraftFile, type Recovery } from "./draft_file.ts";
import { type EditedLevel, type Header, headerOf, type Snapshot } from "./edited_level.ts";
import { haveSameHeader } from "./files/comparing.ts";
import {
  bytesAt,
  type OpenedFile,
  openFile,
  targetOf,
  writeThroughLinks,
} from "./files/opened_file.ts";
import { areSameBytes, withBytesDecoded } from "./files/text_file.ts";

/** Levels are kept in a file once they are saved, and until then in a draft. */
interface Backing {
  readonly path?: string;
  readonly file?: OpenedFile;
  readonly draft?: DraftFile;
}

/** Every change to a document can be undone, and is stored as it is made. */
export class EditorDocument {
  readonly #runtime: Runtime;
  #backing: Backing;
  #history: Snapshot[];
  #now = 0;

  private constructor(
    runtime: Runtime,
    readonly game: Game,
    readonly editor: Editor,
    backing: Backing,
    readonly recovery?: Recovery,
  ) {
    this.#runtime = runtime;
    this.#backing = backing;
    this.#history = [
      recovery?.snapshot ??
        {
          header: headerOf(backing.file?.body.collection),
          levels: backing.file?.originals ?? [],
          index: 0,
        },
    ];
  }

  /** Without a path, or with that of a file that does not exist yet, there are no levels. */
  static async open(
    runtime: Runtime,
    game: Game,
    given?: string,
    encoding?: string,
  ): Promise<EditorDocument> {
    const path = given && await targetOf(given);
    const file = path ? await read(runtime, game, path, await bytesAt(path), encoding) : undefined;
    const draft = draftFor(runtime, game, path, file), recovery = await draft?.recover(file);
    return new EditorDocument(runtime, game, await game.editor!(), { path, file, draft }, recovery);
  }

  get path(): string | undefined {
    return this.#backing.path;
  }

  get file(): OpenedFile | undefined {
    return this.#backing.file;
  }

  get header(): Header {
    return this.#history[this.#now].header;
  }

  get levels(): readonly EditedLevel[] {
    return this.#history[this.#now].levels;
  }

  get index(): number {
    return this.#history[this.#now].index;
  }

  get level(): EditedLevel {
    return this.levels[this.index];
  }

  get isSaved(): boolean {
    const originals = this.file?.originals;
    return this.levels.length === originals?.length &&
      haveSameHeader(this.header, headerOf(this.file!.body.collection)) &&
      this.levels.every((level, place) => level === originals[place]);
  }

  select(index: number): void {
    this.#history[this.#now] = { ...this.#history[this.#now], index };
  }

  /** With `amends`, the change joins the step before, as the cells of one stroke do. */
  change(levels: readonly EditedLevel[], index: number, amends = false): void {
    this.#record({ header: this.header, levels, index }, amends);
  }

  changeHeader(header: Header): void {
    this.#record({ ...this.#history[this.#now], header }, false);
  }

  replace(level: EditedLevel, amends = false): void {
    this.change(this.levels.with(this.index, level), this.index, amends);
  }

  /** Says whether there was a step to take back. */
  undo(): boolean {
    return this.#goTo(this.#now - 1);
  }

  redo(): boolean {
    return this.#goTo(this.#now + 1);
  }

  /** Reads the file's bytes again in an encoding, which is remembered. */
  async decodeAs(encoding: string): Promise<void> {
    const { bytes, originals } = this.file!;
    const file = (await read(this.#runtime, this.game, this.path!, bytes, encoding))!;
    this.#backing = { ...this.#backing, file };
    this.#mapHistory((level) =>
      level === originals[level.origin!]
        ? file.originals[level.origin!]
        : withBytesDecoded(level, encoding)
    );
    this.#history = this.#history.map((step) => ({
      ...step,
      header: withBytesDecoded(step.header, encoding),
    }));
  }

  /** Says why a path is not written to without asking. */
  async obstacleAt(path: string): Promise<"changed" | "exists" | undefined> {
    if (await targetOf(path) !== this.path) return statOf(path) && "exists";
    const known = this.file?.bytes ?? new Uint8Array();
    return areSameBytes(await bytesAt(path), known) ? undefined : "changed";
  }

  /** Writes bytes that hold the present levels, and goes on editing that file. */
  async save(given: string, bytes: Uint8Array): Promise<void> {
    const isThere = areSameBytes(await bytesAt(given).catch(() => undefined), bytes);
    if (!isThere) await writeThroughLinks(given, bytes);
    this.discardDraft();
    const { levels: saved, index, game } = this, runtime = this.#runtime;
    const path = await targetOf(given), written = (await read(runtime, game, path, bytes))!;
    addToLibrary(runtime, path, written);
    const places = new Map(saved.map((level, place) => [level, place]));
    const origins = new Map(saved.map(({ origin }, place) => [origin, place] as const).reverse());
    origins.delete(undefined);
    this.#mapHistory((level) =>
      written.originals[places.get(level)!] ?? { ...level, origin: origins.get(level.origin) }
    );
    // The drawing keeps its margins, so that it does not jump from under the cursor.
    const shown = { ...written.originals[index], board: saved[index].board };
    const file = { ...written, originals: written.originals.with(index, shown) };
    this.#backing = { path, file, draft: draftFor(runtime, game, path, file) };
    this.#history[this.#now] = {
      header: headerOf(file.body.collection),
      levels: file.originals,
      index,
    };
  }

  /** Stores the changes that are not saved, if there are any. */
  storeDraft(): "needless" | "stored" | "failed" {
    const { draft, file } = this.#backing;
    const isBlank = this.#now === 0 && !this.recovery && !this.level.board.join("").trim();
    if (draft && !this.isSaved && !isBlank) {
      return draft.write(this.#history[this.#now], file) ? "stored" : "failed";
    }
    this.discardDraft();
    return "needless";
  }

  discardDraft(): void {
    this.#backing.draft?.remove();
  }

  /** Leaves the draft to the next editor. */
  close(): void {
    this.#backing.draft?.release();
  }

  #record(snapshot: Snapshot, amends: boolean): void {
    // There is nothing to edit before the first level, so that is no step.
    if (!amends && this.levels.length > 0) this.#now++;
    this.#history.splice(this.#now, Infinity, snapshot);
    this.storeDraft();
  }

  #goTo(step: number): boolean {
    if (!this.#history[step]) return false;
    this.#now = step;
    this.storeDraft();
    return true;
  }

  /** A level that several steps share is changed once, so that they still share it. */
  #mapHistory(change: (level: EditedLevel) => EditedLevel): void {
    const all = new Set(this.#history.flatMap(({ levels }) => levels));
    const changed = new Map([...all].map((level) => [level, change(level)]));
    this.#history = this.#history.map((step) => ({
      ...step,
      levels: step.levels.map((level) => changed.get(level)!),
    }));
  }
}

/** An encoding that is given is remembered, and one that was remembered is used. */
async function read(
  runtime: Runtime,
  game: Game,
  path: string,
  bytes: Uint8Array,
  encoding?: string,
): Promise<OpenedFile | undefined> {
  const known = encoding ?? runtime.progress.library.find(game, path)?.encoding;
  const file = await openFile(game, path, bytes, known);
  if (file && encoding) addToLibrary(runtime, path, file, encoding);
  return file;
}

function addToLibrary(runtime: Runtime, path: string, file: OpenedFile, encoding?: string): void {
  const title = file.asPlayed.title || basename(path);
  runtime.progress.library.put(file.body.game, path, { ...file.asPlayed, title }, encoding);
}

/** A script keeps no draft, so that it does the same every time. */
function draftFor(
  runtime: Runtime,
  game: Game,
  path = "",
  file?: OpenedFile,
): DraftFile | undefined {
  return isScripted(runtime.system) ? undefined : new DraftFile(runtime, game, path, file?.bytes);
}
