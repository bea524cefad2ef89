import { assert, assertEquals } from "@std/assert";
import { seededRandom, shuffled } from "../../../core/api/mod.ts";
import { findDeadlock, warning } from "../../../games/sokoban/deadlocks.ts";
import { explore, positionOf } from "./play_fixtures.ts";

function blamed(rows: string) {
  const found = warning(positionOf(rows));
  return found && [found.message.key, ...found.cells.map(({ x, y }) => `${x},${y}`)];
}

Deno.test("a box along a wall with no goal is blamed", () => {
  assertEquals(blamed("  $  |@ .  |     "), ["sokoban.warning.deadSquare", "2,0"]);
  assertEquals(blamed("  $ .|@    |     "), undefined);
});

Deno.test("of boxes that jam each other, those off a goal are blamed", () => {
  assertEquals(blamed("  $* .|@     |      "), ["sokoban.warning.frozen", "2,0"]);
  assertEquals(blamed("  **  |@ $ . |      "), undefined);
});

Deno.test("two boxes on a wall with one goal are blamed, and the goal is named", () => {
  const rows = " $  $ .|@      |  $. . |       ";
  assertEquals(blamed(rows), ["sokoban.warning.tooFewGoals", "1,0", "4,0"]);
  assertEquals(findDeadlock(positionOf(rows)), { kind: "tooFewGoals", boxes: [1, 4], goals: [6] });
  assertEquals(blamed(".$  $ .|@      |  $.   |       "), undefined);
});

Deno.test("of the boxes frozen on goals, only those that cut a goal off are blamed", () => {
  assertEquals(blamed("####  *|.** $  |####@  "), ["sokoban.warning.blockedGoal", "2,1"]);
});

Deno.test("a fence that cannot be opened is blamed", () => {
  assertEquals(blamed("  $   .|#$     |    .  |   @   |       "), [
    "sokoban.warning.corral",
    "2,0",
    "1,1",
  ]);
});

Deno.test("a box or a goal that is walled off loses the level", () => {
  assertEquals(blamed("@$..#$#"), ["sokoban.warning.deadSquare", "5,0"]);
  assertEquals(blamed("@$ $ .#."), ["sokoban.warning.tooFewGoals", "1,0", "3,0"]);
  assertEquals(blamed("@$.#*#"), undefined);
});

Deno.test("no position that can be won gets a warning, on random small levels", () => {
  const random = seededRandom("warnings");
  let winnable = 0, warned = 0;
  for (let level = 0; level < 60; level++) {
    const cells = shuffled([..."@$$..##".padEnd(20)], random).join("");
    const found = explore(positionOf(cells.match(/.{5}/g)!.join("|")));
    const good = new Set([...found.keys()].filter((key) => !key.includes("$")));
    for (let size = -1; size !== good.size;) {
      size = good.size;
      for (const [key, { next }] of found) if (next.some((other) => good.has(other))) good.add(key);
    }
    for (const [key, { position }] of found) {
      if (good.has(key)) assertEquals(warning(position), undefined, key);
      else if (warning(position)) warned++;
    }
    winnable += good.size;
  }
  assert(winnable > 500 && warned > 500, `${winnable} winnable, ${warned} warned`);
});
