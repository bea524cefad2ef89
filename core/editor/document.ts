import { createHash } from "node:crypto";
import { basename } from "node:path";
import type { Editor, Game } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { hasUndecoded } from "../library/collection.ts";
import { fingerprint } from "../storage/files.ts";
import { isScripted } from "../terminal/system.ts";
import { DraftSlot, type StoredDraft } from "./drafts.ts";
import { editable, lookAlike, redrawn, type Sheet } from "./edited_level.ts";
import { bytesAt, type Source, sourceOf, targetOf } from "./files/parsed_file.ts";
import { withBytesDecoded } from "./files/text_file.ts";

/** One step of the editor's history. */
interface Draft {
  readonly levels: readonly Sheet[];
  /** Of the level in hand. */
  readonly index: number;
}

/** A collection that is being edited. Every change can be undone, and is stored as it is made. */
export class Workbook {
  /** Why the first draft is not simply the file. */
  recovery?: "recovered" | "appended";
  /** How many more drafts were left behind than the one that was recovered. */
  waiting = 0;
  /** A file was asked for, and has not been written. */
  isWriteOwed = false;
  path?: string;
  source?: Source;
  /** The levels that are as the file has them, in its order. */
  originals: readonly Sheet[] = [];
  readonly #runtime: Runtime;
  #digest = "";
  /** A script has none. */
  #slot?: DraftSlot;
  #drafts: Draft[] = [];
  #now = 0;

  private constructor(runtime: Runtime, readonly game: Game, readonly editor: Editor) {
    this.#runtime = runtime;
  }

  /** A file that does not exist yet gives no levels, and so does no path. */
  static async open(
    runtime: Runtime,
    game: Game,
    given?: string,
    encoding?: string,
  ): Promise<Workbook> {
    const book = new Workbook(runtime, game, await game.editor!());
    const path = given && await targetOf(given);
    if (path) await book.#load(path, await bytesAt(path), encoding);
    book.#takeSlot();
    const { draft, others = 0 } = book.#slot?.recover() ?? {};
    book.waiting = others;
    book.#drafts = [draft ? book.#recovered(draft) : { levels: book.originals, index: 0 }];
    return book;
  }

  get levels(): readonly Sheet[] {
    return this.#drafts[this.#now].levels;
  }

  get index(): number {
    return this.#drafts[this.#now].index;
  }

  get level(): Sheet {
    return this.levels[this.index];
  }

  get isSaved(): boolean {
    return !!this.source && this.levels.length === this.originals.length &&
      this.levels.every((level, place) => level === this.originals[place]);
  }

  select(index: number): void {
    this.#drafts[this.#now] = { levels: this.levels, index };
  }

  /** With `amends`, it joins the step before, as the cells of one stroke do. */
  change(levels: readonly Sheet[], index: number, amends = false): void {
    // There is nothing to edit before the first level, so that is no step.
    if (!amends && this.levels.length > 0) this.#now++;
    this.#drafts.splice(this.#now, Infinity, { levels, index });
    this.storeDraft();
  }

  replace(level: Sheet, amends = false): void {
    this.change(this.levels.with(this.index, level), this.index, amends);
  }

  /** Undoes or redoes a step, if there is one. */
  travel(way: -1 | 1): boolean {
    if (!this.#drafts[this.#now + way]) return false;
    this.#now += way;
    this.storeDraft();
    return true;
  }

  /** Reads the file's bytes again in an encoding, which is remembered. */
  async decodeAs(encoding: string): Promise<void> {
    const old = this.originals;
    await this.#load(this.path!, this.source!.bytes, encoding);
    this.#rewriteHistory((sheet) =>
      sheet === old[sheet.origin!]
        ? this.originals[sheet.origin!]
        : withBytesDecoded(sheet, encoding)
    );
  }

  /** Takes the file that was just written as the one that holds these levels. */
  async savedTo(path: string, bytes: Uint8Array): Promise<void> {
    const saved = this.levels, { index } = this;
    this.discard();
    await this.#load(path, bytes);
    this.#remember();
    this.#takeSlot();
    const places = new Map(saved.map((sheet, place) => [sheet, place]));
    const origins = new Map(saved.map(({ origin }, place) => [origin, place] as const).reverse());
    origins.delete(undefined);
    this.#rewriteHistory((sheet) =>
      this.originals[places.get(sheet)!] ?? { ...sheet, origin: origins.get(sheet.origin) }
    );
    // The drawing keeps its margins, so that it does not jump from under the cursor.
    const { board } = saved[index];
    this.originals = this.originals.with(index, { ...this.originals[index], board });
    this.#drafts[this.#now] = { levels: this.originals, index };
  }

  /** Stores what is not saved, and says how that went. */
  storeDraft(): "needless" | "stored" | "failed" {
    const { levels, index, originals } = this;
    const isBlank = this.#now === 0 && !this.recovery && !this.level.board.join("").trim();
    if (!this.#slot || this.isSaved || isBlank) return this.discard(), "needless";
    const left = new Set(levels.map(({ origin }) => origin));
    return this.#slot.write({
        fingerprint: this.#digest,
        levels: levels.map((sheet) => sheet === originals[sheet.origin!] ? sheet.origin! : sheet),
        deleted: originals.filter(({ origin }) => !left.has(origin)).map((one) =>
          this.#markOf(one)
        ),
        index,
      })
      ? "stored"
      : "failed";
  }

  discard(): void {
    this.#slot?.remove();
  }

  /** Leaves the draft to the next editor. */
  close(): void {
    this.#slot?.release();
  }

  async #load(path: string, bytes: Uint8Array, encoding?: string): Promise<void> {
    const known = encoding ?? this.#runtime.progress.library.find(this.game, path)?.encoding;
    this.source = await sourceOf(this.game, path, bytes, known);
    this.path = path;
    this.#digest = this.source ? digestOf(bytes) : "";
    this.originals = this.source?.layout.collection.levels
      .map((level, origin) => ({ ...editable(level), origin })) ?? [];
    if (encoding && this.source) this.#remember(encoding);
  }

  #remember(encoding?: string): void {
    const { collection } = this.source!, title = collection.title || basename(this.path!);
    this.#runtime.progress.library.put(this.game, this.path!, { ...collection, title }, encoding);
  }

  #takeSlot(): void {
    this.close();
    const { system, store, home } = this.#runtime;
    if (!isScripted(system)) this.#slot = new DraftSlot(store, home, this.game, this.path);
  }

  #rewriteHistory(change: (sheet: Sheet) => Sheet): void {
    const all = new Set(this.#drafts.flatMap(({ levels }) => levels));
    const changed = new Map([...all].map((sheet) => [sheet, change(sheet)]));
    this.#drafts = this.#drafts.map(({ levels, index }) => ({
      levels: levels.map((sheet) => changed.get(sheet)!),
      index,
    }));
  }

  /** Tells a level of the file from others, wherever it stands. */
  #markOf({ origin }: Sheet): string {
    return digestOf(JSON.stringify(editable(this.source!.layout.collection.levels[origin!])));
  }

  #recovered(stored: StoredDraft): Draft {
    const { originals } = this, { deleted, index } = stored;
    const levels = withBytesDecoded(stored.levels, this.source?.file.encoding ?? "utf-8");
    const isSameFile =
      stored.fingerprint === (deleted ? this.#digest : fingerprint(this.path ?? ""));
    if (isSameFile && levels.every((entry) => typeof entry !== "number" || entry in originals)) {
      this.recovery = "recovered";
      const unused = originals.filter(({ origin }) => !levels.includes(origin!));
      const sheets = levels.map((entry) =>
        typeof entry === "number" ? originals[entry] : deleted ? entry : this.#traced(entry, unused)
      );
      return { levels: sheets, index };
    }
    this.recovery = "appended";
    const own = originals.filter((sheet) =>
      !deleted?.length || !deleted.includes(this.#markOf(sheet))
    );
    const changed = levels.filter((entry) => typeof entry !== "number")
      .map((sheet): Sheet => ({ ...sheet, origin: undefined }));
    return { levels: [...own, ...changed], index: changed.length > 0 ? own.length : 0 };
  }

  /**
   * A draft without `deleted` does not say where a changed level came from. It also lacks that level's
   * solutions and par, and the letters that could not be decoded.
   */
  #traced(sheet: Sheet, unused: Sheet[]): Sheet {
    const at = unused.findIndex((old) =>
      lookAlike(this.editor, old, sheet) ||
      old.title?.replace(/\P{ASCII}/gu, "") === sheet.title?.replace(/\P{ASCII}/gu, "")
    );
    if (at < 0) return sheet;
    const whole = Object.entries(sheet).filter(([, value]) => !hasUndecoded(value));
    return {
      ...redrawn(this.editor, unused.splice(at, 1)[0], sheet),
      ...Object.fromEntries(whole),
    };
  }
}

function digestOf(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 32);
}
