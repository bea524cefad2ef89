import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { parseKey } from "../../../core/api/keys.ts";
import type { Plugin } from "../../../core/api/mod.ts";
import { Registry } from "../../../core/app/registry.ts";
import { Keymap } from "../../../core/keys/keymap.ts";
import { Settings } from "../../../core/settings/settings.ts";
import { Store } from "../../../core/storage/store.ts";
import { builtIns } from "../../../plugins/built_ins.ts";
import { App, jsonLines, piped } from "../../support/app.ts";
import { folderWith } from "../../support/folder.ts";

const HALL = "########\n#@   $.#\n########\n\n#######\n#@ $ .#\n#######\n\n#####\n#@$.#\n#####\n";
const hall = () => `${folderWith({ "hall.xsb": HALL })}/hall.xsb`;
const F1 = "\x1bOP", F3 = "\x1bOR";

async function keysIn(home: string) {
  const rows = jsonLines((await piped(["keys", "--json"], "", { home })).out);
  return Object.fromEntries(rows.map(({ action, keys }) => [action, keys]));
}

Deno.test("no two of the runtime's actions on one screen share a default key", async () => {
  const registry = new Registry(builtIns);
  await registry.loadGames();
  const settings = new Settings(new Store(folderWith(), () => {}));
  for (const actions of new Keymap(settings, registry).contexts()) {
    const keys = actions.filter(({ besideTyping }) => !besideTyping)
      .flatMap(({ keys = [], bindings = [] }) => [...keys, ...bindings.flatMap((b) => b.keys)]);
    assertEquals(keys.filter((key, at) => keys.indexOf(key) !== at), []);
  }
});

Deno.test("keys are read as people write them", () => {
  const typed = ["Ctrl+X", "PgUp", "X", "shift+a", "F2", "+", "alt+,", "ctrl+1", "hyper", "\x1b"];
  const keys = ["ctrl+x", "pageup", "X", "A", "f2", "+", "alt+,", undefined, undefined, undefined];
  assertEquals(typed.map(parseKey), keys);
});

Deno.test("a rebound key works, and the key bar and the lessons name it", async () => {
  const home = folderWith();
  assertEquals((await piped(["keys", "set", "undo", "f11"], "", { home })).code, 0);
  await piped(["keys", "set", "sokoban.run.right", "ctrl+r"], "", { home });
  assertEquals((await keysIn(home)).undo, ["f11"]);
  await using app = await App.start(["sokoban", hall()], { home });
  app.screen.find("F11 undo");
  await app.send("dd", "u");
  app.screen.find("STEPS 2");
  await app.send("\x1b[23~");
  app.screen.find("STEPS 1");

  await piped(["keys", "set", "qpuzzler.turn", "ctrl+g"], "", { home });
  const { out } = await piped(["qpuzzler", "tutorial", "--level", "4"], "", { home });
  assert(!out.includes("[["), out);
  await using held = await App.start(["qpuzzler", "handbag"], { home });
  await held.send("\t");
  held.screen.find("^G turn");
});

Deno.test("a clash is named, the ways out stay, and reset undoes all", async () => {
  const home = folderWith();
  const before = await keysIn(home);
  const refusal = async (...words: string[]) => {
    const { code, err } = await piped(["keys", "set", ...words], "", { home });
    assert(code !== 0);
    return err;
  };
  assertStringIncludes(await refusal("undo", "r"), "restart");
  assertStringIncludes(await refusal("undo", "w"), "sokoban.walk.up");
  assertStringIncludes(await refusal("undo", "ctrl+c"), "cannot be given away");
  assertStringIncludes(await refusal("undo", "esc"), "cannot be given away");
  assertStringIncludes(await refusal("quit", "down"), "Down");
  assertStringIncludes(await refusal("walk", "x"), "sokoban.walk.left");
  assertEquals(await keysIn(home), before);
  await piped(["keys", "set", "menu", "none"], "", { home });
  assertEquals((await keysIn(home)).menu, ["escape"]);
  await piped(["keys", "set", "redo", "f12"], "", { home });
  await piped(["keys", "reset"], "", { home });
  assertEquals(await keysIn(home), before);
});

Deno.test("the AZERTY preset walks with ZQSD, which no longer undo or quit", async () => {
  const home = folderWith();
  await piped(["keys", "preset", "azerty"], "", { home });
  const keys = await keysIn(home);
  assert(keys["sokoban.walk.up"].includes("z") && !keys.undo.includes("z"));
  await using app = await App.start(["sokoban", hall()], { home });
  await app.send("ddq");
  app.screen.find("STEPS 3");
  await app.send(F1);
  app.screen.find("zqsd");
});

Deno.test("the settings rebind a key, and ask before taking it from another action", async () => {
  const home = folderWith();
  {
    await using app = await App.start(["sokoban", hall()], { home });
    await app.send("o", "\x1b[F", "\r", "3", "r");
    app.screen.find("r is taken");
    await app.send("r");
  }
  const { undo, restart } = await keysIn(home);
  assertEquals([undo, restart], [["r"], ["f5"]]);
});

Deno.test("a command gets its binding's argument, whichever key the player has given that", async () => {
  const echo: Plugin = {
    id: "echo",
    api: 1,
    commands: [{
      id: "echo",
      bindings: [{ keys: ["ctrl+g"], argument: "this" }, { keys: ["ctrl+b"], argument: "that" }],
      help: "echo",
      run: ({ argument }) => ({ notice: { key: "hint.move", params: { move: argument } } }),
    }],
  };
  const options = { home: folderWith(), plugins: [echo] };
  await piped(["keys", "set", "echo.that", "f11"], "", options);
  await using app = await App.start(["sokoban", hall()], options);
  await app.send("\x1b[23~");
  app.screen.find("Try that.");
});

Deno.test("Caps Lock, the number pad and other layouts work or get a notice", async () => {
  await using app = await App.start(["sokoban", hall()]);
  await app.send("66", "U");
  app.screen.find("STEPS 1");
  await app.send("в");
  app.screen.find("STEPS 2");
  await app.send("λ");
  app.screen.find("Latin layout");
  await app.send("A", "A", "A");
  app.screen.find("Caps Lock");
});

Deno.test("no single slip changes the language or gives the solution away", async () => {
  await using app = await App.start(["sokoban", hall()]);
  await app.send("g", "t", F3);
  app.screen.find("Press F3 again");
  await app.send("d", F3);
  app.screen.find("Press F3 again");
  app.screen.find("STEPS 1");
  await app.send(F3);
  await app.until("Walkthrough");
  await app.send(F3);
  await app.until("SOLVED");
});

Deno.test("Esc puts a hint away before it leaves the level", async () => {
  await using app = await App.start(["sokoban", hall()]);
  await app.send(":hint move\r");
  await app.until("play it");
  await app.send("\x1b[27u", "d");
  app.screen.find("STEPS 1");
});

Deno.test("on the win screen n goes forward and N goes back", async () => {
  await using app = await App.start(["sokoban", hall(), "--level", "2"]);
  await app.send("ddd", "N");
  app.screen.find("1/3");
});

Deno.test("help lists no letter of the alphabet as a key of Q-Puzzler", async () => {
  await using app = await App.start(["qpuzzler"], { size: { columns: 80, rows: 60 } });
  await app.send(F1);
  assert(!app.screen.text().includes("A B C"));
});

async function noticesAfter(lines: string, ...args: string[]) {
  const { out } = await piped(["sokoban", hall(), "--renderer", "json", ...args], lines);
  return jsonLines(out).slice(1, -1);
}

Deno.test("words have Hungarian names, with or without accents", async () => {
  const frames = await noticesAfter("rr\nvisszavon\nÚJRA\nelolrol\nsugo\n", "--lang", "hu");
  assertEquals(frames.slice(0, 4).map(({ board }) => board[1].indexOf("@")), [3, 1, 3, 1]);
  assertEquals(frames[4].screen, "help");
});

Deno.test("an unknown word gets the nearest one, and a wrong letter among moves is named", async () => {
  const frames = await noticesAfter("slove\nundi\nrrlrx\nrestart now\n");
  assertEquals(frames.map(({ notices }) => [notices[0].key, notices[0].params.word]), [
    ["typed.unknown", "solve"],
    ["typed.unknown", "undo"],
    ["sokoban.error.notMoves", undefined],
    ["typed.noArgument", "restart"],
  ]);
});

Deno.test("a game keeps a move that is spelled like a word of another language", async () => {
  const words: Plugin = {
    id: "words",
    api: 1,
    games: [{
      id: "words",
      read: () => ({ levels: [{ board: ["x"], puzzle: "" }] }),
      start: () => "",
      apply: (_state, move) => ({ state: move }),
      isWon: () => false,
      view: (state) => ({
        board: [],
        status: [{ key: "hint.move", params: { move: `${state}` } }],
      }),
    }],
  };
  const { out } = await piped(["words", hall()], "súgó\n", { plugins: [words] });
  assertStringIncludes(out, "Try súgó.");
});

Deno.test("a sentence names a key that a game's command sees first and passes on", async () => {
  await using app = await App.start(["qpuzzler", "tutorial"]);
  await app.send("\t");
  assert(!app.screen.text().includes("no key"), app.screen.text());
  app.screen.find("Enter");
});

async function keysAfter(...commands: string[]) {
  const home = folderWith();
  let said = "";
  for (const command of commands) {
    const { code, out } = await piped(["keys", ...command.split(" ")], "", { home });
    assertEquals(code, 0, command);
    said = out;
  }
  return { keys: await keysIn(home), said };
}

Deno.test("a preset keeps the player's other keys, there and back, and only reset resets", async () => {
  for (const own of [[], ["set redo f", "set walk.up w,alt+k"], ["set undo f", "set quit none"]]) {
    const before = (await keysAfter(...own)).keys;
    const { keys } = await keysAfter(...own, "preset azerty", "preset azerty");
    assertEquals([keys.redo, keys["sokoban.walk.up"].includes("z")], [before.redo, true]);
    assertEquals((await keysAfter(...own, "preset azerty", "preset qwerty")).keys, before);
    assertEquals((await keysAfter(...own, "preset qwerty")).keys, before);
  }
  const reset = await keysAfter("set redo f", "preset azerty", "reset");
  assertEquals(reset.keys, (await keysAfter()).keys);
});

Deno.test("a preset leaves a letter where the player put it, and says so", async () => {
  const there = await keysAfter("set undo f", "set redo z", "preset azerty");
  const back = await keysAfter("preset azerty", "set redo w", "preset qwerty");
  for (const [{ keys, said }, letter, walks] of [[there, "z", "wq"], [back, "w", "za"]] as const) {
    assertEquals(keys.redo, [letter]);
    assert(
      keys["sokoban.walk.up"].includes(walks[0]) && keys["sokoban.walk.left"].includes(walks[1]),
    );
    assert(!keys.undo.includes("z"));
    assertStringIncludes(said, `${letter} keeps the job`);
  }
});

Deno.test("a running copy keeps, and minds, the keys that were set meanwhile", async () => {
  const home = folderWith();
  {
    await using app = await App.start(["sokoban", hall()], { home });
    await piped(["keys", "set", "redo", "f"], "", { home });
    await app.send("o", "\x1b[F", "\r", "3", "f");
    app.screen.find("f is taken");
    await app.send("\x1bx", "2");
  }
  const keys = await keysIn(home);
  assertEquals([keys.undo, keys.redo], [["alt+x"], ["f"]]);
  assert(keys["sokoban.walk.up"].includes("z"));
});

Deno.test("a preset says so where the player's own keys leave it no letter to move", async () => {
  const { keys, said } = await keysAfter("set walk.up up,x", "preset azerty");
  assertEquals(keys["sokoban.walk.up"], ["up", "x"]);
  assertMatch(said, /^z was not given/);
});
