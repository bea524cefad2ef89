import * as v from "valibot";
import type { Command, Turn } from "../../command.ts";
import { HISTORY, LINE, PLAY } from "../../keys/defaults/play.ts";
import { parseKey } from "../../keys/key_name.ts";
import { type Message, message } from "../../messages.ts";
import { InputError } from "../../problem.ts";
import { demand, demandShape, guarded, type Observer } from "./probe.ts";

const EFFECT = v.optional(v.object({
  moves: v.optional(v.array(v.string())),
  line: v.optional(v.string()),
  notice: v.optional(v.object({ key: v.string() })),
}));

const RUNTIME = [...Object.values(PLAY), ...Object.values(HISTORY), LINE.open];

/** Each thing that can be wrong with a command, as a test that throws if it is. */
export function commandChecks(
  command: Command,
  turns: readonly Turn[],
  observer: Observer,
  isGames: boolean,
): (() => void)[] {
  const { name, id, help, label, keys = [], bindings = [] } = command,
    own = [...keys, ...bindings.flatMap(({ keys }) => keys)];
  const method = name ?? id ?? help;
  return [
    () => observer.checkMessage(message(help)),
    () => label !== undefined && observer.checkMessage(message(label)),
    ...own.map((key) => () => {
      const cause = keyFault(key, isGames);
      if (cause) throw new InputError(message("check.command", { method, cause }));
    }),
    () =>
      turns.forEach((turn) => {
        const effect = guarded(method, () =>
          command.run?.({ ...turn, key: own[0] ?? "", argument: bindings[0]?.argument ?? "" }));
        checkEffect(method, effect, observer);
      }),
  ];
}

export function checkEffect(method: string, effect: unknown, observer: Observer): void {
  if (effect instanceof Promise) effect.catch(() => {});
  demand(!(effect instanceof Promise), "check.async", { method });
  demandShape(method, EFFECT, effect);
  const { notice } = v.parse(EFFECT, effect)
    ? effect as { notice?: Message }
    : { notice: undefined };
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
