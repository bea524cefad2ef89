import { InputError, message, type Text } from "../../api/mod.ts";
import { type Invocation, runAction, type Subcommand } from "../../cli/subcommand.ts";
import { failureText } from "../../language/phrases.ts";
import { contentsOf, contentsText } from "../contents.ts";
import { dependentsOf, uninstall, unmetNeeds } from "../install.ts";
import { dropWarnings, openInstalled } from "../load_installed.ts";
import { installedIds, pluginsFolder } from "../source.ts";

/** Lists, installs, removes, starts and checks plugins. */
export const run: Subcommand = (invocation) =>
  runAction(invocation, {
    list,
    merge: async (invocation) => (await import("./merge.ts")).run(invocation),
    add: async (invocation) => (await import("./add.ts")).run(invocation),
    remove,
    new: async (invocation) => (await import("./new.ts")).run(invocation),
    check: async (invocation) => (await import("./check.ts")).run(invocation),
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
    const { version, description, author, homepage, requires, module } = opened.manifest;
    const contents = contentsOf(opened.plugin);
    if (isJson) {
      const code = Boolean(module);
      printJson({ id, version, description, author, homepage, requires, code, ...contents });
      continue;
    }
    const name = version ? `${id} ${version}` : id;
    const params = { plugin: name, contents: contentsText(contents) };
    print(message(module ? "plugin.listedCode" : "plugin.listed", params));
    for (const remark of [description, homepage]) {
      if (remark) print(`  ${remark.replaceAll("\n", " ")}`);
    }
    const games = (opened.plugin.levels ?? []).map(({ game }) => game);
    const needs = unmetNeeds([...new Set([...requires ?? [], ...games])], runtime.registry);
    if (needs.length) print(message("plugin.listedNeeds", { ids: needs.join(", ") }));
  }
  if (ids.length && !isJson) print(message("plugin.folder", { path: pluginsFolder(runtime.home) }));
  return 0;
}

async function remove({ runtime, operands: [name], print }: Invocation): Promise<number> {
  const ids = installedIds(runtime.home);
  const id = ids.find((known) => known.toLowerCase() === name.toLowerCase());
  if (!id) throw new InputError(message("error.notInstalled", { name }));
  const dependents = await dependentsOf(runtime, id);
  // The lines are worded first, since the plugin may be the very language of these words.
  const lines = [
    message("plugin.removed", { plugin: id }),
    ...dependents.length
      ? [message("plugin.orphans", { count: dependents.length, ids: dependents.join(", ") })]
      : [],
  ].map((text) => runtime.translator.translate(text));
  await uninstall(runtime.home, id);
  dropWarnings(runtime, id);
  for (const line of lines) print(line);
  return 0;
}
