// The reader of other people's files takes over ten milliseconds to warm up, which would delay every
// start. Our own packs have one strict layout, and a test sees that both readers agree on them.
import type { Collection, Level } from "../../../core/api/mod.ts";
import { boardFromRows, type SokobanBoard } from "../rules.ts";
import { readProperties, type TextLine } from "./text.ts";

/** Reads a header and then a paragraph for each level: its board, its properties and its solution. */
export function readBundled(text: string): Collection<SokobanBoard> {
  const [header, ...paragraphs] = text.trimEnd().split("\n\n").map((lines) => lines.split("\n"));
  const lines = [header.length + 2];
  for (const { length } of paragraphs) lines.push(lines.at(-1)! + length + 1);
  return {
    ...readProperties(header.map(textLine), "collection"),
    levels: paragraphs.map(levelOf),
    lines,
  };
}

function levelOf(lines: readonly string[]): Level<SokobanBoard> {
  const board = lines.slice(0, lines.findIndex((line) => line.includes(":")));
  const solution = lines.indexOf("Solution");
  return {
    ...readProperties(lines.slice(board.length, solution).map(textLine), "level"),
    board,
    puzzle: boardFromRows(board),
    solutions: [{ title: "Solution", moves: lines.slice(solution + 1).join("") }],
  };
}

function textLine(text: string, number: number): TextLine {
  return { text, number, kind: "plain", blanks: 0 };
}
