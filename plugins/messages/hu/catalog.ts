import type { Catalog } from "../../../core/mod.ts";
import cli from "./cli.ts";
import coach from "./coach.ts";
import completions from "./completions.ts";
import editor from "./editor.ts";
import errors from "./errors.ts";
import files from "./files.ts";
import history from "./history.ts";
import keymap from "./keymap.ts";
import keys from "./keys.ts";
import menus from "./menus.ts";
import path from "./path.ts";
import play from "./play.ts";
import plugins from "./plugins.ts";
import progress from "./progress.ts";
import scenes from "./scenes.ts";
import solutions from "./solutions.ts";
import words from "./words.ts";

const catalog: Catalog = {
  ...menus,
  ...path,
  ...play,
  ...scenes,
  ...progress,
  ...history,
  ...coach,
  ...keys,
  ...keymap,
  ...words,
  ...cli,
  ...editor,
  ...errors,
  ...files,
  ...solutions,
  ...plugins,
  ...completions,
};

export default catalog;
