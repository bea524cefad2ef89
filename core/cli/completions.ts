import { type Game, message } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { KINDS } from "../plugins/templates/mod.ts";
import { entrySummary, flagChoices, flagSummary } from "./help.ts";
import { type Candidate, type Offer, SCRIPTS } from "./shell_scripts.ts";
import {
  type Flag,
  GLOBAL_FLAGS,
  type Invocation,
  type Subcommand,
  type SubcommandInfo,
  UsageError,
  valueName,
} from "./subcommand.ts";

export const run: Subcommand = (invocation) => {
  const { runtime, operands: [name] } = invocation;
  const script = SCRIPTS.get(name?.toLowerCase());
  if (!script) {
    const choices = [...SCRIPTS.keys()].join(", ");
    throw new UsageError(
      name === undefined
        ? message("error.shellMissing", { choices })
        : message("error.unknownShell", { name, choices }),
    );
  }
  runtime.system.terminal.write(script(offersOf(invocation)));
  return Promise.resolve(0);
};

/** Plugins choose ids, and a shell must never read one as syntax or as a pattern. */
const PLAIN_WORD = /^[\w.-]+$/;

/** There is an offer for every place on a command line at which something can be typed. */
function offersOf({ runtime, table }: Invocation): Offer[] {
  const entries = [...table.games, ...table.subcommands]
    .filter((entry) => PLAIN_WORD.test(entry.name));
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

function actionOffers(runtime: Runtime, { name, actions = {} }: SubcommandInfo): Offer[] {
  const choices = Object.keys(actions).map((word) => ({
    word,
    summary: runtime.translator.translate(message(`cli.${name}.${word}`)),
  }));
  return [
    { when: name, choices, files: false },
    ...choices.flatMap(({ word }) => operandOffers(runtime, `${name} ${word}`, actions[word])),
  ];
}

function flagOffers(runtime: Runtime, entry: SubcommandInfo, command: string): Offer[] {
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
  game?: Pick<Game, "id">,
): Offer[] {
  if (!operand) return [];
  const { registry } = runtime;
  const kind = operand.replace(/[[\]]/g, "");
  const words: Record<string, readonly string[]> = {
    GAME: registry.gameIndex.map(({ id }) => id),
    PATH: game ? registry.packsOf(game).map(({ id }) => id) : [],
    KIND: KINDS,
    SHELL: [...SCRIPTS.keys()],
  };
  const choices = plainChoices(words[kind] ?? []);
  return [
    { when, choices, files: kind === "PATH" },
    ...choices.flatMap(({ word }) =>
      operandOffers(runtime, `${when} ${word}`, later, { id: word })
    ),
  ];
}

function plainChoices(words: readonly string[]): Candidate[] {
  return words.filter((word) => PLAIN_WORD.test(word)).map((word) => ({ word }));
}
