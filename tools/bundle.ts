/**
 * Bundles the command and its worker with all their libraries, for the npm package and the binary.
 * The bundle is split, so that a start reads only what its first frame needs.
 *
 *     deno task bundle
 *
 * @module
 */
import { fileURLToPath } from "node:url";

export const own = (name: string): string => fileURLToPath(new URL(`../${name}`, import.meta.url));

/** Writes `start.js`, `worker.js` and what they import. The folder must hold nothing else. */
export async function bundle(folder: string): Promise<void> {
  await Deno.remove(folder, { recursive: true }).catch(() => {});
  await run(Deno.execPath(), [
    "bundle",
    "--quiet",
    `--config=${own("deno.json")}`,
    // The Node builds of some libraries need more of `node:` than the binary's old Deno has.
    "--platform=browser",
    "--external=node:*",
    "--code-splitting",
    "--minify",
    `--outdir=${folder}`,
    own("mod.ts"),
  ]);
}

export async function run(
  command: string,
  args: string[],
  env?: Record<string, string>,
): Promise<void> {
  const { success } = await new Deno.Command(command, { args, env }).spawn().status;
  if (!success) throw new Error(`${command} ${args[0]} failed.`);
}

if (import.meta.main) await bundle(own("dist/bundle"));
