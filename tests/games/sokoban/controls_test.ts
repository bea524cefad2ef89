import { assertEquals } from "@std/assert";
import { seededRandom, shuffled } from "../../../core/api/mod.ts";
import { deliveryMoves, pickBox, runMoves } from "../../../games/sokoban/controls.ts";
import { walkTo } from "../../../games/sokoban/model/search_space.ts";
import { boxCells } from "../../../games/sokoban/rules.ts";
import { after, explore, positionOf } from "./play_fixtures.ts";

Deno.test("a walk is the shortest, and pushes nothing", () => {
  const position = positionOf("@$ #.|   # |   # ");
  assertEquals(walkTo(position, 2)?.join(""), "drru");
  assertEquals(walkTo(position, 4), undefined);
});

Deno.test("a picked box is offered exactly the cells that it can reach, and gets there", () => {
  const random = seededRandom("deliveries");
  for (let level = 0; level < 60; level++) {
    const cells = shuffled([..."@$.#####".padEnd(30)], random).join("");
    const position = positionOf(cells.match(/.{6}/g)!.join("|"));
    const [box] = boxCells(position);
    const reachable = new Set(
      [...explore(position).values()].map((one) => boxCells(one.position)[0]),
    );
    reachable.delete(box);
    const picked = pickBox(position, box);
    assertEquals([...picked.destinations.keys()].sort(), [...reachable].sort());
    for (const cell of reachable) {
      assertEquals(boxCells(after(position, deliveryMoves(picked, cell))), [cell]);
    }
  }
});

Deno.test("a run stops before a box, and a push stops on a goal or before a dead square", () => {
  const length = (rows: string) => runMoves(positionOf(rows), 2).length;
  assertEquals(["@   $.", "@$ .  ", "@$    |  .   |      ", ".     |@$    |      "].map(length), [
    3,
    2,
    1,
    3,
  ]);
});
