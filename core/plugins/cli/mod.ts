import { InputError, type Message, message } from "../../api/mod.ts";
import type { Runtime } from "../../app/runtime.ts";
import { type Invocation, runAction, type Subcommand } from "../../cli/subcommand.ts";
import { dependentsOf, switchPlugin, uninstall } from "../install.ts";
import { dropWarnings } from "../load_installed.ts";
import { installedIds } from "../source.ts";

/** Lists, installs, switches, removes, starts, checks and packs plugins. */
export const run: Subcommand = (invocation) =>
  runAction(invocation, {
    list: async (invocation) => (await import("./info.ts")).list(invocation),
    info: async (invocation) => (await import("./info.ts")).info(invocation),
    add: async (invocation) => (await import("./add.ts")).run(invocation),
    remove,
    disable,
    enable,
    new: async (invocation) => (await import("./new.ts")).run(invocation),
    check: async (invocation) => (await import("./check.ts")).run(invocation),
    pack: async (invocation) => (await import("./pack.ts")).run(invocation),
    merge: async (invocation) => (await import("./merge.ts")).run(invocation),
  }, ["new"]);

async function remove(invocation: Invocation): Promise<number> {
  const { runtime, print } = invocation, id = installedId(invocation);
  // The lines are worded first, since the plugin may be the very language of these words.
  const lines = [message("plugin.removed", { plugin: id }), ...await orphansOf(runtime, id)]
    .map((text) => runtime.translator.translate(text));
  await uninstall(runtime.home, id);
  dropWarnings(runtime, id);
  for (const line of lines) print(line);
  return 0;
}

async function disable(invocation: Invocation): Promise<number> {
  const { runtime, print } = invocation, id = installedId(invocation);
  switchPlugin(runtime.home, id, false);
  dropWarnings(runtime, id);
  [message("plugin.disabled", { plugin: id }), ...await orphansOf(runtime, id)].forEach(print);
  return 0;
}

function enable(invocation: Invocation): Promise<number> {
  const id = installedId(invocation);
  switchPlugin(invocation.runtime.home, id, true);
  invocation.print(message("plugin.enabled", { plugin: id }));
  return Promise.resolve(0);
}

function installedId({ runtime, operands: [name] }: Invocation): string {
  const id = installedIds(runtime.home).find((known) => known.toLowerCase() === name.toLowerCase());
  if (!id) throw new InputError(message("error.notInstalled", { name }));
  return id;
}

async function orphansOf(runtime: Runtime, id: string): Promise<Message[]> {
  const ids = await dependentsOf(runtime, id);
  return ids.length ? [message("plugin.orphans", { count: ids.length, ids: ids.join(", ") })] : [];
}
