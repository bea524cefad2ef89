// What the builders, the benchmarks and the packaging tests share.
import { fileURLToPath } from "node:url";

/** The absolute path of one of the project's files. */
export const own = (name: string): string => fileURLToPath(new URL(`../${name}`, import.meta.url));

/** Runs a program to a successful end, and gives what it printed. Its errors show as they come. */
export async function run(
  command: string,
  args: string[],
  env?: Record<string, string>,
): Promise<string> {
  const { success, stdout } = await new Deno.Command(command, { args, env, stderr: "inherit" })
    .output();
  if (!success) throw new Error(`${command} ${args[0]} failed.`);
  return new TextDecoder().decode(stdout);
}
