import { API_VERSION, type Plugin } from "../../core/api/mod.ts";

/** English also fills the gaps in every other language. */
export const english: Plugin = {
  id: "en",
  api: API_VERSION,
  messages: [{
    id: "en",
    name: "English",
    load: async () => (await import("./en/mod.ts")).catalog,
  }],
};

export const hungarian: Plugin = {
  id: "hu",
  api: API_VERSION,
  messages: [{ id: "hu", name: "Magyar", load: async () => (await import("./hu/mod.ts")).catalog }],
};
