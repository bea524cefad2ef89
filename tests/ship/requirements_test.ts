import { assertEquals, assertMatch } from "@std/assert";
import { folderWith } from "../support/folder.ts";
import { KIRAKO, ptyTest } from "../support/pty.ts";
import { converse, type Turn } from "./programs.ts";

const withFlags = (flags: string[]) => KIRAKO.flatMap((word) => word === "-RWE" ? flags : word);

async function started(flags: string[], args: string[] = [], locale = "C", home = folderWith()) {
  const { code, stderr } = await new Deno.Command(Deno.execPath(), {
    args: [...withFlags(["--quiet", ...flags]), "--version", ...args],
    env: { KIRAKO_HOME: home, LC_ALL: locale },
  }).output();
  return `${code} ${new TextDecoder().decode(stderr)}`;
}

/** The flags that make this Deno pass for another version. */
function asVersion(deno: string) {
  const code = `Object.defineProperty(Deno, "version", { value: { deno: "${deno}" } })`;
  return ["-RWE", `--preload=data:text/javascript,${encodeURIComponent(code)}`];
}

Deno.test("without one of its permissions, the command names the flags in one line", async () => {
  for (const flags of [[], ["-RW"], ["-RE"], ["-WE"]]) {
    assertMatch(await started(flags), /^1 kirako: Kirakó needs .* -RWE mod\.ts\n$/);
  }
  assertMatch(await started([], ["--lang", "hu"]), /^1 kirako: A Kirakónak .* -RWE mod\.ts\n$/);
  assertMatch(await started([], [], "hu_HU.UTF-8"), /^1 kirako: A Kirakónak /);
});

Deno.test("writing may be held to the data folder", async () => {
  const home = folderWith();
  assertEquals(await started(["-RE", `--allow-write=${home}`], [], "C", home), "0 ");
  assertMatch(await started(["-RE", `--allow-write=${home}`]), /^1 /);
});

ptyTest("on a terminal it asks for the permissions that it lacks, and then plays", async () => {
  const env = { KIRAKO_HOME: folderWith(), LC_ALL: "C" };
  const command = [Deno.execPath(), ...withFlags(["-R"]), "sokoban"];
  // Deno throws away what is typed in the first moments of its prompt.
  const reply = (name: string, key: string): Turn => [`all ${name} permissions`, `${key}\r`, true];
  const turns: Turn[] = [reply("env", "y"), reply("write", "y"), ["STEPS 0", "\x03"]];
  assertEquals(await converse(command, { env }, turns), 130);
  assertEquals(await converse(command, { env }, [reply("env", "n"), ["-RWE", ""]]), 1);
});

Deno.test("a Deno that is too old is told so, and a later one runs", async () => {
  assertMatch(await started(asVersion("2.8.3")), /^1 kirako: Deno 2\.8\.3 is too old: .*2\.9.*\n$/);
  for (const version of ["2.10.0", "3.0.0"]) assertEquals(await started(asVersion(version)), "0 ");
});
