import { assertEquals } from "@std/assert";
import { wrap } from "../../../core/api/mod.ts";
import { fileWith } from "../../support/folder.ts";
import { Pty, ptyTest } from "../../support/pty.ts";

Deno.test("a closing offer stays on one line, unless no line has room for it", () => {
  const text = "Look at box A. (i: which move?)";
  assertEquals(wrap(text, 31), [text]);
  assertEquals(wrap(text, 26), ["Look at box A.", "(i: which move?)"]);
  assertEquals(wrap(text, 14), ["Look at box A.", "(i: which", "move?)"]);
  assertEquals(wrap("Look at it (the red one)", 20), ["Look at it (the red", "one)"]);
});

ptyTest("an optimiser stopped with Ctrl+C prints its result in place of its bar", async () => {
  const [wall, floor] = ["#".repeat(24), "#".padEnd(23) + "#"];
  const [boxes, goals] = [" $", " ."].map((cell) => `#${cell.repeat(11)}#`);
  const hall = [wall, floor.replace(" ", "@"), floor, boxes, floor, floor, goals, wall];
  const moves = "durd" + "DDDuuurr".repeat(11).slice(0, -5);
  const path = fileWith(`${hall.join("\n")}\n\nSolution\n${moves}\n`);
  await using pty = new Pty(["optimize", "sokoban", path, "--time-limit", "none"]);
  await pty.see("[--");
  Deno.kill(pty.pid, "SIGINT");
  await pty.see("exit 130");
  assertEquals(pty.screen.find("Level 1").x, 0);
});
