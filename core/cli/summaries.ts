// What `--help` and the shell completions say about the command table.
import { type Message, message } from "../messages.ts";
import type { Registry } from "../runtime/registry.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { gameName } from "../screens/names.ts";
import type { Flag } from "./flags.ts";
import type { Entry } from "./subcommand.ts";

export function entrySummary({ translator }: Runtime, { name, game }: Entry): Message {
  return game ? message("cli.play", { game: gameName(translator, game) }) : message(`cli.${name}`);
}

export function flagSummary({ registry, translator }: Runtime, entry: Entry, flag: Flag): Message {
  const special = `cli.${entry.name}.${flag}`;
  const choices = flagChoices(registry, flag).join(", ");
  return message(translator.has(special) ? special : `flag.${flag}`, { choices });
}

/** The values that a flag takes, where plugins decide them. */
export function flagChoices(registry: Registry, flag: Flag): string[] {
  const ids = (things: readonly { id: string }[]): string[] => things.map(({ id }) => id);
  const choices: Partial<Record<Flag, string[]>> = {
    renderer: ids(registry.renderers),
    lang: ids(registry.languages()),
    theme: ids(registry.themes),
    to: [...new Set(registry.games.flatMap(({ writers = {} }) => Object.keys(writers)))],
  };
  return choices[flag] ?? [];
}
