import { type ActionInfo, declare } from "../action.ts";

/** What the player can do in every game. Those with a label fill the key bar in this order. */
export const PLAY = declare("", {
  undo: { name: "undo", keys: ["u", "z", "backspace", "ctrl+z"], label: "key.undo" },
  redo: { name: "redo", keys: ["y", "ctrl+y"] },
  nudge: { name: "nudge", keys: ["i", "f2"], label: "key.hint" },
  hint: { name: "hint" },
  explain: { name: "explain", keys: ["e"], confirm: "confirm.explain" },
  solve: { name: "solve", keys: ["f3"], confirm: "confirm.solve" },
  restart: { name: "restart", keys: ["r", "f5"], label: "key.restart" },
  levels: { name: "levels", keys: ["b", "f4"], label: "key.levels" },
  next: { name: "next", keys: ["n", "pagedown"] },
  back: { name: "back", keys: ["N", "pageup"] },
  level: { name: "level", syntax: "level 7" },
  password: { name: "password", syntax: "password abc", keys: ["p"] },
  import: { name: "import", keys: ["I"] },
  edit: { name: "edit", keys: ["ctrl+t", "E"] },
  copy: { name: "copy", keys: ["C"] },
  moves: { name: "moves", keys: ["c", "f6"] },
  replay: { name: "replay", keys: ["v", "f7"] },
  warnings: { name: "warnings", keys: ["!"] },
  count: { name: "count", keys: ["#", "f8"], confirm: "confirm.count" },
  lang: { name: "lang", keys: ["f9"] },
  theme: { name: "theme" },
  settings: { name: "settings", keys: ["o"] },
  menu: { name: "menu", keys: ["escape"], label: "key.menu", keepsDefaults: true },
  help: { name: "help", keys: ["?", "f1"], label: "key.help" },
  quit: { name: "quit", keys: ["q", "ctrl+q", "f10"], label: "key.quit" },
});

/** Moving about in what was played. None is on the key bar. */
export const HISTORY = declare("", {
  stepBack: { keys: [","] },
  stepOn: { keys: ["."] },
  pushBack: { keys: ["<"] },
  pushOn: { keys: [">"] },
  toStart: { keys: ["home"] },
  toEnd: { keys: ["end"] },
  goto: { name: "goto", syntax: "goto 120" },
  mark: { name: "mark", syntax: "mark abc" },
  branches: { name: "branches", keys: ["t", "f12"] },
  reverse: { name: "reverse", keys: ["R"] },
});

/** Looking at the board, which changes nothing on it. */
export const LOOK = declare("look.", {
  turn: {
    bindings: [{ argument: "left", keys: ["shift+left"] }, {
      argument: "right",
      keys: ["shift+right"],
    }],
  },
  zoom: { bindings: [{ argument: "in", keys: ["+", "="] }, { argument: "out", keys: ["-"] }] },
  pan: {
    bindings: ["left", "up", "right", "down"].map((way) => ({
      argument: way,
      keys: [`ctrl+${way}`],
    })),
  },
  dead: { keys: ["X"] },
  board: { name: "board" },
});

/** The command line. */
export const LINE = declare("line.", {
  open: { keys: [":"], help: "help.line", keepsDefaults: true },
  run: { keys: ["enter"], label: "key.run", keepsDefaults: true },
  cancel: { keys: ["escape"], label: "key.cancel", keepsDefaults: true },
  end: { keys: ["ctrl+d"], help: "action.quit" },
});

/** The board cursor, which stands in for the mouse. */
export const CURSOR = declare("cursor.", {
  move: {
    bindings: ["left", "up", "right", "down"].map((argument, way) => ({
      argument,
      keys: [argument, "4862"[way]],
    })),
    label: "key.select",
    keepsDefaults: true,
  },
  click: { keys: ["enter", "space"], label: "key.click", keepsDefaults: true },
});

/** The win screen has this, and some of `PLAY`. */
export const WON = declare("won.", {
  continue: { keys: ["enter", "space"], label: "key.next", keepsDefaults: true },
  retry: { keys: ["x"] },
  shorter: { keys: ["g"] },
  share: { keys: ["s"] },
});

/** The line editor's keys are a shell's, and are not rebound. The help page names these. */
export const LINE_HISTORY: ActionInfo = {
  id: "line.history",
  keys: ["ctrl+p", "ctrl+n"],
  help: "help.history",
};
