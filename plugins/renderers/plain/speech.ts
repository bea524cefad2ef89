import {
  cellName,
  type Display,
  type Frame,
  message,
  type Output,
  type Point,
  type Scene,
  type Text,
} from "../../../core/api/mod.ts";
import { boardLines, gridLines, listLines, markLines } from "./text.ts";

const WAYS = { left: [-1, 0], up: [0, -1], right: [1, 0], down: [0, 1] };

/** More empty cells than this are only counted, until the board is asked for. */
const MOST_CELLS_NAMED = 20;

/**
 * A screen reader gets the answer first, then a few words on the position, and the board on
 * request.
 */
export class SpeechDisplay implements Display {
  readonly #output: Output;
  #heading = "";
  /** What was last said of the position need not be heard again while it holds. */
  #position = "";

  constructor(output: Output) {
    this.#output = output;
  }

  draw(
    { screen, title, description, scene, viewpoint, list, dialog, notices, prompt }: Frame,
  ): void {
    const say = this.#say, wantsBoard = viewpoint?.wantsBoard ?? false;
    const heading = [title.map(say).join(", "), say(description ?? "")].filter(Boolean).join("\n");
    const isNew = heading !== this.#heading;
    // A screen that takes no word for the board has to give it unasked.
    const isWhole = wantsBoard || !["play", "won"].includes(screen);
    const told = (whole: boolean): string =>
      scene && !dialog ? this.#positionLines(scene, whole).join("\n") : "";
    const position = told(false);
    const lines = [
      ...notices.map(({ text }) => say(text)),
      ...dialog?.lines.map(say) ?? [],
      isNew ? heading : "",
      ...list ? listLines(list, say) : [],
      isWhole ? told(true) : isNew || position !== this.#position ? position : "",
      screen === "play" && !this.#position ? say(message("speech.askForBoard")) : "",
    ];
    const text = lines.filter(Boolean).map((line) => `${line}\n`).join("");
    this.#output.write(text + (prompt ? `${say(prompt.label)} ` : ""));
    this.#heading = heading;
    this.#position = position || this.#position;
  }

  /** A message that speaks of the mouse has a twin for those who type. */
  readonly #say = (text: Text): string => {
    const { translate } = this.#output;
    if (typeof text === "string") return translate(text);
    const key = `${text.key}.typed`, typed = translate({ ...text, key });
    return typed === key ? translate(text) : typed;
  };

  #positionLines(scene: Scene, isWhole: boolean): string[] {
    const say = this.#say, { panel, status, note } = scene;
    const pieces = isWhole
      ? panel?.items.flatMap(({ id, grid }) => [`${say(id)}:`, ...gridLines(grid)])
      : [];
    return [
      ...isWhole ? boardLines(scene, say, 0) : [],
      ...markLines(scene, say),
      ...this.#surroundings(scene),
      ...this.#emptyCells(scene, isWhole),
      ...panel?.items.length
        ? [`${say(panel.title)}; ${panel.items.map(({ id }) => say(id)).join(", ")}`]
        : [],
      ...pieces ?? [],
      status.map(say).join(", "),
      say(note ?? ""),
    ].filter(Boolean);
  }

  #surroundings(scene: Scene): string[] {
    return cellsWhere(scene, (role) => role.startsWith("player")).map(({ x, y }) => {
      const around = Object.entries(WAYS).map(([way, [dx, dy]]) => {
        const role = scene.board[y + dy]?.[x + dx]?.role ?? "wall";
        return [way, message("speech.role", { role })];
      });
      const params = { cell: cellName(scene, { x, y }), role: scene.board[y][x].role };
      return this.#say(message("speech.player", { ...params, ...Object.fromEntries(around) }));
    });
  }

  #emptyCells(scene: Scene, isWhole: boolean): string[] {
    const empty = cellsWhere(scene, (role) => role === "slot");
    if (empty.length === 0) return [];
    if (empty.length > MOST_CELLS_NAMED && !isWhole) {
      return [this.#say(message("speech.emptyCount", { count: empty.length }))];
    }
    const cells = empty.map((at) => this.#say(cellName(scene, at))).join(", ");
    return [this.#say(message("speech.empty", { cells }))];
  }
}

function cellsWhere({ board }: Scene, isWanted: (role: string) => boolean): Point[] {
  return board.flatMap((row, y) => row.flatMap(({ role }, x) => isWanted(role) ? [{ x, y }] : []));
}
