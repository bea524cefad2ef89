// What the manual shows of the command line works as it says.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { assertAmong, assertHas, emptyFolder, fixture, jsonLines, kirako, play } from "./kirako.ts";

const steps = (count: number) => ({ key: "sokoban.status.steps", params: { steps: count } });

const MANUAL = Deno.readTextFileSync(new URL("../../docs/command-line.md", import.meta.url));

Deno.test("each subcommand has the flags that the manual's synopsis gives it", async () => {
  const usages = MANUAL.split("```")[1].split("\n\n")[0].split(/^kirako /m)
    .filter((usage) => /^\w/.test(usage) && usage.includes("--"));
  assert(usages.length > 10);
  for (const usage of usages) {
    const name = usage.split(" ")[0].replace("GAME", "sokoban");
    const { out } = await kirako([name, "--help"]);
    assertEquals(usage.match(/--[\w-]+/g)!.filter((flag) => !out.includes(flag)), [], name);
  }
});

Deno.test("--json prints the fields that the manual names, with the right values and exit code", async () => {
  const home = emptyFolder(), scores = { moves: 4, pushes: 2 };
  const cases: [line: string, code: number, ...rows: object[]][] = [
    ["levels sokoban rooms.sok", 0, { index: 1, par: scores, solutions: 1, solved: false }, {
      index: 4,
      errorKey: "sokoban.error.boxesAndGoals",
      line: 27,
    }],
    ["levels qpuzzler two.txt", 0, { pieces: "qpuzzler" }],
    [
      "solve sokoban rooms.sok --optimal",
      1,
      { status: "solved", scores, moves: "RurD" },
      { index: 3, status: "unsolvable" },
      { index: 4, status: "invalid" },
    ],
    ["solve qpuzzler two.txt --count", 0, { status: "solved", count: 1 }],
    ["verify sokoban rooms.sok", 0, { solution: "Solution", status: "solved", ...scores }],
    ["verify sokoban rooms.sok --level 2 --moves rR", 1, { status: "unfinished", moves: 2 }],
    ["verify sokoban rooms.sok --level 2 --moves rRu", 1, { status: "illegal", at: 3, move: "u" }],
    ["optimize sokoban rooms.sok --level 1 --moves udRurD", 0, { scores, from: { moves: 6 } }],
    ["explain sokoban rooms.sok --level 1", 0, { index: 1, step: 1 }],
    ["import sokoban rooms.sok", 0, { kept: 1, newlySolved: 1, failed: [] }],
    ["solutions sokoban", 0, { origin: "imported", scores, best: ["moves", "pushes"] }],
    ["stats", 0, { game: "sokoban", solved: 1 }],
    ["keys", 0, { action: "undo" }],
  ];
  const printed = new Map<string, string[]>();
  for (const [line, code, ...expected] of cases) {
    const words = line.split(" "), result = await kirako([...words, "--json"], { home });
    const rows = jsonLines(result.out);
    assertEquals(result.code, code, line);
    assertAmong(rows, ...expected);
    printed.set(words[0], [...printed.get(words[0]) ?? [], ...rows.flatMap(Object.keys)]);
  }
  for (const [name, fields] of printed) {
    const cell = MANUAL.split("\n").find((row) => row.startsWith(`| \`${name}\``))!.split("|")[2];
    // Brackets hold values, and the fields after the first clause are not always there.
    const [usual] = cell.replace(/ \((?:[^()]|\(.*?\))*\)/g, "").split(/[;.]|, and |, as for /);
    const named = usual.match(/(?<=`)\w+(?=`)/g)!;
    assertEquals(named.filter((field) => !fields.includes(field)), [], name);
  }
});

Deno.test("a password opens a locked level", async () => {
  const [frame] = await play(["sokoban", "rooms.sok", "--password", "corridor"], []);
  assertEquals(frame.board[1], "#@ $ .#");
});

Deno.test("convert writes each format, and --mine adds the wins of a script", async () => {
  const home = emptyFolder();
  await play(["sokoban", "hall.xsb"], ["RRR"], { home });
  const convert = async (...flags: string[]) =>
    (await kirako(["convert", "sokoban", "hall.xsb", "--to", ...flags], { home })).out;
  assertMatch(await convert("sok", "--mine", "--level", "1"), /^#@\$ {2}\.#$[^]*^RRR$/m);
  assertStringIncludes(await convert("xsb"), "#######\n#     #\n#@$  .#\n");
  assertStringIncludes(await convert("rle"), "7#|#5-#|");
  assertStringIncludes(await convert("dat"), "7#|#5-#|");
  assertStringIncludes(await convert("slc"), "<L>#@$  .#</L>");
});

Deno.test("the other subcommands and flags answer, and faults have their exit codes", async () => {
  const cwd = emptyFolder(), home = emptyFolder();
  const codes = {
    "--version": 0,
    "solve -h": 0,
    "completions bash": 0,
    "daily qpuzzler --theme ascii --renderer plain": 0,
    "plugin new levels cellar": 0,
    "plugin check cellar --time-limit 60": 0,
    "plugin add cellar": 0,
    "plugin remove cellar": 0,
    "levels sokoban missing.sok": 1,
    "sokoban --password no-such-word": 2,
    "sokoban --level 99999": 2,
    "stats --no-such-flag": 2,
  };
  for (const [line, code] of Object.entries(codes)) {
    const result = await kirako(line.split(" "), { cwd, home });
    assertEquals(result.code, code, `${line}: ${result.err}`);
  }
  const piped = await kirako(["levels", "sokoban", "-", "--json"], {
    input: "#####\n#@$.#\n#####",
  });
  assertHas(jsonLines(piped.out), [{ index: 1, board: ["#####", "#@$.#", "#####"] }]);
});

Deno.test("the typed words of play do what the manual says", async () => {
  const script: [line: string, row: string][] = [
    ["r", "# @$ .#"],
    ["R", "#  @$.#"],
    ["undo", "# @$ .#"],
    ["redo", "#  @$.#"],
    ["restart", "#@ $ .#"],
    ["undo", "#  @$.#"],
    ["next", "#$@.#"],
    ["level 1", "#    #"],
    ["password corridor", "#@ $ .#"],
    ["back", "#    #"],
    ["password corridor", "#@ $ .#"],
    ["2r", "#  @$.#"],
  ];
  const lines = [...script.map(([line]) => line), "moves", "quit", "r"];
  const [, ...frames] = await play(["sokoban", "rooms.sok", "--level", "2"], lines);
  assertEquals(script.map(([line], i) => [line, frames[i].board[1]]), script);
  assertAmong(frames[script.length].notices, { text: "rR" });
  assert(!frames.some(({ screen }) => screen === "won"));
});

Deno.test("hint shows a step and then plays it, and solve plays the rest", async () => {
  const frames = await play(["sokoban", "rooms.sok"], ["hint move", "hint move", "solve"]);
  assertAmong(frames[1].status, steps(0));
  assertAmong(frames[1].marks, { kind: "hint" });
  assertAmong(frames[1].notices, { tone: "info" });
  assert(frames[2].board.join("").indexOf("$") !== frames[1].board.join("").indexOf("$"));
  const won = frames.find(({ screen }) => screen === "won");
  assertAmong([won.dialog.title], { key: "won.title" });
  assertAmong(won.dialog.lines, { key: "won.assisted" });
});

Deno.test("the typed words for screens and settings do what the manual says", async () => {
  const after = async (...lines: string[]) =>
    (await play(["sokoban", "rooms.sok"], lines))[lines.length];
  for (const screen of ["help", "levels", "settings"]) assertHas(await after(screen), { screen });
  assertHas(await after("menu"), { screen: "launcher" });
  const lines = ["lang hu", "theme light", "warnings", "RR", "replay"];
  const frames = await play(["sokoban", "rooms.sok"], lines);
  for (const frame of frames.slice(1, 4)) assertAmong(frame.notices, { key: "setting.changed" });
  assertHas(frames[4], { marks: [] });
  assertEquals(frames[5].notices.filter(({ tone }: { tone: string }) => tone === "bad"), []);
  assertAmong((await after("RR")).marks, { x: 4, y: 2, kind: "danger" });
});

Deno.test("the words of the menus lead to a pack, the statistics and the generators", async () => {
  const frames = await play([], ["sokoban", "packs", "medium"]);
  assertEquals(frames.slice(0, 4).map(({ screen }) => screen), [
    "launcher",
    "game",
    "path",
    "play",
  ]);
  const [first] = jsonLines((await kirako(["levels", "sokoban", "medium", "--json"])).out);
  assertEquals(frames[3].board.map((row: string) => row.trimEnd()), first.board);
  assertHas((await play([], ["stats"]))[1], { screen: "statistics" });
  assertHas((await play([], ["qpuzzler", "endless"]))[2], { screen: "difficulty" });
  assertHas((await play([], ["qpuzzler", "daily"]))[2], { screen: "play" });
});

Deno.test("Q-Puzzler reads its notation and its default file", async () => {
  const cwd = emptyFolder();
  Deno.copyFileSync(fixture("files/two.txt"), `${cwd}/feladvany.txt`);
  const frames = await play(["qpuzzler"], ["count", "i rr J1", "I", "I?", "K O j4"], { cwd });
  assertHas(frames[0], {
    screen: "play",
    labels: { columns: [..."abcdefghijk"], rows: [..."12345"] },
    panel: [{ id: "I" }, { id: "K", rows: ["KK", "KK"] }],
  });
  assertAmong(frames[1].notices, { key: "setting.changed" });
  const tops = frames.slice(2, 6).map(({ board }) => board[0].slice(-2));
  assertEquals([tops, frames[5].screen], [["II", "..", "II", "II"], "won"]);
});

Deno.test("plain prints the board as its file has it, and the counters", async () => {
  const { out } = await kirako(["sokoban", "hall.xsb"], { input: "R\n" });
  assertStringIncludes(out, "#######\n#     #\n# @$ .#\n#     #\n#######\n");
  assertMatch(out, /DELIVER 1\/1 +STEPS 1 +PUSHES 1/);
});

Deno.test("Sokoban opens the levels.dat of the current folder, in any letter case", async () => {
  const cwd = emptyFolder();
  const { out: text } = await kirako(["convert", "sokoban", "shed.sok", "--to", "dat"]);
  Deno.writeTextFileSync(`${cwd}/LEVELS.DAT`, text);
  const board = async (args: string[], where?: string) =>
    jsonLines((await kirako(["sokoban", ...args, "--renderer", "json"], { cwd: where })).out)[0]
      .board;
  assertEquals(await board([], cwd), await board(["shed.sok"]));
});
