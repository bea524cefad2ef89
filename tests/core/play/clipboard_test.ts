// A terminal may ignore what is copied, so the text is left in a file too.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { App } from "../../support/app.ts";
import { fileWith, folderWith, ROOM } from "../../support/folder.ts";

function offered(app: App) {
  const bytes = atob(app.output.split("]52;c;")[1].split("\x07")[0]);
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))).trimEnd();
}

function assertLeft(app: App, home: string) {
  assertEquals(Deno.readTextFileSync(`${home}/copied.txt`), `${offered(app)}\n`);
  app.screen.find("if your terminal allows that");
  app.screen.find(`${home}/copied.txt`);
  assert(!app.screen.text().includes("Copied"));
}

Deno.test("moves, a level, a position and a post are left in the file that is named", async () => {
  const home = folderWith();
  await using app = await App.start(["sokoban", fileWith(ROOM)], { home });
  await app.send("w", "d");
  for (const [keys, part] of [["c", "ur"], ["C1", "#@$"], ["C2", "# @"], ["C3", "[code]"]]) {
    await app.send(...keys);
    assertStringIncludes(offered(app), part);
    assertLeft(app, home);
  }
});

Deno.test("so is the line to share after a daily puzzle", async () => {
  const home = folderWith();
  await using app = await App.start(["daily", "qpuzzler"], { home });
  await app.until("Daily");
  for (let left = 30; left > 0 && !app.screen.text().includes("with hints"); left--) {
    await app.send(":hint move\r");
  }
  await app.send("s");
  assertStringIncludes(offered(app), "with hints");
  assertLeft(app, home);
});

Deno.test("if the data folder cannot be written, a temporary file takes the text", async () => {
  await using app = await App.start(["sokoban", fileWith(ROOM)], { home: fileWith("no folder") });
  await app.send("w", "c");
  const [path] = app.screen.text().match(/\S*kirako-\w+\.txt/)!;
  assertEquals(Deno.readTextFileSync(path), "u\n");
  Deno.removeSync(path);
});
