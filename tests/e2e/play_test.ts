import { assert, assertStringIncludes } from "@std/assert";
import { fileWith, folderWith, ROOM, SAMPLE } from "../support/folder.ts";
import { Pty, ptyTest } from "../support/pty.ts";
import { KEY, mouse } from "../support/screen.ts";

ptyTest("Q-Puzzler is won by typing, praises and exits", async () => {
  await using game = new Pty(["qpuzzler"], { cwd: folderWith(SAMPLE) });
  await game.see("STEPS 0");
  game.type("I RR j1\rK O j4\r");
  await game.see("exit 0, restored");
  assertStringIncludes(game.screen.text(), "The board is full!");
  assert(game.screen.isRestored());
});

ptyTest("the ghost follows the keys, and shows where it collides", async () => {
  await using game = new Pty(["qpuzzler", "--theme", "ascii"], { cwd: folderWith(SAMPLE) });
  await game.see("STEPS 0");
  game.type("K O j4");
  await game.see("K fits here");
  game.type(KEY.left);
  await game.see("> K O i4");
  await game.see("| x     K |");
  game.type(KEY.right + KEY.enter);
  await game.see("STEPS 1");
});

ptyTest("the mouse picks a piece from the tray and drops it", async () => {
  await using game = new Pty(["qpuzzler"], { cwd: folderWith(SAMPLE) });
  game.type(mouse("click", await game.see("K")));
  await game.see("> K");
  const column = (await game.see(" j ")).x + 1;
  game.type(mouse("click", { x: column, y: (await game.see(" 4 ")).y }));
  await game.see("STEPS 1");
});

ptyTest("Sokoban is won by keys in Hungarian, and goes on to the next level", async () => {
  await using game = new Pty(["sokoban", "--lang", "hu"]);
  await game.see("HÁTRAVAN 1/1");
  game.type(KEY.right + "dl" + KEY.right);
  await game.see("MEGVAN");
  game.type(KEY.enter);
  await game.see("2/8");
  game.type("q");
  await game.see("exit 0, restored");
});

ptyTest("a hint comes from the worker, and leaves the whole screen standing", async () => {
  await using game = new Pty(["sokoban", fileWith(ROOM)]);
  await game.see("STEPS 0");
  game.type("i");
  await game.see("Still winnable");
  await game.see("q quit");
  game.type(":hint move\r");
  await game.see("play it");
  game.type(":hint move\r");
  await game.see("With a little help");
});

ptyTest("a killed game comes back where it was, with its undo history", async () => {
  const home = folderWith(), path = fileWith(ROOM);
  await using first = new Pty(["sokoban", path], { home });
  await first.see("STEPS 0");
  first.type("dwd");
  await first.see("STEPS 3");
  Deno.kill(first.pid, "SIGKILL");
  await first.see("exit 137");

  await using second = new Pty([], { home });
  await second.see("Continue");
  second.type(KEY.enter);
  await second.see("STEPS 3");
  second.type("uuu");
  await second.see("STEPS 0   PUSHES 0");
});
