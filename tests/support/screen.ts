import { xterm } from "./libraries.ts";

// deno-fmt-ignore
export const KEY = {
  left: "\x1b[D", up: "\x1b[A", right: "\x1b[C", down: "\x1b[B", shiftRight: "\x1b[1;2C",
  enter: "\r", tab: "\t", escape: "\x1b", f1: "\x1bOP", f2: "\x1bOQ", ctrlC: "\x03", ctrlZ: "\x1a",
};

/** A terminal emulator to look at. */
export class Screen {
  readonly terminal;

  constructor(cols = 80, rows = 24) {
    this.terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  }

  feed(text: string) {
    return new Promise<void>((resolve) => this.terminal.write(text, resolve));
  }

  lines() {
    const { buffer: { active }, rows } = this.terminal;
    return Array.from(
      { length: rows },
      (_, y) => active.getLine(active.baseY + y)!.translateToString().trimEnd(),
    );
  }

  text() {
    return this.lines().join("\n");
  }

  /** Where some text stands, counted from 0. */
  find(text: string) {
    const y = this.lines().findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`"${text}" is not on the screen:\n${this.text()}`);
    return { x: this.lines()[y].indexOf(text), y };
  }

  /** Whether every mode that the game turns on is off again. */
  isRestored() {
    const { buffer, modes } = this.terminal;
    return buffer.active.type === "normal" && modes.mouseTrackingMode === "none" &&
      modes.wraparoundMode && !modes.bracketedPasteMode;
  }
}

const BUTTONS = { click: 0, rightClick: 2, drag: 32, move: 35, wheelUp: 64 };

export function mouse(action: keyof typeof BUTTONS, { x, y }: { x: number; y: number }) {
  return `\x1b[<${BUTTONS[action]};${x + 1};${y + 1}M`;
}

/** A press, one move with the button down, and the release. */
export function dragging(from: { x: number; y: number }, to: { x: number; y: number }) {
  return [mouse("click", from), mouse("drag", to), mouse("click", to).replace("M", "m")];
}
