const ARROWS = ["left", "up", "right", "down"];

/** Clusters that people know in this order. */
const FAMILIAR = ["wasd", "zqsd", "hjkl"].flatMap((keys) => [keys, keys.toUpperCase()]);

/**
 * The keys of one action as they are listed, given those of each of its bindings. Keys that go
 * four ways count as one: `arrows`, `shift+arrows`, `wasd`.
 */
export function shownKeys(bindings: readonly (readonly string[])[]): string[] {
  const depth = Math.max(0, ...bindings.map((keys) => keys.length));
  const layers = Array.from(
    { length: depth },
    (_, at) => bindings.flatMap((keys) => keys[at] ?? []),
  );
  return layers.flatMap(joinWays);
}

function joinWays(keys: readonly string[]): readonly string[] {
  for (const modifier of ["", "shift+", "ctrl+", "alt+"]) {
    const arrows = ARROWS.map((arrow) => modifier + arrow);
    if (!arrows.every((arrow) => keys.includes(arrow))) continue;
    return [`${modifier}arrows`, ...keys.filter((key) => !arrows.includes(key))];
  }
  if (keys.length === 2 && keys[0] === "up" && keys[1] === "down") return ["arrows"];
  if (keys.length !== ARROWS.length || keys.some((key) => key.length > 1)) return keys;
  const familiar = FAMILIAR.find((cluster) => keys.every((key) => cluster.includes(key)));
  return [familiar ?? keys.toSorted().join("")];
}
