import { declare } from "../action.ts";

const WAYS = ["left", "up", "right", "down"];

/** The level editor. Characters draw, so none of its keys is one. */
export const EDITOR = declare("editor.", {
  move: { bindings: WAYS.map((way) => ({ argument: way, keys: [way] })), label: "key.cursor" },
  shift: { bindings: WAYS.map((way) => ({ argument: way, keys: [`shift+${way}`] })) },
  brush: {
    bindings: [{ argument: "next", keys: ["tab"] }, { argument: "previous", keys: ["shift+tab"] }],
  },

  newLine: { keys: ["enter"] },
  erase: {
    bindings: [{ argument: "before", keys: ["backspace"] }, { argument: "here", keys: ["delete"] }],
  },
  put: { name: "put", syntax: "put # a1 e1" },
  row: { name: "row", syntax: "row 2 #@-$.#" },
  undo: { name: "undo", keys: ["ctrl+z"], label: "key.undo" },
  redo: { name: "redo", keys: ["ctrl+y"] },
  try: { name: "try", keys: ["ctrl+t", "f5"], label: "key.try" },
  tools: { name: "tools", keys: ["f2"], label: "key.tools" },
  details: { name: "details", keys: ["f3"] },
  levels: { name: "levels", keys: ["f4"] },
  mode: { name: "mode", keys: ["f6"] },
  copy: { name: "copy", keys: ["f7"] },
  zip: { name: "zip" },
  save: { name: "save", keys: ["ctrl+s"], label: "key.save" },
  help: { name: "help", keys: ["f1"], label: "key.help" },
  leave: { name: "menu", keys: ["escape"], label: "key.menu", keepsDefaults: true },
  quit: { name: "quit", keys: ["ctrl+q", "f10"] },
});
