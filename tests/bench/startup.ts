// The time to the first frame, beside an empty Deno script. Runs take turns, so load hits all alike.
// It measures the source, or else its argument: a compiled `kirako`, or a bundle's `mod.js`.
import { commandFor } from "../support/bench.ts";
import { fileWith, folderWith, SAMPLE } from "../support/folder.ts";

const ROUNDS = 21;
const kirako = commandFor(Deno.args[0]);
const play = (...args: string[]) => [...kirako, ...args, "--renderer", "pictures"];
const commands = {
  "empty script": [Deno.execPath(), "run", "--no-config", fileWith('console.log("")', "empty.ts")],
  "launcher": play(),
  "sokoban": play("sokoban"),
  "qpuzzler": play("qpuzzler"),
  "feladvany.txt": play("qpuzzler", folderWith(SAMPLE)),
};
const env = { KIRAKO_HOME: folderWith() };

async function toFirstOutput([program, ...args]: string[]) {
  const started = performance.now();
  const child = new Deno.Command(program, { args, env, stdin: "null", stdout: "piped" }).spawn();
  let ms = 0;
  for await (const _ of child.stdout) ms ||= performance.now() - started;
  if (!(await child.status).success) throw new Error(`failed: ${args.join(" ")}`);
  return ms;
}

const times = Object.values(commands).map((): number[] => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [i, command] of Object.values(commands).entries()) {
    times[i].push(await toFirstOutput(command));
  }
}
const medians = times.map((all) => all.sort((a, b) => a - b)[ROUNDS >> 1]);
Object.keys(commands).forEach((name, i) =>
  console.log(`${name}: ${medians[i].toFixed(0)} ms, ${(medians[i] / medians[0]).toFixed(1)}x`)
);
