import { assert, assertEquals } from "@std/assert";
import { circlesIn, codeOf, importsOf, sourcesIn } from "./support/import_graph.ts";

/** The imports of a folder's files that lead to a project file which is not allowed. */
function strays(folder: string, isAllowed: (target: string, file: string) => boolean) {
  const files = sourcesIn(folder);
  assert(files.length > 5);
  return files.flatMap((file) =>
    importsOf(file)
      .filter((target) => !isAllowed(target, file))
      .map((target) => `${file} -> ${target}`)
  );
}

Deno.test("the core imports only itself, deno.json, and the text of a stand-in for the kit", () => {
  assertEquals(
    strays(
      "core/",
      (target, file) =>
        target.startsWith("core/") || target === "deno.json" ||
        file === "core/plugins/templates/kit_files.ts" && target === "compat/unicode_width.ts",
    ),
    [],
  );
});

Deno.test("a game or plugin imports only itself, its levels and the plugin API", () => {
  const isAllowed = (target: string, file: string) => {
    const [top, name] = file.split("/");
    return file === "plugins/built_ins.ts" || target === "core/api/mod.ts" ||
      target.startsWith(`${top}/${name}/`) ||
      target.startsWith(`levels/${name}/`);
  };
  assertEquals([...strays("games/", isAllowed), ...strays("plugins/", isAllowed)], []);
});

Deno.test("the core names no game or renderer", () => {
  const named = sourcesIn("core/").filter((file) =>
    /sokoban|qpuzzler|"ansi"|"hu"/i.test(codeOf(file))
  );
  assertEquals(named, []);
});

Deno.test("a circle is found, however long, and a shared import is none", () => {
  const graph: Record<string, string[]> = { a: ["b", "d"], b: ["c", "d"], c: ["a"], d: [] };
  assertEquals(circlesIn(Object.keys(graph), (file) => graph[file]), ["a -> b -> c -> a"]);
});

Deno.test("no file imports itself by any detour, not even for a type or on demand", () => {
  const folders = ["compat/", "core/", "games/", "plugins/", "tests/", "tools/"];
  const files = ["mod.ts", "testing.ts", ...folders.flatMap(sourcesIn)];
  assertEquals(circlesIn(files), []);
});

Deno.test("only the session knows whether there are keys, and whether a script is typing", () => {
  const knowing = (pattern: RegExp) =>
    sourcesIn("core/").filter((file) =>
      !file.startsWith("core/session/") && pattern.test(codeOf(file))
    );
  assertEquals(knowing(/hasKeys|mode\.input/), ["core/editor/context.ts"]);
  assertEquals(knowing(/isScripted\(/).sort(), [
    "core/app/runtime.ts",
    "core/editor/document.ts",
    "core/terminal/system.ts",
  ]);
});

Deno.test("every file and folder that the architecture page names is there", () => {
  const root = new URL("../", import.meta.url);
  const page = Deno.readTextFileSync(new URL("docs/architecture.md", root));
  const paths = [...page.matchAll(/`((?:core|games|plugins|levels)\/[\w/.]*)`/g)].map(([, path]) =>
    path
  );
  assert(paths.length > 20);
  for (const path of paths) Deno.statSync(new URL(path, root));
});
