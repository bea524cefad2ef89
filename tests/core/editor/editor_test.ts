import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { openLevelFile } from "../../../core/library/level_file.ts";
import { readCollection } from "../../../games/sokoban/formats/read.ts";
import { App, jsonLines, piped } from "../../support/app.ts";
import { CORRIDOR, fileWith, folderWith, ROOM, SAMPLE } from "../../support/folder.ts";
import { dragging, KEY } from "../../support/screen.ts";

const LIGHTS = new URL("../../../plugins/examples/lights_out", import.meta.url).pathname;
const [SAVE, UNDO, TRY, F2] = ["\x13", "\x1a", "\x14", "\x1bOQ"];
const pasted = (text: string) => `\x1b[200~${text}\x1b[201~`;
const edit = async (game: string, path: string, lines: string[], ...flags: string[]) =>
  (await piped(["edit", game, path, ...flags], `${lines.join("\n")}\n`)).out;
const boards = async (game: string, path: string) =>
  jsonLines((await piped(["levels", game, path, "--json"])).out).map(({ board }) =>
    board.join("|")
  );

Deno.test("the verdict says what is missing, what is to blame, and then the pushes and the rating", async () => {
  const out = await edit("sokoban", `${folderWith()}/a.sok`, [
    "put # a1 g1",
    "row 2 #--$-.#",
    "put # a3 g3",
    "put @ b2",
    "row 2 #$-@-.#",
    "row 2 #@-$-.#",
    "put - g2",
  ]);
  assertMatch(
    out,
    /UNFINISHED\n.*no player[^]*SOLVABLE {2}2 pushes {2}rating 0, difficulty 1\/5[^]*UNSOLVABLE\n.*in a corner[^]*not closed/,
  );
});

Deno.test("the tools close, trim, turn and mirror, and offer harder starts in the same room", async () => {
  const after = async (text: string, ...lines: string[]) => {
    const path = fileWith(text);
    await edit("sokoban", path, [...lines, "save"]);
    return (await boards("sokoban", path))[0];
  };
  assertEquals(await after("@$.", "close"), "#####|#@$.#|#####");
  assertEquals(await after("#####\n#@$.#\n#   #\n#####", "trim"), "#####|#@$.#|#####");
  assertEquals(await after("@$.#", "turn"), "@|$|.|#");
  assertEquals(await after("@$.#", "mirror"), "#.$@");
  const room = ["#######", "#     #", "# @$. #", "# $.  #", "#     #", "#######"],
    harder = await after(room.join("\n"), "harder", "1");
  const emptied = (board: string) => board.replace(/[@$]/g, " ").replace(/[*+]/g, ".");
  assertEquals(emptied(harder), emptied(room.join("|")));
  assert(
    jsonLines((await piped(["solve", "sokoban", fileWith(harder), "--optimal", "--json"])).out)[0]
      .scores.pushes > 2,
  );
});

Deno.test("levels are added, copied, moved and deleted, and their words are kept in both languages", async () => {
  const path = fileWith("One\n#@$.#\n\nTwo\n#@ $.#\n");
  await edit("sokoban", path, [
    ...[
      "levels",
      "duplicate",
      "details",
      "title",
      "Uno",
      "title-hu",
      "Egy",
      "password",
      "abc",
      "back",
    ],
    ...[
      "levels",
      "move",
      "3",
      "levels",
      "5",
      "levels",
      "delete",
      "levels",
      "add",
      "row 1 .$@",
      "save",
    ],
  ]);
  const { levels } = await readCollection(await openLevelFile(path));
  assertEquals(levels.map(({ title, board }) => `${title} ${board}`), [
    "Two #@ $.#",
    "undefined .$@",
    "Uno #@$.#",
  ]);
  assertEquals([levels[2].password, levels[2].translations?.hu.title], ["abc", "Egy"]);
});

Deno.test("a file that has changed, or exists, is not overwritten unasked", async () => {
  const other = fileWith("precious");
  assertStringIncludes(await edit("sokoban", fileWith(CORRIDOR), [`save ${other}`]), "already");
  assertEquals(Deno.readTextFileSync(other), "precious");
  const path = fileWith(CORRIDOR);
  await using app = await App.start(["edit", "sokoban", path]);
  Deno.writeTextFileSync(path, ROOM);
  await app.send(" ", SAVE);
  app.screen.find("Someone else has changed");
  assertEquals(Deno.readTextFileSync(path), ROOM);
  await app.send("2");
  assertEquals(await boards("sokoban", path), [" ######|#@ $ .#|#######"]);
});

Deno.test("a draft is stored at every change, and an invalid level can be mended", async () => {
  const home = folderWith(), path = fileWith("#####\n#&$.#\n#####\n");
  {
    await using first = await App.start(["edit", "sokoban", path], { home });
    await first.until('holds "&"');
    await first.send(KEY.down, KEY.right, "@");
    assertEquals(
      [...Deno.readDirSync(`${home}/drafts/sokoban`)].filter(({ name }) => name.endsWith(".json"))
        .length,
      1,
    );
  }
  await using second = await App.start(["edit", "sokoban", path], { home });
  second.screen.find("unsaved draft");
  await second.until("1 push");
  await second.send(SAVE);
  assertEquals(await boards("sokoban", path), ["#####|#@$.#|#####"]);
});

Deno.test("a stroke of the mouse has no gaps and is one undo; a paste replaces the draft", async () => {
  const path = `${folderWith()}/a.sok`;
  await using app = await App.start(["edit", "sokoban", path]);
  await app.send(
    pasted("[code]\n#@$.#\n#   #\n[/code]"),
    ...dragging({ x: 22, y: 14 }, { x: 34, y: 14 }),
    SAVE,
  );
  assertEquals(await boards("sokoban", path), ["#@$.#|#   #|| ####"]);
  await app.send(UNDO, SAVE);
  assertEquals(await boards("sokoban", path), ["#@$.#|#   #"]);
});

Deno.test("a trial leaves no trace in the progress, and the same key comes back", async () => {
  const home = folderWith();
  await using app = await App.start(["edit", "sokoban", fileWith(CORRIDOR)], { home });
  await app.send(TRY, "rr");
  await app.send(TRY, TRY, KEY.right.repeat(3), "\r", F2);
  app.screen.find("Make it harder");
  assertEquals(
    jsonLines((await piped(["stats", "--json"], "", { home })).out).flatMap(({ levels }) => levels),
    [],
  );
});

Deno.test("Q-Puzzler counts the solutions, makes a puzzle unique, and saves the pair of files", async () => {
  const folder = folderWith();
  const out = await edit("qpuzzler", `${folder}/a.txt`, [
    "1",
    "K O b1",
    "K",
    "L O a1",
    "L",
    "J O a1",
    "unique",
    "pair",
    folder,
  ]);
  assertMatch(
    out,
    /371,020 solutions[^]*UNSOLVABLE[^]*SOLVABLE {2}1 solution {2}(depth \d|needs a guess)/,
  );
  assertMatch(Deno.readTextFileSync(`${folder}/feladvany.txt`), /^JJJJ/);
  assertEquals((await piped(["verify", "qpuzzler", `${folder}/feladvany.txt`])).code, 0);
  assertMatch(
    await edit("qpuzzler", `${folder}/b.txt`, ["1", "pieces AA/A. BB", "size 3x2", "put # c2"]),
    /SOLVABLE {2}2 solutions/,
  );
});

Deno.test("a game with a few lines of editor gets a verdict, and a zip only of solvable levels", async () => {
  const folder = folderWith(),
    run = (...lines: string[]) =>
      edit("lights-out", `${folder}/a.txt`, [...lines, `zip ${folder}/a.zip`], "--plugin", LIGHTS);
  assertMatch(await run("3", "put O a1"), /UNSOLVABLE[^]*No zip was made/);
  assertEquals([...Deno.readDirSync(folder)], []);
  assertMatch(await run("3", "row 1 oo", "put O a2"), /SOLVABLE {2}1 move[^]*checked and ready/);
});

Deno.test("a pasted level opens from a menu or from play, and pasted moves are still played", async () => {
  await using app = await App.start([]);
  await app.send(pasted(`Porch\n\n${CORRIDOR}\nSolution\nrRR\n`));
  app.screen.find("Porch");
  await app.send(pasted("r\nR"));
  app.screen.find("STEPS 2");
  await app.send("C", "2");
  assertStringIncludes(atob(/52;c;([\w+/=]+)/.exec(app.output)![1]), "#  @$.#");
  await app.send(pasted(SAMPLE["feladvany.txt"]));
  app.screen.find("Q-Puzzler");
});

Deno.test("a restart reads a changed file again", async () => {
  const path = fileWith(`Old\n\n${CORRIDOR}`);
  await using app = await App.start(["sokoban", path]);
  Deno.writeTextFileSync(path, `Newer\n\n${ROOM}`);
  await app.send("r");
  app.screen.find("Newer");
});

Deno.test("a level in play is edited as a copy", async () => {
  await using app = await App.start(["sokoban", "school"]);
  await app.send(TRY);
  app.screen.find("(not saved) › 1/1 Own Goal 1");
  await app.until("4 pushes");
});
