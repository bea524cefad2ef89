import type { Catalog, Message } from "../api/mod.ts";

// A player decides by these words whether to run the code of a plugin. So no plugin
// may change them, nor the words around and inside them.
const KEYS = new Set([
  "plugin.codeWarning",
  "plugin.codeWarningOnce",
  "plugin.askTrust",
  "plugin.yes",
  "plugin.no",
  "plugin.listedCode",
  "plugin.holdsCode",
  "check.codeSkipped",
  "check.passedData",
  "check.reservedKey",
  "cli.plugin.check",
  "error.notTrusted",
  "error.codeSkipped",
]);

/** One subcommand may have its own help for these flags. */
const FLAG_HELP = /^(?:flag|cli\.(?!value\.).+)\.(?:trust|plugin)$/;

export function isReservedKey(key: string): boolean {
  return KEYS.has(key.replace(/\.remedy$/, "")) || FLAG_HELP.test(key);
}

/** A reserved key counts also where it is nested in another message. */
export function isReserved({ key, params = {} }: Message): boolean {
  return isReservedKey(key) ||
    Object.values(params).some((value) => typeof value === "object" && isReserved(value));
}

/** Any of our messages, reworded, could talk a player into giving the flag. */
export function mentionsTrust(text: Catalog[string]): boolean {
  return String(text).includes("--trust");
}

/** Nobody can translate a reserved key, so those are left out. */
export function translatable(catalog: Catalog): Catalog {
  return Object.fromEntries(Object.entries(catalog).filter(([key]) => !isReservedKey(key)));
}
