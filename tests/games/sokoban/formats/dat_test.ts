import { assertEquals, assertRejects } from "@std/assert";
import { InputError } from "../../../../core/api/mod.ts";
import { boards, faults, ONE, read, TWO } from "./reading.ts";

const MAP = "5#|#@$.#|5#";

async function fields(...lines: string[]) {
  return (await read(lines)).levels.map((
    level,
  ) => [level.title, level.description, level.password]);
}

Deno.test("a line has a name, a description, a password and a map", async () => {
  assertEquals(await fields(`A;First;one;${MAP}`, `;;;${MAP}`), [
    ["A", "First", "one"],
    [undefined, undefined, undefined],
  ]);
  assertEquals(await boards("A;;;4-6#9--|4-#@-$.#|4-6#"), [TWO]);
});

Deno.test("the player may face any way", async () => {
  for (const player of "^v<>") assertEquals(await boards(`A;;;5#|#${player}$.#|5#`), [ONE]);
});

Deno.test("lines as people and spreadsheets save them", async () => {
  const lines = [
    "My levels;;;",
    "",
    "name;description;password;map",
    `A ; one; two ; key ; ${MAP} ;;`,
    `"B;""b""";"x";;"${MAP}"`,
  ];
  assertEquals(await fields(...lines), [["A", "one; two", "key"], ['B;"b"', "x", undefined]]);
  assertEquals(await boards(lines), [ONE, ONE]);
  assertEquals((await read(lines)).title, "My levels");
});

Deno.test("a bad line costs one level", async () => {
  assertEquals(
    await faults(`A;;;${MAP}`, `B;key;${MAP}`, "C;;;5#|#x$.#|5#", "D;text;key;", `E;;;${MAP}`),
    [undefined, "datFields:2", "unknownCell:3", "datFields:4", undefined],
  );
});

Deno.test("a quoted field may span lines", async () => {
  assertEquals(await fields('A;"one', "", `two ""2""";key;${MAP}`, `B;"x";;${MAP}`), [
    ["A", 'one two "2"', "key"],
    ["B", "x", undefined],
  ]);
  assertEquals(await faults('A;"open', `B;"x";;${MAP}`), ["datFields:1", undefined]);
});

Deno.test("other separators or columns are named as the cause", async () => {
  for (const line of [`A:b:c:${MAP}`, `A;b;c;${MAP};easy`]) {
    await assertRejects(() => read(line), InputError, "strayMap");
  }
  assertEquals(await faults(`A;;;${MAP}`, `B,b,c,${MAP}`), [undefined, "datFields:2"]);
});
