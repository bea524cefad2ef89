import { declare } from "../action.ts";

/** Menus, tables and the level browser. */
export const LIST = declare("list.", {
  move: {
    bindings: [
      { argument: "up", keys: ["up", "shift+tab"] },
      { argument: "down", keys: ["down", "tab"] },
    ],
    label: "key.select",
    keepsDefaults: true,
  },
  jump: {
    bindings: [
      { argument: "pageUp", keys: ["pageup"] },
      { argument: "pageDown", keys: ["pagedown"] },
      { argument: "first", keys: ["home"] },
      { argument: "last", keys: ["end"] },
    ],
  },
  adjust: {
    bindings: [{ argument: "previous", keys: ["left"] }, { argument: "next", keys: ["right"] }],
  },
  choose: { keys: ["enter", "space"], label: "key.open", keepsDefaults: true },
  forget: { name: "forget", keys: ["delete"], label: "key.forget" },
  back: { name: "back", keys: ["escape", "backspace"], label: "key.back", keepsDefaults: true },
});
