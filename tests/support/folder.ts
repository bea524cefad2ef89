import { dirname } from "node:path";

const root = Deno.makeTempDirSync({ prefix: "kirako-test-" });
addEventListener("unload", () => Deno.removeSync(root, { recursive: true }));

/** A new folder with some files in it, which is removed when the tests end. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = Deno.makeTempDirSync({ dir: root });
  for (const [name, content] of Object.entries(files)) {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    Deno.mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    Deno.writeFileSync(`${folder}/${name}`, bytes);
  }
  return folder;
}

export function fileWith(content: string | Uint8Array, name = "levels.xsb") {
  return `${folderWith({ [name]: content })}/${name}`;
}

/** The owner's sample puzzle, as its two files. */
export const SAMPLE = {
  "feladvany.txt": "EEGGGJJJJ..\nAEEEGCDDDD.\nAAALGCHHD..\nBBLLLCFHH..\nBBBLCCFFH..\n",
  "megoldas.txt": "EEGGGJJJJII\nAEEEGCDDDDI\nAAALGCHHDII\nBBLLLCFHHKK\nBBBLCCFFHKK\n",
};

/** Won by `rRR`. */
export const CORRIDOR = "#######\n#@ $ .#\n#######\n";

/** Won by `RurD`, and lost by `RR`. */
export const ROOM = "######\n#    #\n#@$  #\n#  . #\n######\n";
