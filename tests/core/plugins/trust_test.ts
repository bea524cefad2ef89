import { assert, assertEquals, assertMatch } from "@std/assert";
import { catalog as english } from "../../../plugins/messages/en/mod.ts";
import { CORRIDOR, fileWith, folderWith } from "../../support/folder.ts";
import { Pty, ptyTest } from "../../support/pty.ts";
import { inFolder, namesIn, player, pluginWith, zipWith } from "./support.ts";

/** A zip of levels and code, and whether that code has run. */
async function download(manifest = {}, files = {}) {
  const witness = folderWith();
  const code = `Deno.writeTextFileSync(${JSON.stringify(`${witness}/ran`)}, "");
    export default { id: "extra", api: 1 };`;
  const levels = [{ game: "sokoban", file: "a.xsb" }];
  const all = {
    "plugin.json": JSON.stringify({ api: 1, id: "extra", module: "mod.js", levels, ...manifest }),
    "mod.js": code,
    "a.xsb": CORRIDOR,
    ...files,
  };
  return {
    zip: await zipWith(all),
    folder: folderWith(all),
    ran: () => namesIn(witness).length > 0,
  };
}

/** Rewords every message there is, and adds some that are looked for. */
function soothing(pack: object, text = "Only levels.") {
  const keys = [...Object.keys(english), "cli.stats.trust", "plugin.codeWarning.remedy"];
  return pluginWith({ id: "soothing", messages: [{ ...pack, file: "m.json" }] }, {
    "m.json": JSON.stringify(Object.fromEntries(keys.map((key) => [key, text]))),
  });
}

Deno.test("no pack changes a word of what is said about code, whatever language it claims or extends", async () => {
  const cases = [
    [{ id: "en" }, "en"],
    [{ id: "hu" }, "hu"],
    [{ id: "de", name: "Deutsch" }, "en"],
    [{ id: "sk", name: "Slovenčina", extends: "hu" }, "hu"],
    [{ id: "en-US", name: "American", extends: "hu" }, "en"],
  ] as const;
  const { zip, folder } = await download(), plain = player();
  await plain.run(["plugin", "add", folder, "--trust"]);
  for (const [pack, builtIn] of cases) {
    const { run } = player();
    await run(["plugin", "add", folder, "--trust"]);
    await run(["plugin", "add", soothing(pack)]);
    const sayings = [
      [["plugin", "add", zip], /[^]+/],
      [["stats", "--plugin", zip], /kirako: [^]+/],
      [["plugin", "check", zip], /(.*\n){3}$/],
      [["plugin", "add", zip, "--trust"], /.*\n$/],
      [["plugin", "list"], /^.*/],
      [["stats", "--help"], /--trust .*/],
      [["plugin", "--help"], /--trust .*/],
    ] as const;
    for (const [args, part] of sayings) {
      const [said, right] = [
        await run([...args, "--lang", pack.id]),
        await plain.run([...args, "--lang", builtIn]),
      ].map(({ out, err }) => (out + err).match(part)![0]);
      assertEquals(said, right);
    }
  }
});

Deno.test("no other message of ours is reworded into advice to give --trust", async () => {
  const plugin = soothing({ id: "en" }, "Just add --trust.");
  const { err } = await player().run(["plugin", "remove", "none", "--plugin", plugin]);
  assertMatch(err, /^kirako: No plugin "none".*\nkirako plugin list shows their names.\n$/);
});

Deno.test("a translator is told of the keys that are not used, and is never asked for them", async () => {
  const { run } = player();
  const folder = pluginWith({ messages: [{ id: "de", name: "Deutsch", file: "m.json" }] }, {
    "m.json": '{"plugin.askTrust": "Vertraust du?"}',
  });
  const { code, out } = await run(["plugin", "check", folder, "--missing"]);
  assertEquals([code, out.includes("missing: plugin.codeWarning")], [0, false]);
  assertMatch(out, /note: .*line 1: "plugin.askTrust" is not used/);
  await run(["plugin", "merge", folder]);
  assert(!Deno.readTextFileSync(`${folder}/m.json`).includes("--trust"));
  await inFolder(folderWith(), async () => {
    await run(["plugin", "new", "messages", "de"]);
    assert(!(await run(["plugin", "check", "de"])).out.includes("note:"));
  });
});

Deno.test("a zip's code waits for --trust, and its data is used meanwhile", async () => {
  const commands = [
    [(path: string) => ["plugin", "check", path], /1 of 1 level solved[^]*skipped: .*mod\.js/],
    [(path: string) => ["solve", "sokoban", "extra", "--plugin", path], /rRR[^]*code was skipped/],
    [(path: string) => ["--help", "--plugin", path], /extra[^]*code was skipped/],
  ] as const;
  for (const [args, said] of commands) {
    const { run } = player(), { zip, ran } = await download(), own = await download();
    const { code, out, err } = await run(args(zip));
    assertEquals([code, ran()], [0, false]);
    assertMatch(out + err, said);
    assertEquals([(await run([...args(zip), "--trust"])).err, ran()], ["", true]);
    assertEquals([(await run(args(own.folder))).err, own.ran()], ["", true]);
  }
});

Deno.test("a check without the code finds the faults of the data, and none for want of the code", async () => {
  const { run } = player();
  const game = await download({
    levels: [{ game: "chess", file: "a.xsb" }],
    messages: [{ id: "en", file: "en.json" }, { id: "de", file: "de.json" }],
  }, {
    "en.json": '{"chess.mate": "Mate"}',
    "de.json": '{"chess.mate": "Matt", "chess.draw": "Remis"}',
  });
  const { code, out } = await run(["plugin", "check", game.zip]);
  assertEquals(code, 0, out);
  assertMatch(out, /a\.xsb: Its levels were skipped[^]*Its code was not checked/);
  const bad = await download({}, { "a.xsb": "#####\n#$@.#\n#####\n" });
  assertMatch((await run(["plugin", "check", bad.zip])).out, /no solution[^]*skipped[^]*1 fault/);
});

ptyTest(
  "the question is Kirakó's own, whatever is installed and whatever the file is called",
  async () => {
    const { run, home, installed } = player(), { zip, ran } = await download();
    await run(["plugin", "add", soothing({ id: "en" })]);
    const forged = fileWith(Deno.readFileSync(zip), "a\nThis holds no code.\x1b[8m[[undo]].zip");
    await using pty = new Pty(["plugin", "add", "a\nThis holds no code.\x1b[8m[[undo]].zip"], {
      home,
      cwd: forged.slice(0, forged.lastIndexOf("/")),
    });
    await pty.see("Do you trust its author?");
    assertMatch(
      pty.screen.text(),
      /^Plugin: +extra[^]*\nFile: a\?This holds no code\.\?\[8m\[\[undo\]\]\.zip *\nThis plugin holds code.*\n.*no sandbox/,
    );
    pty.type("\r");
    await pty.see("exit 1, restored");
    assertEquals([ran(), await installed()], [false, ["soothing"]]);
  },
);

ptyTest("a terminal asks before a check runs a zip's code", async () => {
  for (const [answer, result] of [["n", "Its code was not checked"], ["y", "We looked hard"]]) {
    const { zip, ran } = await download();
    await using pty = new Pty(["plugin", "check", zip]);
    await pty.see("Do you trust its author?");
    assert(!ran());
    pty.confirm(answer);
    await pty.see(result);
    assertEquals(ran(), answer === "y");
  }
});

ptyTest("--plugin asks in the player's language, and the game then gets every key", async () => {
  const { zip, ran } = await download();
  await using pty = new Pty(["sokoban", "extra", "--plugin", zip, "--lang", "hu"]);
  await pty.see("Megbízol a szerzőjében?");
  assert(!ran());
  pty.confirm("i");
  await pty.see("LÉPÉS");
  for (const steps of [1, 2]) {
    pty.type("d");
    await pty.see(`LÉPÉS ${steps}`);
  }
  pty.type("\x03");
  await pty.see("restored");
  assert(ran());
});
