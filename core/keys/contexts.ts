import type { Registry } from "../runtime/registry.ts";
import type { ActionInfo } from "./action.ts";
import { EDITOR } from "./defaults/editor.ts";
import { LIST } from "./defaults/list.ts";
import { CURSOR, HISTORY, LINE, LOOK, PLAY, WON } from "./defaults/play.ts";
import { REPLAY } from "./defaults/replay.ts";
import { gameActions, isTyped } from "./game_actions.ts";

/** Each set of actions that are on offer together, and so must not share a key. */
export function keyContexts({ games, commands }: Registry): ActionInfo[][] {
  const shared = [...Object.values(PLAY), ...Object.values(HISTORY)];
  return [
    [...shared, ...Object.values(WON)],
    ...games.map((game) => [
      ...gameActions(game, commands),
      ...[...shared, LINE.open, LINE.end].map((info) => ({ ...info, besideTyping: isTyped(game) })),
    ]),
    [...Object.values(CURSOR), ...shared],
    [LINE.run, LINE.cancel],
    [...Object.values(LOOK), ...shared],
    Object.values(EDITOR).map((info) => ({ ...info, besideTyping: info !== EDITOR.erase })),
    [...Object.values(LIST), PLAY.quit, PLAY.help],
    [...Object.values(REPLAY), LIST.back, PLAY.quit],
  ];
}
