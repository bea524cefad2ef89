import { assert, assertEquals } from "@std/assert";
import type { Controls, Pointer } from "../../../core/api/mod.ts";
import { emptyBoard, type State } from "../../../games/qpuzzler/board.ts";
import { type Answer, type PieceTurn, point } from "../../../games/qpuzzler/controls.ts";
import { PIECE_SETS } from "../../../games/qpuzzler/pieces.ts";
import { isWon } from "../../../games/qpuzzler/rules.ts";
import { qpuzzler } from "../../../mod.ts";
import { fc } from "../../support/libraries.ts";
import { after, opening } from "./fixtures.ts";

const controls = qpuzzler.controls as Controls<State, PieceTurn["ui"] & object>;

/** Feeds keys and mouse to the controls, and types the characters that they pass on. */
function played(state: State, inputs: Iterable<string | Pointer>) {
  let turn: PieceTurn = {
    game: "qpuzzler",
    level: { board: [] },
    state,
    line: "",
    argument: "",
  };
  let effect: Answer;
  for (const input of inputs) {
    if (typeof input === "string") {
      const key = input === " " ? "space" : input;
      const claimants = controls.commands!.flatMap((
        { keys = [], bindings = [{ keys, argument: "" }], run },
      ) =>
        bindings.filter(({ keys }) => keys.includes(key)).map(({ argument }) => ({ run, argument }))
      );
      effect = claimants.map(({ run, argument }) => run?.({ ...turn, argument })).find(Boolean) ??
        (input.length === 1
          ? controls.type!(turn, input) ?? { line: turn.line + input }
          : undefined);
    } else effect = controls.point!(turn, input);
    const { moves = [], line = turn.line, ui = turn.ui } = effect ?? {};
    turn = { ...turn, state: after(turn.state, ...moves), line, ui: ui ?? undefined };
  }
  return { ...turn, notice: effect?.notice };
}

const click = (x: number, y: number): Pointer => ({ action: "click", cell: { x, y } });
const hover = (x: number, y: number): Pointer => ({ action: "move", cell: { x, y } });
const pick = (item: string): Pointer => ({ action: "click", item });

Deno.test("a command typed key by key stays as it was typed, also with columns m and r", async () => {
  const wide = opening(emptyBoard(20, 3), undefined, PIECE_SETS.get("pentominoes"));
  const gap = fc.stringMatching(/^ {1,3}$/);
  const command = fc.tuple(
    fc.stringMatching(/^ ?[FfIiLlPp]$/),
    gap,
    fc.stringMatching(/^([Oo]|[MRmr]{1,6})$/),
    gap,
    fc.stringMatching(/^[aMmRrt][1-3]$/),
  ).map((parts) => parts.join(""));
  await fc.assert(fc.property(command, (text) => played(wide, text).line === text), { seed: 1 });
  for (const text of ["I ?", "i?", "I", "hint", "theme dark", "lang hu"]) {
    assertEquals(played(opening(), text).line, text);
  }
});

Deno.test("R and M turn a piece that was just picked up, and a position can follow", () => {
  assertEquals(played(opening(), "irr j1").line, "I RR j1");
  assertEquals(played(opening(), "irrrrrm").line, "I RM");
  assertEquals(played(opening(), "I O j1rm").line, "I RM i1");
});

Deno.test("arrows rewrite the position and stop at the edge", () => {
  assertEquals(played(opening(), ["k", "down", "down", "right", "left"]).line, "K O i4");
  assertEquals(played(opening(), ["up"]).line, "");
});

Deno.test("Tab and Shift-Tab go round the tray", () => {
  const held = (...keys: string[]) => played(opening(emptyBoard(11, 5)), keys).line[0];
  assertEquals([held("tab"), held("tab", "tab"), held("shift+tab"), held("tab", "shift+tab")], [
    "A",
    "B",
    "L",
    "L",
  ]);
});

Deno.test("typing over a steered piece starts afresh, and a question mark asks about it", () => {
  for (const text of ["K O j4", "hint"]) {
    assertEquals(played(opening(), ["tab", ...text]).line, text);
  }
  assertEquals(played(opening(), ["tab", "?"]).line, "I?");
});

Deno.test("Enter keeps a steered piece in hand when it does not fit", () => {
  const steered = played(opening(), ["k", "left", "enter"]);
  assertEquals([steered.line, steered.notice?.key], ["K O i3", "qpuzzler.refusal.overlaps"]);
  assertEquals(played(opening(), [..."K O i3", "enter"]).notice, undefined);
});

Deno.test("the sample can be won with the mouse alone", () => {
  const wheel: Pointer = { action: "wheelDown" };
  const { state } = played(opening(), [
    pick("I"),
    hover(4, 1),
    wheel,
    wheel,
    click(10, 1),
    pick("K"),
    click(9, 3),
  ]);
  assert(isWon(state));
});

Deno.test("a piece is lifted by the bead that was clicked, unless it is fixed", () => {
  const state = after(opening(), "K O j4");
  const lifted = played(state, [click(10, 4), hover(3, 2)]);
  assertEquals([lifted.line, lifted.state.placed], ["K O c2", []]);
  assertEquals(played(state, [click(0, 0)]).notice?.key, "qpuzzler.refusal.fixed");
});

Deno.test("right clicks reach all eight orientations", () => {
  const lines = Array.from(
    { length: 8 },
    (_, count) =>
      played(opening(emptyBoard(11, 5)), [
        pick("A"),
        ...Array(count).fill({ action: "rightClick" }),
      ]).line,
  );
  assertEquals(new Set(lines.map((line) => line.split(" ")[1])).size, 8);
});

Deno.test("moving the mouse leaves a typed line alone", () => {
  assertEquals(played(opening(), [..."I RR j1", hover(2, 2)]).line, "I RR j1");
});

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
