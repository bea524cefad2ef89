import { assert, assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { decode } from "fast-png";
import { piped } from "../../support/app.ts";
import { CORRIDOR, fileWith, folderWith, ROOM } from "../../support/folder.ts";
import { GifReader } from "../../support/libraries.ts";

async function picture(name: string, ...args: string[]) {
  const folder = folderWith(),
    result = await piped(["picture", ...args, "--output", `${folder}/${name}`]);
  const files = [...Deno.readDirSync(folder)].map(({ name }) => name);
  return { ...result, files, bytes: () => Deno.readFileSync(`${folder}/${name}`) };
}

/** Gives the colour in the middle of each cell of a row, at each frame. */
function film(bytes: Uint8Array, row: number, columns: number) {
  const gif = new GifReader(bytes), canvas = new Uint8Array(4 * gif.width * gif.height);
  return Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, canvas);
    const cells = Array.from({ length: columns }, (_, x) => {
      const at = 4 * (48 * (row + 1) * gif.width + 48 * (x + 1));
      return [...canvas.subarray(at, at + 3)];
    });
    return { cells, pixels: canvas.slice() };
  });
}

Deno.test("a PNG shows the level, or the position after the moves, in the theme", async () => {
  const level = fileWith(CORRIDOR), start = await picture("a.PNG", "sokoban", level);
  assertEquals([start.code, start.files], [0, ["a.PNG"]]);
  const { width, height, data } = decode(start.bytes());
  assertEquals([width, height, ...data.subarray(0, 4)], [8 * 64, 4 * 64, 0x12, 0x12, 0x12, 255]);
  const moved = await picture("a.png", "sokoban", level, "--moves", "rR");
  assertNotEquals(moved.bytes(), start.bytes());
  const same = await picture(
    "a.png",
    "sokoban",
    fileWith(CORRIDOR.replace("@ $ ", " @ $")),
    "--moves",
    "r",
  );
  assertEquals(moved.bytes(), same.bytes());
  const light = await picture("a.png", "sokoban", level, "--theme", "light");
  assertEquals([...decode(light.bytes()).data.subarray(0, 3)], [0xfb, 0xf8, 0xf1]);
});

Deno.test("a GIF plays a solution that the solver finds, and leaves no trail", async () => {
  const level = fileWith(CORRIDOR), { out, bytes } = await picture("a.gif", "sokoban", level);
  assertMatch(out, /with 3 moves/);
  const frames = film(bytes(), 1, 7), [first, last] = [frames[0], frames.at(-1)!];
  const isCrate = ([red, , blue]: number[]) => red > blue + 80;
  assertEquals([3, 4].map((x) => isCrate(first.cells[x])), [true, false]);
  assert(frames.some(({ cells }) => isCrate(cells[4]) && !isCrate(cells[3])));
  // The frames hold only changes, so the last must add up to the final position drawn afresh.
  const won = await picture("b.gif", "sokoban", fileWith("#######\n#  @$.#\n#######\n"));
  const fresh = film(won.bytes(), 1, 7).at(-1)!.pixels;
  assert(last.pixels.every((value, i) => Math.abs(value - fresh[i]) < 40));
});

Deno.test("a GIF takes the file's solution, and works for the beads too", async () => {
  const solved = fileWith(`${ROOM}\nSolution\nudRurD\n`, "room.sok");
  assertMatch((await picture("a.gif", "sokoban", solved)).out, /with 6 moves/);
  const frames = film((await picture("a.gif", "qpuzzler", "tutorial")).bytes(), 0, 0);
  assert(frames[0].pixels.some((value, i) => value !== frames.at(-1)!.pixels[i]));
});

Deno.test("what cannot be pictured gets its reason, and no file", async () => {
  const level = fileWith(CORRIDOR), stuck = fileWith("#####\n#$@.#\n#####\n");
  const cases: [number, RegExp, string, ...string[]][] = [
    [2, /\.png or \.gif/, "a.jpg", level],
    [2, /one level/, "a.png", "tutorial", "--level", "1-2"],
    [2, /--moves needs one level/, "a.png", "tutorial", "--moves", "r"],
    [1, /move 2 \(u\) is illegal/, "a.png", level, "--moves", "ru"],
    [1, /no solution to show/, "a.gif", stuck],
    [1, /5002 moves.*5000/, "a.gif", level, "--moves", "2501(rl)"],
    [1, /cannot be written/, "missing/a.png", level],
    [1, /player/, "a.png", fileWith("#####\n# $.#\n#####\n")],
  ];
  for (const [expected, cause, name, ...args] of cases) {
    const { code, err, files } = await picture(name, "sokoban", ...args);
    assertMatch(err, cause);
    assertEquals([code, files], [expected, []]);
  }
});
