import type { Message } from "../api/mod.ts";
import { Keymap } from "../keys/keymap.ts";
import { Translator } from "../language/translator.ts";
import { WorkerPool } from "../search/worker_pool.ts";
import { Settings } from "../settings/settings.ts";
import { Progress } from "../storage/progress.ts";
import { Store } from "../storage/store.ts";
import { isScripted, type System } from "../terminal/system.ts";
import type { Registry } from "./registry.ts";

/** Screens and subcommands share these services. */
export interface Runtime {
  readonly system: System;
  readonly registry: Registry;
  readonly translator: Translator;
  /** Everything that is stored lies in this folder. */
  readonly home: string;
  /** Most files are reached through `settings` and `progress`. */
  readonly store: Store;
  readonly settings: Settings;
  readonly keymap: Keymap;
  readonly progress: Progress;
  readonly workers: WorkerPool;
  /** These stop nothing and are waiting to be told. Whoever tells them takes them out. */
  readonly warnings: Message[];
}

export function createRuntime(system: System, registry: Registry, home: string): Runtime {
  const warnings: Message[] = [];
  const store = new Store(home, (warning) => warnings.push(warning));
  const settings = new Settings(store, { isStored: !isScripted(system) });
  const keymap = new Keymap(settings, registry);
  const translator = new Translator(
    registry.messages,
    system.random,
    registry.builtInMessages,
    (id) => keymap.nameOf(id),
  );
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
