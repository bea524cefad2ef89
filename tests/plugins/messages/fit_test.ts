import { assert, assertEquals } from "@std/assert";
import type { Frame, Output, Plugin } from "../../../core/api/mod.ts";
import { builtIns } from "../../../plugins/built_ins.ts";
import ansi from "../../../plugins/renderers/ansi/mod.ts";
import { App } from "../../support/app.ts";
import { KEY } from "../../support/screen.ts";

const { down, enter, escape, tab, right, f1, f2 } = KEY;
const [f4, f7, f12, ctrlT] = ["\x1bOS", "\x1b[18~", "\x1b[24~", "\x14"];

/** Each tour is a command line and keys. Every frame on the way is looked at. */
const TOURS: [string[], string[]][] = [
  [[], [enter, down, down, down, down, down, down, escape, down, enter, down, enter, down, down]],
  [[], [down, down, enter, down, right, right, down, down, down, down, down, enter, down]],
  [[], [down, down, down, enter]],
  [["sokoban"], [
    tab,
    escape,
    "X",
    "?",
    escape,
    "b",
    down,
    escape,
    right,
    "t",
    escape,
    "v",
    escape,
    "C",
    escape,
    "R",
    escape,
    right,
    right,
    right,
    enter,
    "n",
    "p",
  ]],
  [["sokoban"], [
    right,
    right,
    right,
    right,
    ..."Vn",
    escape,
    "?",
    escape,
    "o",
    escape,
    "\x1b[3~",
    "u",
    enter,
    "m",
    right,
  ]],
  [["sokoban", "expert"], [tab, escape, "y", "u", "-", "-", "E", f1]],
  [["qpuzzler"], [tab, right, "R", escape, f1, escape, f4, escape, tab, enter, enter]],
  [["qpuzzler", "handbag"], [tab, enter, f12, escape, f7, escape, ..."A R", enter, ctrlT, f1]],
  [["qpuzzler", "pentominoes"], [tab, f2]],
  [["qpuzzler", "pyramid"], [tab, right, f1]],
];

// deno-fmt-ignore
const SCREENS = [
  "branches", "editor", "game", "help", "keys", "launcher", "levels", "replays", "reverse", "path", "play", "replay",
  "settings", "statistics", "won",
];

/** The full-screen renderer, with a note of its last frame and of all words that it was given. */
function watched() {
  const seen = {
    frame: undefined as Frame | undefined,
    words: new Set<string>(),
    say: (_: never) => "" as string,
  };
  const open = (output: Output) => {
    seen.say = output.translate;
    const display = ansi.renderers![0].open({
      ...output,
      translate(text) {
        const said = output.translate(text);
        for (const word of wordsOf(said)) seen.words.add(word);
        return said;
      },
    });
    const draw = display.draw.bind(display);
    return Object.assign(display, { draw: (frame: Frame) => draw(seen.frame = frame) });
  };
  const plugin: Plugin = { id: "watch", api: 1, renderers: [{ id: "watch", input: "keys", open }] };
  return { seen, plugin };
}

const wordsOf = (text: string) =>
  text.match(/\p{Lu}?\p{Ll}{3,}(?![\p{L}…])|\p{Ll}*\P{ASCII}(?<=\p{Ll})\p{Ll}*(?![\p{L}…])/gu) ??
    [];
const squeezed = (text: string) => text.replace(/[\s│]+/g, " ").trim();

for (const { id, name } of builtIns.flatMap(({ messages = [] }) => messages)) {
  if (!name) continue;
  Deno.test(`at 80×24 no screen breaks a word, cuts a notice or loses undo or hint: ${name}`, async () => {
    const screens = new Set<string>();
    for (const [args, keys] of TOURS) {
      const { seen, plugin } = watched();
      await using app = await App.start([...args, "--lang", id, "--renderer", "watch"], {
        plugins: [plugin],
      });
      for (const key of ["", ...keys]) {
        const before = app.screen.lines()[23];
        if (key) await app.send(key);
        // Esc has to be told from a sequence first.
        for (
          let wait = 0;
          key === escape && wait < 20 && app.screen.lines()[23] === before;
          wait++
        ) {
          await new Promise((resolve) => setTimeout(resolve, 20));
        }
        const text = app.screen.text(), { screen, notices, scene, keys: hints } = seen.frame!;
        const say = (words: unknown) => seen.say(words as never);
        screens.add(screen);
        assertEquals(wordsOf(text).filter((word) => !seen.words.has(word)), [], text);
        for (const said of notices.length ? notices.map(({ text }) => text) : [scene?.note ?? ""]) {
          assert(squeezed(text).includes(squeezed(say(said))), text);
        }
        for (const { label } of hints) {
          const isVital = typeof label !== "string" && ["key.undo", "key.hint"].includes(label.key);
          assert(!isVital || app.screen.lines()[23].includes(say(label)), text);
        }
      }
    }
    assertEquals(SCREENS.filter((screen) => !screens.has(screen)), [], [...screens].join());
  });
}
