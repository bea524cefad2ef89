import { assert, assertEquals } from "@std/assert";
import { seededRandom, shuffled } from "../../../core/api/mod.ts";
import { deliveryMoves, pickBox } from "../../../games/sokoban/controls.ts";
import { reverse } from "../../../games/sokoban/reverse.ts";
import { boxCells, type Position } from "../../../games/sokoban/rules.ts";
import { after, positionOf } from "./play_fixtures.ts";

function pulled(position: Position, moves: Iterable<string>) {
  for (const move of moves) {
    const outcome = reverse.apply(position, move);
    assert("state" in outcome, move);
    position = outcome.state;
  }
  return position;
}

/** The fewest pulls that take one box to each cell, by trying every move. */
function pullCounts(first: Position, box: number) {
  const counts = new Map([[box, 0]]), seen = new Set<string>();
  for (let layer = [{ position: first, box }], pulls = 1; layer.length > 0; pulls++) {
    const next: typeof layer = [];
    for (const { position, box } of layer) {
      const key = `${position.player} ${box} ${position.pushes > 0}`;
      if (seen.has(key)) continue;
      seen.add(key);
      for (const move of "lurdLURD") {
        const outcome = reverse.apply(position, move);
        if (!("state" in outcome)) continue;
        if (move === move.toLowerCase()) layer.push({ position: outcome.state, box });
        else if (!boxCells(outcome.state).includes(box)) {
          next.push({ position: outcome.state, box: position.player });
          if (!counts.has(position.player)) counts.set(position.player, pulls);
        }
      }
    }
    layer = next;
  }
  counts.delete(box);
  return counts;
}

Deno.test("a box in hand is offered the cells that it can be pulled to, and gets there", () => {
  const random = seededRandom("pulls");
  let deliveries = 0;
  for (let level = 0; level < 80; level++) {
    const cells = shuffled([...(level % 4 ? "@$$$...####" : "+$$$..####").padEnd(36)], random);
    let position = reverse.start(positionOf(cells.join("").match(/.{6}/g)!.join("|")).board);
    // The first box is fetched by climbing, and the others by walking.
    for (const box of boxCells(position)) {
      const counts = pullCounts(position, box), picked = pickBox(position, box, true);
      assertEquals([...picked.destinations].sort(), [...counts.keys()].sort());
      const before = position;
      for (const [cell, pulls] of counts) {
        position = pulled(before, deliveryMoves(picked, cell));
        const boxes = boxCells(before).map((other) => other === box ? cell : other);
        assertEquals([boxCells(position).sort(), position.pushes - before.pushes], [
          boxes.sort(),
          pulls,
        ]);
        deliveries++;
      }
    }
  }
  assert(deliveries > 500);
});

Deno.test("a cell that no box can be pushed to is a dead end for pulling", () => {
  const position = reverse.start(positionOf("       | @$ .  |       ").board);
  assertEquals([...pickBox(position, 11, true).deadEnds], []);
  const shut = reverse.start(positionOf("#$  .   |#@######").board);
  assertEquals([...pickBox(shut, 4, true).deadEnds].sort(), [2, 3, 5, 6]);
});

Deno.test("the goals of the backward board are the boxes of the forward position", () => {
  const first = positionOf("@$   . "), forward = after(first, [..."rr"]);
  const scene = (moves: string) =>
    reverse.view(pulled(reverse.start(first.board), moves), { line: "" }, forward);
  const row = (moves: string) => scene(moves).board[0].map(({ glyph }) => glyph).join("");
  assertEquals([row(""), row("rrrrL"), row("rrrrLL")], ["@  . $ ", "   +$  ", "  @*   "]);
  assertEquals(scene("").marks!.map(({ x, kind }) => [x, kind]), [[2, "ghost"]]);
});

Deno.test("boxes that match with the player on their wrong side are pointed out", () => {
  const first = positionOf("@ .$   "), backward = pulled(reverse.start(first.board), "rrrR");
  assertEquals(reverse.view(backward, { line: "" }, first).note!.key, "sokoban.reverse.wrongSide");
  assertEquals(reverse.join(first, backward, [..."rrrR"]), undefined);
});
