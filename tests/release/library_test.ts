// A program written from the manual of the library, so the type check is half of the test.
import { assert, assertEquals, assertRejects } from "@std/assert";
import type * as K from "../../mod.ts";
import {
  API_VERSION,
  InputError,
  levelFile,
  message,
  qpuzzler,
  seededRandom,
  sokoban,
  solve,
} from "../../mod.ts";
import { assertHas } from "./kirako.ts";

const said: K.Message = message("a.b", { count: 1, name: "x", inner: message("c") });
const text: K.Text = said;
const point: K.Point = { x: 0, y: 0 };
const roles: K.Role[] = [
  "void",
  "floor",
  "wall",
  "goal",
  "box",
  "boxOnGoal",
  "player",
  "playerOnGoal",
  "slot",
  "bead",
  "fixedBead",
  "on",
  "off",
];
const kinds: K.MarkKind[] = [
  "cursor",
  "selected",
  "option",
  "hint",
  "danger",
  "ghost",
  "collision",
];
const surfaces: K.Surface[] = ["page", "bar", "accent", "muted", "good", "bad", "selection"];
const cell: K.Cell = { role: roles[0], glyph: " ", color: 0 };
const grid: K.Grid = [[cell]];
const mark: K.Mark = { ...point, kind: kinds[0], cell };
const item: K.PanelItem = { id: "a", grid, selected: true };
const panel: K.Panel = { title: said, items: [item] };
const scene: K.Scene = {
  board: grid,
  labels: { columns: ["a"], rows: ["1"] },
  marks: [mark],
  focus: point,
  panel,
  status: [said],
  note: said,
};

const problem: K.Problem = { cause: said, file: "a", line: 1 };
const wording: K.Wording = { title: "a", description: "b" };
const credits: K.Credits = { ...wording, author: "c", notes: "d", translations: { hu: wording } };
const recording: K.Recording = { title: "a", moves: "1" };
const level: K.Level<number> = {
  ...credits,
  board: ["2"],
  variant: "v",
  puzzle: 2,
  problem,
  password: "p",
  par: { moves: 2 },
  solutions: [recording],
  details: { a: 1, b: "c" },
};
const collection: K.Collection<number> = {
  ...credits,
  levels: [level],
  warnings: [problem],
  exitOnWin: true,
};
const pack: K.LevelPack = {
  id: "a",
  game: "down",
  load: () => Promise.resolve(levelFile("a", "")),
};

const effect: K.Effect<string> = { moves: ["1"], line: "", cursor: point, ui: null, notice: said };
const info: K.CommandInfo = { name: "a", syntax: "a b", keys: ["x"], help: "a.b", label: "a.b" };
const interaction: K.Interaction<string> = { line: "", cursor: point, ui: "held" };
const turn: K.Turn<number, string> = {
  ...interaction,
  game: "down",
  level,
  state: 1,

  argument: "",
};
const command: K.Command<number, string> = {
  ...info,
  run: ({ argument }) => ({ ...effect, line: argument }),
};
const pointers: K.Pointer[] = (["click", "rightClick", "wheelUp", "wheelDown", "move"] as const)
  .map((action) => ({ action, cell: point, item: "a" }));
const controls: K.Controls<number, string> = {
  typed: true,
  hover: true,
  commands: [command],
  point: (_turn, { cell }) => ({ cursor: cell ?? null }),
};

const refusal: K.Refusal = { refusal: said };
const warning: K.Warning = { message: said, cells: [point] };
const hint: K.Hint = { moves: ["1"], message: said, marks: [mark] };
const written: K.Written = { text: "", losses: [said] };
const failures: K.Verdict[] = [{ status: "unsolvable" }, { status: "timeout" }, {
  status: "memory",
}];
const search: K.Search = {
  shouldStop: () => false,
  report(_positions: number) {},
  timeLimit: Infinity,
  memoryLimit: 2 ** 28,
  optimal: true,
  worker: 0,
  workers: 1,
};
const order: K.Order = {
  seed: "a",
  difficulty: 1,
  shouldStop: () => false,
  report(_share: number) {},
};

/** Counts down to zero. */
const down: K.Game<number, number, string> = {
  id: "down",
  read: (_file: K.LevelFile) => collection,
  start: (puzzle) => puzzle,
  apply: (state, move): K.Accepted<number> | K.Refusal =>
    move === "1" ? { state: state - 1, move, notice: said, assisted: false } : refusal,
  isWon: (state) => state === 0,
  view: () => scene,
  controls,
  defaultFile: "down.txt",
  parseMoves: (moves) => moves ? [...moves] : refusal,
  formatMoves: (moves) => moves.join(""),
  metrics: (state) => ({ left: state }),
  warning: () => warning,
  solve: (state) => ({ status: "solved", moves: Array(state).fill("1") }),
  hint: (_state, _before, _move) => hint,
  count: (_state, _search) => 1,
  generate: ({ seed, difficulty }) => seed.repeat(difficulty),
  writers: { a: () => written },
};

const notice: K.Notice = { text, tone: "good" };
const row: K.Row = { label: text, detail: text, badge: "assisted", heading: false };
const list: K.List = { length: 1, row: () => row, selected: 0, scroll: 0 };
const keyHint: K.KeyHint = { key: "arrows", label: text };
const frame: K.Frame = {
  screen: "play",
  title: [text],
  description: text,
  scene,
  list,
  dialog: { title: text, lines: [text] },
  notices: [notice],
  prompt: { label: text, text: "", cursor: 0 },
  keys: [keyHint],
  hover: true,
};
const target: K.Target = { cell: point, item: "a", row: 0, key: "x" };
const style: K.Style = { fg: "#000000", bg: "#ffffff", bold: true };
const theme: K.Theme = {
  id: "a",
  extends: "dark",
  ascii: true,
  styles: { [surfaces[0]]: style, wall: style, hint: style },
  palette: ["#ff0000"],
};
const output: K.Output = {
  write(_text: string) {},
  size: () => ({ columns: 80, rows: 24 }),
  translate: String,
  theme: () => theme,
  colorDepth: () => 24,
};
const display: K.Display = {
  draw() {},
  locate: () => target,
  scrollLimit: () => 0,
  reset() {},
  copy(_text: string) {},
  close(_farewell?: K.Frame) {},
};
const renderer: K.Renderer = { id: "a", input: "keys", open: () => display };
const catalog: K.Catalog = { "a.b": "one", "a.c": ["two", "three"] };
const language: K.MessagePack = {
  id: "eo",
  name: "Esperanto",
  extends: "en",
  messages: () => catalog,
};
const plugin: K.Plugin = {
  id: "down",
  api: API_VERSION,
  games: [down],
  renderers: [renderer],
  commands: [info],
  messages: [language, { id: "en", messages: catalog }],
  themes: [theme],
  levels: [pack],
};
renderer.open(output).draw(frame);
controls.point!(turn, pointers[0]);

/** Exported as types only. */
export type Helpers = [
  typeof K.LIMITS.fileBytes,
  typeof K.LIMITS.boardSide,
  typeof K.LIMITS.levels,
  typeof K.LIMITS.moves,
  typeof K.keyName,
  typeof K.printable,
  typeof K.printableJson,
  typeof K.shuffled,
  typeof K.textWidth,
  typeof K.wrap,
];

async function opening(game: K.Game, board: string) {
  return game.start((await game.read(levelFile("a.txt", board))).levels[0].puzzle);
}

function after(game: K.Game, state: unknown, moves: readonly string[]) {
  return moves.reduce((before, move) => {
    const outcome = game.apply(before, move);
    assert("state" in outcome, move);
    return outcome.state;
  }, state);
}

Deno.test("the released helpers give what they gave", async () => {
  const random: K.Random = seededRandom("paprika");
  assertEquals([random(1000), random(1000), random(7)], [822, 343, 2]);
  assert(API_VERSION >= 1);
  assertEquals(message("a"), { key: "a" });
  assertEquals(said, { key: "a.b", params: { count: 1, name: "x", inner: { key: "c" } } });
  const file = levelFile("a.txt", "a\r\nb\rc");
  assertEquals([file.name, file.text, await file.sibling("b")], ["a.txt", "a\nb\nc", undefined]);
  const error = new InputError(said, { file: "a", line: 1 });
  assert(error instanceof Error);
  assertEquals([error.name, error.message, error.problem], ["InputError", "a.b", problem]);
});

Deno.test("solve runs any game's solver, and takes none at its word", async () => {
  const [game] = plugin.games!;
  assertHas(await solve(game, 2), { status: "solved", moves: ["1", "1"] });
  for (const verdict of failures) {
    assertHas(await solve({ ...game, solve: () => verdict }, 2), verdict);
  }
  for (const moves of [["1"], ["1", "2"], []]) {
    await assertRejects(
      () => solve({ ...game, solve: () => ({ status: "solved", moves }) }, 2),
      Error,
    );
  }
  await assertRejects(() => solve({ ...game, solve: undefined }, 2), TypeError);
});

Deno.test("Sokoban's released members work", async () => {
  const start = await opening(sokoban, "######\n#    #\n#@$  #\n#  . #\n######");
  assertEquals(sokoban.parseMoves!("2rU"), ["r", "r", "U"]);
  assertEquals(sokoban.formatMoves!(["r", "R"]), "rR");
  assertHas(sokoban.apply(start, "r"), { move: "R" });
  assert("refusal" in sokoban.apply(start, "l"));
  const won = after(sokoban, start, [..."RurD"]);
  assertEquals([sokoban.isWon(start), sokoban.isWon(won)], [false, true]);
  assertHas(sokoban.metrics!(won), { pushes: 2 });
  assertHas(sokoban.view(start, { line: "" }).board[2][2], { role: "box", glyph: "$" });
  assertEquals(sokoban.warning!(start), undefined);
  assertEquals(sokoban.warning!(after(sokoban, start, [..."RR"]))?.cells, [{ x: 4, y: 2 }]);
  assertEquals(sokoban.hint!(start, start, "R")?.moves, ["R"]);
  assertHas(await sokoban.solve!(start, search), { status: "solved", moves: [..."RurD"] });
  assertHas(await solve(sokoban, start, { optimal: true }), {
    status: "solved",
    moves: [..."RurD"],
  });
  const made = await sokoban.read(levelFile("a.sok", await sokoban.generate!(order)));
  assert((await sokoban.writers!.xsb(made)).text.includes(made.levels[0].board.join("\n")));
  assert(sokoban.controls!.commands!.length > 0);
});

Deno.test("Q-Puzzler's released members work", async () => {
  const start = await opening(
    qpuzzler,
    "EEGGGJJJJ..\nAEEEGCDDDD.\nAAALGCHHD..\nBBLLLCFHH..\nBBBLCCFFH..",
  );
  assertEquals([qpuzzler.id, sokoban.id, qpuzzler.defaultFile], [
    "qpuzzler",
    "sokoban",
    "feladvany.txt",
  ]);
  assertEquals(qpuzzler.parseMoves!("I RR j1\nK O j4"), ["I RR j1", "K O j4"]);
  assert(qpuzzler.isWon(after(qpuzzler, start, ["I RR j1", "K O j4"])));
  assert("refusal" in qpuzzler.apply(start, "K O a1"));
  assertEquals(await qpuzzler.count!(start, search), 1);
  assertEquals(qpuzzler.hint!(start, start, "K O j4")?.moves, ["K O j4"]);
  assertEquals(qpuzzler.view(start, { line: "" }).panel?.items.map(({ id }) => id), ["I", "K"]);
  const verdict = await solve(qpuzzler, start);
  assert(verdict.status === "solved" && qpuzzler.isWon(after(qpuzzler, start, verdict.moves)));
  assert(qpuzzler.isWon(after(qpuzzler, start, ["K O j4", "I?"])));
});
