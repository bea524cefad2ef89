import { assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { levelFile } from "../../core/api/mod.ts";
import { qpuzzler } from "../../games/qpuzzler/game.ts";
import { sokoban } from "../../games/sokoban/game.ts";
import { piped } from "../support/app.ts";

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
