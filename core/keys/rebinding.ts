import { InputError, keyName, type Message, message, type Text } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { WAYS } from "./actions.ts";
import type { BoundKeys, Keymap } from "./keymap.ts";

type Keys = Pick<Runtime, "keymap" | "settings">;

/**
 * The first three leave, repaint and go back whatever the keymap says. The rest arrive as other
 * keys.
 */
const RESERVED = ["ctrl+c", "ctrl+l", "escape", "ctrl+h", "ctrl+i", "ctrl+j", "ctrl+m"];

/** A preset moves the letters that lie elsewhere on the other layout. */
export const PRESETS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  qwerty: { z: "w", q: "a", Z: "W", Q: "A" },
  azerty: { w: "z", a: "q", W: "Z", A: "Q" },
};

/** Two bindings clash only where they are on one screen. */
export function clashesOf(keymap: Keymap, name: string, key: string): BoundKeys[] {
  const clashes = keymap.contexts().flatMap((actions) => {
    const bindings = actions.flatMap((action) => keymap.bindingsOf(action));
    const own = bindings.find((binding) => binding.name === name);
    if (!own || own.defaults.includes(key) && own.keys.includes(key)) return [];
    if (!keymap.accepts(own.action, key)) return [];
    return bindings.filter((other) => other !== own && other.keys.includes(key));
  });
  return [...new Map(clashes.map((clash) => [clash.name, clash])).values()];
}

/** Gives a binding these keys. A key that is in use is refused or, with `takeOver`, moved. */
export function rebind(
  runtime: Keys,
  binding: BoundKeys,
  keys: readonly string[],
  { takeOver = false } = {},
): void {
  const { keymap, settings } = runtime;
  settings.refreshKeys();
  const own = { [binding.name]: [...keys] };
  for (const key of keys) {
    if (RESERVED.includes(key) && !binding.defaults.includes(key)) {
      throw new InputError(message("error.keyReserved", { key: keyName(key) }));
    }
    for (const clash of clashesOf(keymap, binding.name, key)) {
      const params = { key: keyName(key), action: clash.name, help: message(clash.action.help) };
      if (isKept(clash, key)) throw new InputError(message("error.keyKept", params));
      if (!takeOver) throw new InputError(message("error.keyClash", params));
      const current = own[clash.name] ?? keymap.all().find((b) => b.name === clash.name)!.keys;
      own[clash.name] = current.filter((other) => other !== key);
    }
  }
  settings.changeKeys(own);
}

export function isKept({ action, defaults }: BoundKeys, key: string): boolean {
  return Boolean(action.keepsDefaults) && defaults.includes(key);
}

/**
 * Moves the keys that are chosen for where they lie, and says what it did. It takes a letter only
 * from an action that has its default keys, and gives that letter back when it is free again.
 */
export function applyPreset(
  runtime: Keys & Pick<Runtime, "translator">,
  preset: string,
): Message[] {
  const { keymap, settings } = runtime, moved = PRESETS[preset];
  const changes: Record<string, string[] | undefined> = {}, freed: string[] = [];
  const refusals = new Map<string, Message>();
  const now = ({ name }: BoundKeys): BoundKeys => keymap.all().find((b) => b.name === name)!;
  const set = ({ name, defaults }: BoundKeys, keys: string[]): void => {
    changes[name] = String(keys) === String(defaults) ? undefined : keys;
    settings.override({ keys: { ...settings.current.keys, ...changes } });
  };
  settings.refreshKeys();
  for (const binding of keymap.all().filter(({ argument }) => WAYS.includes(argument))) {
    for (const [from, to] of Object.entries(moved)) {
      const { keys, defaults } = now(binding);
      if (!defaults.includes(from) && !defaults.includes(to)) continue;
      if (!keys.includes(from)) {
        const params = { key: to, help: bindingText(runtime, binding) };
        if (!keys.includes(to)) refusals.set(to, message("keys.presetOwn", params));
        continue;
      }
      const clashes = clashesOf(keymap, binding.name, to).map(now)
        .filter((clash) => !defaults.includes(to) || !clash.defaults.includes(to));
      const kept = clashes.find((clash) => !hasDefaults(clash) || isKept(clash, to));
      if (kept) {
        refusals.set(to, message("keys.presetKept", { key: to, help: bindingText(runtime, kept) }));
        continue;
      }
      for (const clash of clashes) set(clash, clash.keys.filter((key) => key !== to));
      set(binding, [...new Set(keys.map((key) => key === from ? to : key))]);
      freed.push(from);
    }
  }
  for (const binding of keymap.all().filter(hasDefaults)) {
    const { name, keys, defaults, argument } = binding;
    if (WAYS.includes(argument) || keys.length === defaults.length) continue;
    const isFree = (key: string): boolean =>
      freed.includes(key) && clashesOf(keymap, name, key).length === 0;
    set(binding, defaults.filter((key) => keys.includes(key) || isFree(key)));
  }
  settings.changeKeys(changes);
  return refusals.size > 0 ? [...refusals.values()] : [message(`keys.applied.${preset}`)];
}

/** A binding counts as untouched even if a preset has taken a letter from it. */
function hasDefaults({ keys, defaults }: BoundKeys): boolean {
  const left = defaults.filter((key) => keys.includes(key) || !Object.hasOwn(PRESETS.qwerty, key));
  return String(keys) === String(left);
}

export function bindingText(
  { translator }: Pick<Runtime, "translator">,
  { action, argument, name }: BoundKeys,
): Message {
  const help = message(action.help);
  if (name === action.id) return help;
  const key = `argument.${argument}`;
  const way: Text = translator.has(key) ? message(key) : keyName(argument);
  return message("keys.withArgument", { help, argument: way });
}
