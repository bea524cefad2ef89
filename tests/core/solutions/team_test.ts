import { assert, assertEquals } from "@std/assert";
import { memoryFor, SharedBest } from "../../../core/solutions/shared_best.ts";
import { piped } from "../../support/app.ts";
import { fileWith } from "../../support/folder.ts";

Deno.test("a worker overwrites no line that it has not read", () => {
  const memory = memoryFor([..."abcdef"]), [one, two] = [0, 1].map(() => new SharedBest(memory));
  assertEquals([one.read(), one.write(["ő", "b"]), one.read()], [undefined, true, undefined]);
  assertEquals([two.write(["c"]), two.read(), two.read()], [false, ["ő", "b"], undefined]);
  assertEquals([two.write(["c"]), one.read()], [true, ["c"]]);
  two.write(Array(99).fill("long"));
  assertEquals(one.read(), undefined);
});

// The two can shorten the line only by turns. A worker that nobody stops complains.
const relay = (isTeam: boolean) =>
  `export default { id: "relay", api: 1, games: [{
  id: "relay",
  read: () => ({ levels: [{ board: ["-"], puzzle: "start" }] }),
  start: (puzzle) => puzzle,
  apply: (_state, move) => ({ state: move }),
  isWon: (state) => state === "win",
  view: () => ({ board: [], status: [] }),
  optimizesTogether: ${isTeam},
  *optimize(_state, line, search) {
    if (search.memoryLimit * search.workers !== 2 ** 30) throw new Error("too much memory");
    for (const end = Date.now() + 30_000; !search.shouldStop();) {
      if (Date.now() > end) throw new Error("nobody stopped this worker");
      line = search.news() ?? line;
      if (line.length > 94 && line.length % 2 === search.worker) yield line = line.slice(1);
      if (search.worker === 0 && (line.length === 94 || search.workers === 1)) return;
    }
  },
}] };`;

Deno.test({
  name: "two workers optimise together if the game asks, and end with the first",
  ignore: navigator.hardwareConcurrency < 2,
}, async () => {
  for (const [isTeam, moves] of [[true, 94], [false, 99]] as const) {
    const flags = ["--json", "--time-limit", "600", "--moves", "wait\n".repeat(99) + "win"];
    const plugin = ["--plugin", fileWith(relay(isTeam), "relay.js")];
    const { out, err } = await piped(["optimize", "relay", fileWith("-"), ...flags, ...plugin]);
    assert(out, err);
    assertEquals(JSON.parse(out).scores, { moves });
  }
});
