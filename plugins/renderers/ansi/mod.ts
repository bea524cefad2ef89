import { API_VERSION, type Plugin } from "../../../core/api/mod.ts";
import { AnsiDisplay } from "./display.ts";

/** Full screen, with colour and the mouse. */
const plugin: Plugin = {
  id: "ansi",
  api: API_VERSION,
  renderers: [{ id: "ansi", input: "keys", open: (output) => new AnsiDisplay(output) }],
};

export default plugin;
