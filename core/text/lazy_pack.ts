import type { Catalog, MessagePack } from "../messages.ts";

const loaders = new WeakMap<MessagePack, () => Promise<void>>();

/** A pack that is empty until `loadPacks` has read it, so that a start reads one language only. */
export function lazyPack(
  pack: Omit<MessagePack, "messages">,
  read: () => Promise<{ default: Catalog }>,
): MessagePack {
  let catalog: Catalog = {};
  const lazy = { ...pack, messages: () => catalog };
  loaders.set(lazy, async () => void (catalog = (await read()).default));
  return lazy;
}

export function isLazy(pack: MessagePack): boolean {
  return loaders.has(pack);
}

export async function loadPacks(packs: readonly MessagePack[]): Promise<void> {
  await Promise.all(packs.map((pack) => loaders.get(pack)?.()));
}
