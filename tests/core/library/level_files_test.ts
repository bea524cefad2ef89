import { assertEquals, assertMatch, assertRejects, assertStringIncludes } from "@std/assert";
import { type Game, InputError } from "../../../core/api/mod.ts";
import { Registry } from "../../../core/app/registry.ts";
import { createRuntime } from "../../../core/app/runtime.ts";
import { commandTable } from "../../../core/app/subcommands.ts";
import { type Subcommand, UsageError } from "../../../core/cli/subcommand.ts";
import { run as convert } from "../../../core/library/cli/convert.ts";
import { run as levels } from "../../../core/library/cli/levels.ts";
import { run as verify } from "../../../core/solutions/cli/verify.ts";
import type { System } from "../../../core/terminal/system.ts";
import { parseMoves } from "../../../games/sokoban/formats/notation.ts";
import { readCollection } from "../../../games/sokoban/formats/read.ts";
import { sokoban } from "../../../games/sokoban/game.ts";
import sokobanWords from "../../../games/sokoban/messages/en.ts";
import { apply, isWon, type Position, start } from "../../../games/sokoban/rules.ts";
import { catalog as coreWords } from "../../../plugins/messages/en/mod.ts";

const metrics = ({ pushes }: Position) => ({ pushes });
const rules = { id: "sokoban", read: readCollection, start, apply, isWon };
const game = { ...rules, parseMoves, metrics, writers: sokoban.writers } as unknown as Game;

const WORDS = {
  ...coreWords,
  ...sokobanWords,
  "at.fileLine": "{file}:{line}: {cause}",
  "text.list": "{first}, {second}",
  "metric.moves": "{count} moves",
  "sokoban.metric.pushes": "{count} pushes",
  "sokoban.refusal.wall": "Wall.",
  "sokoban.error.noPlayer": "No player.",
};

const SHED = `Collection: Shed
Author: X

15
#@ $.#
Password: secret

Solution
rr

Saved game
r

15
#@$.#

Lost
# $.#
`;

/** Runs a subcommand on a file. `solved` are the player's moves for the first level. */
async function kirako(
  subcommand: Subcommand,
  flags: Record<string, string | true> = {},
  { text = SHED, solved = "" } = {},
) {
  const home = await Deno.makeTempDir();
  const path = `${home}/shed.sok`;
  await Deno.writeTextFile(path, text);
  const registry = new Registry([{
    id: "test",
    api: 1,
    games: [game],
    messages: [{ id: "en", messages: WORDS }],
  }]);
  const runtime = createRuntime(
    { now: () => 0, random: () => 0, terminal: { isTerminal: {} } } as unknown as System,
    registry,
    home,
  );
  if (solved) {
    const solution = { title: "", moves: solved, origin: "own" as const, ms: 0 };
    const scores = { moves: solved.length, pushes: 1 };
    runtime.progress.addSolution(game, { board: ["#@ $.#"] }, { ...solution, scores });
  }
  const table = commandTable(registry);
  const out: string[] = [], err: string[] = [], json: Record<string, unknown>[] = [];
  try {
    const code = await subcommand({
      runtime,
      table,
      entry: table.launcher,
      operands: ["sokoban", path],
      values: flags as Record<string, string>,
      switches: new Set(Object.keys(flags).filter((flag) => flags[flag] === true)),
      print: (line) => out.push(...runtime.translator.translate(line).split("\n")),
      printJson: (value) => json.push(JSON.parse(JSON.stringify(value))),
      warn: (line) => err.push(runtime.translator.translate(line)),
    });
    return { code, out, err, json };
  } finally {
    await Deno.remove(home, { recursive: true });
  }
}

Deno.test("levels lists invalid levels too, and tells equal titles apart", async () => {
  const { code, out } = await kirako(levels, {}, { solved: "rR" });
  assertEquals(code, 0);
  assertEquals(out, [
    "Shed, by X",
    "  1  6x1  15  [solved]  [1 solution in the file]",
    "  2  5x1  15",
    "  3  5x1  Lost  [invalid: shed.sok:18: No player.]",
    "3 levels, 1 solved, 1 invalid",
  ]);
});

Deno.test("levels --json gives an object a level, and no password", async () => {
  const { json } = await kirako(levels, { json: true, level: "1" });
  assertEquals(json, [
    { index: 1, title: "15", board: ["#@ $.#"], author: "X", solutions: 1, solved: false },
  ]);
  const [lost] = (await kirako(levels, { json: true, level: "3" })).json;
  assertEquals([lost.index, lost.error, lost.line], [3, "shed.sok:18: No player.", 18]);
});

Deno.test("verify replays the file's solutions and counts pushes whatever the case", async () => {
  const { code, out } = await kirako(verify);
  assertEquals(code, 0);
  assertEquals(out, [
    'Level 1 "15", Solution: solved in 2 moves, 1 pushes',
    'Level 1 "15", Saved game: a saved game, after 1 moves, 0 pushes',
  ]);
  const failed = await kirako(verify, {}, { text: SHED.replace("Saved game", "Solution 2") });
  assertEquals([failed.code, failed.out.at(-1)], [1, "2 replayed: 1 solved, 1 unfinished"]);
});

Deno.test("verify --moves succeeds only on a win", async () => {
  const result = async (moves: string, level = "1") => {
    const { code, out } = await kirako(verify, { level, moves });
    return `${code} ${out.join().replace(/^Level.*?": /, "")}`;
  };
  assertEquals(await result("2R"), "0 solved in 2 moves, 1 pushes");
  assertEquals(await result("rur"), "1 move 2 (u) is illegal. Wall.");
  assertEquals(await result(""), "1 legal but unfinished after 0 moves, 0 pushes");
  assertStringIncludes(await result("rx"), '1 cannot be replayed. "x" is not a move');
  assertEquals(await result("r", "3"), "1 cannot be replayed. shed.sok:18: No player.");
});

Deno.test("verify --json names the first illegal move", async () => {
  const { json: [{ status, at, move, moves }] } = await kirako(verify, {
    level: "1",
    moves: "ru",
    json: true,
  });
  assertEquals([status, at, move, moves], ["illegal", 2, "u", 1]);
});

Deno.test("a level that starts solved needs a push and a way back", async () => {
  const text = "#######\n#     #\n#@*   #\n#######";
  assertEquals((await kirako(verify, { moves: "ud" }, { text })).code, 1);
  assertEquals((await kirako(verify, { moves: "RurrdL" }, { text })).code, 0);
});

Deno.test("verify says when it has nothing to go on", async () => {
  await assertRejects(() => kirako(verify, { moves: "r" }), UsageError, "movesNeedLevel");
  await assertRejects(() => kirako(verify, { level: "2" }), InputError, "nothingToVerify");
});

Deno.test("convert prints the file, and its losses apart", async () => {
  const { code, out, err } = await kirako(convert, { to: "DAT", level: "1-2" });
  assertEquals([code, out], [0, ["15;;secret;#@-$.#|", "15;;;#@$.#|"]]);
  assertEquals(err[0], "This format cannot hold solutions: left out of 1 level.");
});

Deno.test("convert --mine adds the player's solutions", async () => {
  const { out, err } = await kirako(convert, { to: "sok", level: "1", mine: true }, {
    solved: "rlrR",
  });
  assertMatch(out.join("\n"), /\n\nSolution \(4 moves, 1 pushes\)\nrlrR\n[^]*\n\nSolution\nrr\n/);
  assertEquals(err, []);
  assertEquals((await kirako(convert, { to: "sok", level: "1", mine: true })).err.length, 1);
});

Deno.test("convert needs a format that it knows", async () => {
  await assertRejects(() => kirako(convert), UsageError, "formatMissing");
  await assertRejects(() => kirako(convert, { to: "constructor" }), UsageError, "unknownFormat");
});

/** Runs the real program in a folder that holds the files. */
async function program(args: string[], files: Record<string, string>, input = "") {
  const cwd = await Deno.makeTempDir();
  const root = new URL("../../../", import.meta.url);
  try {
    for (const name in files) await Deno.writeTextFile(`${cwd}/${name}`, files[name]);
    const child = new Deno.Command(Deno.execPath(), {
      args: ["run", "-A", new URL("mod.ts", root).href, ...args, "--lang", "en"],
      cwd,
      env: { KIRAKO_HOME: `${cwd}/home` },
      stdin: "piped",
      stdout: "piped",
    }).spawn();
    await new Blob([input]).stream().pipeTo(child.stdin);
    const { code, stdout } = await child.output();
    return `${code} ${new TextDecoder().decode(stdout)}`;
  } finally {
    await Deno.remove(cwd, { recursive: true });
  }
}

Deno.test("a dash reads standard input", async () => {
  assertStringIncludes(await program(["levels", "sokoban", "-"], {}, SHED), "stdin, line 18: ");
});

Deno.test("without a path, the game's default file in the current folder is taken", async () => {
  const rows = ["eegggjjjj..", "aeeegcdddd.", "aaalgchhd..", "bblllcfhh..", "bbblccffh.."];
  assertEquals(
    await program(["verify", "qpuzzler", "--moves", "I RR j1\nK O j4"], {
      "FELADVANY.TXT": rows.join("\r\n"),
    }),
    "0 Level 1: solved in 2 moves\n",
  );
});
