// How long the statistics take with many solved levels, each with a saved game of 200 moves.
import { App, piped } from "../support/app.ts";
import { folderWith } from "../support/folder.ts";
import process from "node:process";

const LEVELS = Number(Deno.args[0] ?? 5000);
const home = folderWith();
const folder = `${home}/progress/sokoban`;
for (const part of ["saves", "solutions"]) Deno.mkdirSync(`${folder}/${part}`, { recursive: true });

const moves = "lurd".repeat(50);
const lines = [...moves].map((move, at) => JSON.stringify({ ms: at, change: { play: [move] } }));
for (let level = 0; level < LEVELS; level++) {
  const key = level.toString(16).padStart(16, "0");
  const title = `Level ${level * 7919 % LEVELS}`;
  const head = JSON.stringify({ version: 1, title, ms: 0, changes: [] });
  Deno.writeTextFileSync(`${folder}/saves/${key}.jsonl`, [head, ...lines, ""].join("\n"));
  const solution = {
    version: 1,
    title,
    board: Array(10).fill("#".repeat(12)),
    moves,
    scores: { moves: 200, pushes: level % 90 },
    assisted: false,
    ms: 200,
    date: "2030-01-15T12:00:00.000Z",
  };
  Deno.writeTextFileSync(`${folder}/solutions/${key}.0.json`, `${JSON.stringify(solution)}\n`);
}

async function measure(name: string, work: () => Promise<unknown>) {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(cpu);
  const wall = (performance.now() - start).toFixed(0);
  console.log(`${name}: ${wall} ms, ${((user + system) / 1000).toFixed(0)} ms of CPU`);
}

{
  await using app = await App.start([], { home });
  const { y } = app.screen.find("Statistics");
  await measure(`The page, ${LEVELS} levels`, () => app.send(`\x1b[<0;40;${y + 1}M`));
  app.screen.find("Level 0");
}
await measure("kirako stats", () => piped(["stats"], "", { home }));
await measure("kirako stats --json", () => piped(["stats", "--json"], "", { home }));
