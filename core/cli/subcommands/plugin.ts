import { message, type Text } from "../../messages.ts";
import { listText } from "../../play/moves.ts";
import type { Plugin } from "../../plugin.ts";
import { install, uninstall } from "../../plugin_loading/install.ts";
import { dropWarnings, failureText, openInstalled } from "../../plugin_loading/load.ts";
import { installedIds, pluginsFolder } from "../../plugin_loading/installed.ts";
import { InputError } from "../../problem.ts";
import { runAction } from "../operands.ts";
import type { Invocation, Subcommand } from "../subcommand.ts";

/** Lists, installs, removes, starts and checks plugins. */
export const run: Subcommand = (invocation) =>
  runAction(invocation, {
    list,
    add,
    remove,
    new: async (invocation) => (await import("./plugin_new.ts")).run(invocation),
    check: async (invocation) => (await import("./plugin_check.ts")).run(invocation),
  }, ["new"]);

async function list({ runtime, switches, print, printJson }: Invocation): Promise<number> {
  const ids = installedIds(runtime.home);
  const isJson = switches.has("json");
  if (ids.length === 0 && !isJson) print(message("plugin.none"));
  for (const id of ids) {
    const failure = runtime.warnings.find(({ params }) => params?.plugin === id)?.params?.cause;
    dropWarnings(runtime, id);
    const opened = failure ? undefined : await openInstalled(runtime, id).catch(failureText);
    if (!opened || "key" in opened) {
      const cause = (opened ?? failure) as Text;
      if (isJson) printJson({ id, error: runtime.translator.translate(cause) });
      else print(message("plugin.listedBroken", { plugin: id, cause }));
      continue;
    }
    const { plugin, manifest: { version, description, author, module } } = opened;
    if (isJson) {
      printJson({ id, version, description, author, code: Boolean(module), ...idsIn(plugin) });
      continue;
    }
    const name = version ? `${id} ${version}` : id;
    const params = { plugin: name, contents: contentsOf(plugin) };
    print(message(module ? "plugin.listedCode" : "plugin.listed", params));
    if (description) print(`  ${description.replaceAll("\n", " ")}`);
  }
  if (ids.length && !isJson) print(message("plugin.folder", { path: pluginsFolder(runtime.home) }));
  return 0;
}

async function add(invocation: Invocation): Promise<number> {
  const { runtime, operands: [path], switches, print } = invocation;
  let isTrusted = switches.has("trust");
  const consent = async (): Promise<void> => {
    isTrusted ||= await askForTrust(invocation, path);
    if (!isTrusted) throw new InputError(message("error.notTrusted"), { file: path });
  };
  const { opened: { plugin }, isUpgrade } = await install(runtime, path, consent);
  dropWarnings(runtime, plugin.id);
  const params = { plugin: plugin.id, contents: contentsOf(plugin) };
  print(message(isUpgrade ? "plugin.upgraded" : "plugin.added", params));
  return 0;
}

async function askForTrust({ runtime, warn }: Invocation, path: string): Promise<boolean> {
  const { input, output } = runtime.system.terminal.isTerminal;
  if (!input || !output) return false;
  warn(message("plugin.codeWarning", { path }));
  const { Confirm } = await import("@cliffy/prompt");
  const question = runtime.translator.translate(message("plugin.askTrust"));
  return Confirm.prompt({ message: question, default: false });
}

async function remove({ runtime, operands: [name], print }: Invocation): Promise<number> {
  const ids = installedIds(runtime.home);
  const id = ids.find((known) => known.toLowerCase() === name.toLowerCase());
  if (!id) throw new InputError(message("error.notInstalled", { name }));
  await uninstall(runtime.home, id);
  dropWarnings(runtime, id);
  print(message("plugin.removed", { plugin: id }));
  return 0;
}

function idsIn(plugin: Plugin): Record<string, string[]> {
  const ids = (things: readonly { id: string }[] = []): string[] => things.map(({ id }) => id);
  return {
    games: ids(plugin.games),
    levels: (plugin.levels ?? []).map(({ game, id }) => `${game}/${id}`),
    languages: [...new Set(ids(plugin.messages))],
    themes: ids(plugin.themes),
    renderers: ids(plugin.renderers),
    commands: (plugin.commands ?? []).flatMap(({ name, keys }) => name ?? keys?.[0] ?? []),
  };
}

function contentsOf(plugin: Plugin): Text {
  const parts = Object.entries(idsIn(plugin)).filter(([, ids]) => ids.length > 0).map(
    ([kind, ids]) => message(`plugin.has.${kind}`, { count: ids.length, ids: ids.join(", ") }),
  );
  return parts.length ? listText(parts, "plugin.has.both") : message("plugin.has.nothing");
}
