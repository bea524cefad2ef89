import { InputError, LIMITS, message } from "../../api/mod.ts";
import { type Subcommand, UsageError } from "../../cli/subcommand.ts";
import { absolutePath } from "../../library/level_file.ts";
import { zipEntries, zipOf } from "../../library/zip.ts";
import { statOf, tooBig, writeAtomically } from "../../storage/files.ts";
import { filesOf, writing } from "../copying.ts";
import type { Manifest } from "../shapes.ts";
import { MANIFEST } from "../source.ts";
import { check } from "./check.ts";

const ZIP = /\.zip$/i;

/** Checks a plugin and, if it has no faults, zips the files that `plugin add` would install. */
export const run: Subcommand = async (invocation) => {
  const { output } = invocation.values;
  if (output !== undefined && !ZIP.test(output)) {
    throw new UsageError(message("error.notZipName", { name: output }));
  }
  const { opened: { source, manifest }, faults } = await check(invocation);
  if (faults) throw new InputError(message("error.notPacked"));
  const file = output ?? nameFor(manifest);
  if (statOf(file) && !await isZipOf(file, manifest)) {
    throw new InputError(message("error.folderExists"), { file });
  }

  const files: Record<string, Uint8Array> = Object.create(null);
  for (const [name, path] of [...filesOf(source)].sort()) {
    // Packing inside the folder leaves zips there, which must not end up in the next one.
    if (!await isZipOf(path, manifest)) files[name] = Deno.readFileSync(path);
  }
  const bytes = await zipOf(files);
  if (bytes.length > LIMITS.fileBytes) throw tooBig(file);
  writing(file, () => writeAtomically(absolutePath(file), bytes, { durable: true }));
  invocation.print(message("plugin.packed", { file, count: Object.keys(files).length }));
  return 0;
};

function nameFor({ id, version = "" }: Manifest): string {
  return `${[id, ...version.match(/[\w.]{1,20}/g)?.slice(0, 3) ?? []].join("-")}.zip`;
}

async function isZipOf(path: string, { id }: Manifest): Promise<boolean> {
  if (!ZIP.test(path)) return false;
  try {
    const entries = await zipEntries(Deno.readFileSync(path), path);
    const manifest = entries.find(({ name, size }) =>
      name === MANIFEST && size <= LIMITS.fileBytes
    );
    return JSON.parse(new TextDecoder().decode(await manifest?.read())).id === id;
  } catch {
    // It is some other file.
    return false;
  }
}
