/**
 * Times `kirako levels sokoban PATH`, and the same for a file with ten times the levels.
 *
 *     deno task bench reading [PATH...]
 *
 * @module
 */
import { openLevelFile } from "../../core/library/level_file.ts";
import { readCollection } from "../../games/sokoban/formats/read.ts";

const RUNS = 7;
const ROOT = new URL("../../", import.meta.url);
const ROOM = "; A room\n\n#######\n#     #\n# @$. #\n#     #\n#######\n\n";

async function medianMs(action: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    await action();
    times.push(performance.now() - start);
  }
  return Math.round(times.sort((a, b) => a - b)[RUNS >> 1]);
}

/** In XML the levels are repeated inside the one document. */
function tenfold(text: string): string {
  const levels = text.match(/<Level\b[^]*<\/Level>/)?.[0];
  return levels ? text.replace(levels, () => levels.repeat(10)) : `${text}\n\n`.repeat(10);
}

async function measure(name: string, path: string, home: string): Promise<void> {
  const read = async () => readCollection(await openLevelFile(path));
  const list = async () => {
    const { success } = await new Deno.Command(Deno.execPath(), {
      args: ["run", "-A", "mod.ts", "levels", "sokoban", path],
      cwd: ROOT,
      env: { KIRAKO_HOME: home },
      stderr: "inherit",
    }).output();
    if (!success) throw new Error(`Could not list ${path}`);
  };
  const { levels } = await read();
  const kilobytes = Math.round((await Deno.stat(path)).size / 1000);
  console.log(
    `${name}: ${kilobytes} kB, ${levels.length} levels, ` +
      `read in ${await medianMs(read)} ms, listed from a cold start in ${await medianMs(list)} ms`,
  );
}

const scratch = await Deno.makeTempDir();
try {
  const paths = [...Deno.args];
  if (paths.length === 0) {
    paths.push(`${scratch}/rooms.xsb`);
    await Deno.writeTextFile(paths[0], ROOM.repeat(2000));
  }
  for (const path of paths) {
    const { name, text } = await openLevelFile(path);
    await measure(name, await Deno.realPath(path), scratch);
    await Deno.writeTextFile(`${scratch}/tenfold`, tenfold(text));
    await measure(`${name} x 10`, `${scratch}/tenfold`, scratch);
  }
} finally {
  await Deno.remove(scratch, { recursive: true });
}
