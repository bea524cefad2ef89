// Stands in for `@std/cli/parse-args`, on top of `mri`.
import mri from "mri";

interface Options {
  readonly boolean: readonly string[];
  readonly string: readonly string[];
  /** From a letter to a flag's name. */
  readonly alias: Readonly<Record<string, string>>;
  readonly collect: readonly string[];
}

type Args = { _: (string | number)[] } & Record<string, unknown>;

/** mri drops a lone dash and an empty value, so they travel behind what no argument can hold. */
const MARK = "\0";

export function parseArgs(args: readonly string[], options: Options): Args {
  const { boolean, string, alias, collect } = options;
  const end = [...args, "--"].indexOf("--");
  const marked = args.map((arg, index) => {
    if (index >= end || !/^-./.test(arg)) return arg === "-" ? MARK + arg : arg;
    const flag = arg.replace(/^-(\w)\b/, (short, key) => alias[key] ? `--${alias[key]}` : short);
    if (flag.includes("=")) return flag.replace("=", `=${MARK}`);
    // mri lets any flag swallow the word after it.
    const value = boolean.includes(flag.slice(2)) ? /^(true|false)$/ : /^[^-]/;
    return value.test(args[index + 1] ?? "") ? flag : `${flag}=${MARK}`;
  });
  // mri reads `--no-x` as the opposite of `--x`, so such a name travels behind the mark too.
  const hidden = (name: string): string => name.replace(/^(--)?(?=no-)/, `$1${MARK}`);
  const parsed: Args = mri(
    marked.map((arg, index) => index < end && arg.startsWith("--") ? hidden(arg) : arg),
    { string: [...boolean, ...string].map(hidden) },
  );
  for (const key of new Set(["_", ...boolean, ...string])) {
    const values = [parsed[hidden(key)] ?? []].flat().map((value) =>
      String(value).replace(MARK, "")
    );
    delete parsed[hidden(key)];
    if (boolean.includes(key)) parsed[key] = (values.at(-1) ?? "false") !== "false";
    else parsed[key] = key === "_" || collect.includes(key) ? values : values.at(-1);
  }
  return parsed;
}
