import { assertNotEquals } from "@std/assert";
import { Pty, ptyTest } from "../support/pty.ts";
import { mouse } from "../support/screen.ts";

ptyTest("a pyramid is won by keys, and its pile turns", async () => {
  await using pty = new Pty(["qpuzzler", "pyramid-school", "--level", "3"]);
  await pty.see("Pieces left: 2");
  const pile = () =>
    pty.screen.text().split("\n").slice(10, 20).map((line) => line.slice(46)).join();
  const before = pile();
  pty.type("\x1b[1;2C\t");
  await pty.see("puts it down");
  assertNotEquals(pile(), before);
  pty.type("\r\t\r");
  await pty.see("SOLVED");
});

ptyTest("a pyramid is won by the mouse", async () => {
  await using pty = new Pty(["qpuzzler", "pyramid-school"]);
  const tray = await pty.see("Pieces left: 1"), labels = await pty.see("m   n     o");
  pty.type(mouse("click", { x: tray.x, y: tray.y + 1 }));
  await pty.see("puts it down");
  const top = { x: labels.x + 10, y: labels.y + 1 };
  pty.type(mouse("move", top) + mouse("click", top));
  await pty.see("SOLVED");
});
