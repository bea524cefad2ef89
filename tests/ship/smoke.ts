// What any packaged Kirakó has to do, tried from an empty folder with an empty home.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";

import config from "../../deno.json" with { type: "json" };
import { deno } from "../core/plugins/support.ts";
import { jsonLines } from "../support/app.ts";
import { CORRIDOR, folderWith, ROOM } from "../support/folder.ts";
import { GifReader } from "../support/libraries.ts";
import { KEY } from "../support/screen.ts";
import { skinFile, tileAt } from "../support/skins.ts";
import { converse, output, type Turn } from "./programs.ts";

/** `prepare` gets a folder to install into, and gives the command that starts Kirakó. */
export function smokeTest(
  name: string,
  prepare: (folder: string) => Promise<{ command: string[]; env?: Record<string, string> }>,
): void {
  // The pty library keeps its own timers and handles.
  Deno.test(name, { sanitizeOps: false, sanitizeResources: false }, async ({ step }) => {
    const { command, env } = await prepare(folderWith());
    const place = { cwd: folderWith(), env: { ...env, KIRAKO_HOME: folderWith(), LC_ALL: "C" } };
    const withArguments = (line: string): string[] => [...command, ...line.split(" ")];
    const kirako = (line: string, ...input: string[]): Promise<string> =>
      output(withArguments(line), place, input.join("\n"));

    await step("is Kirakó, in both languages", async () => {
      assertEquals(await kirako("--version"), `kirako ${config.version}\n`);
      assertStringIncludes(await kirako("--help --lang hu"), "A megoldásaid");
    });
    await step("wins Q-Puzzler, with a hint from the worker", async () => {
      const screens = await kirako("qpuzzler tutorial", "hint move", "K O a4");
      assertMatch(screens, /K O a4[^]*K O a4[^]*SOLVED/);
    });
    await step("wins Sokoban, with a hint from the worker", async () => {
      const screens = await kirako("sokoban tutorial", "hint move", "rrRR");
      assertMatch(screens, /Push A to X[^]*SOLVED/);
    });
    await step("has saved both wins", async () => {
      assertEquals(jsonLines(await kirako("stats --json")).map(({ solved }) => solved), [1, 1]);
    });
    await step("imports and exports a solution", async () => {
      await Deno.writeTextFile(`${place.cwd}/room.sok`, `${ROOM}\nSolution\nRurD\n`);
      await kirako("import sokoban room.sok --mine");
      assertStringIncludes(await kirako("export sokoban"), "RurD");
    });
    await step("edits a level, zips it and installs the zip", async () => {
      await kirako("edit sokoban room.sok", "put # e2", "save", "zip rooms.zip");
      await kirako("plugin add rooms.zip");
      assertStringIncludes(await kirako("sokoban rooms"), "#   ##");
    });
    await step("installs a level plugin", async () => {
      await kirako("plugin new levels shed");
      await Deno.writeTextFile(`${place.cwd}/shed/sokoban.txt`, CORRIDOR);
      await kirako("plugin add shed");
      assertStringIncludes(await kirako("sokoban shed", "rRR"), "SOLVED");
    });
    await step("writes pictures, and takes a skin", async () => {
      await kirako("picture sokoban tutorial --output won.gif");
      assert(new GifReader(await Deno.readFile(`${place.cwd}/won.gif`)).numFrames() > 4);
      await Deno.writeFile(`${place.cwd}/wood.png`, skinFile());
      await kirako("plugin add wood.png");
      await kirako("picture sokoban tutorial --theme wood --output level.png");
      assertEquals(tileAt(await Deno.readFile(`${place.cwd}/level.png`), 0.75, 0.75), 8);
    });
    await step("loads a message plugin", async () => {
      await kirako("plugin new messages nl");
      await Deno.writeTextFile(`${place.cwd}/nl/messages.json`, '{ "cli.group.play": "Spelen" }');
      assertStringIncludes(await kirako("--plugin nl --lang nl --help"), "Spelen");
    });
    await step(
      "installs a game built from TypeScript, whose solver runs in the worker",
      async () => {
        await kirako("plugin new game mop");
        await deno(["task", "build"], `${place.cwd}/mop`);
        await kirako("plugin add mop --trust");
        const [{ moves }] = jsonLines(await kirako("solve mop --level 1 --json"));
        assertStringIncludes(await kirako("mop", moves), "SOLVED");
      },
    );

    // The pseudo-terminal library is not tried on Windows.
    if (Deno.build.os === "windows") return;
    const onTerminal = (line: string, ...turns: Turn[]): Promise<number> =>
      converse(withArguments(line), place, turns);
    await step("asks questions on a terminal", async () => {
      const turns: Turn[] = [["theme", KEY.enter], ["name", `asked${KEY.enter}`]];
      assertEquals(await onTerminal("plugin new", ...turns), 0);
      await Deno.stat(`${place.cwd}/asked/plugin.json`);
    });
    await step("plays full screen on a terminal", async () => {
      const turns: Turn[] = [["STEPS 0", "i"], ["Still winnable", KEY.right.repeat(4)], [
        "SOLVED",
        KEY.ctrlC,
      ]];
      assertEquals(await onTerminal("sokoban tutorial --level 1", ...turns), 130);
    });
    await step("gives a verdict in the editor, and keeps the draft", async () => {
      const drawing: Turn = ["New level", "######\r#@ $.#\r######"];
      await onTerminal("edit sokoban", drawing, ["1 push", KEY.ctrlC]);
      await onTerminal("edit sokoban", ["unsaved draft", KEY.ctrlC]);
    });
    await step("asks for a file's encoding", async () => {
      const bytes = Uint8Array.from(
        `${CORRIDOR}Title: Kirak\xf3\n`,
        (letter) => letter.charCodeAt(0),
      );
      await Deno.writeFile(`${place.cwd}/old.sok`, bytes);
      await onTerminal("sokoban old.sok", ["reads right", KEY.enter], ["STEPS 0", KEY.ctrlC]);
      assertStringIncludes(await kirako("levels sokoban old.sok"), "Kirakó");
    });
  });
}
