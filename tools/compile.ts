/**
 * Makes one executable with the levels, the messages and the worker inside.
 *
 *     deno task compile [--target TRIPLE] [--output PATH]
 *     deno task compile:offline [--runtime PATH] [--output PATH]
 *
 * @module
 */
import { parseArgs } from "node:util";
import { bundle } from "./build/bundle.ts";
import { own, run } from "./project.ts";

const PERMISSIONS = ["--allow-read", "--allow-write", "--allow-env", "--no-prompt"];

/** This Deno can be its own runtime in a compiled program. Today's has to download one. */
const OFFLINE_VERSION = "1.41.0";

/** Without `runtime`, today's Deno compiles, and downloads a runtime of its own. */
async function compile(output: string, runtime?: string, target?: string): Promise<void> {
  const folder = await Deno.makeTempDir({ prefix: "kirako-" });
  try {
    await bundle(folder);
    // The old Deno embeds nothing but modules, so the licence notices go in as one.
    const notices = await Deno.readTextFile(`${folder}/LICENSES.txt`);
    await Deno.writeTextFile(`${folder}/licenses.js`, notices.replace(/^/gm, "// "));
    await run(runtime ?? Deno.execPath(), [
      "compile",
      "--no-check",
      "--no-config",
      ...PERMISSIONS,
      // Saves are synced to disk, which was an unstable API in the old Deno.
      ...runtime ? ["--unstable-fs"] : [],
      ...target ? [`--target=${target}`] : [],
      `--include=${folder}/licenses.js`,
      `--output=${output}`,
      `${folder}/mod.js`,
    ], runtime ? { DENORT_BIN: runtime } : undefined);
    if (runtime) await Deno.chmod(output, 0o755);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}

async function condaRuntime(): Promise<string> {
  const prefix = own(`dist/deno-${OFFLINE_VERSION}`);
  const runtime = `${prefix}/bin/deno`;
  if (await Deno.stat(runtime).catch(() => undefined)) return runtime;
  const what = `deno=${OFFLINE_VERSION}`;
  await run("micromamba", ["create", "-qy", "-p", prefix, "-c", "conda-forge", what]).catch(
    (error) => {
      throw new Error(
        `${error.message}\nInstall micromamba, or give Deno ${OFFLINE_VERSION} as --runtime.`,
      );
    },
  );
  return runtime;
}

/** With a newer Deno as its runtime the build succeeds, but the result acts as plain `deno`. */
async function checkedRuntime(path: string): Promise<string> {
  const runtime = await Deno.realPath(path);
  if ((await run(runtime, ["--version"])).startsWith(`deno ${OFFLINE_VERSION} `)) return runtime;
  throw new Error(`${path} is not Deno ${OFFLINE_VERSION}.`);
}

try {
  const { offline, runtime, target, output = own("dist/kirako") } = parseArgs({
    args: Deno.args,
    options: {
      offline: { type: "boolean" },
      runtime: { type: "string" },
      target: { type: "string" },
      output: { type: "string" },
    },
  }).values;
  if (offline && target) throw new Error("The offline build is for this platform only.");
  if (offline && Deno.build.os === "windows") {
    // The old Deno lacks most of the signals that the game listens to there.
    throw new Error("The offline build is not for Windows. Use deno task compile.");
  }
  if (runtime && !offline) throw new Error("--runtime belongs to deno task compile:offline.");
  if (offline) await compile(output, await checkedRuntime(runtime ?? await condaRuntime()));
  else {
    await compile(output, undefined, target).catch((error) => {
      throw new Error(
        `${error.message}\nIf a download was to blame, try deno task compile:offline.`,
      );
    });
  }
} catch (error) {
  console.error((error as Error).message);
  Deno.exit(1);
}
