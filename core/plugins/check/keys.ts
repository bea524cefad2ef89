// A plugin's key wins over Kirakó's own, so a new built-in key breaks no plugin. The faults are
// the keys that can never reach a command.
import { parseKey } from "../../api/keys.ts";
import { type Command, type Game, type Message, message } from "../../api/mod.ts";
import type { Registry } from "../../app/registry.ts";
import {
  CURSOR,
  gameActions,
  HISTORY,
  keysOf,
  LOOK,
  PLAY,
  RESERVED_KEYS,
  usesCursor,
} from "../../keys/actions.ts";
import { nameOf } from "./commands.ts";
import type { Report } from "./probe.ts";

// deno-fmt-ignore
const CONTROL_CHARACTERS: Readonly<Record<string, string>> = {
  "ctrl+h": "backspace", "ctrl+i": "tab", "ctrl+j": "enter", "ctrl+m": "enter",
};

/** A terminal sends these keys as one character each, which has no room for the modifier. */
const LOSES_MODIFIER =
  /^(?:(?:shift|ctrl|meta)\+(enter|space|escape|backspace)|(?:ctrl|meta)\+(tab))$/;

/** Digits move the cursor too, but only where no command has them. */
const CURSOR_KEYS = [CURSOR.move, CURSOR.click].flatMap(keysOf).filter((key) => key.length > 1);

/** `game` has the command among its controls. Without one, every game offers it. */
export function checkKeys(
  command: Command,
  game: Game | undefined,
  registry: Registry,
  report: Report,
  file: string,
): void {
  const about = (cause: Message) => ({
    cause: message("check.command", { method: nameOf(command), cause }),
    file,
  });
  if (command.keys?.length && command.bindings?.length) {
    report.fault(about(message("check.keysAndBindings")));
  }
  const builtIn = [
    ...[PLAY, HISTORY, LOOK].flatMap(Object.values),
    ...registry.loadedGames().filter(({ id }) => !game && registry.isBuiltIn(`game:${id}`))
      .flatMap((other) => gameActions(other)),
  ];
  for (const key of new Set(keysOf(command))) {
    const fault = keyFault(key, game);
    const action = builtIn.find((action) => keysOf(action).includes(key))?.id;
    if (fault) report.fault(about(fault));
    else if (action) report.note(about(message("check.sharedKey", { key, action })));
  }
}

function keyFault(key: string, game?: Game): Message | undefined {
  const meant = parseKey(key.replace(/^(ctrl|alt|shift)-/i, "$1+"));
  if (meant !== key) return message("check.unknownKeyName", { key, meant: meant ?? "none" });
  if (RESERVED_KEYS.includes(key)) {
    return message("check.keptKey", { key, keys: RESERVED_KEYS.join(" ") });
  }
  const other = CONTROL_CHARACTERS[key] ?? key.match(LOSES_MODIFIER)?.slice(1).join("");
  if (other) return message("check.keyArrivesAs", { key, other });
  const isCursors = game && usesCursor(game, gameActions(game)) && CURSOR_KEYS.includes(key);
  return isCursors ? message("check.cursorKey", { key }) : undefined;
}
