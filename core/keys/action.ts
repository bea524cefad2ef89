import type { CommandInfo } from "../command.ts";

/** Something that the player can do, as the keymap knows it. */
export interface ActionInfo extends CommandInfo {
  readonly id: string;
  /** A text field is open beside it, so of its keys only those that type nothing count. */
  readonly besideTyping?: boolean;
  /** It is a way around or out: the player's keys are added to its own and cannot take them. */
  readonly keepsDefaults?: boolean;
  /** A slip would cost too much, so its key first says this message and has to be pressed again. */
  readonly confirm?: string;
}

/** An action with what it does on one screen. */
export interface Action extends ActionInfo {
  /** `key` is empty for a typed word. Gives `false` to let the key or the word pass on. */
  run(argument: string, key: string): void | false | Promise<void>;
}

/** Gives an action its behaviour and, perhaps, another label. */
export function bind(info: ActionInfo, run: Action["run"], changes?: Partial<ActionInfo>): Action {
  return { ...info, ...changes, run };
}

/** Completes a table of actions: each gets the id `PREFIX` + its name, and the help `action.ID`. */
export function declare<Name extends string>(
  prefix: string,
  table: Readonly<Record<Name, Partial<ActionInfo>>>,
): Readonly<Record<Name, ActionInfo>> {
  const entries = Object.entries<Partial<ActionInfo>>(table).map(([name, info]) => {
    const id = prefix + name;
    return [name, { id, help: `action.${id}`, ...info }];
  });
  return Object.fromEntries(entries);
}
