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
