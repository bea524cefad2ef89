/**
 * Runs one script of a folder by its name, or lists them. The `bench` and `build` tasks call it.
 *
 *     deno run -A tools/run.ts FOLDER [NAME] [ARGUMENT...]
 *
 * @module
 */
import { own } from "./project.ts";

const [folder, wanted, ...args] = Deno.args;
const names = Array.from(Deno.readDirSync(own(folder)), ({ name }) => name)
  .map((file) => file.replace(/\.ts$/, "").replaceAll("_", "-")).sort();

if (!names.includes(wanted)) {
  console.error(`Name one of these: ${names.join(", ")}.`);
  Deno.exit(2);
}

const script = new Deno.Command(Deno.execPath(), {
  args: [
    "run",
    "-A",

    own(`${folder}/${wanted.replaceAll("-", "_")}.ts`),
    ...args,
  ],
  // A task runs in the project's folder, but paths among the arguments start at the caller's.
  cwd: Deno.env.get("INIT_CWD"),
}).spawn();
Deno.exit((await script.status).code);
