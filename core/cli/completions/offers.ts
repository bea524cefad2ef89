import type { Game } from "../../game.ts";
import { message } from "../../messages.ts";
import { KINDS } from "../../plugin_loading/templates/mod.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import { type Flag, GLOBAL_FLAGS } from "../flags.ts";
import { type Entry, type Invocation, valueName, wordOf } from "../subcommand.ts";
import { entrySummary, flagChoices, flagSummary } from "../summaries.ts";
import { type Choice, type Offer, SCRIPTS } from "./scripts.ts";

/** Plugins choose ids, and a shell must never read one as syntax or as a pattern. */
const PLAIN_WORD = /^[\w.-]+$/;

/** Every situation on a command line in which there is something to offer, or a value is due. */
export function offersOf({ runtime, table }: Invocation): Offer[] {
  const entries = [...table.games, ...table.subcommands]
    .filter((entry) => PLAIN_WORD.test(wordOf(entry)));
  const commands = entries.map((entry) => ({
    word: entry.name,
    summary: runtime.translator.translate(entrySummary(runtime, entry)),
  }));
  return [
    { when: "", choices: commands, files: false },
    ...flagOffers(runtime, table.launcher, ""),
    ...entries.flatMap((entry) => flagOffers(runtime, entry, entry.name)),
    ...entries.flatMap((entry) =>
      entry.actions
        ? actionOffers(runtime, entry)
        : operandOffers(runtime, entry.name, entry.operands, entry.game)
    ),
  ];
}

function actionOffers(runtime: Runtime, { name, actions = {} }: Entry): Offer[] {
  const choices = Object.keys(actions).map((word) => ({
    word,
    summary: runtime.translator.translate(message(`cli.${name}.${word}`)),
  }));
  return [
    { when: name, choices, files: false },
    ...choices.flatMap(({ word }) => operandOffers(runtime, `${name} ${word}`, actions[word])),
  ];
}

function flagOffers(runtime: Runtime, entry: Entry, command: string): Offer[] {
  const flags = [...entry.flags, ...GLOBAL_FLAGS];
  const choices = flags.map((flag) => ({
    word: `--${flag}`,
    summary: runtime.translator.translate(flagSummary(runtime, entry, flag)),
  }));
  const valueOffer = (flag: Flag): Offer => ({
    when: `${command} --${flag}`,
    choices: plainChoices(flagChoices(runtime.registry, flag)),
    files: valueName(entry, flag) === "PATH",
  });
  return [
    { when: `${command} -`, choices, files: false },
    ...flags.filter((flag) => valueName(entry, flag)).map(valueOffer),
  ];
}

function operandOffers(
  runtime: Runtime,
  when: string,
  [operand, ...later]: readonly string[],
  game?: Game,
): Offer[] {
  if (!operand) return [];
  const { registry } = runtime;
  const kind = operand.replace(/[[\]]/g, "");
  const words: Record<string, readonly string[]> = {
    GAME: registry.games.map(({ id }) => id),
    PATH: game ? registry.packsOf(game).map(({ id }) => id) : [],
    KIND: KINDS,
    SHELL: [...SCRIPTS.keys()],
  };
  const choices = plainChoices(words[kind] ?? []);
  return [
    { when, choices, files: kind === "PATH" },
    ...choices.flatMap(({ word }) =>
      operandOffers(runtime, `${when} ${word}`, later, registry.game(word))
    ),
  ];
}

function plainChoices(words: readonly string[]): Choice[] {
  return words.filter((word) => PLAIN_WORD.test(word)).map((word) => ({ word }));
}
