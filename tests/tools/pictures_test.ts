import { assertEquals } from "@std/assert";
import { saveScreen } from "../../tools/pictures/svg.ts";
import { App } from "../support/app.ts";
import { folderWith } from "../support/folder.ts";

Deno.test("a saved screen passes the formatter's check", async () => {
  const path = `${folderWith()}/screen.svg`;
  await using app = await App.start([]);
  await saveScreen(path, app.screen.terminal);
  const check = new Deno.Command(Deno.execPath(), { args: ["fmt", "--check", path] });
  assertEquals((await check.output()).code, 0);
});
