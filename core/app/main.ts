import config from "../../deno.json" with { type: "json" };
import { InputError, type Message, message, type Plugin, printableJson } from "../api/mod.ts";
import {
  type Arguments,
  checkArguments,
  type CommandTable,
  type Invocation,
  readArguments,
  type SubcommandInfo,
  UsageError,
} from "../cli/subcommand.ts";
import { crashText, problemText } from "../language/phrases.ts";
import type { CodePolicy } from "../plugins/load_installed.ts";
import { installedPlugins } from "../plugins/source.ts";
import { homeFolder } from "../storage/files.ts";
import { migrateAtStart } from "../storage/startup_migrations.ts";
import { isAboutWriting } from "../storage/store.ts";
import { denoSystem } from "../terminal/deno_system.ts";
import type { System } from "../terminal/system.ts";
import { applyGlobalFlags, chooseLanguage } from "./global_flags.ts";
import { Registry } from "./registry.ts";
import { createRuntime, type Runtime } from "./runtime.ts";
import { commandTable, SUBCOMMANDS, TAKEN_WORDS } from "./subcommands.ts";

/** The core knows no game, so its caller names the version and the built-in plugins. */
export interface Edition {
  readonly version: string;
  readonly builtIns: readonly Plugin[];
}

const EXIT_FAILURE = 1;
const EXIT_USAGE = 2;

/** Runs one command line and gives its exit code. */
export async function main(
  args: readonly string[],
  system: System,
  { version, builtIns }: Edition,
): Promise<number> {
  const registry = new Registry(builtIns, TAKEN_WORDS);
  const runtime = createRuntime(system, registry, homeFolder(system.env));

  let code: number;
  try {
    code = await runCommand(runtime, args, version);
  } catch (error) {
    await runtime.translator.loadAll();
    code = reportFailure(runtime, error);
  } finally {
    runtime.workers.close();
  }
  const isStored = reportTroubles(runtime);
  return code === 0 && !isStored ? EXIT_FAILURE : code;
}

async function runCommand(
  runtime: Runtime,
  args: readonly string[],
  version: string,
): Promise<number> {
  const early = readArguments(args);
  const policy = codePolicyFor(early), loader = () => import("../plugins/load_installed.ts");
  const present = early.switches.has("no-plugins") ? [] : installedPlugins(runtime.home);
  const installed = present.flatMap(({ id, isOn }) => isOn ? id : []);
  if (installed.length > 0) await (await loader()).loadInstalled(runtime, installed, policy);
  if (policy !== "skipped") await migrateAtStart(runtime, installed);
  // A zip may bring a question, which needs a language, and it may bring a language too.
  chooseLanguage(runtime, early.values.lang);
  for (const path of early.plugins.filter(Boolean)) {
    await (await loader()).tryPlugin(runtime, path, early.switches.has("trust"));
  }
  chooseLanguage(runtime, early.values.lang);
  await loadFor(runtime, early);
  const game = gameWord(early), off = present.flatMap(({ id, isOn }) => isOn ? [] : id);
  if (game && off.length > 0 && !runtime.registry.hasGame(game) && !TAKEN_WORDS.includes(game)) {
    const { recordedGames } = await import("../plugins/install.ts");
    const plugin = off.find((id) => id === game || recordedGames(runtime.home, id)?.includes(game));
    if (plugin) throw new InputError(message("error.pluginOff", { plugin }));
  }
  const table = commandTable(runtime.registry);
  const entry = entryFor(table, early);
  const given = readArguments(args, entry);
  const invocation = invocationOf(runtime, table, entry, given);
  applyGlobalFlags(runtime, given);
  if (given.switches.has("help") || given.words[0] === "help") {
    (await import("../cli/help.ts")).printHelp(invocation);
    return 0;
  }
  checkArguments(given, entry);
  if (!given.switches.has("version")) return await (await entry.load()).run(invocation);
  invocation.print(`kirako ${version}`);
  return 0;
}

/** A plugin whose code never returns must not stand in the way of finding, mending or removing it. */
function codePolicyFor({ words, switches }: Arguments): CodePolicy {
  const [command, action] = words.map((word) => word.toLowerCase());
  if (command === undefined && switches.has("version") && !switches.has("help")) return "skipped";
  if (command !== "plugin") return "run";
  return ["remove", "disable", "enable"].includes(action) ? "skipped" : "vetted";
}

/** Gives the word that stands where a game's name may. */
function gameWord({ words }: Arguments): string | undefined {
  const [word, next] = words.map((one) => one.toLowerCase());
  const subcommand = SUBCOMMANDS.find(({ name }) => name === word);
  if (word === "help" || subcommand?.operands?.[0] === "GAME") return next;
  return subcommand ? undefined : word;
}

/**
 * A first frame waits for one language and one game at most. Any other command gets them all, but of
 * the code that waits until it is needed, only that of the games which it names.
 */
async function loadFor({ registry, translator }: Runtime, given: Arguments): Promise<void> {
  const { words, values, switches } = given, word = words.at(0)?.toLowerCase();
  if (values.renderer) await registry.loadCode("renderers", [values.renderer.toLowerCase()]);
  if (switches.has("help") || word !== undefined && !registry.hasGame(word)) {
    const { needs = [] } = SUBCOMMANDS.find(({ name }) => name === word) ?? {};
    for (const kind of needs) await registry.loadCode(kind);
    const game = gameWord(given);
    await Promise.all([translator.loadAll(), registry.loadOpenGames(), registry.loadGame(game!)]);
  } else if (word === undefined) {
    await translator.loadCurrent();
  } else {
    const messages = registry.messagesFor(word);
    await Promise.all([translator.loadCurrent(messages), registry.loadToPlay(word)]);
  }
}

/** This is false if something could not be stored, which makes the exit code 1. */
function reportTroubles(runtime: Runtime): boolean {
  const losses = runtime.store.unstored();
  // The warning says that saving will be tried again, which is no longer true.
  const warnings = runtime.warnings.splice(0).filter((warning) => !isAboutWriting(warning));
  for (const trouble of [...warnings, ...losses]) complain(runtime, trouble);
  return losses.length === 0;
}

function entryFor(table: CommandTable, { words, unknownFlags }: Arguments): SubcommandInfo {
  const name = words[0] === "help" ? words[1] : words[0];
  const word = name?.toLowerCase();
  const entries = [...table.games, ...table.subcommands];
  const entry = entries.find((known) => known.name === word);
  // After an unknown flag the word may be that flag's value, so the flag takes the blame.
  if (entry || name === undefined || unknownFlags.length > 0) return entry ?? table.launcher;
  const choices = entries.map(({ name }) => name).sort().join(", ");
  throw new UsageError(message("error.unknownCommand", { name, choices }));
}

function invocationOf(
  runtime: Runtime,
  table: CommandTable,
  entry: SubcommandInfo,
  { words, values, switches }: Arguments,
): Invocation {
  const { system: { terminal }, translator } = runtime;
  return {
    runtime,
    table,
    entry,
    operands: words.slice(1),
    values,
    switches,
    print: (text) => terminal.write(`${translator.translate(text)}\n`),
    printJson: (value) => terminal.write(`${printableJson(value)}\n`),
    warn: (text) => terminal.writeError(`${translator.translate(text)}\n`),
  };
}

function reportFailure(runtime: Runtime, error: unknown): number {
  if (error instanceof InputError) {
    complain(runtime, problemText(error.problem), error.problem.cause);
  } else complain(runtime, error instanceof UsageError ? error.reason : crashText(error));
  return error instanceof UsageError ? EXIT_USAGE : EXIT_FAILURE;
}

function complain({ system, translator }: Runtime, text: Message, cause = text): void {
  const remedy = `${cause.key}.remedy`;
  const lines = [text, ...translator.has(remedy) ? [message(remedy, cause.params)] : []]
    .map((line) => translator.translate(translator.vary(line)));
  system.terminal.writeError(`kirako: ${lines.join("\n")}\n`);
}

/** Runs the `kirako` command in this process. `worker` is the module that serves search jobs. */
export async function start(builtIns: readonly Plugin[], worker: string): Promise<never> {
  const edition = { version: config.version, builtIns };
  // A read that is still pending on the terminal would keep the process alive.
  Deno.exit(await main(Deno.args, denoSystem(new URL(worker)), edition));
}
