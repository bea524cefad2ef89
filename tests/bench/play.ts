// How play feels: the time from a key to its finished frame, the bytes of a step, and idle cost.
// Arguments: a Sokoban file and a level number. Without them it builds an 80×80 warehouse.
import { seededRandom } from "../../core/api/mod.ts";
import { App } from "../support/app.ts";
import { percentiles, warehouse } from "../support/bench.ts";
import { fileWith, ROOM } from "../support/folder.ts";
import { Pty } from "../support/pty.ts";

const KEYS_TIMED = 5000;
const LONG_GAME = 100_000;
const options = { env: { COLORTERM: "truecolor" }, now: Date.now };
const random = seededRandom("bench");
const randomKey = () => "wasd"[random(4)];

async function timeKeys(app: App, nextKey: () => string, count = KEYS_TIMED) {
  const times = [];
  for (let i = 0; i < count; i++) {
    const started = performance.now();
    await app.send(nextKey());
    times.push(performance.now() - started);
  }
  return percentiles(times, 2);
}

async function keyToFrame() {
  const [path = fileWith(warehouse(80)), level = "1"] = Deno.args;
  await using app = await App.start(["sokoban", path, "--level", level], options, false);
  console.log(`key to frame, ms: ${await timeKeys(app, randomKey)}`);
  const steps = async () => {
    await app.send("\x0c");
    await app.screen.feed(app.output);
    return Number(app.screen.text().match(/STEPS (\d+)/)![1]);
  };
  while (await steps() < LONG_GAME) {
    await app.send(Array.from({ length: 1000 }, randomKey).join(""));
  }
  console.log(`  after ${LONG_GAME} moves: ${await timeKeys(app, randomKey)}`);
  console.log(`  undo there: ${await timeKeys(app, () => "u")}`);
}

/** Steps that say nothing, on bundled levels, which are drawn at the largest sizes. */
async function bytesOfSteps() {
  const bytes: Record<string, number[]> = { walk: [], push: [] };
  for (let level = 1; level <= 25; level++) {
    await using app = await App.start(["sokoban", "medium", "--level", String(level)], options);
    for (let i = 0; i < 80; i++) {
      const before = app.screen.lines();
      await app.send(i % 20 ? randomKey() : "r");
      const after = app.screen.lines();
      if (before[21] || after[21] || before[22] === after[22]) continue;
      const [was, is] = [before, after].map((lines) => lines[22].match(/PUSHES \d+/)![0]);
      bytes[was === is ? "walk" : "push"].push(new TextEncoder().encode(app.output).length);
    }
  }
  for (const kind in bytes) console.log(`bytes of a ${kind}: ${percentiles(bytes[kind], 0)}`);
}

async function browsing() {
  const path = fileWith(Array.from({ length: 5000 }, (_, i) => `Room ${i}\n${ROOM}`).join("\n"));
  await using app = await App.start(["sokoban", path], options, false);
  await app.send("b");
  let turn = 0;
  const nextKey = () => ["\x1b[6~", "r", "o", "\x15"][turn++ % 4];
  console.log(`paging and searching 5000 levels, ms: ${await timeKeys(app, nextKey, 400)}`);
}

async function realProcess() {
  await using game = new Pty(["sokoban", fileWith(ROOM)]);
  await game.see("STEPS 0");
  const started = performance.now();
  game.type("ws".repeat(500));
  await game.see("STEPS 1000");
  console.log(
    `1000 keys at once, ms to the last frame: ${(performance.now() - started).toFixed(0)}`,
  );
  const proc = (name: string) => Deno.readTextFileSync(`/proc/${game.pid}/${name}`);
  const cpuMs = () => Number(proc("schedstat").split(" ")[0]) / 1e6;
  const before = cpuMs();
  await new Promise((resolve) => setTimeout(resolve, 10_000));
  console.log(`idle with the clock running, CPU: ${((cpuMs() - before) / 100).toFixed(2)}%`);
  console.log(
    `resident, MB: ${(Number(proc("status").match(/VmHWM:\s*(\d+)/)![1]) / 1024).toFixed(0)}`,
  );
}

await keyToFrame();
await bytesOfSteps();
await browsing();
if (Deno.build.os === "linux") await realProcess();
Deno.exit();
