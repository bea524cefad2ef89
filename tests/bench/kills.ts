// Kills the game at random moments of fast play, and checks what it had shown against what it saved.
// Every third time two copies play the same level, and are killed one after the other.
import { levelFile, type Message, seededRandom } from "../../core/api/mod.ts";
import { Match } from "../../core/play/match.ts";
import { Progress } from "../../core/storage/progress.ts";
import { Store } from "../../core/storage/store.ts";
import { sokoban } from "../../mod.ts";
import { fileWith, folderWith } from "../support/folder.ts";
import { Pty } from "../support/pty.ts";

const KILLS = Number(Deno.args[0] ?? 200);
/** A new data folder after this many kills keeps the collection, and so the start, small. */
const KILLS_PER_HOME = 20;
const LEVELS = 200;
const random = seededRandom("kills");
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** All are won by six steps right. The number is written into the wall, to make each different. */
function level(number: number) {
  const wall = number.toString(2).padStart(8, "0").replaceAll("0", "#").replaceAll("1", "*");
  return `##########\n#@     $.#\n##########\n#${wall}#\nTitle: L${number}\n`;
}

const text = Array.from({ length: LEVELS }, (_, i) => level(i + 1)).join("\n");
const path = fileWith(text);
const { levels } = await sokoban.read(levelFile("kills", text));

/** Starts a copy, and gives a function that plays it until it is killed. */
async function start(home: string, solved: Set<number>) {
  const game = new Pty(["sokoban", path], { home });
  await game.see("DELIVER");
  const { pid } = game;
  const last = { level: 0, steps: 0 };
  let isWon = false;
  game.screen.terminal.onWriteParsed(() => {
    const screen = game.screen.text();
    const [, level, steps] = screen.match(/ L(\d+)\n(?:[^]*STEPS (\d+))?/) ?? [];
    // A half-drawn frame may have the next title above the last win, so only a new win counts.
    if (level && !isWon && screen.includes("SOLVED")) solved.add(Number(level));
    isWon = screen.includes("SOLVED");
    if (steps) Object.assign(last, { level: Number(level), steps: Number(steps) });
  });
  return async () => {
    await using _ = game;
    const typing = setInterval(() => game.type(isWon ? "n" : "d"), 4);
    await pause(10 + random(290));
    Deno.kill(pid, "SIGKILL");
    clearInterval(typing);
    await game.see("exit 137");
    return { ...last, complained: /damaged|cannot be/.test(game.screen.text()) };
  };
}

const total = { pairs: 0, solved: 0, lostWins: 0, lostMoves: 0, unreadable: 0 };
let home = "";
const solved = new Set<number>();
for (let kill = 0; kill < KILLS; kill++) {
  if (kill % KILLS_PER_HOME === 0) {
    home = folderWith();
    solved.clear();
  }
  const before = solved.size;
  const copies = [await start(home, solved)];
  if (kill % 3 === 2) copies.push(await start(home, solved));
  const shown = await Promise.all(copies.map((play) => play()));

  const warnings: Message[] = [];
  const progress = new Progress(new Store(home, (warning) => warnings.push(warning)), Date.now);
  const isSolved = (number: number) => progress.solutions(sokoban, levels[number - 1]).length > 0;
  const isSaved = ({ level, steps }: { level: number; steps: number }) => {
    if (level === 0 || isSolved(level)) return true;
    const journal = progress.journal(sokoban, levels[level - 1]);
    return new Match(sokoban, levels[level - 1], Date.now, journal).history.moveCount >= steps;
  };
  progress.records(sokoban);
  total.pairs += copies.length - 1;
  total.solved += solved.size - before;
  total.lostWins += [...solved].filter((number) => !isSolved(number)).length;
  // Of two copies on one level, the one that moved last has the saved position.
  if (!shown.map(isSaved).some(Boolean)) total.lostMoves++;
  if (warnings.length > 0 || shown.some(({ complained }) => complained)) total.unreadable++;
  if ((kill + 1) % 100 === 0 || kill + 1 === KILLS) console.log(kill + 1, JSON.stringify(total));
}
Deno.exit(total.lostWins + total.lostMoves + total.unreadable === 0 && total.solved > 0 ? 0 : 1);
