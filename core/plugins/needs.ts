// What plugins need of each other: what they say in `requires`, and the games of their levels.
import * as v from "valibot";
import type { Plugin } from "../api/mod.ts";
import type { Registry } from "../app/registry.ts";
import type { Runtime } from "../app/runtime.ts";
import { installedIds, installedSource } from "./installed.ts";
import { readManifest } from "./open.ts";
import type { Manifest } from "./shapes.ts";
import { readText, writeInto } from "./source.ts";

/** Lists an installed plugin's games, because removing it must not run its code. */
const RECEIPT = ".games.json";
const receipt = v.object({ version: v.literal(1), games: v.array(v.string()) });

export function writeReceipt(folder: string, { games = [] }: Plugin): void {
  if (games.length === 0) return;
  writeInto(folder, RECEIPT, JSON.stringify({ version: 1, games: games.map(({ id }) => id) }));
}

/** Those of the ids that are neither a plugin's nor a game's. */
export function unmetNeeds(ids: readonly string[] = [], registry: Registry): string[] {
  return ids.filter((id) => !registry.has(id) && !registry.hasGame(id));
}

/** The installed plugins that need this one, or one of its games. */
export async function dependentsOf({ home, registry }: Runtime, id: string): Promise<string[]> {
  const manifests = new Map<string, Manifest | undefined>();
  for (const one of installedIds(home)) {
    manifests.set(one, await readManifest(installedSource(home, one)).catch(() => undefined));
  }
  const { module, levels = [] } = manifests.get(id) ?? {};
  // Without a receipt, the games are told from the levels that came with them.
  const games = !module ? [] : recordedGames(home, id) ??
    [id, ...levels.map(({ game }) => game)].filter((game) => !registry.isBuiltIn(`game:${game}`));
  const needsIt = ({ requires = [], levels = [] }: Partial<Manifest> = {}): boolean =>
    requires.includes(id) ||
    [...requires, ...levels.map(({ game }) => game)].some((game) => games.includes(game));
  return [...manifests.keys()].filter((other) => other !== id && needsIt(manifests.get(other)));
}

function recordedGames(home: string, id: string): string[] | undefined {
  try {
    return v.parse(receipt, JSON.parse(readText(installedSource(home, id), RECEIPT))).games;
  } catch {
    return undefined;
  }
}
