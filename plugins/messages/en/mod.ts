import type { Catalog } from "../../../core/api/mod.ts";
import cli from "./cli.ts";
import editor from "./editor.ts";
import keys from "./keys.ts";
import menus from "./menus.ts";
import play from "./play.ts";
import plugins from "./plugins.ts";

export const catalog: Catalog = { ...play, ...menus, ...keys, ...cli, ...editor, ...plugins };
