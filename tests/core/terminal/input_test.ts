import { assertEquals } from "@std/assert";
import { InputDecoder } from "../../../core/terminal/input_decoder.ts";
import { LineEditor } from "../../../core/terminal/line_editor.ts";

Deno.test("input means the same wherever a read splits it", () => {
  const input =
    "\x1b[Aő\x1bOB\x1b[1;2C\x1b[<0;12;3M\x1b[<0;12;3m\x1b[200~l\ru\x1b[201~\x1b[15~\x1a";
  for (let split = 0; split <= input.length; split++) {
    const decoder = new InputDecoder();
    assertEquals(
      [input.slice(0, split), input.slice(split)].flatMap((part) => decoder.feed(part)),
      [
        { type: "key", key: "up" },
        { type: "key", key: "ő" },
        { type: "key", key: "down" },
        { type: "key", key: "shift+right" },
        { type: "mouse", action: "click", position: { x: 11, y: 2 } },
        { type: "mouse", action: "release", position: { x: 11, y: 2 } },
        { type: "paste", text: "l\nu" },
        { type: "key", key: "f5" },
        { type: "key", key: "ctrl+z" },
      ],
    );
  }
});

Deno.test("a lone escape character becomes the Esc key once nothing follows", () => {
  const decoder = new InputDecoder();
  assertEquals(decoder.feed("\x1b"), []);
  assertEquals(decoder.flush(), [{ type: "key", key: "escape" }]);
});

Deno.test("a line can be edited in the middle, and recalled", () => {
  const editor = new LineEditor();
  editor.insert("I R j1");
  for (const key of ["left", "left", "left", "R", "end", "backspace", "2"]) editor.press(key);
  assertEquals(editor.submit(), "I RR j2");
  editor.insert("draft");
  editor.press("up");
  assertEquals(editor.text, "I RR j2");
  editor.press("down");
  assertEquals(editor.text, "draft");
});

const REPLIES = [
  "\x1b[?62;c",
  "\x1b[?1;0;256S",
  "\x1b[?2026;2$y",
  "\x1b[4;2$y",
  "\x1b[>1;4000;29c",
  "\x1b[6;20;10t",
  "\x1b[24;80R",
  "\x1b[I",
  "\x1b_Gi=31;OK\x1b\\",
  "\x1bP>|kitty(0.26.5)\x1b\\",
  "\x1b]11;rgb:1a1a/1b1b/2626\x07",
  "\x1b]10;rgb:ffff/ffff/ffff\x1b\\",
];

Deno.test("a terminal's replies are never keys, however they are split", () => {
  const input = REPLIES.join("w");
  const expected = REPLIES.flatMap((text) => [{ type: "key", key: "w" }, { type: "reply", text }]);
  const splits = [...input].map((_, at) => [input.slice(0, at), input.slice(at)]);
  for (const reads of [...splits, [...input]]) {
    const decoder = new InputDecoder();
    assertEquals<unknown>(reads.flatMap((part) => decoder.feed(part)), expected.slice(1));
  }
});

Deno.test("keys that begin like a reply are still keys, and a broken reply swallows no Ctrl+C", () => {
  const keysOf = (text: string, options = {}) => {
    const decoder = new InputDecoder(options);
    return [...decoder.feed(text), ...decoder.flush()].flatMap((one) =>
      "key" in one ? one.key : []
    );
  };
  assertEquals(keysOf("\x1bPx\x1b[1;2R\x1b[3$y\x1b]"), [
    "alt+P",
    "x",
    "shift+f3",
    "shift+delete",
    "y",
    "alt+]",
  ]);
  assertEquals(keysOf("\x1b_Gi=31;O\x03\x1bP>|cut\x1b[A\x1b]11;rgb"), ["ctrl+c", "up"]);
  assertEquals(keysOf("\x1bP1", { hasAlt: false }), ["escape", "P", "1"]);
});

Deno.test("a drag in pixels that leaves the window stays a drag, at its edge", () => {
  const decoder = new InputDecoder();
  assertEquals([..."\x1b[<32;-12;300M"].flatMap((part) => decoder.feed(part)), [
    { type: "mouse", action: "drag", position: { x: 0, y: 299 } },
  ]);
});
