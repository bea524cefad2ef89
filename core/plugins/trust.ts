import { InputError, type Message, message, type Problem } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { shownPath, STANDARD_INPUT } from "../library/level_file.ts";
import type { WorkerPool } from "../search/worker_pool.ts";
import { pluginFolderAt } from "./as_folder.ts";
import { staleModule } from "./check/build.ts";
import { openData, type OpenedPlugin, openPlugin, readManifest } from "./read_plugin.ts";

export interface TriedPlugin {
  readonly opened: OpenedPlugin;
  /** It holds code that was not allowed to run, so only its data is there. */
  readonly isCodeSkipped: boolean;
  /** Its module is older than the source. */
  readonly stale?: Problem;
}

interface Trial {
  readonly isTrusted: boolean;
  readonly warnings: Message[];
  readonly encoding?: string;
  /** With these, a worker tries the code first, so that an endless loop is reported. */
  readonly workers?: WorkerPool;
}

/**
 * A folder or a module is taken for its author's own. An archive is a download, as is all that comes
 * through a pipe, and needs consent.
 */
export async function openForTrial(
  runtime: Runtime,
  path: string,
  { isTrusted, warnings, encoding, workers }: Trial,
): Promise<TriedPlugin> {
  const consent = (): Promise<void> =>
    isTrusted || path !== STANDARD_INPUT
      ? Promise.resolve()
      : Promise.reject(new InputError(message("error.codeSkipped", { path: shownPath(path) })));
  const source = await pluginFolderAt(path, runtime, { encoding, consent, workers });
  const data = await openData(source, await readManifest(source), warnings);
  const isCodeSkipped = source.kind === "archive" && data.manifest.module !== undefined &&
    !isTrusted && !await askForTrust(runtime, message("plugin.codeWarningOnce", { path }), data);
  const opened = isCodeSkipped ? data : await openPlugin(source, data.manifest, warnings, workers);
  return { opened, isCodeSkipped, stale: staleModule(source, data.manifest) };
}

/** Where nobody can be asked, the answer is no. */
export async function askForTrust(
  runtime: Runtime,
  warning: Message,
  data?: OpenedPlugin,
): Promise<boolean> {
  if (!canPrompt(runtime)) return false;
  const { translator, system: { terminal } } = runtime;
  await translator.loadAll();
  // The plugin's own words come first, so that the last word before the question is ours.
  if (data) {
    const lines = (await import("./info.ts")).infoLines(data);
    terminal.write(`${lines.map((line) => translator.translate(line)).join("\n")}\n\n`);
  }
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
