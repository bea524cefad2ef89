import { assert, assertEquals } from "@std/assert";
import * as api from "../core/api/mod.ts";
import * as library from "../mod.ts";
import { folderWith } from "./support/folder.ts";

const ROOT = new URL("../", import.meta.url);
const MOD = new URL("mod.ts", ROOT).href;

async function deno(...args: string[]) {
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT })
    .output();
  assertEquals(code, 0, new TextDecoder().decode(stderr));
  return new TextDecoder().decode(stdout);
}

Deno.test("the library is imported without a permission, and leaves nothing running", async () => {
  const program = `import { sokoban } from "${MOD}"; console.log(sokoban.id);`;
  const path = `${folderWith({ "program.ts": program })}/program.ts`;
  assertEquals(await deno("run", "--no-prompt", "--config=deno.json", path), "sokoban\n");
});

Deno.test("importing the library runs no command line, screen, storage or terminal code", async () => {
  const { modules } = JSON.parse(await deno("info", "--json", "mod.ts"));
  const run = new Set([MOD]);
  for (const url of run) {
    const found = modules.find(({ specifier }: { specifier: string }) => specifier === url);
    for (const { code, isDynamic } of found?.dependencies ?? []) {
      if (code && !isDynamic) run.add(code.specifier);
    }
  }
  const files = [...run].map((url) => url.replace(ROOT.href, ""));
  assert(files.includes("core/api/helpers.ts"));
  const program = /^(core\/(app|cli|terminal|session|storage|plugins)|plugins)\//;
  assertEquals(files.filter((file) => program.test(file)), []);
});

Deno.test("the values in the API reference are just those that can be imported", async () => {
  type Documented = { name: string; declarations: { kind: string }[] };
  const symbols: Documented[] =
    JSON.parse(await deno("doc", "--json", "mod.ts")).nodes[MOD].symbols;
  const values = symbols.filter(({ declarations }) =>
    declarations.some(({ kind }) => kind !== "interface" && kind !== "typeAlias")
  );
  assertEquals(values.map(({ name }) => name).sort(), Object.keys(library).sort());
});

Deno.test("the library is the plugin API, the two games and solve", () => {
  const { qpuzzler, sokoban, solve, ...rest } = library;
  assertEquals(rest, { ...api });
  assertEquals([qpuzzler.id, sokoban.id, solve.name], ["qpuzzler", "sokoban", "solve"]);
});
