import { type Message, message, type Text } from "../../messages.ts";
import { listText } from "../../play/moves.ts";
import { contentsOf, contentsText } from "../../plugin_loading/contents.ts";
import { install, type Installed } from "../../plugin_loading/install.ts";
import { dropWarnings } from "../../plugin_loading/load.ts";
import type { Replacement } from "../../plugin_loading/replacement.ts";
import { InputError } from "../../problem.ts";
import type { Invocation, Subcommand } from "../subcommand.ts";

/** Installs a plugin, asking before it runs code or puts an end to another plugin. */
export const run: Subcommand = async (invocation) => {
  const { runtime, operands: [path], switches, print } = invocation;
  let isTrusted = switches.has("trust");
  const consent = async (): Promise<void> => {
    isTrusted ||= await askForTrust(invocation, path);
    if (!isTrusted) throw new InputError(message("error.notTrusted"), { file: path });
  };
  // Catalogs are read on first use, and by then an old version's files may be gone.
  runtime.translator.preload();
  const installed = await install(runtime, path, {
    consent,
    settle: (replacement) => settle(invocation, replacement),
  });
  dropWarnings(runtime, installed.opened.plugin.id);
  print(outcomeText(installed));
  return 0;
};

async function askForTrust(invocation: Invocation, path: string): Promise<boolean> {
  if (!canAsk(invocation)) return false;
  invocation.warn(message("plugin.codeWarning", { path }));
  return await confirm(invocation, message("plugin.askTrust"));
}

async function settle(invocation: Invocation, replacement: Replacement): Promise<string> {
  const { id, objections, beside } = replacement;
  if (invocation.switches.has("replace")) return id;
  const params = { plugin: id, reasons: listText(objections, "plugin.objection.both") };
  if (!canAsk(invocation)) {
    if (beside) return beside;
    throw new InputError(message("error.wouldReplace", params));
  }
  invocation.warn(message("plugin.inTheWay", params));
  if (beside && await confirm(invocation, message("plugin.askKeepBoth"), true)) return beside;
  if (await confirm(invocation, message("plugin.askReplace"))) return id;
  throw new InputError(message("error.notReplaced", { plugin: id }));
}

function canAsk({ runtime }: Invocation): boolean {
  const { input, output } = runtime.system.terminal.isTerminal;
  return input && output;
}

async function confirm({ runtime }: Invocation, question: Text, usual = false): Promise<boolean> {
  const { Confirm } = await import("@cliffy/prompt");
  return Confirm.prompt({ message: runtime.translator.translate(question), default: usual });
}

function outcomeText({ opened: { plugin, manifest }, replaced }: Installed): Message {
  const params = { plugin: plugin.id, contents: contentsText(contentsOf(plugin)) };
  if (!replaced) {
    return plugin.id === manifest.id
      ? message("plugin.added", params)
      : message("plugin.addedBeside", { ...params, other: manifest.id });
  }
  const [old, next] = [replaced.version, manifest.version].map((version) => version || "?");
  const versions = old === "?" && next === "?" ? "" : ` ${old} → ${next}`;
  const key = replaced.objections.length ? "plugin.replaced" : "plugin.upgraded";
  return message(key, { ...params, plugin: plugin.id + versions });
}
