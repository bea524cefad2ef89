/**
 * Installs the working tree in each way that docs/install.md gives, and plays the result.
 * It needs npm, git and a package registry, which is why `deno task test` leaves it out.
 *
 *     deno task test:installs
 *
 * @module
 */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import config from "../../deno.json" with { type: "json" };
import { own } from "../../tools/project.ts";
import { folderWith } from "../support/folder.ts";
import { ptyTest } from "../support/pty.ts";
import { KEY } from "../support/screen.ts";
import { converse, output } from "./programs.ts";
import { smokeTest } from "./smoke.ts";

const ROOT = own("");

/** npm 12 installs nothing from a git URL without this. */
const ALLOW_GIT = "--allow-git=root";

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

async function installedByNpm(folder: string, ...what: string[]): Promise<string> {
  await output(["npm", "install", "-g", "--prefix", folder, ...what], { cwd: folder });
  return `${folder}/bin/kirako`;
}

const tarballPrefix = folderWith();
let tarballInstall: Promise<string> | undefined;

/** Packs and installs the tarball once, for all the tests of it, and gives the command. */
function installedTarball(): Promise<string> {
  const cwd = tarballPrefix;
  return tarballInstall ??= output(["npm", "pack", ROOT], { cwd })
    .then(() => installedByNpm(cwd, `./kirako-${config.version}.tgz`));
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
  command: [await installedTarball()],
  env: { DENO_DIR: `${folder}/empty-cache` },
}));

smokeTest("npm install -g from a git URL", async (folder) => ({
  command: [await installedByNpm(folder, ALLOW_GIT, await gitUrl())],
}));

// npx runs the same files as the install above, and fetches the repository again at every call.
ptyTest("npx from a git URL passes on the arguments, the terminal and the exit code", async () => {
  const command = ["npx", "-y", ALLOW_GIT, await gitUrl(), "sokoban", "tutorial"];
  const env = { npm_config_cache: folderWith(), KIRAKO_HOME: folderWith(), LC_ALL: "C" };
  const code = await converse(command, { cwd: folderWith(), env }, [
    ["STEPS 0", "i"],
    ["Still winnable", KEY.right.repeat(4)],
    ["SOLVED", KEY.ctrlC],
  ]);
  assertEquals(code, 130);
});

Deno.test("the npm command downloads nothing", async () => {
  const env = { DENO_DIR: folderWith() };
  await output([await installedTarball(), "levels", "sokoban"], { env });
  assertEquals(await Array.fromAsync(Deno.readDir(`${env.DENO_DIR}/npm`)).catch(() => []), []);
});

Deno.test("the npm package holds what its READMEs link to, and its libraries' licences", async () => {
  await installedTarball();
  const read = (name: string) =>
    Deno.readTextFileSync(`${tarballPrefix}/lib/node_modules/kirako/${name}`);
  const links = [...(read("README.md") + read("README.hu.md")).matchAll(/\]\(([\w./-]+)[#)]/g)];
  assert(links.length > 10);
  for (const [, file] of links) read(file);
  const notices = read("dist/bundle/LICENSES.txt");
  for (const target of Object.values(config.imports)) {
    const [, name, version] = target.match(/^npm:(.+)@([\d.]+)/) ?? [];
    if (name) assertStringIncludes(notices, `\n${name} ${version} (`);
  }
  assert(!notices.includes("fast-check"));
  assertStringIncludes(notices, "Redistribution and use in source and binary forms");
});

Deno.test("the npm launcher passes on signals and the exit code", async () => {
  const kirako = await installedTarball();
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
