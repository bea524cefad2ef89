import { assert, assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import { Registry } from "../../../core/app/registry.ts";
import { SUBCOMMANDS, TAKEN_WORDS } from "../../../core/app/subcommands.ts";
import { sokoban } from "../../../mod.ts";
import { jsonLines, piped } from "../../support/app.ts";
import { CORRIDOR, fileWith, folderWith, ROOM, SAMPLE } from "../../support/folder.ts";

const FAILURES: [string[], number, string][] = [
  [["tetris"], 2, 'no command or game "tetris"'],
  [["generate", "sokoban", "--seed", "my_seed"], 2, "rooms_, classic_"],
  [["--colour", "red"], 2, "no option --colour"],
  [["sokoban", "--json"], 2, "no option --json"],
  [["sokoban", "--level"], 2, "--level needs a value"],
  [["sokoban", "--level", "0"], 2, 'no level "0"'],
  [["sokoban", "--level", "1-2"], 2, 'no level "1-2"'],
  [["sokoban", "--password", "sesame"], 2, 'password "sesame"'],
  [["sokoban", "a", "b"], 2, '"b" is one word too many'],
  [["sokoban", "-"], 2, "standard input"],
  [["--lang", "tlh"], 2, 'no language "tlh"'],
  [["stats", "--theme", "pink"], 2, 'no theme "pink"'],
  [["--renderer", "vr"], 2, 'no renderer "vr"'],
  [["solve"], 2, "Which game?"],
  [["solve", "sokoban", "--time-limit", "soon"], 2, 'not "soon"'],
  [["solve", "sokoban", "--count"], 2, "cannot count"],
  [["generate", "sokoban", "--difficulty", "6"], 2, "from 1 to 5"],
  [["generate", "sokoban", "--seed", "a;b"], 2, "cannot be a seed"],
  [["sokoban", "007"], 1, "007: There is no such file"],
  [["sokoban", fileWith("")], 1, "empty"],
  [["sokoban", fileWith(new Uint8Array([0, 1, 2, 0, 255, 0, 0]))], 1, "binary"],
  [["sokoban", fileWith("\n\n#####\n# $.#\n#####")], 1, "levels.xsb, line 3:"],
];

for (const [args, expected, cause] of FAILURES) {
  Deno.test(`bad input gets its cause and exit code: ${cause}`, async () => {
    const { code, out, err } = await piped(args);
    assertEquals([code, out], [expected, ""]);
    assertStringIncludes(err, cause);
    assertEquals(err.trimEnd().split("\n").length, 2, "the cause and the remedy");
  });
}

Deno.test("the language comes from the flag, or else from the locale", async () => {
  const help = async (args: string[], env = {}) => (await piped([...args, "-h"], "", { env })).out;
  assertStringIncludes(await help([]), "Your solutions");
  assertStringIncludes(await help(["--lang=hu"]), "A megoldásaid");
  assertStringIncludes(await help([], { LANG: "hu_HU.UTF-8" }), "A megoldásaid");
  assertStringIncludes(await help(["--lang", "en"], { LC_ALL: "hu_HU" }), "Your solutions");
  assertStringIncludes(await help([], { LANG: "fi_FI" }), "Your solutions");
});

Deno.test("every help page is in words and fits the screen", async () => {
  for (const lang of ["en", "hu"]) {
    for (const name of ["help", "sokoban", "daily", "solve", "verify", "convert", "generate"]) {
      const { out } = await piped([name, "--help", "--lang", lang]);
      assert(!/\b(cli|flag)\.\w/.test(out) && out.split("\n").every((l) => l.length <= 80), out);
    }
  }
});

Deno.test("the sample puzzle is won by moves and by help, in both languages", async () => {
  for (const [lang, praise] of [["en", "The board is full!"], ["hu", "MEGVAN"]]) {
    for (const input of ["I RR j1\nK O j4\nignored\n", "i?\r\nk ?"]) {
      const { code, out } = await piped(["qpuzzler", folderWith(SAMPLE), "--lang", lang], input);
      assertEquals(code, 0);
      assertStringIncludes(out, "5 BBBLCCFFHKK");
      assertStringIncludes(out, praise);
    }
  }
});

Deno.test("a password opens its level", async () => {
  const { out } = await piped(["sokoban", "classic", "--password", "issue"]);
  assertMatch(out, /The Big Issue[^]*DELIVER 3\/5 {2}STEPS 0/);
});

Deno.test("a piped run starts afresh, and changes no setting", async () => {
  const home = folderWith(), path = fileWith(ROOM);
  const first = await piped(["sokoban", path], "u\nlang hu\n", { home });
  assertEquals(await piped(["sokoban", path], "u\nlang hu\n", { home }), first);
});

Deno.test("solve reports each level, and fails unless all are solved", async () => {
  const path = fileWith([CORRIDOR, "#####\n#$@.#\n#####\n", "#####\n#@$ #\n#####\n"].join("\n"));
  const { code, out } = await piped(["solve", "--json", "sokoban", path, "--threads", "2"]);
  assertEquals(jsonLines(out).map(({ index, status, moves }) => [index, status, moves]), [
    [1, "solved", "rRR"],
    [2, "unsolvable", undefined],
    [3, "invalid", undefined],
  ]);
  assertEquals(code, 1);
  assertEquals((await piped(["solve", "sokoban", path, "--level", "1"])).code, 0);
});

Deno.test("generated puzzles repeat for a seed, and have one solution each", async () => {
  const order = ["generate", "qpuzzler", "--seed", "007", "--count", "3", "--difficulty", "2"];
  const { out } = await piped(order);
  assertEquals((await piped(order)).out, out);
  const solved = await piped(["solve", "qpuzzler", fileWith(out), "--count", "--json"]);
  assertEquals(jsonLines(solved.out).map(({ count }) => count), [1, 1, 1]);
});

Deno.test("the daily puzzle keeps a streak, which a missed day ends", async () => {
  const home = folderWith();
  const on = (day: number) => ({ home, now: () => Date.UTC(2030, 0, day, 12) });
  const streak = async (day: number) =>
    jsonLines((await piped(["stats", "--json"], "", on(day))).out)[0].streak;
  await piped(["daily", "qpuzzler"], "solve\n", on(0));
  assertEquals(await streak(0), 0);
  for (const day of [1, 2]) {
    const shown = await piped(["daily", "qpuzzler", "--renderer=json"], "", on(day));
    const file = fileWith(jsonLines(shown.out)[0].board.join("\n"));
    const [{ moves }] = jsonLines((await piped(["solve", "qpuzzler", file, "--json"])).out);
    await piped(["daily", "qpuzzler"], `${moves}\n`, on(day));
  }
  assertEquals([await streak(2), await streak(3), await streak(4)], [2, 2, 0]);
});

Deno.test("a game cannot take the name of a subcommand", () => {
  for (const { name: id } of SUBCOMMANDS) {
    const plugin = { id: "namesake", api: 1, games: [{ ...sokoban, id }] };
    assertThrows(() => new Registry([], TAKEN_WORDS).register(plugin), Error, "error.pluginClash");
  }
});
