import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import {
  assertAmong,
  assertHas,
  emptyFolder,
  fixture,
  jsonLines,
  kirako,
  play,
  recorded,
} from "./kirako.ts";

const steps = (count: number) => ({ key: "sokoban.status.steps", params: { steps: count } });

Deno.test("levels, solve and verify keep their flags, JSON fields and exit codes", async () => {
  for (const { line, code, fields, rows } of recorded("commands")) {
    const result = await kirako(line.split(" "));
    const actual = jsonLines(result.out);
    assertHas({ line, code: result.code, rows: actual }, { line, code, rows });
    const missing = actual.flatMap((row, i) => fields[i].filter((name: string) => !(name in row)));
    assertEquals(missing, [], line);
  }
});

Deno.test("convert keeps its formats, and --mine adds the wins of a script", async () => {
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

Deno.test("the other subcommands and flags answer, and faults keep their exit codes", async () => {
  const cwd = emptyFolder(), home = emptyFolder();
  const codes = {
    "--version": 0,
    "solve -h": 0,
    "completions bash": 0,
    "daily qpuzzler --theme ascii --renderer plain": 0,
    "plugin new levels loft": 0,
    "plugin check loft --time-limit 60": 0,
    "plugin add loft": 0,
    "plugin remove loft": 0,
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

Deno.test("the typed words of play keep their meaning", async () => {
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
  const frames = await play(["sokoban", "rooms.sok"], ["hint", "hint", "solve"]);
  assertAmong(frames[1].status, steps(0));
  assertAmong(frames[1].marks, { kind: "hint" });
  assertAmong(frames[1].notices, { tone: "info" });
  assert(frames[2].board.join("").indexOf("$") !== frames[1].board.join("").indexOf("$"));
  const won = frames.find(({ screen }) => screen === "won");
  assertAmong([won.dialog.title], { key: "won.title" });
  assertAmong(won.dialog.lines, { key: "won.assisted" });
});

Deno.test("the typed words for screens and settings keep their meaning", async () => {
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

Deno.test("the words of the menus lead to the released packs", async () => {
  const frames = await play([], ["sokoban", "medium"]);
  assertEquals(frames.slice(0, 3).map(({ screen }) => screen), ["launcher", "game", "play"]);
  assertEquals(frames[2].board.map((row: string) => row.trimEnd()), recorded("sokoban")[35].board);
  assertHas((await play([], ["stats"]))[1], { screen: "statistics" });
  assertHas((await play([], ["qpuzzler", "endless"]))[2], { screen: "difficulty" });
  assertHas((await play([], ["qpuzzler", "daily"]))[2], { screen: "play" });
});

Deno.test("Q-Puzzler keeps its notation, its frames and its default file", async () => {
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
