// Several copies of the program on one level.
import { assert, assertEquals } from "@std/assert";
import { redone, type TreeNode, undone } from "../../../core/play/history.ts";
import { Journal } from "../../../core/play/journal.ts";
import { Match } from "../../../core/play/match.ts";
import { Store } from "../../../core/storage/store.ts";
import { levelFile, sokoban } from "../../../mod.ts";
import { folderWith, ROOM } from "../../support/folder.ts";
import { fc } from "../../support/libraries.ts";

const [level] = (await sokoban.read(levelFile("room", ROOM))).levels;

function table() {
  const home = folderWith();
  const fail = (warning: unknown) => assert(false, JSON.stringify(warning));
  return {
    open: (now = () => 0) =>
      new Match(sokoban, level, now, new Journal(new Store(home, fail), "game.jsonl")),
    text: () => Deno.readTextFileSync(`${home}/game.jsonl`),
  };
}

/** A line as text, with a restart as its time. */
function pathOf(node: TreeNode): string {
  return node.parent ? pathOf(node.parent) + (node.move ?? `|${node.attempt.ms}|`) : "";
}

function marksOf({ history }: Match) {
  return Object.fromEntries([...history.tree.marks].map(([name, node]) => [name, pathOf(node)]));
}

const action = fc.oneof(
  { arbitrary: fc.array(fc.constantFrom(..."lurd"), { minLength: 1, maxLength: 3 }), weight: 4 },
  { arbitrary: fc.constantFrom("restart", "hint", "mark a", "mark b", "leave", "kill"), weight: 4 },
  fc.nat(),
);

Deno.test("nothing of any copy is erased, whoever moves, leaves or is killed last", async () => {
  const steps = fc.array(fc.tuple(fc.nat(2), action), { maxLength: 60, size: "max" });
  await fc.assert(
    fc.property(steps, (steps) => {
      const { open } = table();
      const sit = () => {
        const clock = { time: 0 }, match = open(() => clock.time);
        return { clock, match, marks: marksOf(match) };
      };
      const copies = [sit(), sit(), sit()];
      const lines = new Set([""]), helped = new Set<string>();
      /** The marks that no copy has knowingly moved, as the name and the line. */
      const marks = new Set<string>();
      let place = "", ms = 0;
      for (const [who, step] of steps) {
        const copy = copies[who], { match } = copy, { history } = match, from = history.here;
        if (typeof step === "number") {
          match.go(history.tree.nodes[step % history.tree.nodes.length]);
        } else if (typeof step !== "string") match.play(step);
        else if (step === "restart") match.isWon || match.restart();
        else if (step === "hint") {
          match.markHelped();
          helped.add(pathOf(history.tree.nodes[from.attempt.id]));
        } else if (step.startsWith("mark")) {
          const name = step.at(-1)!;
          marks.delete(`${name} ${copy.marks[name]}`);
          match.mark(name);
          marks.add(`${name} ${copy.marks[name] = pathOf(from)}`);
          assertEquals(marksOf(match)[name], pathOf(from));
        } else {
          if (step === "leave" && match.stopwatch.isRunning) {
            copy.clock.time += 1000;
            ms += 1000;
          }
          if (step === "leave") match.close();
          copies[who] = sit();
        }
        if (history.here !== from || typeof step === "number" || /^mark/.test(`${step}`)) {
          place = pathOf(history.here);
        }
        for (let node = history.here; node.parent; node = node.parent) lines.add(pathOf(node));

        const saved = open(), { nodes } = saved.history.tree;
        assertEquals(new Set(nodes.map(pathOf)), lines);
        const hinted = nodes.filter(({ length, attempt }) => length === 0 && attempt.help);
        assertEquals(new Set(hinted.map(pathOf)), helped);
        assertEquals([pathOf(saved.history.here), saved.stopwatch.ms], [place, ms]);
        const kept = Object.entries(marksOf(saved)).map(([name, line]) => `${name[0]} ${line}`);
        for (const mark of marks) assert(kept.includes(mark), `${mark} is not among ${kept}`);
      }
    }),
    { seed: 4, numRuns: 60 },
  );
});

Deno.test("two marks of one name are both kept, and each copy goes to its own", () => {
  const { open } = table(), first = open(), second = open();
  first.play(["u"]);
  first.mark("door");
  second.play(["d"]);
  second.mark("Door");
  for (const move of "rlr") for (const match of [first, second]) match.play([move]);
  assertEquals(marksOf(first), { "door": "u", "Door (2)": "d" });
  assertEquals(marksOf(open()), { "Door": "d", "door (2)": "u" });
});

Deno.test("a mark that one copy moved is not put back by another", () => {
  const { open } = table(), first = open();
  first.mark("door");
  const second = open();
  first.play(["u"]);
  first.mark("door");
  second.play(["d"]);
  assertEquals(marksOf(open()), { door: "u" });
});

Deno.test("marks, help and gestures outlast the compacting of a saved game", () => {
  const { open, text } = table(), first = open();
  first.play([..."urr"]);
  first.mark("top");
  first.markHelped("shown");
  first.restart();
  first.play(["d"]);
  first.mark("bottom");
  open().play(["r"]);
  assertEquals(text().trimEnd().split("\n").length, 1);
  const later = open(), top = later.history.tree.marks.get("top")!;
  assertEquals(marksOf(later), { top: "urr", bottom: "urr|0|d" });
  assertEquals([top.attempt.help, undone(top)!.id, later.history.helped], ["shown", 0, false]);
});

Deno.test("another copy's lines change neither undo nor redo, and keep their gestures", () => {
  const { open } = table(), first = open(), second = open(), [root] = first.history.tree.nodes;
  first.play([..."ur"]);
  second.play([..."dr"]);
  first.go(root);
  assertEquals(pathOf(redone(root)!), "ur");
  assertEquals(undone(first.history.tree.nodes.find((node) => pathOf(node) === "dr")!), root);
});

Deno.test("once the other copy is quiet, a move is one short line again", () => {
  const { open, text } = table(), first = open();
  first.play(["u"]);
  open().play(["r"]);
  first.play(["d"]);
  const before = text();
  first.play(["d"]);
  assertEquals(text(), `${before}{"ms":0,"change":{"play":["d"]}}\n`);
});
