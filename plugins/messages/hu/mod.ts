import { API_VERSION, lazyPack, type Plugin } from "../../../core/mod.ts";

/** Hungarian. */
const plugin: Plugin = {
  id: "hu",
  api: API_VERSION,
  messages: [lazyPack({ id: "hu", name: "Magyar" }, () => import("./catalog.ts"))],
};

export default plugin;
