import { assert, assertEquals } from "@std/assert";
import { History, redone, type TreeNode, undone } from "../../../core/play/history.ts";
import type { Change } from "../../../core/play/journal.ts";
import { Match } from "../../../core/play/match.ts";
import { playMoves } from "../../../core/play/moves.ts";
import { levelFile, sokoban } from "../../../mod.ts";
import { ROOM } from "../../support/folder.ts";
import { fc } from "../../support/libraries.ts";

const [level] = (await sokoban.read(levelFile("room", ROOM))).levels;
const start = sokoban.start(level.puzzle);
const newMatch = () => new Match(sokoban, level, () => 0);

const gesture = fc.array(fc.constantFrom(..."lurd"), { minLength: 1, maxLength: 4 });
const action = fc.oneof(
  { arbitrary: gesture, weight: 5 },
  { arbitrary: fc.constantFrom("back", "back", "on", "restart"), weight: 3 },
  fc.nat(),
);

/** A line as text, with `|` for a restart. */
function pathOf(node: TreeNode): string {
  return node.parent ? pathOf(node.parent) + (node.move ?? `|${node.id}|`) : "";
}

Deno.test("the tree agrees with a list of all lines played, also when restored", async () => {
  await fc.assert(
    fc.property(fc.array(action, { maxLength: 150, size: "max" }), (actions) => {
      const match = newMatch(), { history } = match, saved: Change[] = [];
      // The model: every line that was ever reached, the one visited last at the end.
      const visited = new Set<string>([""]);
      let line = "";
      const visit = (to: string) => {
        let way = "";
        for (const move of (line = to).match(/\|\d+\||./g) ?? []) {
          visited.delete(way += move);
          visited.add(way);
        }
      };
      for (const step of actions) {
        if (typeof step === "number") {
          const node = history.tree.nodes[step % history.tree.nodes.length];
          match.go(node);
          visit(pathOf(node));
        } else if (step === "back") {
          match.go(history.here.parent ?? history.here);
          visit(line.replace(/(\|\d+\||.)$/, ""));
        } else if (step === "on") {
          match.go(history.here.children.at(-1) ?? history.here);
          const follows = (to: string) =>
            to.startsWith(line) && /^(\|\d+\||.)$/.test(to.slice(line.length));
          visit([...visited].findLast(follows) ?? line);
        } else if (step === "restart") {
          if (match.restart()) visit(`${line}|${history.here.id}|`);
        } else visit(line + match.play(step).moves.join(""));
        assertEquals(pathOf(history.here), line);
        assertEquals(match.state, playMoves(sokoban, start, [...line.split("|").at(-1)!]).state);
      }
      assertEquals(history.tree.nodes.map(pathOf).sort(), [...visited].sort());
      saved.push(...JSON.parse(JSON.stringify(history.changes())));
      const shape = ({ tree, state }: History) => [
        state,
        tree.nodes.map((node) => [pathOf(node), undone(node)?.id, redone(node)?.id]),
      ];
      assertEquals(shape(History.restore(sokoban, start, saved)), shape(history));
    }),
    { seed: 2, numRuns: 60 },
  );
});

Deno.test("undo takes back a whole gesture, and redo restores it", () => {
  const match = newMatch();
  match.play([..."ur"]);
  match.play([..."rr"]);
  const before = undone(match.history.here)!;
  assertEquals([pathOf(before), pathOf(redone(before)!)], ["ur", "urrr"]);
});

Deno.test("playing the move that redo would make keeps the rest of the line", () => {
  const match = newMatch(), { tree } = match.history;
  for (const move of "urr") match.play([move]);
  match.go(tree.afterMoves(0));
  match.play(["l"]);
  match.play(["u"]);
  assertEquals(pathOf(tree.afterMoves(Infinity)), "urr");
});

Deno.test("undoing a winning move takes the win back, but not the mark of help", () => {
  const match = newMatch();
  match.markHelped();
  match.play([..."rur"]);
  match.play(["d"]);
  assert(match.isWon);
  match.go(undone(match.history.here)!);
  assertEquals([match.isWon, match.history.helped], [false, true]);
  match.restart();
  assertEquals(match.history.helped, false);
});
