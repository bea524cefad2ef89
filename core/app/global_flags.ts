import { message, type Renderer } from "../api/mod.ts";
import { type Arguments, UsageError } from "../cli/subcommand.ts";
import { GRAPHICS } from "../settings/settings.ts";
import type { System } from "../terminal/system.ts";
import type { Runtime } from "./runtime.ts";

/** The flag comes before the stored choice and the locale. An unknown one is refused later. */
export function chooseLanguage(runtime: Runtime, flag: string | undefined): void {
  const { settings, system, translator } = runtime;
  translator.language = [flag, settings.current.language, localeOf(system.env)]
    .map((wanted) => wanted && languageFor(runtime, wanted))
    .find(Boolean) || translator.language;
}

export function applyGlobalFlags(runtime: Runtime, { values }: Arguments): void {
  const { registry, settings } = runtime;
  if (values.lang && !languageFor(runtime, values.lang)) {
    throw unknown("error.unknownLanguage", values.lang, registry.languages());
  }
  if (values.theme) {
    const theme = named(registry.themes, values.theme);
    if (!theme) throw unknown("error.unknownTheme", values.theme, registry.themes);
    settings.override({ theme: theme.id });
  }
  if (values.graphics) {
    const choices = GRAPHICS.map((id) => ({ id })), graphics = named(choices, values.graphics);
    if (!graphics) throw unknown("error.unknownGraphics", values.graphics, choices);
    settings.override({ graphics: graphics.id });
  }
  chooseRenderer(runtime, values.renderer);
}

/** Without a flag, a terminal gets the first full-screen renderer and a pipe the first by lines. */
export function chooseRenderer({ registry, system }: Runtime, flag: string | undefined): Renderer {
  const { input, output } = system.terminal.isTerminal;
  const wanted = input && output && system.env("TERM") !== "dumb" ? "keys" : "lines";
  const renderer = flag
    ? named(registry.renderers, flag)
    : registry.renderers.find(({ input }) => input === wanted);
  if (renderer) return renderer;
  const waiting = registry.waiting("renderers").filter((id) => id !== flag).map((id) => ({ id }));
  throw unknown("error.unknownRenderer", flag ?? wanted, [...registry.renderers, ...waiting]);
}

function localeOf(env: System["env"]): string {
  // Windows has none of these variables.
  return env("LC_ALL") || env("LC_MESSAGES") || env("LANG") || navigator.language;
}

/** A locale may be written `hu`, `hu-HU` or `hu_HU.UTF-8`. */
function languageFor({ registry }: Runtime, locale: string): string | undefined {
  const tag = locale.split(/[.@]/)[0].replace("_", "-");
  const languages = registry.languages();
  return (named(languages, tag) ?? named(languages, tag.split("-")[0]))?.id;
}

function named<T extends { id: string }>(things: readonly T[], name: string): T | undefined {
  return things.find(({ id }) => id.toLowerCase() === name.toLowerCase());
}

function unknown(key: string, name: string, things: readonly { id: string }[]): UsageError {
  return new UsageError(message(key, { name, choices: things.map(({ id }) => id).join(", ") }));
}
