import { parseKey } from "../api/keys.ts";
import { keyName, message, textWidth } from "../api/mod.ts";
import { type Invocation, runAction, type Subcommand, UsageError } from "../cli/subcommand.ts";
import { Settings } from "../settings/settings.ts";
import { type BoundKeys, Keymap } from "./keymap.ts";
import { applyPreset, bindingText, PRESETS, rebind } from "./rebinding.ts";

export const run: Subcommand = (given) => {
  // Unlike play through a pipe, this asks for a lasting change.
  const settings = new Settings(given.runtime.store),
    keymap = new Keymap(settings, given.runtime.registry);
  const invocation = { ...given, runtime: { ...given.runtime, settings, keymap } };
  const succeeding = (action: (invocation: Invocation) => void): Subcommand => (invocation) => {
    action(invocation);
    return Promise.resolve(0);
  };
  return runAction(invocation, {
    list: succeeding(() => print(invocation, invocation.runtime.keymap.all())),
    set: succeeding(set),
    reset: succeeding(reset),
    preset: succeeding(usePreset),
  });
};

function set(invocation: Invocation): void {
  const { runtime, operands: [name, list] } = invocation;
  const binding = bindingNamed(invocation, name);
  const keys = (list === "none" ? [] : list.split(/(?<=.),(?=.)/)).map((text) => {
    const key = parseKey(text);
    if (!key) throw new UsageError(message("error.unknownKey", { key: text }));
    return key;
  });
  rebind(runtime, binding, keys);
  if (isStored(invocation)) print(invocation, [bindingNamed(invocation, binding.name)]);
}

function reset(invocation: Invocation): void {
  invocation.runtime.settings.change({ keys: undefined });
  if (isStored(invocation)) invocation.print(message("keys.resetDone"));
}

function usePreset(invocation: Invocation): void {
  const [typed] = invocation.operands, name = typed.toLowerCase();
  if (!Object.hasOwn(PRESETS, name)) {
    const choices = Object.keys(PRESETS).join(", ");
    throw new UsageError(message("error.unknownPreset", { name: typed, choices }));
  }
  const report = applyPreset(invocation.runtime, name);
  if (isStored(invocation)) report.forEach((line) => invocation.print(line));
}

function isStored({ runtime }: Invocation): boolean {
  return runtime.store.unstored().length === 0;
}

/** A game's id may be left off where that leaves no doubt: `walk.left`. */
function bindingNamed({ runtime }: Invocation, typed: string): BoundKeys {
  const all = runtime.keymap.all();
  const wanted = typed.toLowerCase();
  const exact = all.find(({ name }) => name.toLowerCase() === wanted);
  const partial = all.filter(({ name }) => `.${name.toLowerCase()}.`.includes(`.${wanted}.`));
  if (exact || partial.length === 1) return exact ?? partial[0];
  if (partial.length === 0) throw new UsageError(message("error.unknownBinding", { name: typed }));
  const choices = partial.map(({ name }) => name).join(", ");
  throw new UsageError(message("error.whichBinding", { name: typed, choices }));
}

function print(invocation: Invocation, bindings: readonly BoundKeys[]): void {
  const { runtime } = invocation;
  const { translator } = runtime;
  const rows = bindings.map((binding) => ({
    action: binding.name,
    keys: binding.keys,
    help: translator.translate(bindingText(runtime, binding)),
  }));
  if (invocation.switches.has("json")) return rows.forEach((row) => invocation.printJson(row));
  const keyTexts = rows.map(({ keys }) =>
    keys.map((key) => translator.translate(keyName(key))).join(" ")
  );
  const padded = (texts: string[]): string[] => {
    const width = Math.max(...texts.map(textWidth));
    return texts.map((text) => text + " ".repeat(width - textWidth(text)));
  };
  const names = padded(rows.map(({ action }) => action)), keys = padded(keyTexts);
  rows.forEach(({ help }, row) => invocation.print(`${names[row]}  ${keys[row]}  ${help}`));
}
