// What pictures cost: the bytes of a step, the time from a key to its frame, the first picture, and
// memory. Arguments: a Sokoban file and a level number. Without them it plays a bundled level.
import { seededRandom } from "../../core/api/mod.ts";
import { App, piped } from "../support/app.ts";
import { percentiles, warehouse } from "../support/bench.ts";
import { fileWith } from "../support/folder.ts";
import { type Model, MODELS, repliesOf } from "../support/picture_terminal.ts";
import { Pty } from "../support/pty.ts";
import { KEY } from "../support/screen.ts";

const [path = "expert", level = "1"] = Deno.args;
const LEVEL = ["sokoban", path, "--level", level];
const TERMINALS = { kitty: MODELS.kitty, Sixel: MODELS.xterm };
const SCREEN = { cell: { width: 10, height: 20 }, size: { columns: 80, rows: 24 } };
const PICTURE = /_Ga=p|P0;1q[^#]{0,20}#/;
/** A glide is over by then. */
const GLIDE_MS = 170;

const random = seededRandom("bench");
const randomKey = () => "wasd"[random(4)];
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** On Linux this clock stands still while a process waits for a core, so that load counts for less. */
function clock(pid = Deno.pid): number {
  if (Deno.build.os !== "linux") return performance.now();
  const waited = () => Number(Deno.readTextFileSync(`/proc/${pid}/schedstat`).split(" ")[1]) / 1e6;
  const before = waited(), now = performance.now();
  return waited() === before ? now - before : clock(pid);
}

async function until(hasPicture: () => unknown) {
  for (const deadline = Date.now() + 10_000; !hasPicture(); await pause(5)) {
    if (Date.now() > deadline) throw new Error("No picture came.");
  }
}

async function start(args: string[], model: Model) {
  const reply = (written: string) => repliesOf({ ...SCREEN, model }, written);
  const app = await App.start(args, { reply, now: Date.now }, false);
  await until(() => PICTURE.test(app.output));
  return app;
}

/** A step's bytes are those of all frames of its glide. The moves are the start of a solution. */
async function bytesOfSteps(model: Model) {
  await using app = await start(LEVEL, model);
  const moves = await firstMoves(), bytes: Record<string, number[]> = { step: [], push: [] };
  for (const move of moves) {
    await app.send("awds"["lurd".indexOf(move.toLowerCase())]);
    await pause(GLIDE_MS);
    bytes[/[a-z]/.test(move) ? "step" : "push"].push(new TextEncoder().encode(app.output).length);
  }
  for (const kind in bytes) console.log(`  bytes of a ${kind}: ${percentiles(bytes[kind], 0)}`);
}

let solution: string | undefined;

async function firstMoves() {
  if (!solution) {
    const { out } = await piped(["solve", ...LEVEL], "", { now: Date.now });
    solution = out.match(/\b[lurd]{20,}\b/i)![0];
  }
  return solution.slice(0, Math.min(400, solution.length - 1));
}

async function timeKeys(
  args: string[],
  model: Model,
  nextKey: () => string,
  count: number,
  ms = 0,
) {
  await using app = await start(args, model);
  const times = [];
  for (let i = 0; i < count; i++) {
    const started = clock();
    await app.send(nextKey());
    times.push(clock() - started);
    if (ms) await pause(ms);
  }
  return percentiles(times, 2);
}

/** The real program, on a pseudo-terminal that answers for the model. */
function launch(args: string[], model: Model) {
  const times = { answered: 0, pictured: 0 };
  const game: Pty = new Pty(args, {
    reply(written) {
      if (PICTURE.test(written)) times.pictured ||= clock(game.pid);
      const replies = repliesOf({ ...SCREEN, model }, written);
      if (replies) times.answered ||= clock(game.pid);
      return replies;
    },
  });
  return { game, times };
}

async function firstPicture(args: string[], model: Model) {
  const waits = [];
  for (let run = 0; run < 9; run++) {
    const { game, times } = launch(args, model);
    await using _ = game;
    await until(() => times.pictured);
    waits.push(times.pictured - times.answered);
  }
  return percentiles(waits, 0);
}

async function heldKey(model: Model) {
  const { game, times } = launch(["sokoban", fileWith(warehouse(20))], model);
  await using _ = game;
  await until(() => times.pictured);
  for (let key = 0; key < 300; key++) {
    await pause(10);
    game.type("adda"[key % 4]);
  }
  const released = performance.now();
  await game.see("STEPS 300");
  return (performance.now() - released).toFixed(0);
}

/** Walks, scrolls and zooms all over the largest level, and gives the peak after each round. */
async function memory(model: Model) {
  const { game, times } = launch(["sokoban", fileWith(warehouse(256))], model);
  await using _ = game;
  await until(() => times.pictured);
  const peaks = [];
  for (let round = 0; round < 4; round++) {
    for (let key = 0; key < 500; key++) {
      game.type(key % 10 ? randomKey().repeat(1 + random(6)) : "+-"[random(2)]);
      await pause(15);
    }
    const status = Deno.readTextFileSync(`/proc/${game.pid}/status`);
    peaks.push(Math.round(Number(status.match(/VmHWM:\s*(\d+)/)![1]) / 1024));
  }
  return peaks.join(", ");
}

for (const [name, model] of Object.entries(TERMINALS)) {
  console.log(name);
  await bytesOfSteps(model);
  console.log(`  key to frame, ms: ${await timeKeys(LEVEL, model, randomKey, 3000)}`);
  console.log(`    with glides: ${await timeKeys(LEVEL, model, randomKey, 200, 90)}`);
  for (const pack of ["tutorial", "pyramid"]) {
    let key = 0;
    const arrows = [KEY.left, KEY.up, KEY.right, KEY.down];
    const nextKey = () => key++ % 20 ? arrows[random(4)] : KEY.tab;
    console.log(
      `    a piece in ${pack}: ${await timeKeys(["qpuzzler", pack], model, nextKey, 400)}`,
    );
  }
  console.log(`  first reply to first picture, ms: ${await firstPicture(LEVEL, model)}`);
  console.log(`    Q-Puzzler: ${await firstPicture(["qpuzzler"], model)}`);
  console.log(
    `  a key held at 100 a second, ms from release to last frame: ${await heldKey(model)}`,
  );
  if (Deno.build.os === "linux") console.log(`  peak MB on 256×256: ${await memory(model)}`);
}
Deno.exit();
