// A stored solution goes into a file as a recording, and comes out of one again.
import * as v from "valibot";
import type { Game, Recording } from "../api/mod.ts";
import { formatMoves } from "../play/moves.ts";
import { DURATION } from "../storage/store.ts";
import { parseRecorded } from "./checking.ts";
import { isAssisted, ORIGINS, type Solution } from "./store.ts";

const TEXT = v.fallback(v.optional(v.string()), undefined);

/** A stamp holds the date, the time, the collection, and any field that a format would change. */
const STAMP = v.object({
  date: v.fallback(v.optional(v.pipe(v.string(), v.isoTimestamp())), undefined),
  ms: v.optional(DURATION),
  origin: v.fallback(v.optional(v.picklist(ORIGINS)), undefined),
  collection: TEXT,
  title: TEXT,
  name: TEXT,
  author: TEXT,
  notes: TEXT,
  formerly: TEXT,
});

const WORDED_FIELDS = ["title", "name", "author", "notes"] as const;

/** Some format would take these characters for marks of its own, or would tidy them away. */
const RISKY = /[^\p{L}\d "\\{}:,.'&()/_-]| (?= )/gu;

/** These hold for a recording unless it says otherwise. */
type RecordingDefaults = Pick<Solution, "title" | "moves" | "scores" | "date" | "collection">;

/**
 * The stamp repeats any text that was `readBack` changed. Where the file could not be read back at
 * all, the text may be to blame, and is in the stamp alone.
 */
export function recordingOf(solution: Solution, readBack?: Solution | "unreadable"): Recording {
  const { moves, origin, date, ms, collection, formerly } = solution;
  const isBare = readBack === "unreadable";
  const { name, author, notes }: Partial<Solution> = isBare ? {} : solution;
  const fields = isBare ? WORDED_FIELDS : changedFields(solution, readBack ?? solution);
  const changed = fields.map((field) => [field, solution[field] ?? ""]);
  const stamp = JSON.stringify({
    date,
    ms: ms || undefined,
    origin: origin === "solver" || origin === "optimiser" ? origin : undefined,
    collection,
    formerly,
    ...Object.fromEntries(changed),
  });
  return {
    title: name || headingOf(solution),
    moves,
    author,
    notes,
    marks: [
      ...origin === "imported" ? [] : ["own" as const],
      ...isAssisted(solution) ? ["helped" as const] : [],
    ],
    stamp: stamp.replace(RISKY, (risky) => risky.split("").map(escaped).join("")),
  };
}

/** Believes all that the recording claims. */
export function claimedSolution(recording: Recording, defaults: RecordingDefaults): Solution {
  const { marks = [] } = recording, isOwn = marks.includes("own"), help = marks.includes("helped");
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), STAMP), recording.stamp);
  const stamp: v.InferOutput<typeof STAMP> = parsed.success
    ? parsed.output
    : { collection: defaults.collection };
  const heading = isOwn && recording.title === headingOf(defaults) ? "" : recording.title;
  return withLostLettersMarked({
    title: stamp.title ?? defaults.title,
    moves: defaults.moves,
    scores: defaults.scores,
    ms: isOwn ? stamp.ms ?? 0 : 0,
    date: stamp.date ?? defaults.date,
    name: (stamp.name ?? heading) || undefined,
    author: (stamp.author ?? recording.author) || undefined,
    notes: (stamp.notes ?? recording.notes) || undefined,
    formerly: stamp.formerly,
    origin: !isOwn ? "imported" : help ? stamp.origin ?? "helped" : "own",
    hadHelp: !isOwn && help || undefined,
    collection: stamp.collection || undefined,
  });
}

/** Puts a question mark for each letter that was lost before it reached the file. */
function withLostLettersMarked<T extends object>(fields: T): T {
  const entries = Object.entries(fields).map(([name, value]) => [
    name,
    typeof value === "string" ? value.replaceAll("\ufffd", "?") : value,
  ]);
  return Object.fromEntries(entries);
}

/** Gives a recording's moves in the form in which they would be stored. */
export function storedForm(game: Game, { moves }: Recording): string | undefined {
  const parsed = parseRecorded(game, moves);
  return "refusal" in parsed ? undefined : formatMoves(game, parsed);
}

/** Gives a test for whether a stored solution has the moves and the author of a recording. */
export function copiesOf(game: Game, recording: Recording): (solution: Solution) => boolean {
  const text = storedForm(game, recording);
  return ({ moves, author }) => moves === text && author === recording.author;
}

export function isSameSolution(a: Solution, b: Solution): boolean {
  return changedFields(a, b).length === 0 &&
    (["moves", "origin", "hadHelp", "date", "ms", "collection"] as const)
      .every((field) => (a[field] || "") === (b[field] || ""));
}

function changedFields(a: Solution, b: Solution): (typeof WORDED_FIELDS[number])[] {
  return WORDED_FIELDS.filter((field) => (a[field] ?? "") !== (b[field] ?? ""));
}

function headingOf({ scores }: Pick<Solution, "scores">): string {
  return `Solution ${Object.values(scores).join("/")}`;
}

function escaped(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
