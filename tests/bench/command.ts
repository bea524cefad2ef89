import { own } from "../../tools/bundle.ts";

/** Starts the source as `deno task start` does, a bundle as npm's command does, or a binary. */
export function commandFor(path = own("mod.ts")): string[] {
  const file = Deno.realPathSync(path);
  if (!/\.[jt]s$/.test(file)) return [file];
  const flags = ["-qRWE", "--unstable-lazy-dynamic-imports", `--config=${own("deno.json")}`];
  return [Deno.execPath(), "run", ...flags, file];
}
