/**
 * Bundles the program with all its libraries, for the npm package and the binary. The bundle is
 * split, so that a start reads only what its first frame needs.
 *
 *     deno task build bundle
 *
 * @module
 */
import { own, run } from "../project.ts";

const CONFIG = `--config=${own("deno.json")}`;

/** The part of `deno info --json` that tells of libraries. It lists all those of the lock file. */
interface Graph {
  readonly modules: readonly { readonly npmPackage?: string }[];
  readonly npmPackages: Readonly<Record<string, Library>>;
}

interface Library {
  readonly name: string;
  readonly version: string;
  readonly localPath: string;
  readonly dependencies: readonly string[];
}

/** Replaces the folder with `mod.js`, the chunks that it imports and `LICENSES.txt`. */
export async function bundle(folder: string): Promise<void> {
  await Deno.remove(folder, { recursive: true }).catch(() => {});
  await run(Deno.execPath(), [
    "bundle",
    "--quiet",
    CONFIG,
    // The Node builds of some libraries need more of `node:` than the binary's old Deno has.
    "--platform=browser",
    "--external=node:*",
    "--code-splitting",
    "--minify",
    `--outdir=${folder}`,
    own("mod.ts"),
  ]);
  const graph = await run(Deno.execPath(), ["info", "--json", CONFIG, own("mod.ts")]);
  const notices = librariesIn(JSON.parse(graph)).map(noticeOf);
  const text = [Deno.readTextFileSync(own("LICENSE")), ...notices].join(`\n${"-".repeat(80)}\n`);
  await Deno.writeTextFile(`${folder}/LICENSES.txt`, text);
}

function librariesIn({ modules, npmPackages }: Graph): Library[] {
  const used = new Set(modules.flatMap(({ npmPackage }) => npmPackage ?? []));
  for (const id of used) npmPackages[id].dependencies.forEach((needed) => used.add(needed));
  return [...used].sort().map((id) => npmPackages[id]);
}

/** A library that ships no licence file is credited from its `package.json`. */
function noticeOf({ name, version, localPath }: Library): string {
  const read = (file: string): string => Deno.readTextFileSync(`${localPath}/${file}`);
  const { license, author } = JSON.parse(read("package.json"));
  const texts = Array.from(Deno.readDirSync(localPath), ({ name }) => name)
    .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file)).sort().map(read);
  const credit = `By ${author?.name ?? author}, under https://spdx.org/licenses/${license}\n`;
  return `${name} ${version} (${license})\n\n${texts.join("\n") || credit}`;
}

if (import.meta.main) await bundle(own("dist/bundle"));
