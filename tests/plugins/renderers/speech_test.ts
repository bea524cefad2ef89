import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { piped } from "../../support/app.ts";
import { fileWith, folderWith, SAMPLE } from "../../support/folder.ts";

const LEVEL = "######\n#@$ .#\n######";

/** What is said in answer to the last line. */
async function answer(args: string[], ...lines: string[]) {
  const said = async (typed: string[]) =>
    (await piped([...args, "--renderer", "speech"], typed.join("\n"))).out.split("\n").slice(0, -2);
  return (await said(lines)).slice((await said(lines.slice(0, -1))).length);
}

Deno.test("speech gives the player's place and what is next to it, and the board on request", async () => {
  const args = ["sokoban", fileWith(LEVEL, "one.xsb")];
  const place = [
    "You are at row 2, column 3. Left floor, up wall, right box, down wall.",
    "DELIVER 1/1, STEPS 1, PUSHES 1",
  ];
  assertEquals(await answer(args, "r"), place);
  assertEquals(await answer(args, "r", "board"), ["######", "# @$.#", "######", ...place]);
  assertEquals((await answer(args, "u")).length, 1);
  assert(!/mouse|click/.test((await answer(args, "help")).join()));
});

Deno.test("speech answers first, names the empty cells, and sets no pieces side by side", async () => {
  const args = ["qpuzzler", folderWith(SAMPLE)];
  const [first, ...rest] = await answer(args, "I RR j1");
  assert(first.includes("I"), first);
  assertEquals(rest, ["Empty: j4, k4, j5, k5.", "Pieces left: 1; K", "STEPS 1"]);
  assertEquals((await answer(args, "board")).slice(-8, -1), [
    "I:",
    "II",
    "I.",
    "II",
    "K:",
    "KK",
    "KK",
  ]);
});

Deno.test("speech names a pyramid's cells as they are typed, and a hint gives the layer", async () => {
  const args = ["qpuzzler", "pyramid-school", "--level", "4"];
  assertMatch(
    (await answer(args, "board")).join("\n"),
    /Layer 2\n +fghi\n1 CCCC[^]*Empty: Layer 2: i4; Layer 3: l3; Layer 4: m1, n1/,
  );
  assertMatch((await answer(args, "hint")).join("\n"), /i4 in layer 2[^]*Marked: Layer 2 i4\./);
  assertMatch((await answer(args, "hint move")).join(), /upright, from layer 2 to layer 5/);
});

Deno.test("a spoken hint names cells as the position does, and gives its arrows in order", async () => {
  const file = fileWith("######\n#    #\n#@$  #\n#    #\n#  . #\n######\n");
  const { out } = await piped(["sokoban", file, "--renderer", "speech"], "hint move\n");
  assertStringIncludes(out, "A = row 3, column 3");
  assertStringIncludes(
    out,
    "Arrows: row 3, column 3 right; row 3, column 4 down; row 4, column 4 down",
  );
});
