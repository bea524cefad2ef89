import { assertEquals, assertRejects, assertStringIncludes } from "@std/assert";
import { Registry } from "../../../core/app/registry.ts";
import { loadPacks } from "../../../core/language/translator.ts";
import { conform } from "../../../core/plugins/check/conformance.ts";
import { builtIns } from "../../../plugins/built_ins.ts";
import { CORRIDOR, folderWith } from "../../support/folder.ts";
import { levelPack, player, pluginWith } from "./support.ts";

await loadPacks(builtIns.flatMap(({ messages = [] }) => messages));

async function assertFaults(path: string, ...parts: string[]) {
  const { code, out, err } = await player().run(["plugin", "check", path]);
  assertEquals(code === 0, false);
  for (const part of parts) assertStringIncludes(out + err, part);
}

Deno.test("a bad manifest is blamed by line and field", async () => {
  await assertFaults(pluginWith({ levls: [] }), "plugin.json", "4", 'no field "levls"');
  await assertFaults(pluginWith({ themes: [{ id: "t", palette: ["red"] }] }), "a colour such as");
  await assertFaults(folderWith(), "no plugin.json");
});

Deno.test("invalid, unsolvable and duplicate levels are named", async () => {
  const levels = [CORRIDOR, "#####\n#@$ #\n#####\n", "#####\n#$@.#\n#####\n", CORRIDOR];
  await assertFaults(
    levelPack(levels.join("\n")),
    "level 2",
    "level 3: It has no solution",
    "level 4: It is the same as level 1",
    "has 3 faults",
  );
});

Deno.test("unknown keys, wrong parameters and bad syntax are named", async () => {
  const catalog = {
    "sokoban.titel": "Kisten",
    "screen.tooSmall": "Mindestens {spalten}",
    "app.name": "{offen",
  };
  await assertFaults(
    pluginWith({ messages: [{ id: "de", name: "Deutsch", file: "de.json" }] }, {
      "de.json": JSON.stringify(catalog, null, 2),
    }),
    'no message "sokoban.titel"',
    "{spalten}",
    '"app.name" is not valid ICU',
    "messages translated",
  );
});

const registry = new Registry();
for (const plugin of builtIns) registry.register(plugin);

async function samplesOf(id: string) {
  const pack = builtIns.flatMap(({ levels = [] }) => levels).find(({ game }) => game === id)!;
  const { levels } = await registry.loadedGame(id)!.read(await pack.load());
  return levels.map((level) => ({ level }));
}

await registry.loadGames();

Deno.test("both built-in games pass the conformance suite", async () => {
  for (const game of registry.loadedGames()) {
    const { levels, moves } = await conform(game, await samplesOf(game.id), registry);
    assertEquals([levels > 0, moves > 0], [true, true], game.id);
  }
  assertEquals(registry.loadedGames().length, 2);
});

Deno.test("the conformance suite catches a game that breaks the contract", async () => {
  const game = registry.loadedGame("sokoban")!, samples = await samplesOf("sokoban");
  let calls = 0;
  const breaches = {
    "check.impure": {
      apply(state: unknown, move: string) {
        const result = game.apply(state, move);
        return "state" in result ? { state: { ...result.state!, steps: calls++ } } : result;
      },
    },
    "check.textForm": { formatMoves: () => "u" },
    "check.ragged": { view: () => ({ board: [], status: [] }) },
  };
  for (const [key, breach] of Object.entries(breaches)) {
    await assertRejects(() => conform({ ...game, ...breach }, samples, registry), Error, key);
  }
});
