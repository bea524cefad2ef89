// How long the statistics and the level browser take with many levels, each with three solutions
// and a saved game of 200 moves. The store is filled by an import, so any release can be measured.
import process from "node:process";
import { App, piped } from "../support/app.ts";
import { fileWith, folderWith } from "../support/folder.ts";

const LEVELS = Number(Deno.args[0] ?? 5000);
const RUNS = 5;
const home = folderWith();

/** Alcoves below the room spell out its number, so no two are one puzzle. Each solution is the best of its kind. */
function level(number: number) {
  const walls = number.toString(2).padStart(16, "0").replaceAll("0", " ").replaceAll("1", "#");
  const room = ["#", "#", "#@$", "#  ."].map((row) => `${row.padEnd(17)}#`);
  const board = ["#".repeat(18), ...room, `#${walls}#`, "#".repeat(18)];
  const solutions = [["own, helped", 98], ["own", 99], ["", 97]] as const;
  return [
    `Level ${number * 7919 % LEVELS}`,
    board.join("\n"),
    ...solutions.map(([marks, detours]) =>
      `Solution\n${"ud".repeat(detours)}RurD\nMarks: ${marks}`
    ),
  ].join("\n\n");
}

const path = fileWith(Array.from({ length: LEVELS }, (_, number) => level(number)).join("\n\n"));
const hasMine = (await piped(["import", "--help"])).out.includes("--mine");
console.log(
  (await piped(["import", "sokoban", path, ...hasMine ? ["--mine"] : []], "", { home })).out,
);

const folder = `${home}/progress/sokoban`;
Deno.mkdirSync(`${folder}/saves`);
const lines = [..."ud".repeat(100)].map((move, ms) => ({ ms, change: { play: [move] } }));
const saved = [{ version: 2, title: "", ms: 0, changes: [] }, ...lines]
  .map((line) => `${JSON.stringify(line)}\n`).join("");
for (const { name } of Deno.readDirSync(`${folder}/solutions`)) {
  Deno.writeTextFileSync(`${folder}/saves/${name.split(".")[0]}.jsonl`, saved);
}

const times = new Map<string, { wall: number; cpu: number }[]>();

async function measure<T>(name: string, work: () => Promise<T>) {
  const [start, before] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  const time = { wall: performance.now() - start, cpu: (user + system) / 1000 };
  times.set(name, [...times.get(name) ?? [], time]);
  return result;
}

for (let run = 0; run < RUNS; run++) {
  {
    await using app = await App.start([], { home });
    const { y } = app.screen.find("Statistics");
    await measure("The statistics page", () => app.send(`\x1b[<0;40;${y + 1}M`));
    app.screen.find("Level 0");
  }
  await measure("kirako stats", () => piped(["stats"], "", { home }));
  await measure("kirako stats --json", () => piped(["stats", "--json"], "", { home }));
  await using app = await App.start(["sokoban", path, "--level", "1"], { home }, false);
  await measure("Opening the browser", () => app.send("b"));
  await measure("100 pages of the browser", () => app.send(...Array(100).fill("\x1b[6~")));
}

for (const [name, runs] of times) {
  const [wall, cpu] = (["wall", "cpu"] as const)
    .map((kind) => runs.map((run) => run[kind]).sort((a, b) => a - b)[RUNS >> 1].toFixed(0));
  console.log(`${name}: ${wall} ms, ${cpu} ms of CPU`);
}
