import type { Catalog } from "../../../../core/mod.ts";
import coach from "./coach.ts";
import errors from "./errors.ts";
import editor from "./editor.ts";
import pyramid from "./pyramid.ts";
import play from "./play.ts";
import refusals from "./refusals.ts";

const catalog: Catalog = { ...play, ...pyramid, ...editor, ...refusals, ...errors, ...coach };

export default catalog;
