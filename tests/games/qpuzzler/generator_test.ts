import { assert, assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { levelFile } from "../../../core/api/mod.ts";
import { read } from "../../../games/qpuzzler/formats/read.ts";
import { EFFORT_GRADES, effortOf, generate, isWithin } from "../../../games/qpuzzler/generator.ts";
import { countTilings } from "../../../games/qpuzzler/solver/mod.ts";
import { STANDARD } from "./fixtures.ts";

Deno.test("generated puzzles form a collection, each of its grade and with one solution", async () => {
  for (const [index, grade] of EFFORT_GRADES.entries()) {
    const texts = Array.from(
      { length: 8 },
      (_, i) => generate({ seed: `classic_t.${i}`, difficulty: index + 1 }),
    );
    const { levels } = await read(levelFile("made.txt", texts.join("\n")));
    assertEquals(levels.length, 8);
    levels.forEach(({ board, title, par }, i) => {
      assertStringIncludes(title!, `t.${i}`);
      assertEquals(countTilings(board, STANDARD, () => false, 2 ** 30), 1);
      assert(
        isWithin(par!.moves, grade.missing) && isWithin(effortOf(board, STANDARD)!, grade.effort),
      );
    });
  }
});

Deno.test("a seed repeats, and winning its puzzle does not end the program", async () => {
  const text = generate({ seed: "paprika", difficulty: 3 });
  assertEquals(generate({ seed: "paprika", difficulty: 3 }), text);
  assertNotEquals(generate({ seed: "paprikb", difficulty: 3 }).slice(-60), text.slice(-60));
  assertEquals((await read(levelFile("made.txt", text))).exitOnWin, undefined);
});
