import { message, type Text } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { isWord } from "../keys/keymap.ts";
import type { Session } from "../session/session.ts";
import { GRAPHICS } from "./settings.ts";

export interface Option {
  readonly label: Text;
  readonly values: readonly string[];
  readonly current: string;
  nameOf(value: string): Text;
  set(value: string): void;
}

export function stepOption({ values, current, set }: Option, step: number): void {
  set(values.at((values.indexOf(current) + step) % values.length)!);
}

export function languageOption({ registry, translator, settings }: Runtime): Option {
  const languages = registry.languages();
  return {
    label: message("setting.language"),
    values: languages.map(({ id }) => id),
    current: translator.language,
    nameOf: (value) => languages.find(({ id }) => id === value)?.name ?? value,
    set(language) {
      translator.language = language;
      settings.change({ language });
    },
  };
}

export function themeOption({ registry, translator, settings }: Runtime): Option {
  return {
    label: message("setting.theme"),
    values: registry.themes.map(({ id }) => id),
    current: registry.theme(settings.current.theme).id,
    nameOf: (id) => translator.has(`theme.${id}`) ? message(`theme.${id}`) : id,
    set: (theme) => settings.change({ theme }),
  };
}

export function colorOption({ settings }: Runtime): Option {
  const depths = [undefined, 24, 8, 4, 0] as const;
  const values = depths.map((depth) => String(depth ?? "auto"));
  return {
    label: message("setting.colors"),
    values,
    current: String(settings.current.colorDepth ?? "auto"),
    nameOf: (depth) => message("setting.colorDepth", { depth }),
    set: (value) => settings.change({ colorDepth: depths[values.indexOf(value)] }),
  };
}

export function graphicsOption({ settings }: Runtime): Option {
  return {
    label: message("setting.graphics"),
    values: GRAPHICS,
    current: settings.current.graphics ?? "auto",
    nameOf: (graphics) => message("setting.graphicsValue", { graphics }),
    set: (value) => settings.change({ graphics: GRAPHICS.find((known) => known === value) }),
  };
}

export function switchOption({ settings }: Runtime, name: "warnings" | "count"): Option {
  return {
    label: message(`setting.${name}`),
    values: ["on", "off"],
    current: settings.current[name] ? "on" : "off",
    nameOf: (value) => message(`setting.${value}`),
    set: (value) => settings.change({ [name]: value === "on" }),
  };
}

/** Without a typed value the option steps to its next. This is false if there is no such value. */
export function changeSetting(session: Session, optionOf: () => Option, typed: string): boolean {
  const { translator } = session.runtime;
  const option = optionOf();
  const value = option.values.find((known) => isWord(translator, typed, known.toLowerCase()));
  if (typed && !value) {
    const params = { value: typed, choices: option.values.join(", ") };
    session.say(message("setting.unknown", params), "bad");
    return false;
  }
  if (value) option.set(value);
  else stepOption(option, 1);
  const { label, nameOf, current } = optionOf();
  session.say(message("setting.changed", { setting: label, value: nameOf(current) }));
  return true;
}
