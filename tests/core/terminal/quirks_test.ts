import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { textReader } from "../../../core/terminal/deno_system.ts";
import { InputDecoder } from "../../../core/terminal/input_decoder.ts";
import { detectColorDepth } from "../../../core/terminal/system.ts";
import { App, piped } from "../../support/app.ts";
import { fileWith, folderWith, ROOM } from "../../support/folder.ts";
import { Screen } from "../../support/screen.ts";

function keysOf(...reads: string[]) {
  const decoder = new InputDecoder();
  return [...reads.flatMap((text) => decoder.feed(text)), ...decoder.flush()]
    .map((event) => event.type === "key" ? event.key : event);
}

Deno.test("Alt and the Linux console's Shift+Tab are not Esc", () => {
  assertEquals(
    keysOf("\x1bq", "\x1bő", "\x1b\x7f", "\x1b\t", "\x1b[1;3A", "\x1b\x1b[D", "\x1b[3$", "\x1b[5^"),
    ["alt+q", "alt+ő", "alt+backspace", "shift+tab", "alt+up", "alt+left"]
      .concat("shift+delete", "ctrl+pageup"),
  );
  assertEquals(keysOf("\x1b", "q", "\x1b\x1b"), ["escape", "q", "escape", "escape"]);
  assertEquals(keysOf("\x1b\x03"), ["ctrl+c"]);
});

Deno.test("Alt+key leaves the player in the level, while a script's Esc still leaves it", async () => {
  await using app = await App.start(["sokoban", fileWith(ROOM)]);
  await app.send("w", "\x1bx", "\x1b\t");
  app.screen.find("STEPS 1");
  const script = await piped(["sokoban", fileWith(ROOM), "--renderer", "ansi"], "\x1bx");
  const screen = new Screen();
  await screen.feed(script.out.split("\x1b[?1049l")[0]);
  assert(!screen.text().includes("STEPS"), screen.text());
});

Deno.test("the number pad gives digits, arrows and Enter", () => {
  assertEquals(
    keysOf("\x1bOp\x1bOt\x1bOy\x1bOk\x1bOM\x1bOA\x1b[E"),
    ["0", "4", "9", "+", "enter", "up"],
  );
});

Deno.test("older mouse reports are the mouse, however they are split", () => {
  const input = "\x1b[M q$\x1b[M@r$\x1b[M#r$\x1b[M \ufffd$\x1b[34;5;6Mx";
  for (let split = 0; split <= input.length; split++) {
    assertEquals(keysOf(input.slice(0, split), input.slice(split)), [
      { type: "mouse", action: "click", position: { x: 80, y: 3 } },
      { type: "mouse", action: "drag", position: { x: 81, y: 3 } },
      { type: "mouse", action: "release", position: { x: 81, y: 3 } },
      { type: "mouse", action: "rightClick", position: { x: 4, y: 5 } },
      "x",
    ]);
  }
});

Deno.test("a paste with no end mark ends by itself, and at once on Ctrl+C", async () => {
  assertEquals(keysOf("\x1b[200~a\x03b\x1b[201~"), [{ type: "paste", text: "a\x03b" }]);
  assertEquals(keysOf("\x1b[200~ab\x03"), ["ctrl+c"]);
  await using app = await App.start(["sokoban", fileWith(ROOM)]);
  await app.send("\x1b[200~ur");
  await app.until("STEPS 2");
  await app.send("\x1b[200~l", "\x03");
  assertEquals(await app.exited, 130);
});

Deno.test("Ctrl+Z on a raw Windows console is a key, and a lost console the end", async () => {
  const ended = { read: () => Promise.resolve(null) };
  const lost = { read: () => Promise.reject(new Error("closed")) };
  assertEquals(await textReader(ended, () => true)(), "\x1a");
  assertEquals(await textReader(ended, () => false)(), undefined);
  assertEquals(await textReader(lost, () => true)(), undefined);
});

Deno.test("the board is the same where a line feed returns the carriage, as on Windows", async () => {
  await using app = await App.start(["sokoban", fileWith(ROOM)]);
  const windows = new Screen();
  await windows.feed(`\x1b[20h${app.output}`);
  assertEquals(windows.text(), app.screen.text());
});

Deno.test("a locale with another charset gets only ASCII, in any theme", async () => {
  const isAscii = async (env: Record<string, string>) => {
    await using app = await App.start(["sokoban", "--theme", "light", "--lang", "hu"], { env });
    return !/[^\0-~]/.test(app.output);
  };
  assertEquals(await isAscii({ LANG: "hu_HU.ISO-8859-2" }), true);
  assertEquals(await isAscii({ LANG: "hu_HU.UTF-8", LC_CTYPE: "ru_RU.KOI8-R" }), true);
  assertEquals(await isAscii({ LANG: "de_DE.utf8@euro" }), false);
  assertEquals(await isAscii({ LANG: "C" }), false);
});

Deno.test("terminals known for 256 colours get them by name alone", () => {
  const names = ["alacritty", "xterm-kitty", "iTerm2.app", "mintty", "foot", "xterm", "linux"];
  assertEquals(
    names.map((term) => detectColorDepth((name) => name === "TERM" ? term : undefined)),
    [8, 8, 8, 8, 8, 4, 4],
  );
});

Deno.test("colours that the player chose override NO_COLOR", async () => {
  const home = folderWith({ "settings.json": '{"version":1,"colorDepth":8}\n' });
  await using app = await App.start(["sokoban"], { home, env: { NO_COLOR: "1" } });
  assertStringIncludes(app.output, "48;5;");
});

Deno.test("an arrow keeps its modifiers in every form, and the lock keys are none", () => {
  const held = [
    "",
    "shift+",
    "alt+",
    "alt+shift+",
    "ctrl+",
    "ctrl+shift+",
    "alt+ctrl+",
    "alt+ctrl+shift+",
  ];
  [...held, ...held.map((rest) => `meta+${rest}`)].forEach((names, bits) => {
    for (const number of [0, 64, 128, 192].map((locks) => 1 + bits + locks)) {
      const forms = [
        `[1;${number}A`,
        `[${number}A`,
        `O${number}A`,
        `O1;${number}A`,
        `[3;${number}~`,
      ];
      assertEquals(
        keysOf(...forms.map((form) => `\x1b${form}`).join("")),
        [...Array(4).fill(`${names}up`), `${names}delete`],
      );
    }
  });
  assertEquals(
    keysOf("\x1bOa\x1b[a\x1b[3@\x1b\x1bOa\x1b\x1b[a\x1b\x1b[1;5A\x1bO5M\x1b[1;2Z\x1b[1;17A"),
    ["ctrl+up", "shift+up", "ctrl+shift+delete", "alt+ctrl+up", "alt+shift+up", "alt+ctrl+up"]
      .concat("ctrl+enter", "shift+tab", "meta+up"),
  );
});

Deno.test("a key with a modifier that nothing binds does nothing, on any screen", async () => {
  const unbound = [3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 70, 137].flatMap((number) =>
    [..."ABCD"].map((arrow) => `\x1b[1;${number}${arrow}`).concat(`\x1b[3;${number}~`)
  ).concat("\x1b\x1bOa", "\x1b\x1b[a", "\x1b[3@", "\x1bO6M", "\x1bw");
  const room = ["sokoban", fileWith(ROOM)];
  const screens: [string[], string][] = [
    [room, "wu"],
    [room, ":und\x1b[D"],
    [room, "b"],
    [[], "\x1b[B"],
    [["qpuzzler"], ""],
    [["edit", ...room], "\x1b[B"],
  ];
  for (const [args, keys] of screens) {
    await using app = await App.start(args);
    await app.send(keys);
    if (args[0] === "edit") await app.until("rating");
    const before = app.screen.text();
    for (const key of unbound) {
      await app.send(key);
      assertEquals(app.screen.text(), before, JSON.stringify([args, keys, key]));
    }
  }
});
