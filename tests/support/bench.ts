import { own } from "../../tools/project.ts";

/** Starts the source as `deno task start` does, a bundle as npm's command does, or a binary. */
export function commandFor(path = own("mod.ts")): string[] {
  const file = Deno.realPathSync(path);
  if (!/\.[jt]s$/.test(file)) return [file];
  const flags = ["-qRWE", "--unstable-lazy-dynamic-imports", `--config=${own("deno.json")}`];
  return [Deno.execPath(), "run", ...flags, file];
}

/** The least, the median and the most of some figures. */
export function spread(values: readonly number[]): string {
  const sorted = values.toSorted((a, b) => a - b);
  return [sorted[0], sorted[sorted.length >> 1], sorted.at(-1)].join(" / ");
}

/** A square Sokoban level with boxes and goals all over it. */
export function warehouse(side: number) {
  const middle = Math.round(side / 6) * 3, pairedRows = Math.floor((side - 2) / 6) * 2;
  const cellAt = (x: number, y: number) => {
    if (x % (side - 1) === 0 || y % (side - 1) === 0) return "#";
    if (x === middle && y === middle) return "@";
    const isTaken = x % 3 === 2 && y % 3 === 2 && x < side - 2 && y < pairedRows * 3;
    return isTaken ? "$."[(x + y) % 2] : " ";
  };
  const line = (y: number) => Array.from({ length: side }, (_, x) => cellAt(x, y)).join("");
  return Array.from({ length: side }, (_, y) => line(y)).join("\n");
}

export function percentiles(values: number[], digits: number) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(digits);
  return `median ${at(0.5)}, p99 ${at(0.99)}, worst ${at(1)}`;
}
