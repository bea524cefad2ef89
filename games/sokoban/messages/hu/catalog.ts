import type { Catalog } from "../../../../core/mod.ts";
import deadlocks from "./deadlocks.ts";
import files from "./files.ts";
import editor from "./editor.ts";
import play from "./play.ts";
import reasons from "./reasons.ts";

const catalog: Catalog = { ...play, ...editor, ...files, ...deadlocks, ...reasons };

export default catalog;
