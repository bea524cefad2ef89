import { Keymap } from "../keys/keymap.ts";
import type { Message } from "../messages.ts";
import type { Registry } from "./registry.ts";
import { WorkerPool } from "../solving/worker_pool.ts";
import { Progress } from "../storage/progress.ts";
import { Settings } from "../storage/settings.ts";
import { Store } from "../storage/store.ts";
import type { System } from "./system.ts";
import { Translator } from "../text/translator.ts";

/** The services that screens and subcommands share. */
export interface Runtime {
  readonly system: System;
  readonly registry: Registry;
  readonly translator: Translator;
  /** The folder for everything that is stored. */
  readonly home: string;
  /** Tells what was not stored. The files are reached through `settings` and `progress`. */
  readonly store: Store;
  readonly settings: Settings;
  readonly keymap: Keymap;
  readonly progress: Progress;
  readonly workers: WorkerPool;
  /** Troubles that stop nothing and are waiting to be told. Whoever tells them takes them out. */
  readonly warnings: Message[];
}

export function createRuntime(system: System, registry: Registry, home: string): Runtime {
  const warnings: Message[] = [];
  const store = new Store(home, (warning) => warnings.push(warning));
  const settings = new Settings(store);
  const keymap = new Keymap(settings, registry);
  const translator = new Translator(registry.messages, system.random, registry.builtInMessages);
  translator.nameAction = (id) => keymap.nameOf(id);
  return {
    system,
    registry,
    translator,
    home,
    store,
    settings,
    keymap,
    progress: new Progress(store, system.now),
    workers: new WorkerPool(system.startWorker, registry),
    warnings,
  };
}
