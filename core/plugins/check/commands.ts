import * as shapes from "../code_shapes.ts";
import { parseKey } from "../../api/keys.ts";
import {
  type Command,
  type Effect,
  InputError,
  type Message,
  message,
  type Turn,
} from "../../api/mod.ts";
import { HISTORY, LINE, PLAY } from "../../keys/actions.ts";
import { demand, demandShape, guarded, type Observer } from "./probe.ts";

const RUNTIME = [...Object.values(PLAY), ...Object.values(HISTORY), LINE.open];

/** Gives a test that throws for each possible fault of a command that every game offers. */
export function commandChecks(
  command: Command,
  turns: readonly Turn[],
  observer: Observer,
): (() => void)[] {
  const { help, label, bindings = [] } = command, method = nameOf(command);
  const argument = bindings[0]?.argument ?? "";
  const tryIn = (turn: Turn): void =>
    void effectOf(
      method,
      { ...turn, argument },
      (given) => guarded(method, () => command.run?.(given)),
      observer,
    );
  return [
    () => observer.checkMessage(message(help)),
    () => label !== undefined && observer.checkMessage(message(label)),
    ...keyChecks(command, false),
    () => turns.forEach(tryIn),
  ];
}

/** `isOfGame` is true for a command among a game's own controls. */
export function keyChecks(command: Command, isOfGame: boolean): (() => void)[] {
  return keysOf(command).map((key) => () => {
    const cause = keyFault(key, isOfGame);
    if (cause) throw new InputError(message("check.command", { method: nameOf(command), cause }));
  });
}

export function nameOf({ name, id, help }: Command): string {
  return name ?? id ?? help;
}

function keysOf({ keys = [], bindings = [] }: Command): string[] {
  return [...keys, ...bindings.flatMap(({ keys }) => keys)];
}

/** Gives a handler its turn, and checks what it reads of that and what it answers. */
export function effectOf(
  method: string,
  turn: Turn,
  handle: (turn: Turn) => Effect | undefined,
  observer: Observer,
): Effect | undefined {
  const fields = { cursor: undefined, ui: undefined, ...turn };
  // Only the names that the turn lacks reach its prototype.
  const watcher = new Proxy({}, {
    get(plain, field) {
      if (typeof field === "symbol" || field in plain || field === "toJSON") {
        return Reflect.get(plain, field);
      }
      throw new InputError(
        message("check.turnField", {
          method,
          field,
          fields: Object.keys(fields).sort().join(", "),
        }),
      );
    },
  });
  const effect = handle(Object.setPrototypeOf(fields, watcher));
  if (effect instanceof Promise) effect.catch(() => {});
  demand(!(effect instanceof Promise), "check.async", { method });
  demandShape(method, shapes.effect, effect);
  if (effect?.notice) observer.checkMessage(effect.notice);
  return effect;
}

/** A game may take a key that the runtime has too, as long as the action is left another way in. */
function keyFault(key: string, isOfGame: boolean): Message | undefined {
  const meant = parseKey(key.replace(/^(ctrl|alt|shift)-/i, "$1+"));
  if (meant !== key) return message("check.unknownKeyName", { key, meant: meant ?? "none" });
  if (key === "ctrl+c" || key === "ctrl+l") return message("check.stolenKey", { key, action: key });
  const owner = RUNTIME.find(({ keys }) => keys?.includes(key));
  const isNeeded = owner &&
    (!isOfGame || owner.keepsDefaults ||
      owner.label && owner.keys![0] === key && owner !== PLAY.restart && owner !== PLAY.help);
  return isNeeded ? message("check.stolenKey", { key, action: owner.name ?? owner.id }) : undefined;
}
