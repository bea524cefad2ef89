import type { Plugin } from "./core/mod.ts";
import { loadPacks } from "./core/text/lazy_pack.ts";
import qpuzzler from "./games/qpuzzler/mod.ts";
import sokoban from "./games/sokoban/mod.ts";
import english from "./plugins/messages/en/mod.ts";
import hungarian from "./plugins/messages/hu/mod.ts";
import ansi from "./plugins/renderers/ansi/mod.ts";
import json from "./plugins/renderers/json.ts";
import plain from "./plugins/renderers/plain/mod.ts";
import themes from "./plugins/themes/mod.ts";

/** What Kirakó comes with. The order counts: the first of each kind is the default. */
export const builtIns: readonly Plugin[] = [
  english,
  hungarian,
  themes,
  ansi,
  plain,
  json,
  qpuzzler,
  sokoban,
];

/** The command loads a language when it needs it. All others who want the messages call this. */
export function loadMessages(): Promise<void> {
  return loadPacks(builtIns.flatMap(({ messages = [] }) => messages));
}
