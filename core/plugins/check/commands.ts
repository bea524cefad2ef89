import * as shapes from "../code_shapes.ts";
import { type Command, type Effect, InputError, message, type Turn } from "../../api/mod.ts";
import { demand, demandShape, guarded, type Observer } from "./probe.ts";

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
    () => turns.forEach(tryIn),
  ];
}

export function nameOf({ name, id, help }: Command): string {
  return name ?? id ?? help;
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
