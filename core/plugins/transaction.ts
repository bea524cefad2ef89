// Changes to the folder of installed plugins. Work folders start with a dot, so they never load.
import { installedIds, pluginsFolder } from "./installed.ts";
import { writing } from "./source.ts";

/** The steps of one change to one plugin. */
export interface Transaction {
  /** Where to write the new version. */
  readonly draft: string;
  /** Puts the draft in place of the installed version, if there is one. */
  commit(): void;
  remove(): void;
}

const WORK_FOLDER = /^\.(?<id>.+)\.\d+\.(?<kind>new|old)$/;

/** Runs a change under a lock, and cleans up after it and after any that was interrupted. */
export async function changePlugins<T>(
  home: string,
  id: string,
  change: (transaction: Transaction) => T | Promise<T>,
): Promise<T> {
  const folder = pluginsFolder(home);
  const target = `${folder}/${id}`;
  const [draft, aside] = ["new", "old"].map((kind) => `${folder}/.${id}.${Deno.pid}.${kind}`);
  const lock = writing(home, () => {
    Deno.mkdirSync(folder, { recursive: true });
    return Deno.openSync(`${folder}.lock`, { create: true, write: true });
  });
  const remove = (): void => writing(home, () => Deno.renameSync(target, aside));
  const commit = (): void => {
    if (installedIds(home).includes(id)) remove();
    writing(home, () => Deno.renameSync(draft, target));
  };
  try {
    // Some network drives have no locks, and installing there must still work.
    await lock.lock(true).catch(() => {});
    cleanUp(home);
    return await change({ draft, commit, remove });
  } finally {
    cleanUp(home);
    lock.close();
  }
}

/** An old version that still has its draft beside it was never replaced, so it is put back. */
function cleanUp(home: string): void {
  const folder = pluginsFolder(home);
  const names = Array.from(Deno.readDirSync(folder), ({ name }) => name);
  // In reverse, "old" comes before "new", so the draft outlives the decision that rests on it.
  for (const name of names.sort().reverse()) {
    const { id, kind } = name.match(WORK_FOLDER)?.groups ?? {};
    if (!id) continue;
    if (kind === "old" && names.includes(name.replace(/old$/, "new")) && !names.includes(id)) {
      writing(home, () => Deno.renameSync(`${folder}/${name}`, `${folder}/${id}`));
      continue;
    }
    try {
      Deno.removeSync(`${folder}/${name}`, { recursive: true });
    } catch {
      // It does no harm, and the next change tries again.
    }
  }
}
