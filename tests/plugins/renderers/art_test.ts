import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { createHash } from "node:crypto";
import { Registry } from "../../../core/app/registry.ts";
import { MARKS, ROLES } from "../../../core/plugins/shapes.ts";
import { type Cell, levelFile, type Mark, replay, type Scene, sokoban } from "../../../mod.ts";
import { builtIns } from "../../../plugins/built_ins.ts";
import { Art, FLOURISH_FRAMES, type Sprite } from "../../../plugins/renderers/pictures/art/mod.ts";
import { ROOM } from "../../support/folder.ts";
import { fc } from "../../support/libraries.ts";
import { NONOGRAM, SUDOKU } from "./scene_fixtures.ts";

const registry = new Registry(builtIns), SIZE = { width: 24, height: 24 };
const WAYS = ["left", "up", "right", "down"] as const;

/** Each call gives an art that has painted nothing yet. */
const artOf = (theme = "dark") => Art.of({ ...registry.theme(theme) });
const sceneOf = (board: Cell[][], marks?: Mark[]): Scene => ({ board, marks, status: [] });
const bead = (glyph: string, role: Cell["role"] = "bead"): Cell => ({ role, glyph, color: 0 });
const SLOT: Cell = { role: "slot", glyph: "." };

function digest(sprite: Sprite) {
  return createHash("sha1").update(new Uint8Array(sprite.bitmap().data.buffer)).digest("hex");
}

function flat(art: Art, scene: Scene, x = 0, y = 0, size = SIZE) {
  const { ground, figure, mark } = art.grid(scene, size).tile(x, y);
  return art.stack([ground, figure, mark]);
}

function pixelAt(sprite: Sprite, x: number, y: number) {
  const at = 4 * (y * sprite.width + x);
  return [...sprite.bitmap().data.subarray(at, at + 4)];
}

function assertDistinct(sprites: Sprite[]) {
  assertEquals(new Set(sprites.map(digest)).size, sprites.length);
}

Deno.test("every role, facing and dead floor has its own picture in every theme", () => {
  const cells: Cell[] = [
    ...ROLES.map((role) => ({ role, glyph: "A", color: 0 })),
    ...WAYS.slice(0, 3).map((facing): Cell => ({ role: "player", glyph: "@", facing })),
    { role: "floor", glyph: " ", look: "dead" },
  ];
  assertDistinct(
    ["dark", "light"].flatMap((theme) =>
      cells.map((cell) => flat(artOf(theme), sceneOf([[cell]])))
    ),
  );
  assertDistinct(cells.map((cell) => flat(artOf("colorblind"), sceneOf([[cell]]))));
});

Deno.test("marks, fixed beads and boxes at home differ by shape, in a theme of one colour", () => {
  const theme = registry.theme("dark"), same = { fg: "#ffffff", bg: "#808080" };
  const styles = Object.fromEntries([...ROLES, ...MARKS].map((name) => [name, same]));
  const art = Art.of({ ...theme, styles: { ...theme.styles, ...styles } });
  const marks: Omit<Mark, "x" | "y">[] = [
    ...MARKS.map((kind) => ({ kind })),
    ...WAYS.map((direction) => ({ kind: "hint" as const, direction })),
    ...["A", "B", "12"].map((text) => ({ kind: "hint" as const, text })),
    { kind: "ghost", cell: bead("A") },
    { kind: "hint", cell: { role: "box", glyph: "$" } },
  ];
  for (const cell of [SLOT, bead("B"), { role: "box", glyph: "$" } as const]) {
    const marked = marks.map((mark) => sceneOf([[cell]], [{ ...mark, x: 0, y: 0 }]));
    assertDistinct([sceneOf([[cell]]), ...marked].map((scene) => flat(art, scene)));
  }
  const roles = ["bead", "fixedBead", "box", "boxOnGoal"] as const;
  assertDistinct(
    roles.map((role) => art.grid(sceneOf([[bead("A", role)]]), SIZE).tile(0, 0).figure!),
  );
});

Deno.test("equal keys mean equal pixels, and ground is opaque at any size", async () => {
  const cell = fc.record({
    role: fc.constantFrom(...ROLES, "wall", "wall", "bead", "bead"),
    glyph: fc.constantFrom("A", "B"),
    color: fc.nat(2),
    facing: fc.constantFrom(...WAYS),
    look: fc.constantFrom(undefined, undefined, "dead", ...Object.keys(NONOGRAM.looks ?? {})),
    text: fc.constantFrom(undefined, undefined, undefined, "7"),
  });
  const mark = fc.record({
    x: fc.nat(2),
    y: fc.nat(2),
    kind: fc.constantFrom(...MARKS),
    cell: fc.oneof(cell, fc.constant(undefined)),
  });
  const three = <T>(one: fc.Arbitrary<T>) => fc.array(one, { minLength: 3, maxLength: 3 });
  const size = fc.constantFrom({ width: 6, height: 6 }, { width: 15, height: 17 });
  const shared = artOf();
  await fc.assert(
    fc.property(
      three(three(cell)),
      fc.array(mark, { minLength: 3, maxLength: 6 }),
      size,
      (board, marks, size) => {
        const scene = { ...sceneOf(board, marks), looks: NONOGRAM.looks };
        for (let i = 0; i < 9; i++) {
          const [x, y] = [i % 3, Math.floor(i / 3)];
          assertEquals(
            digest(flat(shared, scene, x, y, size)),
            digest(flat(artOf(), scene, x, y, size)),
          );
          const { data } = shared.grid(scene, size).tile(x, y).ground.bitmap();
          assert(data.every((value, i) => i % 4 < 3 || value === 255));
        }
      },
    ),
    { seed: 1, numRuns: 120 },
  );
});

Deno.test("a piece is joined to itself alone, and has its letter once", () => {
  const art = artOf(), row = [bead("A"), bead("A"), bead("A"), bead("B")];
  const figures = (cells: Cell[]) =>
    cells.map((_, x) => art.grid(sceneOf([cells]), SIZE).tile(x, 0).figure!);
  assertEquals(figures(row).map((one) => pixelAt(one, 23, 12)[3] === 255), [
    true,
    true,
    false,
    false,
  ]);
  const renamed = figures(row.map((cell) => cell.glyph === "A" ? bead("C") : cell));
  assertEquals(figures(row).map((one, x) => digest(one) !== digest(renamed[x])), [
    false,
    true,
    false,
    false,
  ]);
});

Deno.test("the keeper faces his last move, over ground that stays as it is", async () => {
  const { levels } = await sokoban.read(levelFile("room.xsb", ROOM)), art = artOf();
  const after = (moves: string) =>
    sokoban.view(replay(sokoban, sokoban.start(levels[0].puzzle), moves), { line: "" });
  const facings = ["", "u", "ur", "url", "R"].map((moves) =>
    after(moves).board.flat().find(({ role }) => role === "player")!.facing
  );
  assertEquals(facings, ["down", "up", "right", "left", "right"]);
  const grounds = (scene: Scene) =>
    scene.board.map((row, y) => row.map((_, x) => art.grid(scene, SIZE).tile(x, y).ground.key));
  assertEquals(grounds(after("RurD")), grounds(after("")));
});

Deno.test("the pile shows holes, balls and the piece in hand, and comes round in eight turns", () => {
  const pile = [[-0.5, -0.5, 0], [0.5, -0.5, 0], [-0.5, 0.5, 0], [0.5, 0.5, 0], [
    0,
    0,
    Math.SQRT1_2,
  ]]
    .map(([x, y, z], index) => ({ cell: { x: index, y: 0 }, centre: { x, y, z } }));
  const art = artOf(), base = [..."AABC"].map((glyph) => bead(glyph));
  const shown = (top: Cell, turn = 0, marks?: Mark[]) =>
    art.pile({ ...sceneOf([[...base, top]], marks), pile }, turn, { width: 120, height: 100 });
  const held: Mark[] = [{ x: 4, y: 0, kind: "ghost", cell: bead("D") }];
  assertDistinct([
    shown(SLOT),
    shown(bead("D")),
    shown(SLOT, 0, held),
    shown(SLOT, 2),
    shown(SLOT, 0.5),
  ]);
  assertEquals(digest(shown(SLOT, 8)), digest(shown(SLOT)));
  const redness = (sprite: Sprite) => pixelAt(sprite, 70, 22)[0] - pixelAt(sprite, 70, 22)[2];
  assert(redness(shown(SLOT)) < 60 && redness(shown(bead("D"))) > 100);
  assert(redness(shown(SLOT, 0, held)) > 100);
});

Deno.test("other games' texts and looks are drawn, and signs beyond the font are left to text", () => {
  const art = artOf(),
    floor = (more: Partial<Cell>): Cell => ({ role: "floor", glyph: "x", ...more });
  assert(art.canPaint(SUDOKU) && art.canPaint(NONOGRAM));
  const signs = [
    ...Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i)),
    ..."áöőŰ×",
    "12",
  ];
  assert(art.canPaint(sceneOf([signs.map((text) => floor({ text }))])));
  const captioned = (text: string) =>
    art.item(sceneOf([]), { id: "", grid: [[{ role: "void", glyph: " ", text }, SLOT]] }, SIZE);
  assertDistinct([captioned("@"), captioned("#")]);
  assertDistinct(signs.map((text) => flat(art, sceneOf([[floor({ text })]]))));
  assert(!art.canPaint(sceneOf([[floor({ text: "将" })]])));
  assert(
    !art.canPaint({ ...sceneOf([[floor({ look: "pipe" })]]), looks: { pipe: { art: ["╔═"] } } }),
  );
  const looks = { red: { art: ["██"], body: "solid", colors: { bg: "#ff0000" } } } as const;
  const [red, green] = pixelAt(
    flat(art, { ...sceneOf([[floor({ look: "red" })]]), looks }),
    12,
    12,
  );
  assert(red > 220 && green < 20);
});

Deno.test("a whole board fits its room however large it is, and follows the board", () => {
  const art = artOf(),
    room = { width: 100, height: 80 },
    floor: Cell = { role: "floor", glyph: " " };
  const board = (last: Cell) =>
    Array.from({ length: 200 }, (_, y) => Array<Cell>(200).fill(y < 190 ? floor : last));
  const [plain, boxed] = [floor, { role: "box", glyph: "$" } as const].map((last) =>
    art.whole(sceneOf(board(last)), room)
  );
  assertEquals(pixelAt(plain, 50, 10), pixelAt(boxed, 50, 10));
  assertNotEquals(pixelAt(plain, 50, 78), pixelAt(boxed, 50, 78));
});

Deno.test("the flourish reaches every box at home and nothing else, and has an end", () => {
  const home: Cell = { role: "boxOnGoal", glyph: "*" }, scene = sceneOf([[home, SLOT, home]]);
  const frames = (x: number) =>
    Array.from({ length: 2 * FLOURISH_FRAMES }, (_, frame) => frame)
      .filter((frame) => artOf().flourish(scene, { x, y: 0 }, frame, SIZE));
  assertEquals(frames(1), []);
  assert(frames(0)[0] < frames(2)[0] && frames(2).at(-1)! < FLOURISH_FRAMES);
});
