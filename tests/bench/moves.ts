// The search that a game gets from `moves`, on games with a million small states and no win, so that
// every state is met. The time is that of the processor, which a busy machine disturbs least.
import { cpuUsage, memoryUsage } from "node:process";
import { type Game, message, solve } from "../../mod.ts";

const SIDE = 1000;
const STEPS: Record<string, [number, number]> = { l: [-1, 0], u: [0, -1], r: [1, 0], d: [0, 1] };
const WAYS = Object.keys(STEPS), refused = { refusal: message("no") };

type Walk = { x: number; y: number; walls: string[] };
const walk = {
  moves: () => WAYS,
  apply(state: Walk, move: string) {
    const x = state.x + STEPS[move][0], y = state.y + STEPS[move][1];
    return state.walls[y]?.[x] === "." ? { state: { ...state, x, y } } : refused;
  },
};
const field = { x: 0, y: 0, walls: Array(SIDE).fill(".".repeat(SIDE)) };

const LIGHTS = Array.from({ length: 20 }, (_, index) => String(index));
const lights = {
  moves: () => LIGHTS,
  apply: (state: number[], move: string) => ({ state: state.with(+move, 1 - state[+move]) }),
};

const slide = {
  moves: () => WAYS,
  apply(rows: string[], move: string) {
    const y = rows.findIndex((row) => row.includes(" ")), x = rows[y].indexOf(" ");
    const tile = rows[y + STEPS[move][1]]?.[x + STEPS[move][0]];
    const swapped = (row: string) => row.replace(" ", "*").replace(tile, " ").replace("*", tile);
    return tile ? { state: rows.map(swapped) } : refused;
  },
};

const CASES: Record<string, [object, unknown]> = {
  "a walk, with its field in the state": [walk, field],
  "the same with a key": [{ ...walk, key: ({ x, y }: Walk) => y * SIDE + x }, field],
  "sliding tiles, as rows of text": [slide, ["12345", "6789 "]],
  "20 lights in a list, 20 moves each": [lights, LIGHTS.map(() => 0)],
};

for (const [name, [rules, start]] of Object.entries(CASES)) {
  let states = 0, bytes = 0, asked = 0;
  const report = (count: number) => {
    states = count;
    if (asked++ % 50_000 === 0) bytes = Math.max(bytes, memoryUsage().rss);
  };
  const before = cpuUsage();
  const { status } = await solve(
    { id: "bench", isWon: () => false, ...rules } as unknown as Game,
    start,
    { report },
  );
  const { user, system } = cpuUsage(before), seconds = (user + system) / 1e6;
  console.log(
    `${name}: ${status}, ${states} states in ${seconds.toFixed(1)} s, ` +
      `process at most ${Math.round(bytes / 2 ** 20)} MB`,
  );
}
