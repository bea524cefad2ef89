import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { API_VERSION, type Plugin } from "../../core/api/mod.ts";
import { SUBCOMMANDS } from "../../core/app/subcommands.ts";
import { piped } from "../support/app.ts";
import { folderWith } from "../support/folder.ts";
import { converse, output } from "./programs.ts";

/** What is typed before Tab, and the arguments that the command then gets. */
const LINES = [
  ["solv", "[solve]"],
  ["solve sok", "[solve][sokoban]"],
  ["--lang hu solve --json sokoban tut", "[--lang][hu][solve][--json][sokoban][tutorial]"],
  ["qpuzzler my", "[qpuzzler][my levels.txt]"],
  ["levels sokoban my\\ l", "[levels][sokoban][my levels.txt]"],
  ["solve --ti", "[solve][--time-limit]"],
  ["sokoban --theme col", "[sokoban][--theme][colorblind]"],
  ["--renderer=pl", "[--renderer=plain]"],
  ["--lang=en conv", "[--lang=en][convert]"],
  ["--plugin=my", "[--plugin=my levels.txt]"],
  // --count takes a value in one command and none in the other.
  ["generate --count 3 qp", "[generate][--count][3][qpuzzler]"],
  ["solve --count qp", "[solve][--count][qpuzzler]"],
  ["plugin new ga", "[plugin][new][game]"],
  ["completions fi", "[completions][fish]"],
  ["stats my", "[stats][my]"],
];

const POSIX_ECHO = `kirako() { printf '[%s]' "$@"; echo; }; PS1='ready> '`;

const SHELLS = {
  bash: { command: ["bash", "--rcfile", "start", "-i"], start: `${POSIX_ECHO}; . ./script` },
  zsh: {
    command: ["zsh", "-di"],
    start: `${POSIX_ECHO}; autoload compinit; compinit -uD; . ./script`,
  },
  fish: {
    command: ["fish", "--no-config", "-C", "source start"],
    start: `function kirako; printf '[%s]' $argv; echo; end
      function fish_prompt; printf 'ready> '; end; source script`,
  },
};

/** Its words would break any script that did not quote them. */
const AWKWARD: Plugin = {
  id: "awkward",
  api: API_VERSION,
  messages: [{ id: "en", messages: { "cli.solve": 'it\'s "$(exit)": `exit`\nand \\' } }],
  themes: [{ id: "it's $(exit)", styles: {} }],
};

for (const [shell, { command, start }] of Object.entries(SHELLS)) {
  const isInstalled = await output([shell, "--version"]).then(() => true, () => false);
  Deno.test({
    name: `Tab completes commands, games, packs, files, flags and values in ${shell}`,
    ignore: !isInstalled || Deno.build.os === "windows",
    sanitizeOps: false,
    sanitizeResources: false,
    async fn() {
      const { out: script } = await piped(["completions", shell], "", { plugins: [AWKWARD] });
      const cwd = folderWith({ script, start, ".zshrc": start, "my levels.txt": "" });
      const env = { HOME: cwd, ZDOTDIR: cwd, XDG_DATA_HOME: cwd, XDG_CONFIG_HOME: cwd };
      const awaited = ["ready>", ...LINES.map(([, result]) => `${result}\nready>`)];
      const typed = [...LINES.map(([line]) => `kirako ${line}\t\r`), "exit\r"];
      assertEquals(await converse(command, { cwd, env }, typed.map((t, i) => [awaited[i], t])), 0);
    },
  });
}

Deno.test("a script offers every command of the table, described in the player's language", async () => {
  const { out } = await piped(["completions", "zsh", "--lang", "hu"]);
  for (const { name } of SUBCOMMANDS) assertStringIncludes(out, `'${name}:`);
  assertStringIncludes(out, "'daily:a nap feladványa'");
  assert(!/:(cli|flag)\./.test(out), "A description is missing.");
});

Deno.test("a missing or unknown shell is bad usage", async () => {
  for (const operands of [[], ["tcsh"]]) {
    const { code, out, err } = await piped(["completions", ...operands]);
    assertEquals([code, out], [2, ""]);
    assertStringIncludes(err, "bash, zsh, fish");
  }
});
