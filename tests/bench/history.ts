/** Saves a game of 100,000 moves in 1,000 branches, and times opening it and a key. */
import { seededRandom } from "../../core/api/mod.ts";
import { isTip } from "../../core/play/history.ts";
import { Match } from "../../core/play/match.ts";
import { Progress } from "../../core/storage/progress.ts";
import { Store } from "../../core/storage/store.ts";
import { levelFile, sokoban } from "../../mod.ts";
import { App } from "../support/app.ts";
import { fileWith, folderWith, ROOM } from "../support/folder.ts";

const home = folderWith(), path = fileWith(ROOM), random = seededRandom("history");
const [level] = (await sokoban.read(levelFile("room", ROOM))).levels;
const journal = new Progress(new Store(home, console.log), Date.now).journal(sokoban, level);
const match = new Match(sokoban, level, Date.now, journal), { nodes } = match.history.tree;
for (let branch = 1; branch <= 1000; branch++) {
  match.go(nodes[random(nodes.length)]);
  while (nodes.length <= branch * 100) match.play(["lurd"[random(4)]]);
}
match.close();

const began = performance.now();
await using app = await App.start(["sokoban", path], { home }, false);
const opened = performance.now();
for (let round = 0; round < 250; round++) await app.send("w", "s", "u", "y");
const tips = nodes.filter(isTip).length, key = (performance.now() - opened) / 1000;
console.log(`${nodes.length} moves, ${tips} branches`);
console.log(`opened in ${(opened - began).toFixed(0)} ms; ${key.toFixed(2)} ms a key`);
