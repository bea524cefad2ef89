import { type Message, message } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { pluginFolderAt } from "./as_folder.ts";
import { type OpenedPlugin, openPlugin, readManifest } from "./read_plugin.ts";

interface TriedPlugin {
  readonly opened: OpenedPlugin;
  /** It holds code that was not allowed to run, so only its data is there. */
  readonly isCodeSkipped: boolean;
}

/** A folder or a module is taken for its author's own. A zip is a download, and needs consent. */
export async function openForTrial(
  runtime: Runtime,
  path: string,
  { isTrusted, warnings, encoding }: { isTrusted: boolean; warnings: Message[]; encoding?: string },
): Promise<TriedPlugin> {
  const source = await pluginFolderAt(path, runtime, { encoding });
  const manifest = await readManifest(source);
  const isCodeSkipped = source.kind === "zip" && manifest.module !== undefined && !isTrusted &&
    !await askForTrust(runtime, message("plugin.codeWarningOnce", { path }));
  const allowed = isCodeSkipped ? { ...manifest, module: undefined } : manifest;
  return { opened: { ...await openPlugin(source, allowed, warnings), manifest }, isCodeSkipped };
}

/** Where nobody can be asked, the answer is no. */
export async function askForTrust(runtime: Runtime, warning: Message): Promise<boolean> {
  if (!canPrompt(runtime)) return false;
  await runtime.translator.loadAll();
  return await confirm(runtime, message("plugin.askTrust"), { after: warning });
}

export function canPrompt({ system }: Runtime): boolean {
  return system.terminal.isTerminal.input && system.terminal.isTerminal.output;
}

export async function confirm(
  { system, translator }: Runtime,
  question: Message,
  { after, usual = false }: { after?: Message; usual?: boolean } = {},
): Promise<boolean> {
  // Standard error may be redirected, and a question must never come without its reason.
  if (after) system.terminal.write(`${translator.translate(after)}\n`);
  const { Confirm } = await import("@cliffy/prompt");
  const [active, inactive] = ["plugin.yes", "plugin.no"].map((key) =>
    translator.translate(message(key))
  );
  return Confirm.prompt({
    message: translator.translate(question),
    default: usual,
    active,
    inactive,
  });
}
