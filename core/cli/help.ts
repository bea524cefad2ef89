import { bold } from "@std/fmt/colors";
import { type Message, message, type Text, wrap } from "../api/mod.ts";
import { GRAPHICS } from "../settings/settings.ts";
import { padded } from "../api/text.ts";
import type { Registry } from "../app/registry.ts";
import type { Runtime } from "../app/runtime.ts";
import { seriesWords } from "../generator/generated.ts";
import { gameName } from "../library/names.ts";
import {
  type Flag,
  GLOBAL_FLAGS,
  GROUPS,
  type Invocation,
  type SubcommandInfo,
  valueName,
} from "./subcommand.ts";

const WIDTH = 80;
const LEFT_WIDTH = 28;

export function printHelp({ runtime, table, entry }: Invocation): void {
  const { registry, translator, system: { terminal } } = runtime;
  const say = (text: Text): string => translator.translate(text);
  const localised = (syntax: string): string =>
    say(syntax).replace(/\b[A-Z]+\b/g, (name) => {
      const key = `cli.value.${name.toLowerCase()}`;
      return translator.has(key) ? say(message(key)) : name;
    });
  const heading = (key: string): string[] => {
    const text = say(message(key));
    return ["", terminal.isTerminal.output ? bold(text) : text];
  };
  const row = (left: string, right: Text): string[] => {
    const label = `  ${localised(left)} `;
    const lines = wrap(say(right), WIDTH - LEFT_WIDTH);
    const labels = label.length > LEFT_WIDTH ? [label.trimEnd()] : [];
    return labels.concat(
      lines.map((line, i) => padded(i === 0 && !labels.length ? label : "", LEFT_WIDTH) + line),
    );
  };
  const ids = (things: readonly { id: string }[]): string => things.map(({ id }) => id).join(", ");
  const flagRows = (flags: readonly Flag[]): string[] =>
    flags.flatMap((flag) => {
      const value = valueName(entry, flag);
      return row(`--${flag}${value ? ` ${value}` : ""}`, flagSummary(runtime, entry, flag));
    });
  const usage = (of: SubcommandInfo): string =>
    of === table.launcher ? "" : [of.name, ...of.actions ? ["ACTION"] : of.operands].join(" ");
  const actionRows = (of: SubcommandInfo): string[] =>
    Object.entries(of.actions ?? {}).flatMap(([action, operands]) =>
      row([of.name, action, ...operands].join(" "), message(`cli.${of.name}.${action}`))
    );
  const summary = (of: SubcommandInfo): Text => entrySummary(runtime, of);
  const games = table.games.filter((one) => entry === table.launcher || one === entry);
  const packRows = games.flatMap(({ game }) =>
    registry.packsOf(game!).length ? row(game!.id, ids(registry.packsOf(game!))) : []
  );

  const lines = entry === table.launcher
    ? [
      ...wrap(say(message("cli.about")), WIDTH),
      ...GROUPS.flatMap((group) => [
        ...heading(`cli.group.${group}`),
        ...[table.launcher, ...games, ...table.subcommands].filter((one) => one.group === group)
          .flatMap((one) => row(usage(one) || "kirako", summary(one))),
      ]),
    ]
    : [
      localised(`kirako ${usage(entry)}`),
      ...wrap(say(summary(entry)), WIDTH),
      ...entry.actions ? [...heading("cli.commands"), ...actionRows(entry)] : [],
      ...entry.flags.length ? [...heading("cli.flags"), ...flagRows(entry.flags)] : [],
    ];
  if (packRows.length) lines.push(...heading("cli.packs"), ...packRows);
  lines.push(...heading("cli.globalFlags"), ...flagRows(GLOBAL_FLAGS));
  if (entry === table.launcher) lines.push("", ...wrap(say(message("cli.more")), WIDTH));
  terminal.write(`${lines.join("\n")}\n`);
}

// The shell completions use these summaries too.
export function entrySummary({ translator }: Runtime, { name, game }: SubcommandInfo): Message {
  return game ? message("cli.play", { game: gameName(translator, game) }) : message(`cli.${name}`);
}

export function flagSummary(
  { registry, translator }: Runtime,
  entry: SubcommandInfo,
  flag: Flag,
): Message {
  const special = `cli.${entry.name}.${flag}`;
  const choices = flagChoices(registry, flag).join(", ");
  return message(translator.has(special) ? special : `flag.${flag}`, { choices });
}

/** Plugins decide which values these flags take. */
export function flagChoices(registry: Registry, flag: Flag): string[] {
  const ids = (things: readonly { id: string }[]): string[] => things.map(({ id }) => id);
  const choices: Partial<Record<Flag, string[]>> = {
    renderer: [...ids(registry.renderers), ...registry.waiting("renderers")],
    lang: ids(registry.languages()),
    theme: ids(registry.themes),
    board: seriesWords(registry.loadedGames(), "board"),
    pieces: seriesWords(registry.loadedGames(), "pieces"),
    graphics: [...GRAPHICS],
    to: [...new Set(registry.loadedGames().flatMap(({ writers = {} }) => Object.keys(writers)))],
  };
  return choices[flag] ?? [];
}
