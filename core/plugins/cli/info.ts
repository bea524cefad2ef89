import { InputError, message, type Text } from "../../api/mod.ts";
import type { Runtime } from "../../app/runtime.ts";
import type { Invocation, Subcommand } from "../../cli/subcommand.ts";
import { failureText } from "../../language/phrases.ts";
import { chosenEncoding } from "../../library/cli/operands.ts";
import { shownPath, STANDARD_INPUT } from "../../library/level_file.ts";
import { statOf } from "../../storage/files.ts";
import { pluginFolderAt } from "../as_folder.ts";
import { contentsText } from "../contents.ts";
import { contentsIn, infoJson, infoLines } from "../info.ts";
import { unmetNeeds } from "../install.ts";
import { dropWarnings, openInstalled, withCode } from "../load_installed.ts";
import { openData, type OpenedPlugin, readManifest } from "../read_plugin.ts";
import { installedPlugins, pluginsFolder } from "../source.ts";

export async function list({ runtime, switches, print, printJson }: Invocation): Promise<number> {
  const plugins = installedPlugins(runtime.home), isJson = switches.has("json");
  if (plugins.length === 0 && !isJson) print(message("plugin.none"));
  for (const { id, isOn } of plugins) {
    const { opened, failure } = await asInstalled(runtime, id);
    if (!opened || failure) {
      if (isJson) printJson({ id, enabled: isOn, error: runtime.translator.translate(failure!) });
      else print(message("plugin.listedBroken", { plugin: id, cause: failure! }));
      continue;
    }
    if (isJson) {
      printJson({ ...infoJson(opened), enabled: isOn });
      continue;
    }
    const { version, description, homepage, requires = [], module } = opened.manifest;
    const name = version ? `${id} ${version}` : id;
    const params = { plugin: name, contents: contentsText(contentsIn(opened)) };
    if (!isOn) print(message("plugin.listedOff", { plugin: name }));
    else print(message(module ? "plugin.listedCode" : "plugin.listed", params));
    for (const remark of [description, homepage]) {
      if (remark) print(`  ${remark.replaceAll("\n", " ")}`);
    }
    const games = (opened.plugin.levels ?? []).map(({ game }) => game);
    const needs = unmetNeeds([...new Set([...requires, ...games])], runtime.registry);
    if (needs.length && runtime.registry.has(id)) {
      print(message("plugin.listedNeeds", { ids: needs.join(", ") }));
    }
  }
  if (plugins.length && !isJson) {
    print(message("plugin.folder", { path: pluginsFolder(runtime.home) }));
  }
  return 0;
}

/** Shows an installed plugin or, if none has that name, a file. It runs no code that is not trusted. */
export const info: Subcommand = async (invocation) => {
  const { runtime, operands: [name], switches, print, printJson } = invocation;
  const installed = installedPlugins(runtime.home).find(({ id }) => id === name.toLowerCase());
  const { opened, failure } = installed
    ? await asInstalled(runtime, installed.id)
    : { opened: await asFile(invocation, name), failure: undefined };
  if (switches.has("json")) {
    const error = failure && runtime.translator.translate(failure);
    const known = opened ? infoJson(opened) : installed ? { id: installed.id } : { code: true };
    printJson({ ...known, enabled: installed?.isOn, error });
  } else {
    if (opened) infoLines(opened).forEach(print);
    else if (!installed) print(message("plugin.info.unknownCode", { file: shownPath(name) }));
    if (failure) print(message("plugin.info.failed", { text: failure }));
    else if (installed) print(message(installed.isOn ? "plugin.info.on" : "plugin.info.off"));
  }
  return failure ? 1 : 0;
};

/** Only code that this run has loaded already is asked what it holds. */
async function asInstalled(
  runtime: Runtime,
  id: string,
): Promise<{ opened?: OpenedPlugin; failure?: Text }> {
  const failure = runtime.warnings.find(({ params }) => params?.plugin === id)?.params?.cause;
  dropWarnings(runtime, id);
  try {
    const data = await openInstalled(runtime, id);
    const hasRun = runtime.registry.has(id) && !data.manifest.provides;
    return { opened: hasRun ? await withCode(runtime, data) : data, failure: failure as Text };
  } catch (error) {
    return { failure: failureText(error) };
  }
}

/** This gives nothing for a lone module, which has no manifest until it has run. */
async function asFile(invocation: Invocation, path: string): Promise<OpenedPlugin | undefined> {
  const { runtime, switches } = invocation, isTrusted = switches.has("trust");
  if (path !== STANDARD_INPUT && !/[\\/.]/.test(path) && !statOf(path)) {
    throw new InputError(message("error.notInstalled", { name: path }));
  }
  const refusal = new Error("A lone module is not run without consent.");
  try {
    const source = await pluginFolderAt(path, runtime, {
      encoding: chosenEncoding(invocation),
      consent: () => isTrusted ? Promise.resolve() : Promise.reject(refusal),
    });
    const data = await openData(source, await readManifest(source), []);
    return isTrusted ? await withCode(runtime, data) : data;
  } catch (error) {
    if (error !== refusal) throw error;
  }
}
