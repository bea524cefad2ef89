import { assertEquals } from "@std/assert";
import { LIMITS } from "../../../../core/api/mod.ts";
import { parseMoves } from "../../../../games/sokoban/formats/notation.ts";

function parsed(text: string) {
  const moves = parseMoves(text);
  return "refusal" in moves ? moves.refusal.key.split(".").pop() : moves.join("");
}

Deno.test("counts, groups and wrapped lines", () => {
  assertEquals(parsed("10l21ur"), `${"l".repeat(10)}${"u".repeat(21)}r`);
  assertEquals(parsed("dr1\r\n0R"), `dr${"R".repeat(10)}`);
  assertEquals(parsed("2(3(dr)R)"), "drdrdrRdrdrdrR");
  assertEquals(parsed(" l U\t"), "lU");
  assertEquals(parsed(""), "");
});

Deno.test("a saved game stops at its mark", () => {
  assertEquals(parsed("2r*ll"), "rr");
});

Deno.test("each fault has its own refusal", () => {
  assertEquals(parseMoves("rr📦"), {
    refusal: { key: "sokoban.error.notMoves", params: { character: "📦" } },
  });
  assertEquals(
    ["r3", "2(r3)", "0r", "(r", "r)", "[]Ur", "r*r*"].map(parsed),
    [
      "danglingCount",
      "danglingCount",
      "zeroCount",
      "brackets",
      "brackets",
      "variantMoves",
      "manyMarks",
    ],
  );
});

Deno.test("limits hold exactly", () => {
  assertEquals(parsed(`${LIMITS.moves}r`)?.length, LIMITS.moves);
  assertEquals(parsed(`${LIMITS.moves}rl`), "tooManyMoves");
  assertEquals(parsed("999(999(999(999r)))"), "tooManyMoves");
  assertEquals(parsed(`${"9".repeat(400)}()`), "");
  assertEquals(parsed(`${"(".repeat(32)}r${")".repeat(32)}`), "r");
  assertEquals(parsed(`${"(".repeat(33)}r${")".repeat(33)}`), "groupsTooDeep");
});
