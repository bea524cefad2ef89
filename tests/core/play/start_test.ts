// Play begins with one pack and one game, and nothing afterwards may show that.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { levelFile, type Plugin } from "../../../core/api/mod.ts";
import { sokoban } from "../../../mod.ts";
import { App, piped } from "../../support/app.ts";
import { CORRIDOR, folderWith, ROOM } from "../../support/folder.ts";
import { KEY } from "../../support/screen.ts";

const LONG = "########\n#@ $  .#\n########\n";

/** Two lazy games. `loads` notes what is loaded, and a frame in between. */
function lazyPlugin() {
  const loads: string[] = [];
  const pack = (id: string, difficulty: number, text: string) => ({
    id,
    game: "crates",
    difficulty,
    load: () => (loads.push(id), Promise.resolve(levelFile(`${id}.sok`, text))),
  });
  const game = (id: string) => ({
    id,
    load: () => (loads.push(id), Promise.resolve({ ...sokoban, id })),
  });
  const plugin: Plugin = {
    id: "lazy",
    api: 1,
    lazyGames: [game("crates"), game("barrels")],
    levels: [
      pack("late", 2, `Second\n${ROOM}\nThird\n${LONG}`),
      pack("early", 1, `First\n${CORRIDOR}`),
    ],
    renderers: [{
      id: "spy",
      input: "keys",
      open: () => ({ draw: () => void loads.push("frame") }),
    }],
  };
  return { loads, options: { plugins: [plugin], home: folderWith() } };
}

Deno.test("the first frame waits for one game and for the pack in which play goes on", async () => {
  const { loads, options } = lazyPlugin();
  const beforeFirstFrame = async () => {
    loads.length = 0;
    await using _app = await App.start(["crates", "--renderer", "spy"], options);
    assert(!loads.includes("barrels"));
    return loads.slice(0, loads.indexOf("frame"));
  };
  assertEquals(await beforeFirstFrame(), ["crates", "early"]);
  {
    await using app = await App.start(["crates"], options);
    await app.send("n", "n");
    app.screen.find("Third");
  }
  assertEquals(await beforeFirstFrame(), ["crates", "late"]);
  await using app = await App.start(["crates"], options);
  app.screen.find("2/2 Third");
  await app.send("N", "N");
  app.screen.find("First");
});

Deno.test("after the last level of a pack is won, the next start is in the next pack", async () => {
  const { options } = lazyPlugin();
  {
    await using app = await App.start(["crates"], options);
    await app.send(KEY.right.repeat(3));
  }
  await using app = await App.start(["crates"], options);
  app.screen.find("1/2 Second");
});

Deno.test("the launcher lists every game and loads none", async () => {
  const { loads, options } = lazyPlugin();
  await using app = await App.start([], options);
  app.screen.find("barrels");
  assertEquals(loads, []);
});

Deno.test("a game that was started directly still leads to the other one", async () => {
  const { out } = await piped(
    ["sokoban"],
    "menu\nsettings\nkeys\nback\nback\nqpuzzler\nunsolved\n",
  );
  assertMatch(out, /^Q-Puzzler - .* - 1\/\d/m);
  await using app = await App.start(["qpuzzler"]);
  await app.send(`\x1b[200~${CORRIDOR}\x1b[201~`);
  app.screen.find("PUSHES 0");
});
