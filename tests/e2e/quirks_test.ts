import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { fileURLToPath } from "node:url";
import { fileWith, folderWith, ROOM } from "../support/folder.ts";
import { Pty, ptyTest } from "../support/pty.ts";

ptyTest("a stop hands back a normal screen, and the game goes on after it", async () => {
  const variables = { npm_config_user_agent: "" };
  await using game = new Pty(["sokoban", fileWith(ROOM)], { variables });
  await game.see("STEPS 0");
  Deno.kill(game.pid, "SIGTSTP");
  const state = () => new Deno.Command("ps", { args: ["-o", "stat=", "-p", `${game.pid}`] });
  let isStopped = false;
  for (let tries = 0; tries < 500 && !(isStopped && game.screen.isRestored()); tries++) {
    isStopped = new TextDecoder().decode((await state().output()).stdout).includes("T");
  }
  const wasRestored = game.screen.isRestored();
  Deno.kill(game.pid, "SIGCONT");
  assertEquals([isStopped, wasRestored], [true, true]);
  await game.see("STEPS 0");
  game.type("w");
  await game.see("STEPS 1");
  game.type("q");
  await game.see("exit 0, restored");
});

ptyTest("under deno task, which would hang the shell, a stop is passed over", async () => {
  const variables = { npm_config_user_agent: "deno/2.9.6" };
  await using game = new Pty(["sokoban", fileWith(ROOM)], { variables });
  await game.see("STEPS 0");
  Deno.kill(game.pid, "SIGTSTP");
  game.type("w");
  await game.see("STEPS 1");
});

ptyTest("NO_COLOR reaches the prompts", async () => {
  await using game = new Pty(["plugin", "new"], { variables: { NO_COLOR: "1" } });
  const { y } = await game.see("? ");
  const line = game.screen.terminal.buffer.active.getLine(y)!;
  assert(line.getCell(0)!.isFgDefault());
});

Deno.test("a task finds the caller's files though INIT_CWD is stale", {
  ignore: Deno.build.os !== "linux",
}, async () => {
  const config = fileURLToPath(new URL("../../deno.json", import.meta.url));
  const { stdout } = await new Deno.Command(Deno.execPath(), {
    args: ["task", "-q", "-c", config, "start", "levels", "sokoban", "mine.xsb"],
    cwd: folderWith({ "mine.xsb": `${ROOM}Title: Found\n` }),
    env: { INIT_CWD: "/long/gone", KIRAKO_HOME: folderWith() },
  }).output();
  assertStringIncludes(new TextDecoder().decode(stdout), "Found");
});
