/**
 * Runs a compiled Kirakó, by default dist/kirako.
 *
 *     deno task test:binary [PATH]
 *
 * @module
 */
import { own } from "../../tools/project.ts";
import { smokeTest } from "./smoke.ts";

const NAME = Deno.build.os === "windows" ? "kirako.exe" : "kirako";

smokeTest("the binary, moved away from where it was built", async (folder) => {
  await Deno.copyFile(Deno.args[0] ?? own(`dist/${NAME}`), `${folder}/${NAME}`);
  return { command: [`${folder}/${NAME}`], env: { DENO_DIR: `${folder}/empty-cache` } };
});
