import { assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { levelFile } from "../../core/api/mod.ts";
import { qpuzzler } from "../../games/qpuzzler/game.ts";
import { sokoban } from "../../games/sokoban/game.ts";
import { App, piped } from "../support/app.ts";

const CLASSIC: Record<string, string[]> = {
  sokoban: ["##########", "#@  ##   #", "#   $..$ #", "### $.  ##", "  #######"],
  qpuzzler: ["AAAHHF..GGG", "AEHHFF..GCJ", "EEH....LGCJ", "E...D.LLLCJ", "E..DDDDLCCJ"],
};

for (const game of [sokoban, qpuzzler]) {
  const [first] = game.series!;
  const boardOf = async (seed: string) => {
    const text = await game.generate!({
      seed,
      difficulty: 1,
      shouldStop: () => false,
      report() {},
    });
    return (await game.read(levelFile("made", text))).levels[0].board;
  };

  Deno.test(`${game.id}: a bare seed is of the first series, and classic is another`, async () => {
    assertEquals(await boardOf("a"), await boardOf(`${first}_a`));
    assertNotEquals(await boardOf("a"), CLASSIC[game.id]);
    assertEquals(await boardOf("classic_a"), CLASSIC[game.id]);
  });

  Deno.test(`${game.id}: the command line shows a bare seed with its series`, async () => {
    const { out } = await piped(["generate", game.id, "--seed", "a", "--difficulty", "1"]);
    assertStringIncludes(out, `Seed ${first}_a,`);
  });
}

Deno.test("the endless mode offers the classic series last, by name", async () => {
  for (const [id, name] of [["sokoban", "Classic, crowded"], ["qpuzzler", "5 x 11, classic"]]) {
    await using app = await App.start([]);
    await app.send(...id === "sokoban" ? ["\x1b[B"] : [], "\r");
    await app.until("Endless");
    await app.send(...Array(4).fill("\x1b[B"), "\r");
    await app.until("Warm-up");
    await app.send(...Array(5).fill("\x1b[B"), "\x1b[D");
    await app.until(name);
    await app.send(...Array(5).fill("\x1b[A"), "\r");
    await app.until("Seed classic_");
  }
});
