import type { Catalog, Message } from "../api/mod.ts";

// What Kirakó says about running a plugin's code. A player decides by these words, so no plugin
// may change them, nor the words around and inside them.
const KEYS = new Set([
  "plugin.codeWarning",
  "plugin.codeWarningOnce",
  "plugin.askTrust",
  "plugin.listedCode",
  "plugin.holdsCode",
  "check.codeSkipped",
  "check.passedData",
  "check.reservedKey",
  "cli.plugin.check",
  "error.notTrusted",
  "error.codeSkipped",
]);

/** The help for these flags, also where one subcommand has its own. */
const FLAG_HELP = /^(?:flag|cli\.(?!value\.).+)\.(?:trust|plugin)$/;

export function isReservedKey(key: string): boolean {
  return KEYS.has(key.replace(/\.remedy$/, "")) || FLAG_HELP.test(key);
}

/** Whether the message, or any that is nested in it, has a reserved key. */
export function isReserved({ key, params = {} }: Message): boolean {
  return isReservedKey(key) ||
    Object.values(params).some((value) => typeof value === "object" && isReserved(value));
}

/** Any of our messages, reworded, could talk a player into giving the flag. */
export function mentionsTrust(text: Catalog[string]): boolean {
  return String(text).includes("--trust");
}

/** A catalog without the keys that nobody can translate. */
export function translatable(catalog: Catalog): Catalog {
  return Object.fromEntries(Object.entries(catalog).filter(([key]) => !isReservedKey(key)));
}
