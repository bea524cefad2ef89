import { API_VERSION, lazyPack, type Plugin } from "../../../core/mod.ts";

/** English, which also fills the gaps in every other language. */
const plugin: Plugin = {
  id: "en",
  api: API_VERSION,
  messages: [lazyPack({ id: "en", name: "English" }, () => import("./catalog.ts"))],
};

export default plugin;
