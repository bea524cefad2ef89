import { assertEquals } from "@std/assert";
import type { Pointer } from "../../../../core/api/mod.ts";
import { emptyBoard } from "../../../../games/qpuzzler/board.ts";
import { type PieceTurn, point } from "../../../../games/qpuzzler/controls.ts";
import { fc } from "../../../support/libraries.ts";
import { opening } from "../fixtures.ts";

Deno.test("a click after turning with the mouse lands on the ghost, also at the edge", async () => {
  const state = opening(emptyBoard(11, 5));
  const turns = fc.array(fc.constantFrom("rightClick", "wheelUp", "wheelDown"), { minLength: 1 });
  const cells = fc.record({ x: fc.nat(10), y: fc.nat(4) });
  const letters = fc.constantFrom(..."ABCDEFGHIJKL");
  await fc.assert(
    fc.property(letters, fc.boolean(), cells, turns, (item, isTyped, cell, actions) => {
      const level = { board: [] }, line = isTyped ? item : "";
      let turn: PieceTurn = { game: "qpuzzler", level, state, line, argument: "" };
      const pointers: Pointer[] = [
        ...isTyped ? [] : [{ action: "click", item } as const],
        ...["move" as const, ...actions].map((action) => ({ action, cell })),
      ];
      for (const pointer of pointers) {
        const effect = point(turn, pointer);
        turn = { ...turn, line: effect?.line ?? turn.line, ui: effect?.ui ?? turn.ui };
      }
      assertEquals(point(turn, { action: "click", cell })?.moves, [turn.line]);
    }),
    { seed: 1 },
  );
});
