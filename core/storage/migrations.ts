// This turns what earlier releases stored into today's formats, the only ones that features read.
//
// A file is upgraded in memory each time that it is read, and reaches the disk in today's format
// when it is next saved. So start-up pays nothing, a full or read-only disk loses nothing, and a
// file that is copied in from an old folder later opens too. The store imports this file, so the
// migrations that need the games and their packs are in startup_migrations.ts.
import * as v from "valibot";
import type { Level } from "../api/mod.ts";
import { levelKey } from "./level_key.ts";

/** A record is one JSON value of a file, not yet checked. */
export type StoredRecord = Readonly<Record<string, unknown>>;

/** A migration may throw if the file makes no sense, which sets the file aside. */
interface Migration {
  /** This matches names under the data folder. */
  readonly files: RegExp;
  /** Gets the file's records, and gives them back unchanged if they are in today's format. */
  upgrade(records: StoredRecord[]): StoredRecord[];
}

const MIGRATIONS: readonly Migration[] = [
  { files: /^progress\/[^/]+\/saves\//, upgrade: savedGameAsTree },
  { files: /^progress\/[^/]+\/solutions\//, upgrade: solutionAsList },
  { files: /^settings\.json$/, upgrade: (records) => records.map(withMergedKeys) },
];

export function upgraded(name: string, records: StoredRecord[]): StoredRecord[] {
  return MIGRATIONS.reduce(
    (records, { files, upgrade }) => files.test(name) ? upgrade(records) : records,
    records,
  );
}

/**
 * A saved game of format 1 was one line of gestures, and `seek` counted along it. Format 2 has
 * `go`, which names a move of the tree by the order in which the moves were first made.
 */
function savedGameAsTree(records: StoredRecord[]): StoredRecord[] {
  const [head, ...lines] = records;
  if (!isFormat1(head) || !Array.isArray(head.changes)) return records;
  const numbers = new Map<string, number>(), gestureEnds = [0];
  let step = 0, lastNumber = 0;
  const after = (parent: number, move: unknown): number => {
    const edge = `${parent} ${move}`;
    if (!numbers.has(edge)) numbers.set(edge, ++lastNumber);
    return numbers.get(edge)!;
  };
  const upgrade = (change: unknown): unknown => {
    const { seek, play, restart } = (change ?? {}) as StoredRecord;
    if (typeof seek === "number") {
      if (!(seek in gestureEnds)) throw new RangeError(`no step ${seek}`);
      return { go: gestureEnds[step = seek] };
    }
    if (Array.isArray(play) || restart) {
      const end = Array.isArray(play) ? play.reduce(after, gestureEnds[step]) : ++lastNumber;
      gestureEnds.splice(++step, Infinity, end);
    }
    return change;
  };
  return [
    { ...head, changes: head.changes.map(upgrade) },
    ...lines.map((line) => ({ ...line, change: upgrade(line.change) })),
  ];
}

const SOLUTION_OF_FORMAT_1 = v.looseObject({
  assisted: v.boolean(),
  imported: v.optional(v.looseObject({})),
});

/**
 * A solution file of format 1 held one solution, did not tell the kinds of help apart, and could
 * hold letters that had not been decoded.
 */
function solutionAsList(records: StoredRecord[]): StoredRecord[] {
  if (!isFormat1(records[0]) || "solutions" in records[0]) return records;
  const { board, variant, assisted, imported, ...line } = v.parse(SOLUTION_OF_FORMAT_1, records[0]);
  const solution = imported
    ? { ...line, ...imported, origin: "imported", ...assisted && { hadHelp: true } }
    : { ...line, origin: assisted ? "helped" : "own" };
  const decoded = JSON.parse(JSON.stringify(solution).replaceAll("\ufffd", "?"));
  return [{ board, variant, solutions: [decoded] }];
}

/** The actions `nudge` and `explain` have become `hint` and `solve`, which take over their keys. */
function withMergedKeys(settings: StoredRecord): StoredRecord {
  const { nudge, explain, ...keys } = Object(settings.keys);
  if (!nudge && !explain) return settings;
  if (Array.isArray(nudge)) keys.hint = [...nudge, ...keys.hint ?? []];
  if (Array.isArray(explain)) keys.solve = [...keys.solve ?? ["f3"], ...explain];
  return { ...settings, keys };
}

/**
 * The first release stored no variant with a solution. The level's key tells which it was, among
 * those of the levels that are known.
 */
export function withLostVariant(
  stored: Pick<Level, "board" | "variant">,
  key: string,
  variants: readonly (string | undefined)[],
): Level {
  const { board } = stored;
  const variant = stored.variant ??
    variants.find((variant) => levelKey({ board, variant }) === key);
  return { board, variant };
}

/** This is the file that a draft belongs to, as it is now. */
interface EditedFile {
  readonly fingerprint: string;
  readonly digest: string;
  readonly levels: readonly Level[];
}

/**
 * A draft without `deleted` knew its file by size and time, and did not say where a changed level
 * came from. It also lacked that level's solutions and par, and letters that could not be decoded.
 */
export function upgradedDraft(draft: StoredRecord, file: EditedFile): StoredRecord {
  const { levels } = draft;
  if ("deleted" in draft || !Array.isArray(levels)) return draft;
  if (draft.fingerprint !== file.fingerprint) {
    return { ...draft, fingerprint: "stale", deleted: [] };
  }
  const unused = new Map([...file.levels.entries()].filter(([place]) => !levels.includes(place)));
  const rowsOf = ({ board }: Level): string => board.map((row) => row.trim()).join("\n").trim();
  const titleOf = ({ title }: Level): string | undefined => title?.replace(/\P{ASCII}/gu, "");
  const withOrigin = (level: Level): object => {
    const found = [...unused].find(([, old]) =>
      rowsOf(old) === rowsOf(level) || titleOf(old) === titleOf(level)
    );
    if (!found) return level;
    const [origin, old] = found, { board, variant, solutions, par } = old;
    unused.delete(origin);
    const fields = Object.entries(level).map(([name, value]) => {
      const isGarbled = name !== "board" && JSON.stringify(value).includes("\ufffd");
      return [name, isGarbled ? old[name as keyof Level] : value];
    });
    return { solutions, par, ...Object.fromEntries(fields), origin, basis: { board, variant } };
  };
  const traced = levels.map((level) => typeof level === "number" ? level : withOrigin(level));
  return { ...draft, fingerprint: file.digest, levels: traced, deleted: [] };
}

function isFormat1({ version = 1 }: StoredRecord): boolean {
  return version === 1;
}
