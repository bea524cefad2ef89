import {
  InputError,
  levelFile,
  type LevelPack,
  type Message,
  message,
  type MessagePack,
  type Plugin,
  type Turn,
} from "../api/mod.ts";
import type { Provides } from "../app/registry.ts";
import { crashText, originTag } from "../language/phrases.ts";
import type { WorkerPool } from "../search/worker_pool.ts";
import * as shapes from "./code_shapes.ts";
import { catalog, requireKnownApi, validate } from "./shapes.ts";
import { type PluginFolder, readText } from "./source.ts";

/** A module that awaits something for ever must not keep everything else from starting. */
const LOAD_TIMEOUT_MS = 5000;

const MODULE_URL = /data:text\/javascript[^\s")]*/g;

let onUncaught: ((thrown: unknown) => void) | undefined;

/** Runs a plugin's module, and checks what it exports. What it throws later is a warning. */
export async function importModule(
  source: PluginFolder,
  name: string,
  warnings: Message[],
  { plugin = name, workers }: { plugin?: string; workers?: WorkerPool } = {},
): Promise<{ code: Plugin; module: string }> {
  const file = source.prefix + name;
  if (/\.[mc]?tsx?$/i.test(name)) throw new InputError(message("error.pluginTypeScript"), { file });
  // The compiled program can import a data URL, but no file.
  const bytes = new TextEncoder().encode(readText(source, name));
  // The address is all that a stack trace keeps, so it has the names in it.
  const module = `data:text/javascript;${originTag({ plugin, file: name })};base64,${
    btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
  }`;
  if (workers) await tryInWorker(workers, module, file);
  warnOfUncaughtErrors(warnings);
  const code = await withinTimeLimit(pluginIn(module, file), file);
  guardCommands(code, plugin);
  const messages = code.messages?.map((pack) => checkedMessages(pack, file));
  const levels = code.levels?.map((pack) => checkedLevels(pack, file));
  return { code: { ...code, messages, levels }, module };
}

/** A module is one file, so nothing is gained by leaving its lazy parts for later. */
async function pluginIn(module: string, file: string): Promise<Plugin> {
  const exported = (await import(module)).default;
  if (typeof exported !== "object" || !exported) {
    throw new InputError(message("error.pluginNoExport"), { file });
  }
  requireKnownApi(exported, file);
  validate(shapes.plugin, exported, file);
  const { lazyGames = [], ...plugin } = exported as Plugin;
  const loaded = await Promise.all(lazyGames.map((game) => game.load()));
  const messages = await Promise.all(
    (plugin.messages ?? []).map(async (pack) =>
      pack.load ? { ...pack, load: undefined, messages: await pack.load() } : pack
    ),
  );
  const whole = { ...plugin, games: [...plugin.games ?? [], ...loaded], messages };
  validate(shapes.plugin, whole, file);
  // A worker finds a lazy game by the id of its entry.
  const misnamed = lazyGames.find(({ id }, index) => id !== loaded[index].id);
  if (misnamed) throw new InputError(message("error.lazyGameId", { id: misnamed.id }), { file });
  return whole;
}

/**
 * A move that is not text would reach a game's rules and be refused in words that hide the cause.
 * The commands are changed in place, because a copy of a game would lose the methods of its class.
 */
function guardCommands({ commands = [], games = [] }: Plugin, plugin: string): void {
  for (
    const command of [
      ...commands,
      ...games.flatMap(({ controls }) => controls?.commands ?? []),
    ]
  ) {
    const run = command.run?.bind(command);
    if (!run) continue;
    Reflect.set(command, "run", (turn: Turn) => {
      const effect = run(turn);
      if ([...effect?.moves ?? []].every((move) => typeof move === "string")) return effect;
      throw new InputError(message("error.pluginMove", { plugin }));
    });
  }
}

/** Gives what a module's code threw, in one line, and the line of the module that threw it. */
export function thrownBy(thrown: unknown): { detail: string; line?: number } {
  const { message: text = thrown, stack = "" } = Object(thrown);
  const [, line] = `${text} ${stack}`.match(/data:text\/javascript[^\s:]*:(\d+):\d+/) ?? [];
  const detail = String(text).split("\n")[0].replace(MODULE_URL, "").replace(/ (at|from) \W*$/, "");
  return { detail, line: line ? Number(line) : undefined };
}

/** A throw in a timer or a forgotten promise would end the process with the terminal still raw. */
function warnOfUncaughtErrors(warnings: Message[]): void {
  if (!onUncaught) {
    for (const type of ["error", "unhandledrejection"]) {
      addEventListener(type, (event) => {
        event.preventDefault();
        onUncaught!("reason" in event ? event.reason : (event as ErrorEvent).error);
      });
    }
  }
  const told = new Set<string>();
  onUncaught = (thrown) => {
    const { detail } = thrownBy(thrown);
    if (!told.has(detail)) warnings.push(crashText(thrown));
    told.add(detail);
  };
}

async function withinTimeLimit(loading: Promise<Plugin>, file: string): Promise<Plugin> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<void>((resolve) => timer = setTimeout(resolve, LOAD_TIMEOUT_MS));
  const loaded = await Promise.race([loading, late]).catch((thrown) => {
    if (thrown instanceof InputError) throw thrown;
    const { detail, line } = thrownBy(thrown);
    throw new InputError(message("error.pluginCode", { detail }), { file, line });
  }).finally(() => clearTimeout(timer));
  if (loaded) return loaded;
  throw tooSlow(file);
}

/** Throws if the module does not finish loading. Any other fault is found again on this thread. */
async function tryInWorker(workers: WorkerPool, module: string, file: string): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const { promise: late, reject } = Promise.withResolvers<never>();
  const job = { kind: { name: "load" }, input: { module } };
  // The worker makes an offer when it has started, which on a busy machine takes a while.
  const running = workers.run(undefined, job, {
    onOffer: () => timer = setTimeout(() => reject(tooSlow(file)), LOAD_TIMEOUT_MS),
  });
  await Promise.race([running.done.catch(() => {}), late]).finally(() => {
    clearTimeout(timer);
    running.discard();
  });
}

function tooSlow(file: string): InputError {
  return new InputError(message("error.pluginSlow", { seconds: LOAD_TIMEOUT_MS / 1000 }), { file });
}

/** The player is shown this list before trusting the code, and nothing loads that is not on it. */
export function requireProvided(provides: Provides, code: Plugin, file: string): void {
  const found: Required<Provides> = {
    games: (code.games ?? []).map(({ id }) => id),
    renderers: (code.renderers ?? []).map(({ id }) => id),
    commands: (code.commands ?? []).map(({ name, id, help }) => name ?? id ?? help),
  };
  for (const kind of ["games", "renderers", "commands"] as const) {
    const [listed, actual] = [provides[kind] ?? [], found[kind]]
      .map((names) => JSON.stringify(names.toSorted()));
    if (listed === actual) continue;
    throw new InputError(message("error.provides", { kind, listed, actual }), { file });
  }
}

function checkedMessages(pack: MessagePack, file: string): MessagePack {
  const { messages } = pack;
  if (typeof messages !== "function") return pack;
  return {
    ...pack,
    messages() {
      const given = messages();
      validate(catalog, given, file);
      return given;
    },
  };
}

/** A module that was written without the kit has no `levelFile`, so `sibling` is filled in for it. */
function checkedLevels(pack: LevelPack, file: string): LevelPack {
  return {
    ...pack,
    async load() {
      const given = await pack.load();
      validate(shapes.levelFile, given, file);
      const { name, text, sibling } = levelFile(given.name, given.text);
      return { name, text, sibling: given.sibling?.bind(given) ?? sibling };
    },
  };
}
