import * as v from "valibot";
import { parseKey } from "../../api/keys.ts";
import { type Command, InputError, type Message, message, type Turn } from "../../api/mod.ts";
import { HISTORY, LINE, PLAY } from "../../keys/actions.ts";
import { demand, demandShape, guarded, type Observer } from "./probe.ts";

const EFFECT = v.optional(v.object({
  moves: v.optional(v.array(v.string())),
  line: v.optional(v.string()),
  notice: v.optional(v.object({ key: v.string() })),
}));

const RUNTIME = [...Object.values(PLAY), ...Object.values(HISTORY), LINE.open];

/** Each thing that can be wrong with a command that every game offers, as a test that throws. */
export function commandChecks(
  command: Command,
  turns: readonly Turn[],
  observer: Observer,
): (() => void)[] {
  const { help, label, bindings = [] } = command, method = nameOf(command);
  const argument = bindings[0]?.argument ?? "";
  const tryIn = (turn: Turn): void =>
    checkEffect(method, guarded(method, () => command.run?.({ ...turn, argument })), observer);
  return [
    () => observer.checkMessage(message(help)),
    () => label !== undefined && observer.checkMessage(message(label)),
    ...keyChecks(command, false),
    () => turns.forEach(tryIn),
  ];
}

/** The same for its keys alone. */
export function keyChecks(command: Command, isGames: boolean): (() => void)[] {
  return keysOf(command).map((key) => () => {
    const cause = keyFault(key, isGames);
    if (cause) throw new InputError(message("check.command", { method: nameOf(command), cause }));
  });
}

function nameOf({ name, id, help }: Command): string {
  return name ?? id ?? help;
}

function keysOf({ keys = [], bindings = [] }: Command): string[] {
  return [...keys, ...bindings.flatMap(({ keys }) => keys)];
}

export function checkEffect(method: string, effect: unknown, observer: Observer): void {
  if (effect instanceof Promise) effect.catch(() => {});
  demand(!(effect instanceof Promise), "check.async", { method });
  demandShape(method, EFFECT, effect);
  const notice = (effect as { notice?: Message } | undefined)?.notice;
  if (notice) observer.checkMessage(notice);
}

/** A game may take a key that the runtime has too, as long as the action is left another way in. */
function keyFault(key: string, isGames: boolean): Message | undefined {
  const meant = parseKey(key.replace(/^(ctrl|alt|shift)-/i, "$1+"));
  if (meant !== key) return message("check.unknownKeyName", { key, meant: meant ?? "none" });
  if (key === "ctrl+c" || key === "ctrl+l") return message("check.stolenKey", { key, action: key });
  const owner = RUNTIME.find(({ keys }) => keys?.includes(key));
  const isNeeded = owner &&
    (!isGames || owner.keepsDefaults ||
      owner.label && owner.keys![0] === key && owner !== PLAY.restart && owner !== PLAY.help);
  return isNeeded ? message("check.stolenKey", { key, action: owner.name ?? owner.id }) : undefined;
}
