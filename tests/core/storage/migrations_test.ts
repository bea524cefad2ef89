import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { type MoveTree, treeOf } from "../../../core/play/history.ts";
import type { Change } from "../../../core/play/journal.ts";
import { levelKey } from "../../../core/storage/level_key.ts";
import { upgraded } from "../../../core/storage/migrations.ts";
import { seededRandom } from "../../../mod.ts";
import { jsonLines, piped } from "../../support/app.ts";
import { folderWith, ROOM } from "../../support/folder.ts";

const SAVE = "progress/sokoban/saves/0123456789abcdef.jsonl";

/** All that was played on the way to the present position, with `!` for a restart. */
function lineOf({ here }: MoveTree) {
  let line = "";
  for (let node = here; node.parent; node = node.parent) line = (node.move ?? "!") + line;
  return line;
}

Deno.test("a saved game of format 1 stands where its gestures led, after every change", () => {
  const random = seededRandom("seek");
  for (let round = 0; round < 100; round++) {
    const changes: object[] = [], gestures: string[] = [];
    let step = 0;
    while (changes.length < 25) {
      const kind = random(8), play = Array.from({ length: 1 + random(3) }, () => "lr"[random(2)]);
      if (kind < 3) changes.push({ seek: step = random(gestures.length + 1) });
      else if (kind === 3) changes.push({ help: true });
      else {
        changes.push(kind === 4 ? { restart: true } : { play });
        gestures.splice(step++, Infinity, kind === 4 ? "!" : play.join(""));
      }
      const split = random(changes.length + 1);
      const [head, ...lines] = upgraded(SAVE, [
        { version: 1, changes: changes.slice(0, split) },
        ...changes.slice(split).map((change) => ({ change })),
      ]);
      const tree = treeOf([...head.changes as [], ...lines.map(({ change }) => change as Change)]);
      assertEquals(lineOf(tree), gestures.slice(0, step).join(""));
    }
  }
});

Deno.test("a saved game of format 1 cannot seek a gesture that a later one replaced", () => {
  const changes = [{ play: ["l"] }, { play: ["l"] }, { seek: 0 }, { play: ["r"] }, { seek: 2 }];
  assertThrows(() => upgraded(SAVE, [{ version: 1, changes }]), RangeError);
});

function homeWithSolution(game: string, key: string, fields: object) {
  const solution = { version: 1, title: "Room", moves: "RurD", scores: { moves: 4, pushes: 2 } };
  const rest = { assisted: false, ms: 5, date: "2026-12-26T12:00:04.000Z" };
  const text = JSON.stringify({ ...solution, ...rest, ...fields });
  return folderWith({ [`progress/${game}/solutions/${key}.1234abcd.json`]: text });
}

const board = ROOM.trimEnd().split("\n");

Deno.test("a solution of format 1 gets its origin", async () => {
  const cases = [
    [{}, "own", false],
    [{ assisted: true }, "helped", true],
    [{ imported: { author: "Bob" } }, "imported", false],
    [{ imported: {}, assisted: true }, "imported", true],
  ] as const;
  for (const [fields, origin, assisted] of cases) {
    const home = homeWithSolution("sokoban", levelKey({ board }), { board, ...fields });
    const [row] = jsonLines((await piped(["solutions", "sokoban", "--json"], "", { home })).out);
    assertEquals([row.origin, row.assisted, row.moves, row.ms], [origin, assisted, "RurD", 5]);
  }
});

Deno.test("letters that an earlier release could not decode do not reach an export", async () => {
  const fields = { board, title: "H\ufffdv", imported: { author: "Zs\ufffdfi" } };
  const home = homeWithSolution("sokoban", levelKey({ board }), fields);
  const { out } = await piped(["export", "sokoban"], "", { home });
  assertStringIncludes(out, "H?v");
  assertStringIncludes(out, "Zs?fi");
  assert(!out.includes("\ufffd"));
});

Deno.test("a solution without its variant is exported with the pieces that it was for", async () => {
  const first = ["qpuzzler", "pentominoes", "--level", "1", "--json"];
  const [{ board, pieces }] = jsonLines((await piped(["levels", ...first])).out);
  const [{ moves, scores }] = jsonLines((await piped(["solve", ...first])).out);
  // In its mirror image the board is in no pack, so only its key can tell its pieces.
  const mirrored = board.toReversed(), key = levelKey({ board: mirrored, variant: pieces });
  assert(key !== levelKey({ board, variant: pieces }));
  const home = homeWithSolution("qpuzzler", key, { board: mirrored, moves, scores });
  assertStringIncludes(
    (await piped(["export", "qpuzzler"], "", { home })).out,
    `Pieces: ${pieces}`,
  );
});

Deno.test("stored keys of an action that no longer exists are kept, and stand in nobody's way", async () => {
  const keys = { "gone.action": ["f", "r"], "sokoban.walk.sideways": ["u"], undo: ["f"] };
  const home = folderWith({ "settings.json": JSON.stringify({ version: 1, keys }) });
  const set = await piped(["keys", "set", "redo", "r"], "", { home });
  const fresh = await piped(["keys", "set", "redo", "r"]);
  assertEquals(set, fresh);
  const { out, err } = await piped(["keys", "--json"], "", { home });
  const listed = Object.fromEntries(jsonLines(out).map(({ action, keys }) => [action, keys]));
  assertEquals([listed.undo, listed["gone.action"], err], [["f"], undefined, ""]);
  const stored = JSON.parse(Deno.readTextFileSync(`${home}/settings.json`));
  assertEquals(stored.keys["gone.action"], ["f", "r"]);
});
