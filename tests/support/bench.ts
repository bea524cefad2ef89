import { own } from "../../tools/project.ts";

/** Starts the source as `deno task start` does, a bundle as npm's command does, or a binary. */
export function commandFor(path = own("mod.ts")): string[] {
  const file = Deno.realPathSync(path);
  if (!/\.[jt]s$/.test(file)) return [file];
  const flags = ["-qRWE", "--unstable-lazy-dynamic-imports", `--config=${own("deno.json")}`];
  return [Deno.execPath(), "run", ...flags, file];
}

/** The least, the median and the most of some figures. */
export function spread(values: readonly number[]): string {
  const sorted = values.toSorted((a, b) => a - b);
  return [sorted[0], sorted[sorted.length >> 1], sorted.at(-1)].join(" / ");
}
