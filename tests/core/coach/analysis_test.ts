// Any winning line has to do as the coach's start.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { Analysis, runningOn } from "../../../core/coach/analysis.ts";
import { walkthrough } from "../../../core/coach/walkthrough.ts";
import { playMoves } from "../../../core/play/moves.ts";
import { searchWith, solve } from "../../../core/search/jobs.ts";
import { levelFile, seededRandom, sokoban } from "../../../mod.ts";
import { randomRooms } from "../../games/sokoban/solver/support.ts";
import { piped } from "../../support/app.ts";
import { fileWith, ROOM } from "../../support/folder.ts";

const wins = (start: unknown, moves: readonly string[]) =>
  sokoban.isWon(playMoves(sokoban, start, moves).state as never);

/** Walks about at random, never into a loss, and then takes the solver's way. */
async function wanderingWin(start: unknown, random: (below: number) => number) {
  const moves: string[] = [];
  let state = start, rest = await solve(sokoban, start);
  for (let left = 150; left > 0 && rest.status === "solved"; left--) {
    const step = playMoves(sokoban, state, ["lurd"[random(4)]]);
    if (wins(step.state, [])) continue;
    if (/[LURD]/.test(step.moves.join(""))) {
      if ((await solve(sokoban, step.state)).status !== "solved") continue;
    }
    moves.push(...step.moves);
    state = step.state;
  }
  rest = await solve(sokoban, state);
  return rest.status === "solved" ? [...moves, ...rest.moves] : undefined;
}

Deno.test("a wandering win is streamlined, and explained to its end", async () => {
  const random = seededRandom("wandering"), search = searchWith({});
  let tried = 0;
  for (const { rows, position } of randomRooms("wandering", 240)) {
    const line = await wanderingWin(position, random);
    if (!line) continue;
    const name = `${rows.join("\n")}\n${line.join("")}`;
    assert(wins(position, (await sokoban.streamline!(position, line, search))!), name);
    const analysis = new Analysis(sokoban, position, [line.join("")]);
    const told = await walkthrough(analysis, runningOn(sokoban, search), position);
    assert(told.status === "solved" && wins(position, told.steps.flatMap((s) => s.moves)), name);
    tried++;
  }
  assert(tried > 40, `${tried}`);
});

Deno.test("hints, explain and solve start from a box that is pushed away and back", async () => {
  const file = fileWith("#######\n#  @  #\n#  *  #\n#######\n\nSolution\nldRurrdL\n");
  const explained = await piped(["explain", "sokoban", file]);
  assertEquals([explained.code, explained.err], [0, ""]);
  assertMatch(explained.out, /Get A to X[^]*X = [a-g]3/);
  for (const word of ["hint", "hint move", "solve"]) {
    const { out, err } = await piped(["sokoban", file], `${word}\n`);
    assert(!`${out}${err}`.includes("broke"), out);
  }
});

const FAULTY = {
  "throws": () => {
    throw new Error("out of order");
  },
  "stops short of the win": () => ["R"],
  "walks into a wall": () => [..."lllRurD"],
};

for (const [fault, streamline] of Object.entries(FAULTY)) {
  Deno.test(`if streamlining ${fault}, the line itself is used, and not tried again`, async () => {
    const [{ puzzle }] = (await sokoban.read(levelFile("room", ROOM))).levels;
    const game = { ...sokoban, streamline }, start = game.start(puzzle);
    const analysis = new Analysis(game, start, ["RurD"]);
    const found = await analysis.guide(runningOn(game, searchWith({})), start);
    assert("moves" in found);
    assertEquals([found.moves.join(""), found.isStreamlined], ["RurD", true]);
  });
}
