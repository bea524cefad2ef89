import type { Catalog } from "../../../core/api/mod.ts";
import cli from "./cli.ts";
import editor from "./editor.ts";
import keys from "./keys.ts";
import menus from "./menus.ts";
import pictures from "./pictures.ts";
import play from "./play.ts";
import plugins from "./plugins.ts";
import solutions from "./solutions.ts";
import toy from "./toy.ts";

// Spreading so many keys into an ordinary object takes milliseconds, at every start.
export const catalog: Catalog = Object.assign(
  Object.create(null),
  play,
  menus,
  keys,
  cli,
  editor,
  plugins,
  solutions,
  toy,
  pictures,
);
