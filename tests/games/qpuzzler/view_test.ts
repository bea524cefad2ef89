import { assertEquals } from "@std/assert";
import type { Grid } from "../../../core/api/mod.ts";
import { positionName } from "../../../games/qpuzzler/notation.ts";
import { view } from "../../../games/qpuzzler/view.ts";
import { after, opening, SAMPLE, STANDARD } from "./fixtures.ts";

const glyphs = (grid: Grid) => grid.map((row) => row.map(({ glyph }) => glyph).join(""));

function marked(line: string, kind: string, state = opening()) {
  const marks = view(state, { line }).marks ?? [];
  return marks.filter((mark) => mark.kind === kind).map(positionName).join(" ");
}

Deno.test("the scene has the board, its coordinates, the tray and the step number", () => {
  const scene = view(opening(), { line: "" });
  assertEquals(glyphs(scene.board), SAMPLE);
  assertEquals([scene.labels?.columns.join(""), scene.labels?.rows.join("")], [
    "abcdefghijk",
    "12345",
  ]);
  assertEquals(scene.panel?.items.map(({ grid }) => glyphs(grid)), [STANDARD.I, STANDARD.K]);

  const later = view(after(opening(), "K O j4"), { line: "" });
  assertEquals(later.board[4].slice(8, 10).map(({ role }) => role), ["fixedBead", "bead"]);
  assertEquals(later.status[0].params, { steps: 1 });
});

Deno.test("the ghost follows the line and shows where it collides", () => {
  assertEquals(marked("i rr j1", "ghost"), "j1 k1 k2 j3 k3");
  assertEquals(marked("I O j1", "collision"), "j2");
  assertEquals(marked("K O k4", "collision"), "k4 k5");
  assertEquals(marked("K", "ghost"), "j3 k3 j4 k4");
  assertEquals(marked("K", "selected", after(opening(), "K O j4")), "j4 k4 j5 k5");
  for (const line of ["", "hint", "A", "I?", "I X"]) assertEquals(marked(line, "ghost"), "", line);
});

Deno.test("the note says what Enter would do", () => {
  const notes = {
    "I": "held",
    "I M j1": "fits",
    "I O j1": "overlaps",
    "K O k4": "sticksOut",
    "I?": "help",
  };
  for (const [line, key] of Object.entries(notes)) {
    assertEquals(view(opening(), { line }).note?.key, `qpuzzler.note.${key}`);
  }
});
