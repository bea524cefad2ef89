import { bold } from "@std/fmt/colors";
import { message, type Text } from "../messages.ts";
import { padded, wrap } from "../text/layout.ts";
import { type Flag, GLOBAL_FLAGS } from "./flags.ts";
import { type Entry, type Invocation, valueName, wordOf } from "./subcommand.ts";
import { entrySummary, flagSummary } from "./summaries.ts";

const WIDTH = 80;
const LEFT_WIDTH = 26;

/** Explains the whole program, or one subcommand. */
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
  const usage = (of: Entry): string =>
    of === table.launcher ? "" : [wordOf(of), ...of.actions ? ["ACTION"] : of.operands].join(" ");
  const actionRows = (of: Entry): string[] =>
    Object.entries(of.actions ?? {}).flatMap(([action, operands]) =>
      row([wordOf(of), action, ...operands].join(" "), message(`cli.${of.name}.${action}`))
    );
  const summary = (of: Entry): Text => entrySummary(runtime, of);
  const games = table.games.filter((one) => entry === table.launcher || one === entry);
  const packRows = games.flatMap(({ game }) =>
    registry.packsOf(game!).length ? row(game!.id, ids(registry.packsOf(game!))) : []
  );

  const lines = entry === table.launcher
    ? [
      ...wrap(say(message("cli.about")), WIDTH),
      ...heading("cli.commands"),
      ...row("kirako", summary(table.launcher)),
      ...[...games, ...table.subcommands].flatMap((one) =>
        one.actions ? actionRows(one) : row(usage(one), summary(one))
      ),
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
