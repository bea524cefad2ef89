import { assertEquals } from "@std/assert";
import { levelFile, qpuzzler, sokoban } from "../../mod.ts";
import { assertHas, jsonLines, kirako, play, recorded } from "./kirako.ts";

for (const game of ["sokoban", "qpuzzler"]) {
  Deno.test(`the released levels of ${game} keep their numbers, packs and boards`, async () => {
    const rows = jsonLines((await kirako(["levels", game, "--json"])).out);
    for (const { password: _, ...level } of recorded(game)) assertHas(rows[level.index - 1], level);
  });
}

Deno.test("every released password opens its level", async () => {
  const levels: { password: string; board: string[] }[] = recorded("sokoban");
  const lines = levels.map(({ password }) => `password ${password}`);
  const [first, ...frames] = await play(["sokoban", "--password", "issue"], lines);
  const rows = ({ board }: { board: string[] }) => board.map((row) => row.trimEnd());
  assertEquals(rows(first), rows(levels[9]));
  assertEquals(frames.slice(0, levels.length).map(rows), levels.map(rows));
});

Deno.test("released seeds give their levels", async () => {
  for (const { game: id, seed, difficulty, ...level } of recorded("seeds")) {
    const game = id === "sokoban" ? sokoban : qpuzzler;
    const text = await game.generate!({ seed, difficulty, shouldStop: () => false, report() {} });
    assertHas((await game.read(levelFile("made", text))).levels[0], level);
  }
});

Deno.test("released seeds give their levels on the command line", async () => {
  const boardOf = (game: string, seed: string) =>
    recorded("seeds").find((row: Record<string, string>) => row.game === game && row.seed === seed)
      .board;
  const args = ["generate", "sokoban", "--seed", "Paprika-2", "--difficulty", "2", "--count", "3"];
  const { levels } = await sokoban.read(levelFile("made", (await kirako(args)).out));
  assertEquals([levels.length, levels[2].board], [3, boardOf("sokoban", "Paprika-2.3")]);
  const [frame] = await play(["qpuzzler", "--seed", "2026-12-26"], []);
  assertEquals(frame.board, boardOf("qpuzzler", "2026-12-26"));
});
