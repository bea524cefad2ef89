import { assert, assertStringIncludes } from "@std/assert";
import { errorPage, PAGE } from "../../tools/build/errors.ts";

Deno.test("the list of errors matches the message packs", async () => {
  assert(await Deno.readTextFile(PAGE) === errorPage(), "Run `deno task build errors`.");
});

Deno.test("the list spells out plurals and escapes board characters", () => {
  assertStringIncludes(errorPage(), "| The level has `{boxes}` boxes but `{goals}` goals");
  assertStringIncludes(errorPage(), "boxes (\\$ and \\*)");
});
