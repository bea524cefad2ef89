import { message, type Text } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { isWord } from "../keys/words.ts";
import type { Session } from "../session/session.ts";

/** A setting with a few values to choose among. */
export interface Choice {
  readonly label: Text;
  /** The values, as they are typed. */
  readonly values: readonly string[];
  readonly current: string;
  nameOf(value: string): Text;
  set(value: string): void;
}

export function stepChoice({ values, current, set }: Choice, step: number): void {
  set(values.at((values.indexOf(current) + step) % values.length)!);
}

export function languageChoice({ registry, translator, settings }: Runtime): Choice {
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

export function themeChoice({ registry, translator, settings }: Runtime): Choice {
  return {
    label: message("setting.theme"),
    values: registry.themes.map(({ id }) => id),
    current: registry.theme(settings.current.theme).id,
    nameOf: (id) => translator.has(`theme.${id}`) ? message(`theme.${id}`) : id,
    set: (theme) => settings.change({ theme }),
  };
}

export function colorChoice({ settings }: Runtime): Choice {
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

export function switchChoice({ settings }: Runtime, name: "warnings" | "count"): Choice {
  return {
    label: message(`setting.${name}`),
    values: ["on", "off"],
    current: settings.current[name] ? "on" : "off",
    nameOf: (value) => message(`setting.${value}`),
    set: (value) => settings.change({ [name]: value === "on" }),
  };
}

/** Sets a choice to the typed value, or without one to the next. False if there is no such value. */
export function changeSetting(session: Session, choiceOf: () => Choice, typed: string): boolean {
  const { translator } = session.runtime;
  const choice = choiceOf();
  const value = choice.values.find((known) => isWord(translator, typed, known.toLowerCase()));
  if (typed && !value) {
    const params = { value: typed, choices: choice.values.join(", ") };
    session.say(message("setting.unknown", params), "bad");
    return false;
  }
  if (value) choice.set(value);
  else stepChoice(choice, 1);
  const { label, nameOf, current } = choiceOf();
  session.say(message("setting.changed", { setting: label, value: nameOf(current) }));
  return true;
}
