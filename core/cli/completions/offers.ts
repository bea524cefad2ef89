import type { Game } from "../../game.ts";
import { message } from "../../messages.ts";
import { KINDS } from "../../plugin_loading/templates/mod.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import { entrySummary, flagChoices, flagSummary } from "../summaries.ts";
import {
  type Entry,
  type Flag,
  gameEntries,
  GLOBAL_FLAGS,
  LAUNCHER,
  SUBCOMMANDS,
  valueName,
} from "../table.ts";
import { SCRIPTS } from "./scripts.ts";

/** What Tab offers in one situation. */
export interface Offer {
  /**
   * The situation: the operands so far, as in `solve sokoban`; or `solve -` where a flag is being
   * typed; or `solve --lang` after a flag that takes a value. No command yet is an empty word.
   */
  readonly when: string;
  readonly choices: readonly Choice[];
  readonly files: boolean;
}

export interface Choice {
  readonly word: string;
  readonly summary?: string;
}

/** Plugins choose ids, and a shell must never read one as syntax or as a pattern. */
const PLAIN_WORD = /^[\w.-]+$/;

/** Every situation on a command line in which there is something to offer, or a value is due. */
export function offersOf(runtime: Runtime): Offer[] {
  const entries = [...gameEntries(runtime.registry), ...SUBCOMMANDS]
    .filter(({ name }) => PLAIN_WORD.test(name));
  const commands = entries.map((entry) => ({
    word: entry.name,
    summary: runtime.translator.translate(entrySummary(runtime, entry)),
  }));
  return [
    { when: "", choices: commands, files: false },
    ...[LAUNCHER, ...entries].flatMap((entry) => flagOffers(runtime, entry)),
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

function flagOffers(runtime: Runtime, entry: Entry): Offer[] {
  const command = entry === LAUNCHER ? "" : entry.name;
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
