/**
 * Installs the working tree in each way that docs/install.md gives, and plays the result.
 * It needs npm, git and a package registry, which is why `deno task test` leaves it out.
 *
 *     deno task test:installs
 *
 * @module
 */
import { assertEquals } from "@std/assert";
import { folderWith } from "../support/folder.ts";
import { output } from "./programs.ts";
import { ROOT, smokeTest } from "./smoke.ts";

/** Gives the git URL of a new repository that holds the working tree. */
async function gitUrl(): Promise<string> {
  const repository = folderWith();
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  const git = ["git", ...author, `--git-dir=${repository}`, `--work-tree=${ROOT}`];
  await output(["git", "init", "--bare", repository]);
  await output([...git, "add", "--all"], { cwd: ROOT });
  await output([...git, "commit", "--no-gpg-sign", "--message=Copy"], { cwd: ROOT });
  return `git+file://${repository}`;
}

async function tarball(): Promise<string> {
  const cwd = folderWith();
  return `${cwd}/${(await output(["npm", "pack", ROOT], { cwd })).trim().split("\n").pop()}`;
}

async function installedByNpm(folder: string, what: string): Promise<string> {
  await output(["npm", "install", "-g", "--prefix", folder, what], { cwd: folder });
  return `${folder}/bin/kirako`;
}

/** How a game that is waiting for input ends after a signal to the command alone. */
async function endAfter(signal: Deno.Signal, command: string): Promise<number> {
  const child = new Deno.Command(command, {
    args: ["sokoban"],
    env: { KIRAKO_HOME: folderWith() },
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const reader = child.stdout.getReader();
  await reader.read();
  child.kill(signal);
  // The output ends only when the game itself has gone, and not just its launcher.
  while (!(await reader.read()).done);
  await child.stdin.close();
  return (await child.status).code;
}

smokeTest("deno install -g", async (folder) => {
  const env = { DENO_INSTALL_ROOT: folder };
  await output([Deno.execPath(), "task", "install"], { cwd: ROOT, env });
  return { command: [`${folder}/bin/kirako`] };
});

smokeTest("npm install -g of a tarball", async (folder) => ({
  command: [await installedByNpm(folder, await tarball())],
  env: { DENO_DIR: `${folder}/empty-cache` },
}));

smokeTest("npm install -g from a git URL", async (folder) => ({
  command: [await installedByNpm(folder, await gitUrl())],
}));

smokeTest("npx from a git URL", async (folder) => ({
  command: ["npx", "-y", await gitUrl()],
  env: { npm_config_cache: folder },
}));

Deno.test("the npm command downloads nothing, and a clone none of the test libraries", async () => {
  const fetched = async (command: string[]) => {
    const cache = folderWith();
    await output([...command, "levels", "sokoban"], { cwd: ROOT, env: { DENO_DIR: cache } });
    const registries = await Array.fromAsync(Deno.readDir(`${cache}/npm`)).catch(() => []);
    return registries.flatMap(({ name }) => [...Deno.readDirSync(`${cache}/npm/${name}`)])
      .map(({ name }) => name);
  };
  assertEquals(await fetched([await installedByNpm(folderWith(), await tarball())]), []);
  const libraries = await fetched([Deno.execPath(), "task", "start"]);
  const watched = ["@lydell", "@xterm", "fast-check", "htmlparser2"];
  assertEquals(watched.filter((name) => libraries.includes(name)), ["htmlparser2"]);
});

Deno.test("the npm launcher passes on signals and the exit code", async () => {
  const kirako = await installedByNpm(folderWith(), await tarball());
  assertEquals((await new Deno.Command(kirako, { args: ["--nonsense"] }).output()).code, 2);
  assertEquals(await endAfter("SIGHUP", kirako), 129);
  assertEquals(await endAfter("SIGINT", kirako), 130);
  assertEquals(await endAfter("SIGTERM", kirako), 143);
  assertEquals(await endAfter("SIGQUIT", kirako), 131);
});

Deno.test("another Deno program imports the rules and a solver", async () => {
  const manual = await Deno.readTextFile(`${ROOT}docs/install.md`);
  const cwd = folderWith({
    "main.ts": manual.match(/^```ts\n([^]*?)^```/m)![1],
    "deno.json": JSON.stringify({ links: [ROOT] }),
  });
  assertEquals(await output([Deno.execPath(), "run", "--check", "main.ts"], { cwd }), "rR\n");
});
