import { levelFile } from "../../../../core/api/mod.ts";
import { readCollection } from "../../../../games/sokoban/formats/read.ts";

export const ONE = ["#####", "#@$.#", "#####"];
export const TWO = ["######", "#@ $.#", "######"];

/** Reads lines as a file. A list among them is a board. */
export function read(...lines: (string | readonly string[])[]) {
  return readCollection(levelFile("test", lines.flat().join("\n")));
}

export async function titles(...lines: (string | readonly string[])[]) {
  return (await read(...lines)).levels.map((level) => level.title);
}

export async function boards(...lines: (string | readonly string[])[]) {
  return (await read(...lines)).levels.map((level) => level.board);
}

/** For each level, nothing or the last word of its problem's key and the line. */
export async function faults(...lines: (string | readonly string[])[]) {
  return (await read(...lines)).levels.map(({ problem }) =>
    problem && `${problem.cause.key.split(".").pop()}:${problem.line}`
  );
}
