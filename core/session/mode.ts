import type { ActionInfo } from "../keys/action.ts";
import { keyName } from "../keys/key_name.ts";
import { localWord } from "../keys/words.ts";
import { message, type Text } from "../messages.ts";
import type { Renderer } from "../renderer.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { View } from "../screens/screen.ts";

/** All that differs between a full screen, played by keys, and a dialogue of typed lines. */
export interface Mode {
  /** Keys arrive one by one, and frames are drawn whenever something changes. */
  readonly hasKeys: boolean;
  /** The board is given only on request. */
  readonly isBrief?: boolean;
  /** How long a hint may be searched for. A key can cancel that; a typed line has to wait. */
  readonly searchMs: number;
  /** A view as this mode shows it. */
  adapt(view: View): View;
  /** The keys and the word that run an action, for the help page. */
  waysTo(action: ActionInfo, among: readonly ActionInfo[]): Text[];
  /** What a sentence calls an action. */
  nameOf(id: string, among: readonly ActionInfo[]): Text | undefined;
}

export function modeOf(runtime: Runtime, { input, isBrief }: Renderer): Mode {
  return input === "keys" ? keyMode(runtime) : { ...lineMode(runtime), isBrief };
}

function keyMode(runtime: Runtime): Mode {
  const { keymap } = runtime;
  return {
    hasKeys: true,
    searchMs: 120_000,
    adapt: ({ preview, ...view }) => ({ ...view, ...preview?.() }),
    waysTo(action, among) {
      const opensLine = among.some(({ id }) => id === "line.open");
      const typed = typedForm(runtime, action).map((text) => (opensLine ? ":" : "") + text);
      return [...keymap.shown(action, among).map(keyName), ...typed];
    },
    nameOf: (id, among) => keymap.nameOf(id, among),
  };
}

function lineMode(runtime: Runtime): Mode {
  const { keymap, translator, system } = runtime;
  const prompt = { label: message("session.prompt"), text: "", cursor: 0 };
  const isAsking = ({ screen }: View): boolean =>
    system.terminal.isTerminal.input && screen !== "farewell";
  return {
    hasKeys: false,
    searchMs: 30_000,
    adapt: ({ preview: _, ...view }) => ({ ...view, prompt: isAsking(view) ? prompt : undefined }),
    waysTo: (action) => typedForm(runtime, action),
    nameOf(id, among) {
      const name = keymap.find(id, among)?.name;
      return name
        ? message("typed.word", { word: localWord(translator, name) })
        : keymap.nameOf(id, among);
    },
  };
}

function typedForm({ translator }: Runtime, { name, syntax = name }: ActionInfo): string[] {
  if (!syntax) return [];
  return [name ? syntax.replace(name, () => localWord(translator, name)) : syntax];
}
