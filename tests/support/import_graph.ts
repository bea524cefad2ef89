const ROOT = new URL("../../", import.meta.url);

/** The source files under a folder, as paths from the project's root. */
export function sourcesIn(folder: string): string[] {
  return [...Deno.readDirSync(new URL(folder, ROOT))].flatMap(({ name, isDirectory }) =>
    isDirectory ? sourcesIn(`${folder}${name}/`) : /\.[jt]s$/.test(name) ? [folder + name] : []
  );
}

/** A file's text without its block comments, whose examples import too. */
export function codeOf(file: string) {
  return Deno.readTextFileSync(new URL(file, ROOT)).replace(/^\s*\/\*[^]*?\*\//gm, "");
}

/** The project's files that a file imports in any way: for types, for values or on demand. */
export function importsOf(file: string) {
  return [...codeOf(file).matchAll(/(?:from|import\(?)\s*"(\.[^"]+)"/g)]
    .map(([, path]) => new URL(path, new URL(file, ROOT)).href.slice(ROOT.href.length));
}

/** One circle for each import that closes one, as `a -> b -> a`. */
export function circlesIn(files: readonly string[], imports = importsOf) {
  const circles: string[] = [];
  const done = new Set<string>();
  const visit = (file: string, path: string[]) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(" -> "));
    else if (!done.has(file) && files.includes(file)) {
      for (const target of new Set(imports(file))) visit(target, [...path, file]);
      done.add(file);
    }
  };
  for (const file of files) visit(file, []);
  return circles;
}
