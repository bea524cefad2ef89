import { assert, assertStringIncludes } from "@std/assert";
import { App, piped } from "../../support/app.ts";
import { CORRIDOR, fileWith, folderWith, ROOM } from "../../support/folder.ts";
import { KEY, mouse } from "../../support/screen.ts";

const LOCKED = [
  "One;First;alfa;7#|#@-$-.#|7#",
  "Two;Second;bravo;6#|#@$-.#|6#",
  "Három;Third;charlie;5#|#@$.#|5#",
].join("\n");

Deno.test("a first run reaches either game within three keys", async () => {
  for (const [keys, status] of [["\r\r", "Square peg"], [`${KEY.down}\r\r`, "DELIVER"]]) {
    await using app = await App.start([]);
    await app.send(keys);
    app.screen.find(status);
  }
});

Deno.test("the launcher works by lines and by mouse too", async () => {
  assertStringIncludes((await piped([], "sokoban\n1\n")).out, "DELIVER");
  await using app = await App.start([]);
  await app.send(mouse("click", app.screen.find("Sokoban")));
  await app.send(mouse("click", app.screen.find("All levels")));
  await app.send(mouse("click", app.screen.find("Enter play")));
  app.screen.find("DELIVER");
});

Deno.test("a level opens once the one before is solved, or by its password", async () => {
  await using app = await App.start(["sokoban", fileWith(LOCKED)]);
  await app.send("n");
  app.screen.find("locked");
  await app.send("ddd");
  app.screen.find("Password of the next level: bravo");
  await app.send(KEY.enter);
  app.screen.find("2/3 Two");
  await app.send("b", KEY.down, KEY.enter);
  app.screen.find("That level is locked");
  await app.send("Charlie\r");
  app.screen.find("3/3 Három");
});

Deno.test("the browser searches without regard to accents, and shows best scores", async () => {
  await using app = await App.start(["sokoban", fileWith(LOCKED)]);
  await app.send("ddd", "b");
  app.screen.find("✓ 1. One");
  app.screen.find("3/2");
  await app.send("harom");
  app.screen.find("3. Három");
  assert(!app.screen.text().includes("2. Two"));
});

Deno.test("settings persist", async () => {
  const home = folderWith();
  {
    await using app = await App.start([], { home });
    await app.send("3", KEY.enter, KEY.down, KEY.left);
    app.screen.find("csak ASCII");
  }
  await using app = await App.start([], { home });
  app.screen.find("Beallitasok");
});

Deno.test("a solution from the file can be paused and stepped through", async () => {
  await using app = await App.start(["sokoban", fileWith(`${ROOM}Solution\nRurD\n`)]);
  await app.send(`v ${KEY.right}${KEY.right}`);
  app.screen.find("Move 2 of 4, paused");
  await app.send(KEY.left);
  app.screen.find("STEPS 1");
  await app.send("++++++ ");
  await app.until("Move 4 of 4");
  await app.send("q");
  app.screen.find("STEPS 0");
});

Deno.test("coming back to a collection opens the level that was left", async () => {
  const home = folderWith(), path = fileWith(`${CORRIDOR}\n${ROOM}`);
  {
    await using app = await App.start(["sokoban", path], { home });
    await app.send("ddd\rw");
  }
  await using app = await App.start(["sokoban", path], { home });
  app.screen.find("2/2");
  app.screen.find("STEPS 1");
});
