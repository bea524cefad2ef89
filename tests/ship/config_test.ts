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

Deno.test("the lock files name no download address", () => {
  for (const lock of ["deno.lock", "tests/deno.lock"]) {
    assert(!Deno.readTextFileSync(own(lock)).includes("://"), lock);
  }
});

Deno.test("the npm package has the program's version", () => {
  assertEquals(npmPackage.version, config.version);
});
