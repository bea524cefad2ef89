// What a player finds again in the next sitting.
import { assert, assertEquals } from "@std/assert";
import { CORRIDOR, fileWith, folderWith, ROOM } from "../../support/folder.ts";
import { Player } from "../../support/player.ts";

const room = ["sokoban", fileWith(ROOM)];
const newPlayer = () => new Player(folderWith());

/** Where the keeper stands, as column and row. */
function place({ board }: { board: string[] }) {
  const y = board.findIndex((row) => /[@+]/.test(row));
  return `${board[y].search(/[@+]/)},${y}`;
}

function savesOf({ home }: Player) {
  const folder = `${home}/progress/sokoban/saves`;
  return [...Deno.readDirSync(folder)].map(({ name }) => `${folder}/${name}`);
}

Deno.test("undo and redo go one step at a time, also in a later sitting", async () => {
  const player = newPlayer();
  assertEquals(place(await player.visit(room, "u", "r", "r", "r", "undo", "undo", "undo")), "1,1");
  assertEquals(place(await player.visit(room, "redo")), "2,1");
  assertEquals(place(await player.visit(room, "redo")), "3,1");
  assertEquals(place(await player.visit(room, "redo", "redo")), "4,1");
  assertEquals(place(await player.visit(room, ...Array(6).fill("undo"))), "1,2");
});

Deno.test("every change is on disk before the copy ends", async () => {
  const player = newPlayer();
  await using sitting = await player.sit(...room);
  const steps = [["urr", "3,1"], ["r", "4,1"], ["undo", "3,1"], ["restart", "1,2"], [
    "undo",
    "3,1",
  ]];
  for (const [line, expected] of steps) {
    await sitting.type(line);
    assertEquals(place(await player.visit(room)), expected, line);
  }
});

Deno.test("a restart and a gesture stay single steps when the game is written anew", async () => {
  const player = newPlayer();
  await player.visit(room, "urr", "restart", "d");
  await player.visit(room, "r");
  assertEquals(place(await player.visit(room, "undo", "undo", "undo")), "3,1");
  assertEquals(place(await player.visit(room, "undo")), "1,2");
  await player.visit(room, "redo", "redo", "RurD");
  assertEquals((await player.stats()).levels[0].best.moves.moves, "RurD");
});

Deno.test("help is remembered through undo and later sittings", async () => {
  for (const first of [["hint move"], ["u", "hint move", "undo"]]) {
    const player = newPlayer();
    await player.visit(room, ...first);
    await player.visit(room, "R");
    await player.visit(room, "urD");
    assertEquals((await player.stats()).assisted, 1, first.join());
  }
});

Deno.test("a restart clears the mark of help, and undoing the restart brings it back", async () => {
  for (const [lines, assisted] of [[["RurD"], 0], [["undo", "urD"], 1]] as const) {
    const player = newPlayer();
    await player.visit(room, "R", "hint move", "restart");
    await player.visit(room, ...lines);
    const { solved, assisted: counted } = await player.stats();
    assertEquals([solved, counted], [1, assisted]);
  }
});

Deno.test("a piece that the game placed marks the solution as helped", async () => {
  const player = newPlayer();
  await player.visit(["qpuzzler", "sample"], "I?");
  await player.visit(["qpuzzler", "sample"], "K O j4");
  assertEquals((await player.stats("qpuzzler")).assisted, 1);
});

Deno.test("the clock runs from the first move, between sittings stands, and caps a break", async () => {
  const player = newPlayer();
  const seconds = async () => (await player.stats()).ms / 1000;
  await player.visit(room, 100, "u", 7, "d", 5);
  assertEquals(await seconds(), 12);
  player.time += 86_400_000;
  await player.visit(room, 50, "R", 3);
  assertEquals(await seconds(), 15);
  await player.visit(room, "u", 3600, "r", -60, "D");
  assertEquals(await seconds(), 315);
});

Deno.test("of two copies on one level, the saved game opens where the last move was made", async () => {
  const player = newPlayer();
  await using first = await player.sit(...room);
  await first.type("u");
  await using second = await player.sit(...room);
  await second.type("d", "d");
  assertEquals(place(await player.visit(room)), "1,3");
  await first.type("r");
  assertEquals(place(await player.visit(room)), "2,1");
  await second.type("r");
  assertEquals(place(await player.visit(room)), "2,3");
  assertEquals(savesOf(player).length, 1);
});

Deno.test("a script starts afresh, and leaves the saved game and the bookmark alone", async () => {
  const player = newPlayer();
  await player.visit(room, "urr");
  await player.script(room, "RurD\n");
  await player.script(["sokoban", "--level", "2"], "r\n");
  assertEquals((await player.stats()).solved, 1);
  assertEquals(place(await player.visit([], "continue")), "3,1");
});

Deno.test("a saved game that the rules do not allow is set aside whole", async () => {
  for (const change of ['{"play":["l"]}', '{"go":9}']) {
    const player = newPlayer();
    await player.visit(room, "u");
    const [path] = savesOf(player);
    const text = `{"version":1,"title":"","ms":0,"changes":[${change}]}\n`;
    Deno.writeTextFileSync(path, text);
    const frame = await player.visit(room);
    assertEquals([place(frame), frame.notices.length > 0], ["1,2", true]);
    assert(savesOf(player).some((file) => Deno.readTextFileSync(file) === text), change);
  }
});

Deno.test("a level that was opened stays unlocked, but counts as begun only after a move", async () => {
  const player = newPlayer();
  await player.visit(["sokoban", "--level", "3"]);
  assertEquals((await player.stats()).started, 0);
  const frame = await player.visit(["sokoban", "--level", "1"], "level 3");
  assertEquals(frame.board[2], "# $@  .#");
  await player.visit(["sokoban", "--level", "3"], "u");
  assertEquals((await player.stats()).started, 1);
});

Deno.test("each collection of each game remembers its own level, and Continue the latest", async () => {
  const player = newPlayer();
  const opened = [["sokoban", "easy"], ["sokoban", "hard"], ["sokoban"], ["qpuzzler"]];
  const boards = [];
  for (const [index, args] of opened.entries()) {
    await player.visit([...args, "--level", "7"]);
    boards.push((await player.visit([...args, "--level", `${index + 2}`])).board);
  }
  assertEquals((await player.visit([], "continue")).board, boards[3]);
  for (const [index, args] of opened.entries()) {
    assertEquals((await player.visit(args)).board, boards[index], args.join(" "));
  }
});

Deno.test("a collection has one bookmark, so long play in it pushes no other out", async () => {
  const player = newPlayer();
  const { board } = await player.visit(["qpuzzler", "--level", "5"]);
  const lines = Array.from({ length: 210 }, (_, turn) => turn % 2 ? "back" : "next");
  await player.visit(["sokoban", fileWith(`${ROOM}\n${CORRIDOR}`)], ...lines);
  assertEquals((await player.visit(["qpuzzler"])).board, board);
});

Deno.test("a saved game that cannot be read just now is not replaced", async () => {
  const player = newPlayer();
  await player.visit(room, "urr");
  const { readTextFileSync } = Deno;
  Deno.readTextFileSync = (path) => {
    if (String(path).endsWith(".jsonl")) throw new Deno.errors.PermissionDenied();
    return readTextFileSync(path);
  };
  await player.visit(room, "d").finally(() => Deno.readTextFileSync = readTextFileSync);
  assertEquals(place(await player.visit(room)), "3,1");
});
