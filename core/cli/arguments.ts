import { parseArgs } from "@std/cli/parse-args";
import { message } from "../api/mod.ts";
import {
  type Flag,
  FLAGS,
  GLOBAL_FLAGS,
  type SubcommandInfo,
  UsageError,
  valueName,
} from "./subcommand.ts";

export interface Arguments {
  /** The first word is the subcommand's name, and the rest are its operands. */
  readonly words: readonly string[];
  readonly values: Readonly<Record<string, string | undefined>>;
  readonly switches: ReadonlySet<string>;
  /** `--plugin` is the one flag that may be repeated. */
  readonly plugins: readonly string[];
  readonly unknownFlags: readonly string[];
}

const ALIASES = { h: "help", V: "version" };

/** This never fails, so that the language and the plugins are known before anything is refused. */
export function readArguments(args: readonly string[], entry?: SubcommandInfo): Arguments {
  const flags = Object.keys(FLAGS) as Flag[];
  const valued = flags.filter((flag) => valueName(entry, flag));
  const switches = flags.filter((flag) => !valueName(entry, flag));
  const known = [...flags.map((flag) => `--${flag}`), ...Object.keys(ALIASES).map((k) => `-${k}`)];
  const flagCount = args.includes("--") ? args.indexOf("--") : args.length;
  const isUnknown = (arg: string, index: number): boolean =>
    index < flagCount && /^-./.test(arg) && !known.includes(arg.split("=")[0]);

  const parsed: Record<string, unknown> = parseArgs(args.filter((a, i) => !isUnknown(a, i)), {
    boolean: switches,
    string: ["_", ...valued],
    alias: ALIASES,
    collect: ["plugin"],
  });
  const single = valued.filter((flag) => flag !== "plugin" && parsed[flag] !== undefined);
  return {
    words: parsed._ as string[],
    values: Object.fromEntries(single.map((flag) => [flag, String(parsed[flag])])),
    switches: new Set(switches.filter((flag) => parsed[flag])),
    plugins: parsed.plugin as string[],
    unknownFlags: args.filter(isUnknown),
  };
}

/** Throws a `UsageError` for whatever the subcommand does not take. */
export function checkArguments(given: Arguments, entry: SubcommandInfo): void {
  const { words, values, switches, plugins, unknownFlags } = given;
  const allowed: readonly string[] = [...entry.flags, ...GLOBAL_FLAGS];
  const misplaced = [...Object.keys(values), ...switches].filter((flag) => !allowed.includes(flag));
  const blank = Object.keys(values).find((flag) => values[flag] === "") ??
    (plugins.includes("") ? "plugin" : undefined);
  if (blank && allowed.includes(blank)) {
    const value = valueName(entry, blank as Flag)!;
    throw new UsageError(message("error.valueMissing", { flag: blank, value }));
  }
  const flag = unknownFlags[0]?.split("=")[0] ?? (misplaced[0] && `--${misplaced[0]}`);
  if (flag) {
    const choices = allowed.map((name) => `--${name}`).join(", ");
    throw new UsageError(message("error.unknownFlag", { flag, choices }));
  }
  const extra = words[entry.operands.length + 1];
  if (extra !== undefined) throw new UsageError(message("error.extraOperand", { operand: extra }));
}
