// Getting a file's encoding on the command line: from `--encoding`, from memory, or by asking.
import type { Game } from "../game.ts";
import { loadCollection } from "../levels/bundled.ts";
import {
  encodingNamed,
  hasUndecoded,
  readingsOf,
  type Undecoded,
  undecodedProblem,
} from "../levels/encoding.ts";
import type { MergedCollection } from "../levels/sections.ts";
import { essentialText } from "../levels/wording.ts";
import { message } from "../messages.ts";
import { InputError } from "../problem.ts";
import { problemText } from "../text/problem_text.ts";
import { type Invocation, UsageError } from "./subcommand.ts";

/** Picks or makes, from a collection, all the text that a command is going to use. */
export type TextUse = (collection: MergedCollection) => unknown;

/** `--encoding`, which has to be a name that browsers know. */
export function chosenEncoding({ values: { encoding: name } }: Invocation): string | undefined {
  if (name === undefined) return undefined;
  const encoding = encodingNamed(name);
  if (!encoding) throw new UsageError(message("error.unknownEncoding", { name }));
  return encoding;
}

/**
 * The levels at a path, with the encoding asked for if the text to be used needs one. Without an
 * answer, text that is to be `kept` is refused, and text that is to be `shown` gets a warning.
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

/** Nothing if there is nobody to ask, or no answer. The results may be going to a file meanwhile. */
export async function askEncoding(
  { runtime: { system: { terminal }, translator }, warn }: Invocation,
  undecoded: Undecoded,
): Promise<string | undefined> {
  const { input, error } = terminal.isTerminal;
  const readings = input && error ? readingsOf(undecoded) : [];
  if (readings.length === 0) return undefined;
  await translator.loadAll();
  warn(message("encoding.question", { file: undecoded.file }));
  for (const [index, { encoding, sample }] of readings.entries()) {
    warn(`  ${index + 1}  ${encoding.padEnd(13)} ${sample}`);
  }
  while (true) {
    terminal.writeError(`${translator.translate(message("encoding.prompt"))} `);
    const answer = (await terminal.read())?.trim();
    if (!answer) return undefined;
    const encoding = readings[Number(answer) - 1]?.encoding ?? encodingNamed(answer);
    if (encoding) return encoding;
    warn(message("error.unknownEncoding", { name: answer }));
  }
}
