// A command that ends with something not stored says so, and fails.
import { assertEquals, assertMatch } from "@std/assert";
import { App, piped } from "../../support/app.ts";
import { fileWith, folderWith, ROOM } from "../../support/folder.ts";

function fullDisk() {
  const { writeSync } = Deno.FsFile.prototype;
  Deno.FsFile.prototype.writeSync = () => {
    throw new Error("No space left on device (os error 28)");
  };
  return { [Symbol.dispose]: () => void (Deno.FsFile.prototype.writeSync = writeSync) };
}

const KEY_CHANGES = [["set", "undo", "alt+x"], ["preset", "azerty"], ["reset"]];

Deno.test("keys that a full disk refuses are not reported as changed", async () => {
  using _ = fullDisk();
  for (const change of KEY_CHANGES) {
    const { code, out, err } = await piped(["keys", ...change]);
    assertEquals([code, out], [1, ""]);
    assertMatch(
      err,
      /^kirako: Not stored: the change to your settings or keys\..* is full\.\nFree/,
    );
  }
});

Deno.test("settings from a newer version stay, and the change counts as not stored", async () => {
  for (const change of KEY_CHANGES) {
    const home = folderWith({ "settings.json": '{"version":99}' });
    const { code, out, err } = await piped(["keys", ...change], "", { home });
    assertEquals([code, out], [1, ""]);
    assertMatch(err, /newer Kirakó[^]*Not stored: the change to your settings/);
    assertEquals(Deno.readTextFileSync(`${home}/settings.json`), '{"version":99}');
    assertEquals((await piped(["keys"], "", { home })).code, 0);
  }
});

Deno.test("an import and a scripted win name the solutions that were not stored", async () => {
  const file = fileWith(`${ROOM}\nSolution\nRurD\n`);
  for (const args of [["import", "sokoban", file], ["sokoban", file]]) {
    const { code, err } = await piped(args, "RurD\n", { home: fileWith("no folder") });
    assertEquals(code, 1);
    assertMatch(err, /Not stored: .*solutions of 1 level.*Nothing can be written/);
  }
});

Deno.test("leaving a game names the saved game, unless the disk has room by then", async () => {
  for (const isFreed of [false, true]) {
    const app = await App.start(["sokoban", fileWith(ROOM)]);
    {
      using _ = fullDisk();
      await app.send("w");
      if (!isFreed) await app[Symbol.asyncDispose]();
    }
    await app[Symbol.asyncDispose]();
    const isNamed = app.output.includes("Not stored: a saved game.");
    assertEquals([await app.exited, isNamed], isFreed ? [0, false] : [1, true]);
  }
});
