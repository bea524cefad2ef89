import { createHash } from "node:crypto";
import * as v from "valibot";
import type { Game } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { fingerprint, lock, removeFile } from "../storage/files.ts";
import { levelKey } from "../storage/level_key.ts";
import { type StoredRecord, upgradedDraft } from "../storage/migrations.ts";
import {
  editable,
  type EditedLevel,
  type Header,
  headerOf,
  type Snapshot,
} from "./edited_level.ts";
import { haveSameHeader } from "./files/comparing.ts";
import type { OpenedFile } from "./files/opened_file.ts";
import { withBytesDecoded } from "./files/text_file.ts";

/** A free lock is had at once, so one that takes this long is held by another editor. */
const LOCK_WAIT_MS = 500;

const SCHEMA = v.pipe(
  v.object({
    fingerprint: v.string(),
    levels: v.array(v.union([v.number(), v.looseObject({ board: v.array(v.string()) })])),
    header: v.optional(v.looseObject({})),
    deleted: v.array(v.string()),
    index: v.number(),
  }),
  v.check(({ levels, index }) => index in levels),
);

interface StoredDraft {
  /** This is the digest of the file that the numbers among `levels` refer to. */
  readonly fingerprint: string;
  /** Each is a changed level, or the place of an unchanged one in the file. */
  readonly levels: readonly (EditedLevel | number)[];
  /** The header is here only if it was changed. */
  readonly header?: Header;
  /** These are the digests of the file's levels that were deleted. */
  readonly deleted: readonly string[];
  readonly index: number;
}

/** An earlier editor left this draft behind. */
export interface Recovery {
  readonly snapshot: Snapshot;
  /** If the file has changed since, the draft's changed levels are put after the file's own. */
  readonly kind: "recovered" | "appended";
  /** This many more drafts were left behind. */
  readonly waiting: number;
}

/** The lock is optional, since a disk that has no locks must still give its drafts. */
interface DraftClaim {
  readonly name: string;
  readonly lock?: Deno.FsFile;
}

/**
 * An editor keeps its unsaved work here. It holds a lock beside its draft, so that another editor
 * can tell a draft that is in use from one that was left behind.
 */
export class DraftFile {
  readonly #runtime: Runtime;
  readonly #path: string;
  readonly #digest: string;
  readonly #folder: string;
  readonly #key: string;
  #claim?: DraftClaim;

  /** The path and the bytes are those of the edited file. */
  constructor(runtime: Runtime, game: Game, path: string, bytes?: Uint8Array) {
    this.#runtime = runtime;
    this.#path = path;
    this.#digest = bytes ? digestOf(bytes) : "";
    this.#folder = `drafts/${game.id}`;
    this.#key = levelKey({ board: [path] });
  }

  /** Takes over a draft of the file that was left behind, if there is one. */
  async recover(file?: OpenedFile): Promise<Recovery | undefined> {
    const { store } = this.#runtime, digest = this.#digest;
    const names = store.list(this.#folder, new RegExp(`^${this.#key}(\\.\\w+)?\\.json$`)).sort();
    const claims = await Promise.all(
      names.map((name) => this.#tryClaim(`${this.#folder}/${name}`)),
    );
    const edited = { fingerprint: fingerprint(this.#path), digest, levels: file?.originals ?? [] };
    const decode = (record: unknown): StoredDraft =>
      v.parse(SCHEMA, upgradedDraft(record as StoredRecord, edited));
    const [first, ...others] = claims.flatMap((claim) => {
      const draft = claim && store.read(claim.name, decode);
      return draft ? [{ claim, draft }] : [];
    });
    this.#claim = first?.claim;
    for (const claim of claims) if (claim !== this.#claim) claim?.lock?.close();
    return first && { ...restored(first.draft, digest, file), waiting: others.length };
  }

  /** Says whether the draft reached the disk. */
  write({ header, levels, index }: Snapshot, file?: OpenedFile): boolean {
    if (!this.#claim) {
      const name = `${this.#folder}/${this.#key}.${crypto.randomUUID().slice(0, 8)}.json`;
      this.#claim = { name, lock: lock(this.#lockPath(name)) };
    }
    const originals = file?.originals ?? [], staying = new Set(levels.map(({ origin }) => origin));
    const draft: StoredDraft = {
      fingerprint: this.#digest,
      levels: levels.map((level) => level === originals[level.origin!] ? level.origin! : level),
      header: haveSameHeader(header, headerOf(file?.body.collection)) ? undefined : header,
      deleted: originals.flatMap((_, at) => staying.has(at) ? [] : levelDigest(file!, at)),
      index,
    };
    return this.#runtime.store.write(this.#claim.name, draft);
  }

  remove(): void {
    if (!this.#claim) return;
    const { name } = this.#claim;
    this.#runtime.store.remove(name);
    this.release();
    removeFile(this.#lockPath(name));
  }

  /** The lock's file stays with the draft, since another editor may already be waiting on it. */
  release(): void {
    this.#claim?.lock?.close();
    this.#claim = undefined;
  }

  /** The offline binary's Deno can only wait for a lock, so the waiting is given up after a while. */
  #tryClaim(name: string): Promise<DraftClaim | undefined> {
    return new Promise((resolve) => {
      let isLate = false;
      const timer = setTimeout(() => {
        isLate = true;
        resolve(undefined);
      }, LOCK_WAIT_MS);
      awaitLock(this.#lockPath(name)).then((lock) => {
        clearTimeout(timer);
        if (isLate) lock?.close();
        else resolve({ name, lock });
      });
    });
  }

  #lockPath(name: string): string {
    return `${this.#runtime.home}/${name}.lock`;
  }
}

async function awaitLock(path: string): Promise<Deno.FsFile | undefined> {
  let file: Deno.FsFile | undefined;
  try {
    file = Deno.openSync(path, { create: true, write: true });
    await file.lock(true);
    return file;
  } catch {
    file?.close();
  }
}

function restored(
  draft: StoredDraft,
  digest: string,
  file?: OpenedFile,
): Omit<Recovery, "waiting"> {
  const originals = file?.originals ?? [], { deleted, index } = draft;
  const { levels: stored, header = headerOf(file?.body.collection) } = withBytesDecoded(
    draft,
    file?.encoding ?? "utf-8",
  );
  const levels = stored.map((level) => typeof level === "number" ? originals[level] : level);
  if (draft.fingerprint === digest && levels.every(Boolean)) {
    return { kind: "recovered", snapshot: { header, levels, index } };
  }
  const own = originals.filter((_, at) =>
    !deleted.length || !deleted.includes(levelDigest(file!, at))
  );
  const changed = stored.flatMap((level) =>
    typeof level === "number" ? [] : { ...level, origin: undefined }
  );
  const snapshot = {
    header,
    levels: [...own, ...changed],
    index: changed.length > 0 ? own.length : 0,
  };
  return { kind: "appended", snapshot };
}

/** Tells a level of the file from others, wherever it stands. */
function levelDigest({ body }: OpenedFile, place: number): string {
  return digestOf(JSON.stringify(editable(body.collection.levels[place])));
}

function digestOf(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 32);
}
