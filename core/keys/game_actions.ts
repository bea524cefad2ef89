import type { Command } from "../command.ts";
import type { Game } from "../game.ts";
import type { ActionInfo } from "./action.ts";

/** A command of a game or a plugin, with its place in the keymap. */
export interface GameAction extends ActionInfo {
  readonly command: Command;
}

/** The command line is always open, so plain characters are typing unless the game claims them. */
export function isTyped({ controls }: Game): boolean {
  return controls ? controls.typed ?? false : true;
}

/** The game's commands and then the plugins'. They are asked before the runtime's. */
export function gameActions(game: Game, fromPlugins: readonly Command[]): GameAction[] {
  return [
    ...(game.controls?.commands ?? []).map((command) => actionOf(command, `${game.id}.`)),
    ...fromPlugins.map((command) => ({ ...actionOf(command, ""), besideTyping: isTyped(game) })),
  ];
}

/** A command without an id tells its keys apart by name, so each is a binding that carries it. */
export function readsKeys({ id, bindings }: Command): boolean {
  return id === undefined && bindings === undefined;
}

function actionOf(command: Command, prefix: string): GameAction {
  const { name, syntax, keys, bindings, help, label } = command;
  const id = prefix + (command.id ?? name ?? help.split(".").at(-1));
  const bound = readsKeys(command)
    ? { bindings: keys?.map((key) => ({ keys: [key], argument: key })) }
    : { keys, bindings };
  return { id, name, syntax, help, label, command, ...bound };
}
