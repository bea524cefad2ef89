import type { Command, CommandInfo, Game } from "../api/mod.ts";

/** The keymap knows this much of something that the player can do. */
export interface ActionInfo extends CommandInfo {
  readonly id: string;
  /** A text field is open beside it, so of its keys only those that type nothing count. */
  readonly besideTyping?: boolean;
  /** It leads around or out, so the player's keys are added to its own and cannot take them. */
  readonly keepsDefaults?: boolean;
  /** A slip would cost too much, so its key first says this message and has to be pressed again. */
  readonly confirm?: string;
}

export interface Action extends ActionInfo {
  /** `key` is empty for a typed word. Gives `false` to let the key or the word pass on. */
  run(argument: string, key: string): void | false | Promise<void>;
}

/** Each is both the argument of a binding and the name of its arrow key. */
export const WAYS: readonly string[] = ["left", "up", "right", "down"];

const JUMPS = [
  { argument: "pageUp", keys: ["pageup"] },
  { argument: "pageDown", keys: ["pagedown"] },
  { argument: "first", keys: ["home"] },
  { argument: "last", keys: ["end"] },
];

export function bind(info: ActionInfo, run: Action["run"], changes?: Partial<ActionInfo>): Action {
  return { ...info, ...changes, run };
}

/** Completes a table of actions: each gets the id `PREFIX` + its name, and the help `action.ID`. */
function declare<Name extends string>(
  prefix: string,
  table: Readonly<Record<Name, Partial<ActionInfo>>>,
): Readonly<Record<Name, ActionInfo>> {
  const entries = Object.entries<Partial<ActionInfo>>(table).map(([name, info]) => {
    const id = prefix + name;
    return [name, { id, help: `action.${id}`, ...info }];
  });
  return Object.fromEntries(entries);
}

/** Every game has these. Those with a label fill the key bar in this order. */
export const PLAY = declare("", {
  undo: { name: "undo", keys: ["u", "z", "backspace", "ctrl+z"], label: "key.undo" },
  redo: { name: "redo", keys: ["y", "ctrl+y"] },
  hint: { name: "hint", keys: ["i", "f2"], label: "key.hint" },
  solve: { name: "solve", keys: ["f3", "e"], confirm: "confirm.solve" },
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
  solutions: { name: "solutions", keys: ["V"] },
  warnings: { name: "warnings", keys: ["!"] },
  count: { name: "count", keys: ["#", "f8"], confirm: "confirm.count" },
  lang: { name: "lang", keys: ["f9"] },
  theme: { name: "theme" },
  settings: { name: "settings", keys: ["o"] },
  menu: { name: "menu", keys: ["escape"], label: "key.menu", keepsDefaults: true },
  help: { name: "help", keys: ["?", "f1"], label: "key.help" },
  quit: { name: "quit", keys: ["q", "ctrl+q", "f10"], label: "key.quit" },
});

/** These move about in what was played. None is on the key bar. */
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

/** A game played backwards has this, and some of `PLAY` and `HISTORY`. */
export const REVERSE = declare("reverse.", {
  target: { name: "target", syntax: "target 12", keys: ["T"], label: "key.target" },
});

/** These change the view of the board, and nothing on it. */
export const LOOK = declare("look.", {
  turn: {
    bindings: [{ argument: "left", keys: ["shift+left"] }, {
      argument: "right",
      keys: ["shift+right"],
    }],
  },
  zoom: { bindings: [{ argument: "in", keys: ["+", "="] }, { argument: "out", keys: ["-"] }] },
  pan: {
    bindings: WAYS.map((way) => ({ argument: way, keys: [`ctrl+${way}`] })),
  },
  dead: { keys: ["X"] },
  board: { name: "board" },
});

export const LINE = declare("line.", {
  open: { keys: [":"], help: "help.line", keepsDefaults: true },
  run: { keys: ["enter"], label: "key.run", keepsDefaults: true },
  cancel: { keys: ["escape"], label: "key.cancel", keepsDefaults: true },
  end: { keys: ["ctrl+d"], help: "action.quit" },
});

/** The board cursor stands in for the mouse. */
export const CURSOR = declare("cursor.", {
  move: {
    bindings: WAYS.map((argument, way) => ({
      argument,
      keys: [argument, "4862"[way]],
    })),
    label: "key.select",
    keepsDefaults: true,
  },
  click: { keys: ["enter", "space"], label: "key.click", keepsDefaults: true },
});

/** The win screen has these, and some of `PLAY`. */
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

export const LIST = declare("list.", {
  move: {
    bindings: [
      { argument: "up", keys: ["up", "shift+tab"] },
      { argument: "down", keys: ["down", "tab"] },
    ],
    label: "key.select",
    keepsDefaults: true,
  },
  jump: { bindings: JUMPS },
  adjust: {
    bindings: [{ argument: "previous", keys: ["left"] }, { argument: "next", keys: ["right"] }],
  },
  choose: { keys: ["enter", "space"], label: "key.open", keepsDefaults: true },
  sort: { keys: ["f2"], label: "standing.key.sort" },
  forget: { name: "forget", keys: ["delete"], label: "key.forget" },
  back: { name: "back", keys: ["escape", "backspace"], label: "key.back", keepsDefaults: true },
});

export const REPLAY = declare("viewer.", {
  pause: { keys: ["space", "enter"], label: "key.pause" },
  stepBack: { keys: ["left"], label: "key.stepBack" },
  step: { keys: ["right"], label: "key.step" },
  jump: { bindings: JUMPS },
  takeOver: { keys: ["t"], label: "key.takeOver" },
  faster: { keys: ["+", "=", "up"], label: "key.faster" },
  slower: { keys: ["-", "down"], label: "key.slower" },
});

/** These work on a level's solutions. Only a replay has `mark`, and it has `optimize` too. */
export const SOLUTIONS = declare("solutions.", {
  optimize: {
    name: "optimize",
    syntax: "optimize 2 moves 10-40",
    keys: ["o"],
    label: "solutions.key.optimize",
  },
  name: { name: "name", syntax: "name 2 abc", keys: ["n"], label: "solutions.key.name" },
  note: { name: "note", syntax: "note 2 abc", keys: ["a"], label: "key.notes" },
  copy: { name: "copy", syntax: "copy 2", keys: ["c"], label: "key.copyMoves" },
  delete: { name: "delete", syntax: "delete 2", keys: ["delete"], label: "solutions.key.delete" },
  undo: { name: "undo", keys: ["u", "ctrl+z"], label: "key.undo" },
  from: { name: "from", syntax: "from 2 40" },
  mark: { keys: ["m"] },
});

/** Characters draw in the editor, so none of its keys is one. */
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
  select: { name: "select", syntax: "select b2 d4", keys: ["f8"] },
  selectAll: { keys: ["ctrl+a"] },
  paste: { name: "paste", syntax: "paste b2", keys: ["ctrl+v", "f9"] },
  undo: { name: "undo", keys: ["ctrl+z"], label: "key.undo" },
  redo: { name: "redo", keys: ["ctrl+y"] },
  try: { name: "try", keys: ["ctrl+t", "f5"], label: "key.try" },
  keep: { name: "keep", keys: ["ctrl+k"], label: "key.keep" },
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

/** While a rectangle is selected in the editor, letters act on it and do not draw. */
export const SELECTION = declare("selection.", {
  move: { name: "slide", syntax: "slide b2" },
  copy: { name: "copy", keys: ["c"], label: "key.copyBlock" },
  cut: { name: "cut", keys: ["x", "ctrl+x"], label: "key.cut" },
  paste: { keys: ["v"] },
  turn: { name: "turn", keys: ["r"], label: "key.turnBlock" },
  mirror: { name: "mirror", keys: ["m"], label: "key.mirrorBlock" },
  erase: { name: "erase", keys: ["delete", "backspace"] },
  drop: { keys: ["escape", "enter"], label: "key.dropBlock", keepsDefaults: true },
});

/** A puzzle that is copied from a toy has these, and some of `PLAY`. */
export const TOY = declare("toy.", {
  done: { name: "done", keys: ["enter"], label: "toy.key.done", keepsDefaults: true },
  keep: { name: "keep", syntax: "keep 47", keys: ["ctrl+s"], label: "toy.key.keep" },
});

export interface GameAction extends ActionInfo {
  readonly command: Command;
}

/** The command line is always open, so plain characters are typing unless the game claims them. */
export function isTyped({ controls }: Game): boolean {
  return controls ? controls.typed ?? false : true;
}

/** No command gets these, so that a player can always leave or type a word. The list never grows. */
export const RESERVED_KEYS: readonly string[] = ["ctrl+c", "ctrl+l", "escape", ":"];

/** Gives the default keys. */
export function keysOf({ keys = [], bindings = [] }: CommandInfo): string[] {
  return [...keys, ...bindings.flatMap(({ keys }) => keys)];
}

/** The arrows are free to move a board cursor, which is then always there. */
export function usesCursor(game: Game, own: readonly CommandInfo[]): boolean {
  return Boolean(game.controls?.point) && !isTyped(game) && !own.flatMap(keysOf).includes("up");
}

/**
 * A key goes first to a plugin's command, then to the game, and then to the runtime's actions. So a
 * key that a release gives to a built-in game or action takes nothing away from a plugin.
 */
export function gameActions(game: Game, fromPlugins: readonly Command[] = []): GameAction[] {
  // A command with neither an id nor a name is known by its place.
  const own = (game.controls?.commands ?? []).map((command, index) =>
    actionOf(command, `${game.id}.${command.id ?? command.name ?? index + 1}`)
  );
  const added = fromPlugins.map((command, index) => ({
    ...actionOf(command, command.id ?? command.name ?? `command.${index + 1}`),
    besideTyping: isTyped(game),
  }));
  // The key bar and the help page begin with the game's commands, wherever the order decides nothing.
  const taken = own.flatMap(keysOf);
  const rivals = added.filter((action) => keysOf(action).some((key) => taken.includes(key)));
  return [...new Set([...rivals, ...own, ...added])];
}

function actionOf(command: Command, id: string): GameAction {
  const free = (keys: readonly string[]): string[] =>
    keys.filter((key) => !RESERVED_KEYS.includes(key));
  const { keys, bindings } = command;
  return {
    ...command,
    id,
    command,
    keys: keys && free(keys),
    bindings: bindings?.map((binding) => ({ ...binding, keys: free(binding.keys) })),
  };
}
