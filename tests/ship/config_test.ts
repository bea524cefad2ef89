import { assert, assertEquals } from "@std/assert";
import config from "../../deno.json" with { type: "json" };
import jsrMap from "../../compat/import_map.jsr.json" with { type: "json" };
import npmPackage from "../../package.json" with { type: "json" };
import { own } from "../../tools/project.ts";

Deno.test("the JSR map is deno.json's map without compat/", () => {
  const standIns = Object.values(config.imports).filter((target) => target.startsWith("./compat/"));
  const standInCode = standIns.map((path) => Deno.readTextFileSync(own(path))).join("\n");
  // An import map of its own needs a trailing slash for subpaths, which deno.json does not.
  const onJsr = Object.entries(jsrMap.imports).map(([name, target]) => [
    name.replace(/\/$/, ""),
    target.replace(/^npm:\/(.*)\/$/, "npm:$1").replace(/^(jsr:.+)@[\d.]+/, "$1"),
  ]);
  const expected = Object.entries(config.imports).flatMap(([name, target]) => {
    if (standIns.includes(target)) return [[name, `jsr:${name}`]];
    return standInCode.includes(`"${name}"`) ? [] : [[name, target]];
  });
  assertEquals(Object.fromEntries(onJsr), Object.fromEntries(expected));
});

Deno.test("the lock file names no download address", () => {
  assert(!Deno.readTextFileSync(own("deno.lock")).includes("://"));
});

Deno.test("there are at most 14 tasks, and the manual names no other", () => {
  const tasks = Object.keys(config.tasks);
  assert(tasks.length <= 14);
  const pages = Array.from(Deno.readDirSync(own("docs")), ({ name }) => `docs/${name}`);
  for (const page of ["README.md", "README.hu.md", ...pages].filter((p) => p.endsWith(".md"))) {
    const text = Deno.readTextFileSync(own(page));
    for (const [whole, task, name] of text.matchAll(/deno task ([\w:-]+)(?: ([a-z][a-z-]*))?/g)) {
      assert(tasks.includes(task), `${page}: ${whole}`);
      const folder = { bench: "tests/bench", build: "tools/build" }[task];
      if (folder && name) Deno.statSync(own(`${folder}/${name.replaceAll("-", "_")}.ts`));
    }
  }
});

Deno.test("the npm package has the program's version", () => {
  assertEquals(npmPackage.version, config.version);
});
