import { InputError, type Message, message, type Plugin } from "../../api/mod.ts";
import type { Invocation, Subcommand } from "../../cli/subcommand.ts";
import { listText } from "../../language/phrases.ts";
import { askEncoding, chosenEncoding } from "../../library/cli/operands.ts";
import { undecodedProblem } from "../../library/encoding.ts";
import { shownPath } from "../../library/level_file.ts";
import type { Consent } from "../as_folder.ts";
import { contentsOf, contentsText, kindsIn } from "../contents.ts";
import { install, type Installed } from "../install.ts";
import { dropWarnings } from "../load_installed.ts";
import type { Replacement } from "../replacement.ts";
import { installedPlugins } from "../source.ts";
import { askForTrust, canPrompt, confirm } from "../trust.ts";

/** Installs a plugin, asking before it runs code or puts an end to another plugin. */
export const run: Subcommand = async (invocation) => {
  const { runtime, operands: [path], switches, print } = invocation;
  let isTrusted = switches.has("trust");
  const consent: Consent = async (data) => {
    isTrusted ||= await askForTrust(runtime, message("plugin.codeWarning", { path }), data);
    if (!isTrusted) throw new InputError(message("error.notTrusted"), { file: shownPath(path) });
  };
  // Catalogs are read on first use, and by then an old version's files may be gone.
  runtime.translator.preload();
  const off = installedPlugins(runtime.home).flatMap(({ id, isOn }) => isOn ? [] : id);
  const installed = await install(runtime, path, {
    consent,
    replaces: (replacement, newcomer) => replaces(invocation, replacement, newcomer),
    encoding: chosenEncoding(invocation),
    async askEncoding(undecoded) {
      const answer = await askEncoding(invocation, undecoded),
        problem = undecodedProblem(undecoded);
      if (!answer) throw new InputError(problem.cause, problem);
      return answer;
    },
  });
  const { id } = installed.plugin;
  dropWarnings(runtime, id);
  print(outcomeText(installed));
  if (off.includes(id)) print(message("plugin.enabled", { plugin: id }));
  const skinned = installed.plugin.themes?.find(({ skin }) => skin);
  if (skinned) print(message("plugin.skinUse", { theme: skinned.id }));
  if (installed.manifest.module) print(message("plugin.holdsCode"));
  return 0;
};

async function replaces(
  { runtime, switches }: Invocation,
  { id, objections, isOther }: Replacement,
  newcomer: Plugin,
): Promise<boolean> {
  if (switches.has("replace")) return true;
  // Levels and themes stay apart, but two packs for one language mix, which not everybody wants.
  const wouldMix = objections.length > 0 && String(kindsIn(contentsOf(newcomer))) === "languages";
  if (isOther && !(wouldMix && canPrompt(runtime))) return false;
  const params = { plugin: id, reasons: listText(objections, "plugin.objection.both") };
  if (!canPrompt(runtime)) throw new InputError(message("error.wouldReplace", params));
  const after = message("plugin.inTheWay", params);
  if (isOther && await confirm(runtime, message("plugin.askKeepBoth"), { after, usual: true })) {
    return false;
  }
  if (await confirm(runtime, message("plugin.askReplace"), isOther ? {} : { after })) return true;
  throw new InputError(message("error.notReplaced", { plugin: id }));
}

function outcomeText({ plugin, manifest, namesake }: Installed): Message {
  const params = { plugin: plugin.id, contents: contentsText(contentsOf(plugin)) };
  if (!namesake) return message("plugin.added", params);
  if (namesake.id !== plugin.id) {
    return message("plugin.addedBeside", { ...params, other: namesake.id });
  }
  const [old, next] = [namesake.version, manifest.version].map((version) => version || "?");
  const versions = old === next ? "" : ` ${old} → ${next}`;
  const key = namesake.objections.length || namesake.isOther
    ? "plugin.replaced"
    : "plugin.upgraded";
  return message(key, { ...params, plugin: plugin.id + versions });
}
