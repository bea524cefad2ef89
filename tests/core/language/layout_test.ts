import { assertEquals } from "@std/assert";
import { textWidth, wrap } from "../../../core/api/mod.ts";

Deno.test("accents take no room, composed or not, and CJK takes two columns", () => {
  assertEquals(["árvíztűrő", "árvíztűrő".normalize("NFD"), "倉庫番"].map(textWidth), [9, 9, 6]);
});

Deno.test("lines break between words, and inside those that are too long", () => {
  assertEquals(wrap("one two three\n\nabcdefghij 倉庫番倉庫", 7), [
    "one two",
    "three",
    "",
    "abcdefg",
    "hij 倉",
    "庫番倉",
    "庫",
  ]);
});
