// What fifty installed data plugins add to the time to the first frame. The runs with and without
// them come in pairs, in alternating order, so load hits both alike.
// It measures the source, or else its argument: a compiled `kirako`, or a bundle's `mod.js`.
import { piped } from "../support/app.ts";
import { commandFor } from "../support/bench.ts";
import { folderWith } from "../support/folder.ts";

const PLUGINS = 50;
const PAIRS = 70;
const KINDS = ["levels", "messages", "theme"];
const [program, ...kirako] = commandFor(Deno.args[0]);

const bare = folderWith(), full = folderWith();
Deno.chdir(folderWith());
for (let i = 0; i < PLUGINS; i++) {
  for (const action of [["new", KINDS[i % KINDS.length]], ["add"]]) {
    const { code, err } = await piped(["plugin", ...action, `extra-${i}`], "", { home: full });
    if (code !== 0) throw new Error(err);
  }
}

async function toFirstFrame(words: string[], home: string) {
  const args = [...kirako, ...words, "--renderer", "ansi"];
  const options = { args, env: { KIRAKO_HOME: home }, stdin: "null", stdout: "piped" } as const;
  const started = performance.now();
  const child = new Deno.Command(program, options).spawn();
  let ms = 0;
  for await (const _ of child.stdout) ms ||= performance.now() - started;
  if (!(await child.status).success) throw new Error(`failed: ${args.join(" ")}`);
  return ms;
}

const sorted = (all: number[]) => all.toSorted((a, b) => a - b);
const median = (all: number[]) => sorted(all)[all.length >> 1];

/** Other processes only ever add time, so on a busy machine the quickest runs are the true ones. */
const undisturbed = (all: number[]) => median(sorted(all).slice(0, PAIRS / 10));

for (const words of [[], ["sokoban"], ["qpuzzler"]]) {
  const times = { [bare]: [] as number[], [full]: [] as number[] };
  for (let pair = 0; pair < PAIRS; pair++) {
    for (const home of pair % 2 ? [bare, full] : [full, bare]) {
      times[home].push(await toFirstFrame(words, home));
    }
  }
  const figures = (pick: typeof median) =>
    `${pick(times[bare]).toFixed(0)} ms + ${(pick(times[full]) - pick(times[bare])).toFixed(1)} ms`;
  console.log(
    `${["kirako", ...words].join(" ")}: median ${figures(median)}, ` +
      `quickest tenth ${figures(undisturbed)}`,
  );
}
