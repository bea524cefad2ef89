import { type Message, message, type Text } from "../messages.ts";
import { InputError } from "../problem.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { keyName } from "./key_name.ts";
import type { BoundKeys, Keymap } from "./keymap.ts";

type Keys = Pick<Runtime, "keymap" | "settings">;

/** These leave, repaint and go back whatever the keymap says. The rest arrive as other keys. */
const RESERVED = ["ctrl+c", "ctrl+l", "escape", "ctrl+h", "ctrl+i", "ctrl+j", "ctrl+m"];

/** For each layout, the letters that lie where `w` and `a` do on an English keyboard. */
export const PRESETS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  qwerty: {},
  azerty: { w: "z", a: "q", W: "Z", A: "Q" },
};

/** The bindings that have a key which `name` wants, on any screen that they share. */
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
  const own = { ...settings.current.keys, [binding.name]: [...keys] };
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
  settings.change({ keys: own });
}

export function isKept({ action, defaults }: BoundKeys, key: string): boolean {
  return Boolean(action.keepsDefaults) && defaults.includes(key);
}

/** Starts from the defaults, and moves the keys that are chosen for where they lie. */
export function applyPreset(runtime: Keys, preset: string): void {
  const moved = PRESETS[preset];
  runtime.settings.change({ keys: undefined });
  for (const binding of runtime.keymap.all()) {
    const isDirection = ["left", "up", "right", "down"].includes(binding.argument);
    if (!isDirection || !binding.keys.some((key) => Object.hasOwn(moved, key))) continue;
    rebind(runtime, binding, binding.keys.map((key) => moved[key] ?? key), { takeOver: true });
  }
}

/** What a binding does, in words. */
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
