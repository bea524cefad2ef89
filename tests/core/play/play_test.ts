import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { API_VERSION, type Game, message } from "../../../core/api/mod.ts";
import { sokoban } from "../../../mod.ts";
import { App, jsonLines, piped } from "../../support/app.ts";
import { CORRIDOR, fileWith, folderWith, ROOM, SAMPLE } from "../../support/folder.ts";
import { KEY, mouse } from "../../support/screen.ts";

/** For each line typed, the keys of what was said. */
async function noticesFor(args: string[], lines: string[]) {
  const { out } = await piped([...args, "--renderer", "json"], lines.join("\n"));
  return jsonLines(out).filter(({ screen }) => screen === "play").slice(1)
    .map(({ notices }) => notices.map(({ key }: { key: string }) => key).join());
}

Deno.test("a restart can be undone", async () => {
  await using app = await App.start(["sokoban", fileWith(ROOM)]);
  await app.send("wd", "r");
  app.screen.find("STEPS 0");
  await app.send("u");
  app.screen.find("STEPS 2");
});

Deno.test("undo on the win screen takes the win back", async () => {
  await using app = await App.start(["sokoban", fileWith(CORRIDOR)]);
  await app.send("ddd");
  app.screen.find("3 moves, 2 pushes");
  await app.send("u");
  app.screen.find("DELIVER 1/1   STEPS 2");
  assert(!app.screen.text().includes("SOLVED"));
});

Deno.test("the win screen sets the score against the player's best", async () => {
  await using app = await App.start(["sokoban", fileWith(CORRIDOR)]);
  await app.send("daddd", "r", "ddd");
  app.screen.find("A new record! The old one: 5 moves, 2 pushes.");
});

Deno.test("clicks walk and send a box, and one undo takes a gesture back", async () => {
  await using app = await App.start(["sokoban", fileWith(ROOM), "--theme", "ascii"]);
  const player = app.screen.find("(oo)");
  const cell = (x: number, y: number) => ({ x: player.x + 6 * x, y: player.y + 3 * y });
  await app.send(mouse("click", cell(3, 0)));
  await app.until("STEPS 5   PUSHES 0");
  await app.send("u", mouse("click", cell(1, 0)), mouse("click", cell(2, -1)));
  await app.until("STEPS 4   PUSHES 2");
  await app.send("u");
  app.screen.find("STEPS 0");
});

Deno.test("a box is sent from the keyboard, a key runs, and LURD is pasted", async () => {
  await using app = await App.start(["sokoban", fileWith(ROOM)]);
  await app.send("w", KEY.shiftRight);
  app.screen.find("STEPS 4");
  await app.send("r", "\x1b[200~2(ud)\nR\x1b[201~");
  app.screen.find("STEPS 5   PUSHES 1");
  await app.send("c");
  assertStringIncludes(app.output, `\x1b]52;c;${btoa("ududR")}\x07`);
  await app.send(KEY.tab, KEY.down, KEY.enter);
  await app.until("SOLVED");
});

Deno.test("the losing push gets one warning, unless warnings are off", async () => {
  const said = await noticesFor(["sokoban", fileWith(ROOM)], [
    "r",
    "r",
    "u",
    "restart",
    "warnings",
    "rr",
  ]);
  assertEquals([said[0], said[1], said[2], said[5]], ["", "sokoban.warning.deadSquare", "", ""]);
});

Deno.test("in a lost position a hint offers the last one that can be won", async () => {
  const { out } = await piped(["sokoban", fileWith(ROOM)], "r\nr\nu\nhint move\nhint move\n");
  assertStringIncludes(out, "go back 2 steps");
  assertStringIncludes(out.slice(out.lastIndexOf("DELIVER")), "STEPS 1  PUSHES 1");
});

Deno.test("hints alone win both games", async () => {
  for (const args of [["sokoban", fileWith(ROOM)], ["qpuzzler", folderWith(SAMPLE)]]) {
    assertStringIncludes((await piped(args, "hint move\n".repeat(4))).out, "With a little help");
  }
});

Deno.test("the count of ways follows the position", async () => {
  const { out } = await piped(["qpuzzler", folderWith(SAMPLE)], "count on\nI M j3\n");
  assertEquals(out.match(/WAYS \d+/g), ["WAYS 1", "WAYS 0"]);
});

Deno.test("a key cancels a search and is not played, but the key that asked for it does not", async () => {
  const empty = fileWith(
    "#".repeat(30) + "\n#@" + " ".repeat(27) + "#\n" +
      `#${" ".repeat(28)}#\n# ${"$. ".repeat(9)}#\n`.repeat(9) + "#".repeat(30),
  );
  await using app = await App.start(["sokoban", empty]);
  await app.send("eee");
  assert(!app.screen.text().includes("Stopped."));
  await app.send("d");
  app.screen.find("Stopped.");
  app.screen.find("STEPS 0");
});

Deno.test("a game that throws spoils one action, and the game goes on", async () => {
  const apply: Game["apply"] = (state, move) => {
    if (move === "u") throw new Error("loose screw");
    return sokoban.apply(state, move);
  };
  const plugins = [{
    id: "rickety",
    api: API_VERSION,
    games: [{ ...sokoban, id: "rickety", apply }],
  }];
  await using app = await App.start(["rickety", fileWith(ROOM)], { plugins });
  await app.send("w");
  app.screen.find("loose screw");
  await app.send("s");
  app.screen.find("STEPS 1");
});

Deno.test("a picture that cannot be drawn ends the game with the terminal restored", async () => {
  const view: Game["view"] = (state, interaction) => {
    if (interaction.cursor) throw new Error("out of paint");
    return sokoban.view(state, interaction);
  };
  const plugins = [{ id: "blind", api: API_VERSION, games: [{ ...sokoban, id: "blind", view }] }];
  await using app = await App.start(["blind", fileWith(ROOM)], { plugins });
  await app.send(" ");
  assertEquals(await app.exited, 1);
  assert(app.screen.isRestored());
  app.screen.find("out of paint");
});

Deno.test("a plugin's command is offered in every game, and shows in the help", async () => {
  const plugins = [{
    id: "cheer",
    api: API_VERSION,
    commands: [{ name: "cheer", help: "cheer.help", run: () => ({ notice: message("cheer.go") }) }],
    messages: [{ id: "en", messages: { "cheer.help": "get cheered", "cheer.go": "Go on!" } }],
  }];
  for (const game of ["sokoban", "qpuzzler"]) {
    const { out } = await piped([game], "help\ncheer\n", { plugins });
    assertStringIncludes(out, "cheer - get cheered");
    assertStringIncludes(out, "Go on!");
  }
});

Deno.test("a level that is named by its number does not show it twice", async () => {
  const room = "#####\n#@$.#\n#####\n";
  const file = fileWith(`; 1\n\n${room}\n; 2\n\n${room}`);
  assertMatch((await piped(["sokoban", file])).out, / 1\/2 *\n/);
});
