import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { History } from "../../../core/play/history.ts";
import { Match } from "../../../core/play/match.ts";
import { isRecord, parText } from "../../../core/solutions/scores.ts";
import { type Game, type Message, sokoban } from "../../../mod.ts";
import { App, piped } from "../../support/app.ts";
import { fileWith, folderWith } from "../../support/folder.ts";

Deno.test("the best scores are those of solutions that were made", async () => {
  const home = folderWith();
  const path = fileWith("#######\n#     #\n#     #\n#@$   #\n#  .  #\n#######");
  for (const moves of ["RRurrdLulD", "ududududRurD"]) {
    await piped(["sokoban", path], moves, { home });
  }
  const { out } = await piped(["stats"], "", { home });
  assertStringIncludes(out, "10 moves, 4 pushes or 12 moves, 2 pushes");
});

Deno.test("par is named for the metric that made it", () => {
  const par = { moves: 82, pushes: 23 };
  const said = (moves: number, pushes: number) => parText(sokoban, { moves, pushes }, par);
  assertEquals([said(82, 23).key, said(97, 25).key], ["won.par", "score.par"]);
  assertEquals(said(97, 23).params!.made as Message, {
    key: "sokoban.metric.pushes",
    params: { count: 23 },
  });
});

Deno.test("a record beats every earlier solution in some metric", () => {
  const earlier = [{ moves: 25, pushes: 8 }, { moves: 31, pushes: 6 }].map((scores) => ({
    ...{ title: "", moves: "", origin: "own" as const, ms: 0, date: "" },
    scores,
  }));
  assertEquals(
    [[26, 7], [40, 5], [24, 9]].map(([moves, pushes]) => isRecord({ moves, pushes }, earlier)),
    [false, true, true],
  );
});

Deno.test("a move that does not count is saved and undone, but not scored", () => {
  const game: Game<null, number> = {
    id: "tally",
    read: () => ({ levels: [] }),
    start: () => 0,
    apply: (state, move) => ({ state: state + 1, counts: move !== "note" }),
    isWon: () => false,
    view: () => ({ board: [], status: [] }),
  };
  const match = new Match(game, { board: [], puzzle: null }, () => 0);
  match.play(["note"]);
  assertEquals(match.scores, { moves: 0 });
  assert(match.restart());
  match.play(["step", "note", "step"]);
  const restored = History.restore(game, 0, match.history.changes());
  assertEquals([restored.moveCount, restored.moves()], [2, ["step", "note", "step"]]);
});

Deno.test("long statistics scroll to their last row", async () => {
  const home = folderWith();
  const folder = `${home}/progress/sokoban/saves`;
  Deno.mkdirSync(folder, { recursive: true });
  for (let level = 1; level <= 310; level++) {
    const title = `Level ${level} has a title so long that it takes two lines`;
    const saved = JSON.stringify({ version: 1, title, ms: 0, changes: [{ play: ["r"] }] });
    Deno.writeTextFileSync(`${folder}/${String(level).padStart(16, "0")}.jsonl`, saved);
  }
  await using app = await App.start([], { home });
  await app.send(`\x1b[<0;40;${app.screen.find("Statistics").y + 1}M`);
  app.screen.find("Level 1 has");
  await app.send("\x1b[F");
  const { y } = app.screen.find("Level 310 has");
  assertStringIncludes(app.screen.lines()[y + 1], "two lines");
});
