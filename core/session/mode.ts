import {
  cellName,
  keyName,
  type Mark,
  type Message,
  message,
  type Point,
  type Renderer,
  type Scene,
  type Text,
} from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { type ActionInfo, LINE, LINE_HISTORY } from "../keys/actions.ts";
import { localWord } from "../keys/keymap.ts";
import { listText } from "../language/phrases.ts";
import type { View } from "./screen.ts";

/**
 * All that differs between a full screen and a dialogue of typed lines is here, or in the session.
 */
export interface Mode {
  /** With `keys`, frames are drawn whenever something changes, and with `lines` once for each line. */
  readonly input: Renderer["input"];
  /** A board cursor that is always there begins here. Typed lines have no use for one. */
  readonly firstCursor?: Point;
  /** The board is given only on request. */
  readonly isBrief?: boolean;
  /** A key can cancel a search, but a typed line has to wait for it, and so gets less. */
  readonly searchMs: number;
  /** The view gets its `onScreen` or its `inLines` part. */
  adapt(view: View): View;
  /** The marks point at cells, and the note stays up where there is a screen for it. */
  annotated(scene: Scene, marks: readonly Mark[], note?: Message): Scene;
  /** Where marks cannot be drawn, their cells are named. */
  cellsNamed(scene: Scene, marks: readonly Mark[]): Message | undefined;
  /** The help page lists these keys and words for an action. */
  waysTo(action: ActionInfo, among: readonly ActionInfo[]): Text[];
  /** A sentence calls an action by this name. */
  nameOf(id: string, among: readonly ActionInfo[]): Text | undefined;
}

export function modeOf(runtime: Runtime, { input, isBrief }: Renderer): Mode {
  return input === "keys" ? keyMode(runtime) : lineMode(runtime, isBrief);
}

function keyMode(runtime: Runtime): Mode {
  const { keymap } = runtime;
  return {
    input: "keys",
    firstCursor: { x: 0, y: 0 },
    searchMs: 120_000,
    adapt: ({ onScreen, inLines: _, ...view }) => ({ ...view, ...onScreen?.() }),
    annotated: (scene, marks, note) => ({ ...withMarks(scene, marks), note: scene.note ?? note }),
    cellsNamed: () => undefined,
    waysTo(action, among) {
      const line = among.find(({ id }) => id === LINE.open.id || id === LINE_HISTORY.id);
      const typed = line
        ? typedForm(runtime, action).map((text) => line === LINE.open ? `:${text}` : text)
        : [];
      return [...keymap.shown(action, among).map(keyName), ...typed];
    },
    nameOf: (id, among) => keymap.nameOf(id, among),
  };
}

function lineMode(runtime: Runtime, isBrief?: boolean): Mode {
  const { keymap, translator, system } = runtime;
  const prompt = { label: message("session.prompt"), text: "", cursor: 0 };
  const isAsking = ({ screen }: View): boolean =>
    system.terminal.isTerminal.input && screen !== "farewell";
  // Without a board to read the letters from, a cell is better known by its row and column.
  const named = isBrief ? (scene: Scene): Scene => scene : labelled;
  return {
    input: "lines",
    isBrief,
    searchMs: 30_000,
    adapt: ({ inLines, onScreen: _, ...view }) => ({
      ...view,
      ...inLines?.(),
      prompt: isAsking(view) ? prompt : undefined,
    }),
    annotated: (scene, marks) => withMarks(marks.length > 0 ? named(scene) : scene, marks),
    cellsNamed: (scene, marks) => markedCells(named(scene), marks),
    waysTo: (action) => typedForm(runtime, action),
    nameOf(id, among) {
      const name = keymap.find(id, among)?.name;
      return name
        ? message("typed.word", { word: localWord(translator, name) })
        : keymap.nameOf(id, among);
    },
  };
}

function typedForm({ translator }: Runtime, { name, syntax = name }: ActionInfo): string[] {
  if (!syntax) return [];
  return [name ? syntax.replace(name, () => localWord(translator, name)) : syntax];
}

function withMarks(scene: Scene, marks: readonly Mark[]): Scene {
  return { ...scene, marks: [...marks, ...scene.marks ?? []] };
}

// Where nothing can be drawn, marks are put into words.
/** A longer list helps nobody. */
const MOST_NAMED = 12;

/** Columns get letters and rows get numbers, unless the game has names for them. */
export function labelled(scene: Scene): Scene {
  if (scene.labels || scene.grids) return scene;
  const letter = (index: number): string => String.fromCharCode(97 + index % 26);
  const columns = (scene.board[0] ?? []).map((_, x) =>
    (x < 26 ? "" : letter(Math.floor(x / 26) - 1)) + letter(x)
  );
  return { ...scene, labels: { columns, rows: scene.board.map((_, y) => String(y + 1)) } };
}

/** A mark with a letter, an arrow or a ghost is known by that, and is left out. */
export function markedCells(scene: Scene, marks: readonly Mark[]): Message | undefined {
  const gridOf = ({ x, y }: Point): number =>
    scene.grids?.findLastIndex((grid) => grid.x <= x && grid.y <= y) ?? 0;
  const bare = marks.filter(({ text, direction, cell }) => !text && !direction && !cell)
    .sort((a, b) => gridOf(a) - gridOf(b) || a.y - b.y || a.x - b.x);
  if (bare.length === 0) return undefined;
  const cells = listText(bare.slice(0, MOST_NAMED).map((mark) => cellName(scene, mark)));
  return message("coach.marked", { cells, more: Math.max(0, bare.length - MOST_NAMED) });
}

export function letteredCells(scene: Scene, marks: readonly Mark[]): Message | undefined {
  const cells = new Map(marks.flatMap((mark) => mark.text ? [[mark.text, mark] as const] : []));
  if (cells.size === 0) return undefined;
  const letters = [...cells].sort(([a], [b]) => a < b ? -1 : 1)
    .map(([letter, mark]) => message("coach.letter", { letter, cell: cellName(scene, mark) }));
  return message("coach.letters", { letters: listText(letters) });
}
