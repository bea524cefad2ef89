import { fileWith, ROOM } from "../support/folder.ts";
import { Pty, ptyTest } from "../support/pty.ts";
import { KEY, mouse } from "../support/screen.ts";

ptyTest("the wheel scrubs through a paste, and a right click undoes", async () => {
  await using game = new Pty(["sokoban", fileWith(ROOM)]);
  const place = await game.see("STEPS 0");
  game.type("\x1b[200~urrrd\x1b[201~");
  await game.see("STEPS 5");
  game.type(mouse("wheelUp", place).repeat(2));
  await game.see("STEPS 3");
  game.type(":goto 4\r");
  await game.see("STEPS 4");
  game.type(mouse("rightClick", place));
  await game.see("STEPS 0");
});

ptyTest("a replay is taken over in the middle, and won from there", async () => {
  await using game = new Pty(["sokoban", fileWith(`${ROOM}\nSolution\nRurD\n`)]);
  await game.see("STEPS 0");
  game.type(`v\x1b[H${KEY.right}${KEY.right}t`);
  await game.see("TIME");
  await game.see("STEPS 2");
  game.type("ds");
  await game.see("4 moves");
});

ptyTest("a game played backwards joins the one played forwards", async () => {
  await using game = new Pty(["sokoban", fileWith(ROOM)]);
  await game.see("STEPS 0");
  game.type("dR");
  await game.see("Backwards");
  game.type("ddw");
  await game.see("meet at move 1");
});

ptyTest("a wasteful win is told what is possible, and can be tried again", async () => {
  await using game = new Pty(["sokoban", fileWith(ROOM)]);
  await game.see("STEPS 0");
  game.type("dwadds");
  await game.see("It can be done in 4 moves");
  game.type("xx");
  await game.see("old line is kept");
});
