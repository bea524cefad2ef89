import type { Plugin } from "../core/api/mod.ts";
import qpuzzler from "../games/qpuzzler/mod.ts";
import sokoban from "../games/sokoban/mod.ts";
import { english, hungarian } from "./messages/mod.ts";
import ansi from "./renderers/ansi/mod.ts";
import json from "./renderers/json.ts";
import pictures from "./renderers/pictures/mod.ts";
import plain from "./renderers/plain.ts";
import themes from "./themes/mod.ts";

/** The order counts, since the first of each kind is the default. */
export const builtIns: readonly Plugin[] = [
  english,
  hungarian,
  themes,
  pictures,
  ansi,
  plain,
  json,
  qpuzzler,
  sokoban,
];
