import type { Source } from "./source.ts";

/** Holds a folder for each installed plugin, named by its id. */
export function pluginsFolder(home: string): string {
  return `${home}/plugins`;
}

export function installedIds(home: string): string[] {
  try {
    return Array.from(Deno.readDirSync(pluginsFolder(home)))
      .filter(({ name, isFile }) => !isFile && !name.startsWith("."))
      .map(({ name }) => name)
      .sort();
  } catch {
    // Most players have no such folder.
    return [];
  }
}

export function installedSource(home: string, id: string): Source {
  const folder = `${pluginsFolder(home)}/${id}`;
  return { folder, prefix: `${folder}/` };
}
