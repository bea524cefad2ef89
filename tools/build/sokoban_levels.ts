/**
 * Rebuilds the bundled Sokoban levels from their seeds. With `--check` it only compares.
 *
 *     deno task build sokoban-levels [--check] [FILE...]
 *
 * @module
 */
import { rebuild } from "../sokoban_levels/rebuild.ts";
import { splitLevels } from "../sokoban_levels/sok_blocks.ts";

const FOLDER = new URL("../../levels/sokoban/", import.meta.url);

const check = Deno.args.includes("--check");
const named = Deno.args.filter((arg) => arg !== "--check");
const bundled = [...Deno.readDirSync(FOLDER)].map(({ name }) => name).filter((name) =>
  name.endsWith(".sok")
);

for (const name of named.length > 0 ? named : bundled.sort()) {
  const path = named.length > 0 ? name : new URL(name, FOLDER);
  const before = Deno.readTextFileSync(path);
  const after = splitLevels(before).map(rebuild).join("\n\n") + "\n";
  console.log(`${name}: ${after === before ? "unchanged" : check ? "differs" : "rebuilt"}`);
  if (after === before) continue;
  if (check) Deno.exitCode = 1;
  else Deno.writeTextFileSync(path, after);
}
