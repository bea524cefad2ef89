// The encoding of the levels on a command line comes from `--encoding`, from memory, or by asking.
import { type Game, InputError, type Level, type Message, message } from "../../api/mod.ts";
import { asker, type Invocation, levelRange, UsageError } from "../../cli/subcommand.ts";
import { problemText } from "../../language/phrases.ts";
import { scoresOf } from "../../play/moves.ts";
import { decodedOnly, essentialText, hasUndecoded, type MergedCollection } from "../collection.ts";
import { Course, findByPassword } from "../course.ts";
import { encodingNamed, samplesOf, type Undecoded, undecodedProblem } from "../encoding.ts";
import { STANDARD_INPUT } from "../level_file.ts";
import type { Writer } from "../level_text.ts";
import { defaultFileOf, loadCollection } from "../packs.ts";

/** Picks or makes, from a collection, all the text that a command is going to use. */
type TextUse = (collection: MergedCollection) => unknown;

/** `--encoding` takes the names that browsers know. */
export function chosenEncoding({ values: { encoding: name } }: Invocation): string | undefined {
  if (name === undefined) return undefined;
  const encoding = encodingNamed(name);
  if (!encoding) throw new UsageError(message("error.unknownEncoding", { name }));
  return encoding;
}

/**
 * Asks for the encoding if the text to be used needs one. Without an answer, text that is to be
 * `kept` is refused, and text that is to be `shown` gets a warning.
 */
export async function openLevels(
  invocation: Invocation,
  game: Game,
  path: string | undefined,
  { kept, shown = essentialText, bytes }: { kept?: TextUse; shown?: TextUse; bytes?: Uint8Array } =
    {},
): Promise<MergedCollection> {
  let encoding = chosenEncoding(invocation);
  while (true) {
    const collection = await loadCollection(invocation.runtime, game, path, encoding, bytes);
    const { undecoded } = collection;
    if (!undecoded || !hasUndecoded(await (kept ?? shown)(collection))) return collection;
    encoding = await askEncoding(invocation, undecoded);
    if (encoding) continue;
    const problem = undecodedProblem(undecoded);
    if (kept) throw new InputError(problem.cause, problem);
    invocation.warn(problemText(problem));
    return collection;
  }
}

/** Gives nothing without an answer. */
export async function askEncoding(
  { runtime, warn }: Invocation,
  undecoded: Undecoded,
): Promise<string | undefined> {
  const ask = asker(runtime), readings = ask ? samplesOf(undecoded) : [];
  if (!ask || readings.length === 0) return undefined;
  await runtime.translator.loadAll();
  warn(message("encoding.question", { file: undecoded.file }));
  for (const [index, { encoding, sample }] of readings.entries()) {
    warn(`  ${index + 1}  ${encoding.padEnd(13)} ${sample}`);
  }
  while (true) {
    const answer = await ask(message("encoding.prompt"));
    if (!answer) return undefined;
    const encoding = readings[Number(answer) - 1]?.encoding ?? encodingNamed(answer);
    if (encoding) return encoding;
    warn(message("error.unknownEncoding", { name: answer }));
  }
}

/** A password that was typed needs the file's own passwords decoded. */
export async function chosenCourse(
  invocation: Invocation,
  game: Game,
  path?: string,
): Promise<Course> {
  const { runtime, values: { password } } = invocation;
  if (path === STANDARD_INPUT) throw new UsageError(message("error.playFromInput"));
  let course = await Course.open(runtime, game, path, chosenEncoding(invocation));
  while (password && course.hidesPasswords && !findByPassword(course.nodes[0], password)) {
    const { undecoded } = course.asRead;
    const encoding = undecoded && await askEncoding(invocation, undecoded);
    if (!encoding) {
      const cause = message("error.undecodedPassword", { password });
      throw new InputError(cause, undecoded && undecodedProblem(undecoded));
    }
    course = await Course.open(runtime, game, path, encoding);
  }
  return course;
}

/**
 * Opens the levels that the operands and `--level` pick, and prints any warnings. Text that could
 * not be decoded is left out, unless the command says what it shows or keeps of it.
 */
export async function chosenLevels(
  invocation: Invocation,
  game: Game,
  uses?: { kept?: TextUse; shown?: TextUse },
): Promise<{ collection: MergedCollection; path?: string; first: number; last: number }> {
  const path = invocation.operands[1] ?? defaultFileOf(game)?.name;
  const picked = (use: TextUse): TextUse => (whole) => {
    const [first, last] = levelRange(invocation, whole.levels.length);
    return use({ ...whole, levels: whole.levels.slice(first - 1, last) });
  };
  const read = await openLevels(invocation, game, path, {
    kept: uses?.kept && picked(uses.kept),
    shown: picked(uses?.shown ?? (({ levels }) => essentialText({ levels }))),
  });
  const collection = uses ? read : decodedOnly(read);
  const [first, last] = levelRange(invocation, collection.levels.length);
  for (const warning of collection.warnings ?? []) invocation.warn(problemText(warning));
  return { collection, path, first, last };
}

export function levelText(index: number, title: string): Message {
  return title && title !== String(index)
    ? message("verify.titledLevel", { index, title })
    : message("verify.level", { index });
}

export function solutionText(index: number, title: string, solution: string): Message {
  const level = levelText(index, title);
  return solution ? message("verify.solution", { level, solution }) : level;
}

/** Finds the writer that `--to` names. */
export function writerOf(
  game: Game,
  name: string | undefined,
): Writer {
  const writers = new Map(Object.entries(game.writers ?? {}));
  if (writers.size === 0) throw new UsageError(message("error.noFormats", { game: game.id }));
  const choices = [...writers.keys()].join(", ");
  if (!name) throw new UsageError(message("error.formatMissing", { choices }));
  const write = writers.get(name) ?? writers.get(name.toLowerCase().replace(/^\./, ""));
  if (write) return write;
  throw new UsageError(message("error.unknownFormat", { name, choices }));
}

/** `--by` has to name one of the scores that the game keeps on these levels. */
export function chosenScore(
  { values }: Invocation,
  game: Game,
  levels: readonly Level[],
): string | undefined {
  const by = values.by?.toLowerCase(), level = levels.find(({ problem }) => !problem);
  const names = level && Object.keys(scoresOf(game, game.start(level.puzzle), 0));
  if (by === undefined || !names || names.includes(by)) return by;
  throw new UsageError(message("error.unknownScore", { name: by, choices: names.join(", ") }));
}
