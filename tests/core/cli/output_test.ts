import { assertEquals, assertMatch } from "@std/assert";
import { folderWith } from "../../support/folder.ts";

const MOD = new URL("../../../mod.ts", import.meta.url).pathname;

async function redirected(redirection: string, ...args: string[]) {
  const { code, stderr } = await new Deno.Command("sh", {
    args: ["-c", `"$@" ${redirection}`, "sh", Deno.execPath(), "run", "-A", MOD, ...args],
    env: { KIRAKO_HOME: folderWith(), LC_ALL: "C" },
    stdin: "null",
  }).output();
  return { code, err: new TextDecoder().decode(stderr) };
}

// Every write to /dev/full fails as it would on a full disk.
const ignore = Deno.build.os !== "linux";

for (const args of [["convert", "sokoban", "tutorial", "--to", "sok"], ["sokoban", "tutorial"]]) {
  Deno.test(`output to a full disk names the cause: ${args[0]}`, { ignore }, async () => {
    const { code, err } = await redirected("> /dev/full", ...args);
    assertMatch(err, /^kirako: The output could not be written: the disk is full\.\n.+\n$/);
    assertEquals(code, 1);
  });
}

Deno.test("an error keeps its exit code when it cannot be written", { ignore }, async () => {
  assertEquals((await redirected("2> /dev/full", "tetris")).code, 2);
});
