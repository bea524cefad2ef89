import { fileURLToPath } from "node:url";
import { assert, assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import {
  type Display,
  type Frame,
  levelFile,
  type Output,
  type Plugin,
  type Point,
  seededRandom,
  type Target,
} from "../../../core/api/mod.ts";
import { Art, blank } from "../../../plugins/renderers/pictures/art/mod.ts";
// These are loaded ahead, so that a pause in the frames means that the renderer is at rest.
import "../../../plugins/renderers/pictures/iterm.ts";
import "../../../plugins/renderers/pictures/kitty.ts";
import "../../../plugins/renderers/pictures/pictures.ts";
import pictures from "../../../plugins/renderers/pictures/mod.ts";
import { sixelOf } from "../../../plugins/renderers/pictures/sixel.ts";
import { App, piped } from "../../support/app.ts";
import { warehouse } from "../../support/bench.ts";
import { fileWith, folderWith } from "../../support/folder.ts";
import {
  cropped,
  differenceOf,
  type Model,
  MODELS,
  PictureTerminal,
  sixelBitmap,
} from "../../support/picture_terminal.ts";
import { KEY, mouse } from "../../support/screen.ts";

const HALL = [
  "#########",
  "#       #",
  "# @$  . #",
  "#       #",
  "#       #",
  "#       #",
  "#########",
]
  .join("\n");
const hall = () => ["sokoban", fileWith(HALL)];
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** The game on a terminal with pictures, and a look at what its renderer is given. */
class Play {
  readonly terminal;
  readonly signals: { disturbed?: () => void; stop?: () => void } = {};
  app!: App;
  frame!: Frame;
  output!: Output;
  display!: Display;
  #draws = 0;

  private constructor(model: Model, size?: { columns: number; rows: number }) {
    this.terminal = new PictureTerminal(model, size);
  }

  static async start(args: string[], model: Model, options: Parameters<typeof App.start>[1] = {}) {
    const play = new Play(model, options.size), { terminal: { reply, size }, signals } = play;
    const open = (output: Output) => {
      const display = play.display = pictures.renderers![0].open(play.output = output);
      const draw = display.draw.bind(display);
      display.draw = (frame) => {
        play.#draws++;
        draw(play.frame = frame);
      };
      return display;
    };
    const spy: Plugin = { id: "spy", api: 1, renderers: [{ id: "spy", input: "keys", open }] };
    const all = { ...options, reply, size, signals, plugins: [spy] };
    play.app = await App.start([...args, "--renderer", "spy"], all, false);
    await play.rest();
    return play;
  }

  /** Waits until replies and animations bring no more frames. */
  async rest() {
    for (let seen = -1; seen !== this.#draws; await pause(70)) seen = this.#draws;
    await this.terminal.settle();
  }

  async press(...keys: string[]) {
    await this.app.send(...keys);
    await this.rest();
  }

  /** What the terminal would report for the mouse on a pixel. */
  report({ x, y }: Point) {
    const { isMouseInPixels, cell } = this.terminal;
    return isMouseInPixels
      ? { x, y }
      : { x: Math.floor(x / cell.width), y: Math.floor(y / cell.height) };
  }

  /** The pixels on which the mouse finds each cell of the board. */
  tiles() {
    const { size, cell } = this.terminal, { display } = this;
    const cellAt = (pixel: Point) => display.locate!(display.positionOf!(this.report(pixel)))?.cell;
    const found = new Map<string, Point & { place: Point; width: number; height: number }>();
    for (let y = 5; y < size.rows * cell.height; y += 10) {
      for (let x = 5; x < size.columns * cell.width; x += 10) {
        const place = cellAt({ x, y }), name = JSON.stringify(place);
        if (!place || found.has(name)) continue;
        const reach = (dx: number, dy: number) => {
          let steps = 0;
          while (JSON.stringify(cellAt({ x: x + dx * ++steps, y: y + dy * steps })) === name);
          return steps - 1;
        };
        const [left, up, right, down] = [reach(-1, 0), reach(0, -1), reach(1, 0), reach(0, 1)];
        found.set(name, {
          place,
          x: x - left,
          y: y - up,
          width: left + 1 + right,
          height: up + 1 + down,
        });
      }
    }
    return [...found.values()];
  }

  /** The characters on which the mouse finds such a target, in reading order. */
  charactersOf(isWanted: (target: Target) => boolean) {
    const { columns, rows } = this.terminal.size;
    return Array.from(
      { length: columns * rows },
      (_, at) => ({ x: at % columns, y: Math.floor(at / columns) }),
    )
      .filter((place) => isWanted(this.display.locate!(place) ?? {}));
  }

  /** Compares the terminal's pixels with the art's, wherever the mouse finds a cell. */
  assertShowsScene(leastTiles = 15) {
    const scene = this.frame.scene!, art = Art.of(this.output.theme()), { cell } = this.terminal;
    const pixels = this.terminal.pixels(), tiles = this.tiles();
    const size = tiles.find(({ place }) =>
      place.x > tiles[0].place.x && place.y > tiles[0].place.y
    )!;
    // The mouse has a few pixels more at the board's edge, and text may lie over some tiles.
    const whole = tiles.filter(({ x, y, width, height }) =>
      width === size.width && height === size.height &&
      this.#charactersIn(x, y, width, height).every((text) => text === undefined)
    );
    assert(whole.length >= leastTiles, `only ${whole.length} tiles are in sight`);
    for (const { place, ...area } of whole) {
      const part = scene.grids?.findLast(({ x }) => x <= place.x);
      const { ground, figure, mark } = art.grid(
        scene,
        { width: size.width, height: size.height },
        part,
      )
        .tile(place.x - (part?.x ?? 0), place.y - (part?.y ?? 0));
      const difference = differenceOf(
        cropped(pixels, area),
        art.stack([ground, figure, mark]).bitmap(),
      );
      assert(this.isNear(difference), `${JSON.stringify([place, difference])}`);
    }
    for (let y = 0; y < this.terminal.size.rows; y++) {
      for (let x = 0; x < this.terminal.size.columns; x++) {
        if (this.terminal.textAt(x, y) === undefined) continue;
        const { data } = cropped(pixels, { x: x * cell.width, y: y * cell.height, ...cell });
        assert(data.every((byte) => byte === 0), `a picture lies over the text at ${x}, ${y}`);
      }
    }
    return size;
  }

  /** Sixel has a palette, and its colours are in percent. */
  isNear({ mean, most }: { mean: number; most: number }) {
    return this.terminal.used.has("sixel") ? mean < 3 && most < 64 : most <= 1;
  }

  get hasPixels() {
    return this.terminal.pixels().data.some((byte) => byte > 0);
  }

  #charactersIn(x: number, y: number, width: number, height: number) {
    const { cell } = this.terminal, texts = [];
    for (let row = Math.floor(y / cell.height); row * cell.height < y + height; row++) {
      for (let column = Math.floor(x / cell.width); column * cell.width < x + width; column++) {
        texts.push(this.terminal.textAt(column, row));
      }
    }
    return texts;
  }

  async [Symbol.asyncDispose]() {
    await this.app[Symbol.asyncDispose]();
    await this.terminal.settle();
  }
}

const PROTOCOLS = {
  kitty: "kitty",
  xterm: "sixel",
  konsole: "kitty",
  windows: "sixel",
  wezterm: "iterm",
};

for (const [name, model] of Object.entries<Model>(MODELS)) {
  Deno.test(`${name} shows the scene after a push, an undo, a dialog, a resize and a win`, async () => {
    await using play = await Play.start(hall(), model);
    const { terminal } = play;
    assertEquals([...terminal.used], [PROTOCOLS[name as keyof typeof PROTOCOLS]]);
    const first = play.assertShowsScene();
    for (const key of ["d", "u"]) {
      await play.press(key);
      play.assertShowsScene();
    }
    const { frame } = play, uncovered = terminal.pixels();
    const lines = Array.from({ length: 12 }, () => "a long line ".repeat(6));
    play.display.draw({ ...frame, dialog: { title: "Over the board", lines } });
    await terminal.settle();
    terminal.screen.find("Over the board");
    assertEquals(differenceOf(uncovered, terminal.pixels()).most, 255);
    play.assertShowsScene(4);
    await play.press("\x1bx");
    play.assertShowsScene();
    await play.press(KEY.f1);
    assert(!play.hasPixels);
    await play.press(KEY.escape);
    play.assertShowsScene();

    await terminal.resize(60, 20, { width: 7, height: 15 });
    play.signals.disturbed!();
    await play.rest();
    assert(play.assertShowsScene().height < first.height);
    await play.press("ddd");
    assert(play.frame.dialog);
    play.assertShowsScene(10);
    await play.press("u");
    assert(!play.frame.dialog);
    play.assertShowsScene();
  });
}

const JOURNEYS: [string[], string[], string[]][] = [
  [["qpuzzler"], [KEY.tab], [KEY.tab, KEY.enter, KEY.right, KEY.down, KEY.left]],
  [["qpuzzler", "pyramid"], [KEY.tab], [KEY.tab, KEY.enter, KEY.right, KEY.down, KEY.shiftRight]],
  [["sokoban", "expert"], [], [..."wasdwasdu+-"]],
  [["edit", "sokoban", fileWith(warehouse(40))], [], [KEY.right, KEY.down, ..."#$"]],
  [["edit", "sokoban"], [], [KEY.right, KEY.down, KEY.down, ..."#$."]],
];

for (const model of [MODELS.kitty, MODELS.windows]) {
  Deno.test(`after any keys, ${model === MODELS.kitty ? "kitty" : "Sixel"} shows what it would draw anew`, async () => {
    const random = seededRandom("pictures");
    for (const [args, first, keys] of JOURNEYS) {
      await using play = await Play.start(args, model);
      await play.press(...first, ...Array.from({ length: 25 }, () => keys[random(keys.length)]));
      play.assertShowsScene(5);
      const patched = play.terminal.pixels();
      await play.press("\x0c");
      const difference = differenceOf(patched, play.terminal.pixels());
      assert(play.isNear(difference), `${args}: ${JSON.stringify(difference)}`);
    }
  });

  Deno.test(`with ${model === MODELS.kitty ? "pixels" : "characters"}, a click on a tile's corner walks there`, async () => {
    await using play = await Play.start(hall(), model);
    const tile = play.tiles().find(({ place }) => place.x === 5 && place.y === 4)!;
    await play.press(mouse("click", play.report(tile)));
    assertEquals(play.frame.scene!.focus, { x: 5, y: 4 });
    await play.press(mouse("click", play.report({ x: tile.x - 1, y: tile.y - 1 })));
    assertEquals(play.frame.scene!.focus, { x: 4, y: 3 });
    const { x, y } = play.terminal.screen.find("undo"), { cell } = play.terminal;
    await play.press(mouse("click", play.report({ x: x * cell.width, y: y * cell.height })));
    assertEquals(play.frame.scene!.focus, { x: 5, y: 4 });
  });
}

Deno.test("a large level scrolls with the keeper, and zooms in and out to a miniature", async () => {
  await using play = await Play.start(["sokoban", fileWith(warehouse(60))], MODELS.kitty);
  const corner = play.tiles()[0].place;
  await play.press("w".repeat(12));
  assert(play.tiles()[0].place.y < corner.y);
  assertEquals(play.assertShowsScene().height, 20);
  await play.press("+");
  assertEquals(play.assertShowsScene().height, 40);
  await play.press("--");
  assert(play.hasPixels && play.tiles().some(({ place }) => place.y < 3));
});

for (const model of [MODELS.kitty, MODELS.konsole]) {
  Deno.test(`with ${model === MODELS.kitty ? "pixels" : "characters"}, a win leaves all of the finished pile in sight`, async () => {
    await using play = await Play.start(["qpuzzler", "pyramid-school"], model);
    const pile = () => play.charactersOf(({ key }) => key === "shift+right");
    const before = pile();
    await play.press(KEY.tab, KEY.enter);
    play.terminal.screen.find("SOLVED");
    assert(before.length > 100);
    assertEquals(before.filter(({ x, y }) => play.terminal.textAt(x, y) !== undefined), []);
  });
}

Deno.test("a notice of two lines covers neither the board nor the tray", async () => {
  for (const args of [["qpuzzler", "vault", "--level", "4"], ["sokoban", "easy", "--level", "3"]]) {
    await using play = await Play.start(args, MODELS.kitty);
    const before = play.terminal.pixels();
    play.display.draw({ ...play.frame, notices: [{ text: "word ".repeat(20), tone: "info" }] });
    await play.terminal.settle();
    assertEquals(differenceOf(before, play.terminal.pixels()).most, 0, args[0]);
  }
});

Deno.test("the tray's beads are half as large as the board's, and its shelves are centred", async () => {
  for (const pack of ["vault", "noahs-ark", "suitcase"]) {
    await using play = await Play.start(["qpuzzler", pack], MODELS.kitty);
    const tile = play.assertShowsScene(), { cell } = play.terminal;
    const shelves = new Map<number, number[]>();
    for (const { id, grid } of play.frame.scene!.panel!.items) {
      const own = play.charactersOf(({ item }) => item === id),
        [first, last] = [own[0], own.at(-1)!];
      assert((last.x - first.x + 1) * cell.width >= grid[0].length * tile.width / 2, pack + id);
      shelves.set(first.y, [shelves.get(first.y)?.[0] ?? first.x, last.x]);
    }
    const middles = [...shelves.values()].map(([left, right]) => (left + right) / 2);
    assert(Math.max(...middles) - Math.min(...middles) <= 1, pack);
  }
});

Deno.test("a push glides, and a key ends the glide at once", async () => {
  await using play = await Play.start(hall(), MODELS.kitty);
  const offsets = (output: string) => new Set(output.match(/;\d+H._Ga=p[^q]*z=1/g)).size;
  await play.press("d");
  assert(offsets(play.app.output) >= 8);
  await play.app.send("d");
  await play.app.send("\x1bx");
  await play.terminal.settle();
  play.assertShowsScene();
});

Deno.test("under Sixel, a glide touches no pixel outside its row of tiles", async () => {
  await using play = await Play.start(hall(), MODELS.xterm);
  const { terminal } = play, before = terminal.pixels();
  const row = play.tiles().find(({ place }) => place.y === 2)!;
  await play.app.send("d");
  // Decoding takes the output so far, before the glide's next frame can come.
  await terminal.settle();
  const change = (y: number, height: number) => {
    const area = { x: 0, y, width: before.width, height };
    return differenceOf(cropped(before, area), cropped(terminal.pixels(), area)).most;
  };
  assertEquals([change(0, row.y), change(row.y + row.height, 100)], [0, 0]);
  assert(change(row.y, row.height) > 100);
});

Deno.test("a win has a flourish that ends by itself, and a key during it is not lost", async () => {
  await using play = await Play.start(hall(), MODELS.kitty);
  await play.press("ddd");
  assertStringIncludes(play.app.output, "z=3");
  await play.press("u");
  await play.app.send("ddd");
  await play.app.send("u");
  await play.terminal.settle();
  assertEquals(play.frame.screen, "play");
  play.assertShowsScene();
});

Deno.test("a kitty step sends no new image", async () => {
  await using play = await Play.start(hall(), MODELS.kitty);
  for (const key of "wasdd") {
    await play.press(key);
    assert(play.app.output.includes("a=p") && !play.app.output.includes("a=t"), key);
  }
});

for (const model of [MODELS.kitty, MODELS.xterm]) {
  Deno.test(`stopping, leaving and a crash leave no image in ${model.name}`, async () => {
    const assertClean = async ({ terminal, ...play }: Play) => {
      await terminal.settle();
      assertEquals(terminal.images.size, 0, play.frame.screen);
      assert(terminal.pixels().data.every((byte) => byte === 0));
      assert(terminal.screen.isRestored() && !terminal.isMouseInPixels);
      assert(!terminal.screen.terminal.modes.sendFocusMode);
    };
    await using play = await Play.start(hall(), model);
    await play.app.send("d");
    play.signals.stop!();
    await play.rest();
    await assertClean(play);
    play.signals.disturbed!();
    await play.rest();
    play.assertShowsScene();
    await play.press(KEY.ctrlC);
    await assertClean(play);

    await using crashing = await Play.start(hall(), model);
    crashing.display.draw = () => {
      throw new Error("broken");
    };
    await crashing.press("d");
    assertEquals(await crashing.app.exited, 1);
    await assertClean(crashing);
  });
}

Deno.test("the first frame is text, and a mute terminal keeps it", async () => {
  await using mute = await App.start(hall(), { reply: () => "" });
  await using text = await App.start([...hall(), "--renderer", "ansi"]);
  assertEquals(mute.screen.lines().slice(1), text.screen.lines().slice(1));
  assert(mute.output.indexOf("STEPS") < mute.output.indexOf("\x1b[c"));
});

Deno.test("the terminal is heard before the other packs are read, and no early key is lost", async () => {
  const terminal = new PictureTerminal(MODELS.kitty), order: string[] = [];
  const load = () => {
    order.push("pack");
    return Promise.resolve(levelFile("late.sok", HALL));
  };
  const plugins: Plugin[] = [{
    id: "late",
    api: 1,
    levels: [{ id: "late", game: "sokoban", load }],
  }];
  const reply = (written: string) => {
    if (written.includes("a=q")) order.push("second query");
    return terminal.reply(written);
  };
  await using _ = await App.start(["sokoban"], { reply, size: terminal.size, plugins }, false);
  while (order.length < 2) await pause(10);
  assertEquals(order, ["second query", "pack"]);

  const hasty = (written: string) => written.includes("\x1b[c") ? "d" : "";
  await using app = await App.start(hall(), { reply: hasty });
  app.screen.find("STEPS 1");
});

Deno.test("tmux, NO_COLOR, a pipe and --graphics off get text, and are asked nothing", async () => {
  const cases: [string[], Record<string, string>][] = [
    [[], { TMUX: "1" }],
    [[], { TERM: "screen-256color" }],
    [[], { NO_COLOR: "1" }],
    [[], { TERM_PROGRAM: "Apple_Terminal" }],
    [["--theme", "ascii"], {}],
    [["--graphics", "off"], {}],
  ];
  for (const [flags, env] of cases) {
    await using play = await Play.start([...hall(), ...flags], MODELS.kitty, { env });
    assert(!play.app.output.includes("\x1b[c") && !play.hasPixels, JSON.stringify([flags, env]));
  }
  assert(!(await piped([...hall(), "--renderer", "pictures"])).out.includes("\x1b[c"));
});

Deno.test("a terminal that cannot show pictures well keeps the text", async () => {
  const models: Model[] = [
    { tells: "cell" },
    { sixel: true, tells: "nothing" },
    { sixel: true, tells: "cell", colors: 16 },
    { name: "tmux 3.6a", sixel: true, tells: "cell" },
  ];
  for (const model of models) {
    await using play = await Play.start(hall(), model);
    assertEquals(play.terminal.used.size, 0);
    play.terminal.screen.find("STEPS 0");
  }
});

Deno.test("--graphics and the setting choose a protocol, whatever the terminal says", async () => {
  const home = folderWith();
  await using forced = await Play.start([...hall(), "--graphics", "sixel"], { tells: "nothing" });
  forced.assertShowsScene();
  assertEquals((await piped(["--graphics", "svga"])).code, 2);

  await using play = await Play.start([], MODELS.konsole, { home });
  const click = async (text: string) =>
    await play.press(mouse("click", play.terminal.screen.find(text)));
  await click("Settings");
  assert(play.hasPixels);
  for (const value of ["kitty", "Sixel", "iTerm2", "off"]) {
    await click("Pictures");
    assertStringIncludes(play.terminal.screen.text(), value);
    assertEquals(play.hasPixels, value !== "off");
  }
  assertEquals([...play.terminal.used], ["kitty", "sixel", "iterm"]);
  assertEquals(play.terminal.images.size, 0);
  await using later = await Play.start(hall(), MODELS.kitty, { home });
  assert(!later.hasPixels);
});

Deno.test("a window larger than xterm's largest Sixel has its cells measured", async () => {
  const size = { columns: 150, rows: 55 };
  await using play = await Play.start(hall(), MODELS.xterm, { size });
  assertEquals(play.assertShowsScene().height, 80);
});

Deno.test("xterm, which may have lost them, gets its pictures again with the focus", async () => {
  await using play = await Play.start(hall(), MODELS.xterm);
  assert(play.terminal.screen.terminal.modes.sendFocusMode);
  await play.terminal.screen.feed("\x1b[2J");
  await play.press("\x1b[O", "\x1b[I");
  play.assertShowsScene();
});

Deno.test("a window that is resized while it is being asked gets tiles for its new size", async () => {
  const terminal = new PictureTerminal(MODELS.konsole), signals: Play["signals"] = {};
  let isResized = false;
  const reply = (written: string) => {
    if (!isResized && written.includes("a=q")) {
      isResized = true;
      terminal.size.rows = 30;
      terminal.screen.terminal.resize(80, 30);
      queueMicrotask(signals.disturbed!);
    }
    return terminal.reply(written);
  };
  await using app = await App.start(hall(), { reply, size: terminal.size, signals }, false);
  for (let tries = 0; tries < 500 && !app.output.includes("a=p"); tries++) await pause(10);
  await terminal.settle();
  assertEquals([...terminal.images.values()][0].height, 60);
});

Deno.test("a scene with signs that the art lacks is shown as text", async () => {
  await using play = await Play.start(hall(), MODELS.kitty);
  const { frame } = play, marks = [{ x: 1, y: 1, kind: "hint", text: "Ж" } as const];
  play.display.draw({ ...frame, scene: { ...frame.scene!, marks } });
  await play.terminal.settle();
  play.terminal.screen.find("Ж");
  assert(!play.hasPixels);
});

Deno.test("replies that are on their way are read before the program ends", async () => {
  await using app = await App.start(hall(), { reply: () => "" });
  let isOver = false;
  app.exited.then(() => isOver = true);
  await app.send(KEY.ctrlC);
  await pause(20);
  assert(!isOver);
  await app.send("\x1b[?62;4c");
  assertEquals(await app.exited, 130);
  assertEquals(app.output, "");
});

Deno.test("a plugin game gets pictures, and its clues and dividers stay text", async () => {
  const plugin = fileURLToPath(new URL("../../../plugins/examples/lights_out", import.meta.url));
  await using play = await Play.start(["lights-out", "--plugin", plugin, "--trust"], MODELS.kitty);
  const before = play.terminal.pixels();
  await play.press(KEY.enter);
  play.assertShowsScene(1);
  assertNotEquals(differenceOf(before, play.terminal.pixels()).most, 0);

  const { frame } = play, scene = frame.scene!;
  const clues = { rows: scene.board.map((_, y) => [{ text: `7${y}` }]) };
  play.display.draw({ ...frame, scene: { ...scene, clues, dividers: { columns: [0] } } });
  await play.terminal.settle();
  const { y, height } = play.assertShowsScene(1), clue = play.terminal.screen.find("71 │");
  assert(clue.y * 20 >= y && clue.y * 20 < y + height);
});

Deno.test("a Sixel of any size decodes to its bitmap, with no more colours than allowed", () => {
  const random = seededRandom("sixel");
  for (let round = 0; round < 30; round++) {
    const bitmap = blank({ width: 1 + random(300), height: 1 + random(20) });
    const colors = Array.from({ length: 6 }, () => [0, 0, 0].map(() => 51 * random(6)));
    for (let at = 0, color = colors[0]; at < bitmap.data.length; at += 4) {
      if (random(8) === 0) color = colors[random(6)];
      bitmap.data.set([...color, 255], at);
    }
    assertEquals(differenceOf(sixelBitmap(sixelOf(bitmap, 256)), bitmap).most, 0);
    bitmap.data.forEach((_, at) => bitmap.data[at] = at % 4 === 3 ? 255 : random(256));
    assert(sixelOf(bitmap, 64).match(/#\d+;2;/g)!.length <= 64);
  }
});
